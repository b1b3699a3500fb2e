import type { Sides } from '../../doctor/reading/adapter.ts';
import type { CallReading } from '../../doctor/reading/describe.ts';
import type { Doubt } from '../../doctor/reading/doubts.ts';
import type { Mark } from '../../engine/game.ts';
import { messages } from '../../i18n/lang.ts';

export const callWords = messages(
  {
    title: 'How it calls your program',
    fromDriver: 'These answers came from a driver',
    calls: (name: string, line: number, sides: Sides) =>
      `It calls ${name} (line ${line}), for ${sides === 'XO' ? 'either side' : `${sides} alone`}. The verdict is about that function.`,
    board: ({ marks: [x, o], isFixed, blank }: CallReading) =>
      `${isFixed ? `Your program’s mark is ${x} and its opponent’s is ${o}` : `X, who starts, is ${x} and O is ${o}`}. An empty cell ${blank === null ? 'holds its own number' : `is ${blank}`}.`,
    replayed: 'Each position is reached by making its moves with your own rules.',
    answers: {
      index: 'The move comes back as a cell’s number.',
      pair: 'The move comes back as a row and a column.',
      stopped:
        'The function is stopped as soon as it has searched, and the move is read from its variables. What it does after that is not checked.',
      board: 'The move is read from the cell that changes.',
      score: 'It gives a score, so each move is scored and the best one taken.',
    },
    example: (turn: Mark) => `For this board, with ${turn} to move, it runs:`,
    gave: (own: string, cell: number) => `Your program chose ${own}, which is cell ${cell} here.`,
    instead: 'To have one function called on every position instead, choose below.',
    function: 'Function',
    functionAt: (name: string, line: number, file: string) =>
      `${name} (${file && `${file}, `}line ${line})`,
    onlyOne: (judged: string, others: string[], count: number) =>
      `This report is only about ${judged}. ${count > 1 ? `${count} other searches were` : 'Another search was'} not checked: ${others.join(', ')}${count > others.length ? '…' : '.'} To check ${count > 1 ? 'one' : 'it'}, change “Function” below.`,
    unplayed: (judged: string) =>
      `Your program’s own game could not be played here. ${judged} was called by itself, so how your game calls it, and what it does with the move, are not checked.`,
    side: 'It plays',
    sides: { X: 'X only', O: 'O only', XO: 'Both sides' },
    marks: 'Marks of X, O',
    automatic: 'As worked out',
    question: 'Is this how your program is called?',
    noBlame: 'The doctor is not sure of its reading, so what follows is not a verdict.',
    doubts: {
      value: (name) => `It had to guess the value of ${name}.`,
      'depth-limit': (name) =>
        `It had to guess ${name}, which limits the depth. Your game may not search as far.`,
      unconfirmed: () => 'It could not see your search take the board as it was meant.',
      'stand-in': () =>
        'Your program read a value from a page or a window, and there is none here.',
      random: () => 'Your program draws lots outside its search, as an easier level would.',
      side: () => 'It plays one side well and the other badly. Does it ever play the other?',
      clock: () => 'Your search stops when its time is up, and may have had too little time here.',
      order: () =>
        'It took your program to move first, and would find otherwise if it moved second. If the person begins, exchange the marks below.',
      'either-mark': (name) =>
        `Your function is given its mark in ${name}, but plays well with only one of the two. If your game gives it either, choose “Both sides” below.`,
      'off-board': (name) =>
        `The function ${name} seems to draw a move from one number too many, so it may pick a cell that is not there. It could not be run here.`,
      'own-rules': (name) =>
        `The function ${name} seems to choose some moves without the search, and those moves were not checked.`,
      'other-turn': (name) =>
        `The function looks for the best move for ${name}, but your game seems to call it when it is the other player’s turn.`,
      'set-up': (name) =>
        `It put each board straight into ${name}. Your game may fill that in another way, or set more along with it.`,
      zero: (name) =>
        `Your game seems to test whether ${name} is true before it plays it. The first cell is 0, which counts as false, so that move may be dropped.`,
      stalls: (name) =>
        `After “${name}” was chosen, your program did not move, and no cell could be played.`,
      answer: () => 'It is not sure where your function leaves its move.',
      level: () => 'It may have played an easier level than your hardest.',
      lines: () => 'Its games end where no line is complete. Are its cells in another order?',
      'plays-on': () => 'Its games go on after a line is complete, so they may have other rules.',
      variant: () => 'A fourth mark takes the oldest away, so this game is not plain tic-tac-toe.',
      'unlike-its-game': () => 'In its own game, your program makes other moves than these.',
      'scores-only': (name) =>
        `It could not run ${name}, which chooses the move, so it checked only the scores.`,
      chooser: (name) => `It got no move out of ${name}, so it checked only the search behind it.`,
      'other-search': (name) =>
        `It could not make sense of ${name}, so it checked another search in your program.`,
    } as Record<Doubt['doubt'], (name: string) => string>,
    confirm: 'Yes, that is how it is called',
  },
  {
    title: '프로그램을 부르는 방법',
    fromDriver: '드라이버가 적어 온 답입니다',
    calls: (name, line, sides) =>
      `${line}번째 줄의 ${name} 함수를 ${sides === 'XO' ? '양쪽 차례 모두에서' : `${sides} 차례에서만`} 호출합니다. 판정은 이 함수에 대한 것입니다.`,
    board: ({ marks: [x, o], isFixed, blank }) =>
      `${isFixed ? `프로그램의 표시는 ${x}, 상대의 표시는 ${o}입니다` : `먼저 두는 X는 ${x}, O는 ${o}입니다`}. ${blank === null ? '빈칸에는 그 칸의 번호가 들어 있습니다' : `빈칸은 ${blank}입니다`}.`,
    replayed: '프로그램의 규칙으로 한 수씩 두어 각 국면을 만듭니다.',
    answers: {
      index: '수는 칸 번호로 돌아옵니다.',
      pair: '수는 행과 열로 돌아옵니다.',
      stopped:
        '탐색이 끝나자마자 함수를 멈추고 변수에서 수를 읽습니다. 그 뒤에 하는 일은 검사하지 않습니다.',
      board: '수는 판에서 바뀐 칸을 보고 읽습니다.',
      score: '점수를 돌려주는 함수이므로 수마다 점수를 매겨 가장 좋은 수를 고릅니다.',
    },
    example: (turn) => `${turn} 차례인 이 판이라면 다음과 같이 실행합니다.`,
    gave: (own, cell) => `프로그램이 고른 수는 ${own}이고, 이 그림에서는 ${cell}번 칸입니다.`,
    instead: '함수 하나를 모든 국면에서 호출해 보려면 아래에서 고르세요.',
    function: '함수',
    functionAt: (name, line, file) => `${name}(${file && `${file}, `}${line}번째 줄)`,
    onlyOne: (judged, others, count) =>
      `이 보고서는 ${judged} 함수만 다룹니다. 검사하지 않은 탐색이 ${count}개 더 있습니다: ${others.join(', ')}${count > others.length ? ' 등' : ''}. 검사하려면 아래에서 “함수”를 바꾸세요.`,
    unplayed: (judged) =>
      `프로그램의 게임은 여기서 실행해 보지 못했습니다. ${judged} 함수만 따로 호출했으므로, 게임이 이 함수를 어떻게 부르고 받은 수를 어떻게 쓰는지는 검사하지 않았습니다.`,
    side: '맡는 쪽',
    sides: { X: 'X만', O: 'O만', XO: '양쪽 모두' },
    marks: 'X와 O의 표시',
    automatic: '알아낸 대로',
    question: '프로그램을 이렇게 부르는 것이 맞나요?',
    noBlame: '제대로 불렀는지 확실하지 않으므로 아래 내용은 판정이 아닙니다.',
    doubts: {
      value: (name) => `${name}의 값은 짐작해서 넣었습니다.`,
      'depth-limit': (name) =>
        `깊이를 제한하는 ${name}의 값은 짐작해서 넣었습니다. 실제 게임에서는 이만큼 깊이 탐색하지 않을 수 있습니다.`,
      unconfirmed: () => '탐색이 판을 뜻대로 받아들이는지 확인하지 못했습니다.',
      'stand-in': () => '프로그램이 화면에서 값을 읽는데 여기에는 화면이 없습니다.',
      random: () => '쉬운 난이도처럼 탐색 밖에서 난수를 씁니다.',
      side: () => '한쪽은 잘 두고 다른 쪽은 잘못 둡니다. 다른 쪽도 맡는 프로그램인가요?',
      clock: () => '탐색이 제한 시간이 되면 멈추는데, 여기서는 시간이 모자랐을 수 있습니다.',
      order: () =>
        '프로그램이 먼저 둔다고 보고 검사했는데, 나중에 둔다면 결과가 달라집니다. 사람이 먼저 두는 게임이라면 아래에서 표시를 서로 바꾸세요.',
      'either-mark': (name) =>
        `함수가 ${name} 값으로 표시를 받는데, 둘 중 한 표시로만 잘 둡니다. 게임에서 두 표시를 모두 맡긴다면 아래에서 “양쪽 모두”를 고르세요.`,
      'own-rules': (name) =>
        `${name} 함수가 어떤 수는 탐색 없이 고르는 것으로 보이는데, 그 수들은 검사하지 못했습니다.`,
      'other-turn': (name) =>
        `이 함수는 ${name}에게 가장 좋은 수를 찾는데, 실제 게임은 상대편이 둘 차례에 이 함수를 부르는 것 같습니다.`,
      'set-up': (name) =>
        `판을 ${name} 변수에 직접 넣고 검사했습니다. 실제 게임은 이 변수를 다르게 채우거나 다른 값도 함께 정할 수 있습니다.`,
      zero: (name) =>
        `수를 두기 전에 ${name} 값이 참인지 검사하는 것 같습니다. 첫 칸의 번호 0은 거짓으로 치므로 그 수가 빠질 수 있습니다.`,
      stalls: (name) =>
        `“${name}” 항목을 고르자 프로그램이 두지 않았고, 어느 칸에도 둘 수 없었습니다.`,
      answer: () => '함수가 수를 어디에 남기는지 확실하지 않습니다.',
      level: () => '가장 어려운 난이도가 아닌 쉬운 난이도와 두었을 수 있습니다.',
      lines: () => '완성된 줄이 없는데도 게임이 끝납니다. 칸의 순서가 다른가요?',
      'plays-on': () => '한 줄이 완성된 뒤에도 대국이 이어지므로, 규칙이 다른 게임일 수 있습니다.',
      variant: () => '네 번째 표시를 놓으면 가장 오래된 표시가 사라지므로 보통 틱택토가 아닙니다.',
      'off-board': (name) =>
        `${name} 함수가 수를 뽑는 범위가 하나 더 넓어서, 없는 칸을 고를 수 있어 보입니다. 이 함수는 여기서 실행하지 못했습니다.`,
      'unlike-its-game': () => '프로그램이 실제 게임에서는 이와 다른 수를 둡니다.',
      'scores-only': (name) => `수를 고르는 ${name} 함수를 실행하지 못해 점수만 검사했습니다.`,
      chooser: (name) => `${name} 함수에서 수를 얻지 못해 그 안의 탐색만 검사했습니다.`,
      'other-search': (name) =>
        `${name} 함수를 이해하지 못해 프로그램 안의 다른 탐색을 검사했습니다.`,
    },
    confirm: '네, 이렇게 부릅니다',
  },
);
