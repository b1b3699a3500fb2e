import { MOST_MINUTES, TRIES } from '../../doctor/limits.ts';
import type { Mark } from '../../engine/game.ts';
import type { Cell } from '../../engine/games/tic-tac-toe/rules.ts';
import { list, number } from '../../i18n/format.ts';
import { messages } from '../../i18n/lang.ts';

export const reportText = messages(
  {
    verdicts: {
      perfect: 'Perfect',
      slow: 'Correct, but it delays wins',
      wrong: 'It makes wrong moves',
      error: 'It breaks down',
    },
    givesIn: 'Correct, but it gives in early',
    provisional: (verdict: string) => `Provisional: ${verdict}`,
    noVerdict: 'No verdict',
    working: 'Checking…',
    python: (megabytes: string) =>
      `Loading Python: ${megabytes} MB so far. Only the first time is slow.`,
    probing: 'Working out how to call your program…',
    checked: (count: number, total: number) =>
      `Checked ${number(count)} of ${number(total)} positions, fewest empty cells first.`,
    all: (total: number) => `Checked all ${number(total)} unfinished positions.`,
    oneSide: (mark: Mark) =>
      `It was called as ${mark} only, so these are the ones with ${mark} to move.`,
    counts: {
      perfect: () =>
        'It always takes a quickest win, keeps every draw, and holds out longest when lost.',
      wrong: (count: number) => `In ${number(count)} of them it throws away a win or a draw.`,
      error: (count: number) => `In ${number(count)} of them it gives no legal move.`,
      slow: (count: number) => `In ${number(count)} of them it puts off a win or gives in early.`,
    },
    soFar: 'None of those moves threw away a win or a draw.',
    random: `It uses random numbers, so it was seeded, and each position where it did so was tried at least ${TRIES} times. A rare choice may still have been missed.`,
    cutShort: {
      stopped: 'You stopped it, so nothing is known about the rest.',
      'out-of-time': `It ran out of time after ${MOST_MINUTES} minutes, so nothing is known about the rest.`,
      'not-loaded': 'What it needs could not be loaded. Check the connection, and try again.',
      'not-started': 'It could not start in this browser. Reload, or try another browser.',
      crashed:
        'The sandbox ended unexpectedly, perhaps for want of memory. Nothing is known about the rest.',
      silent: 'Your program did not answer while it was being probed.',
    },
    unknown:
      'The doctor could not work out how to call your program, which says nothing about whether it is right. Choose its function, or correct the adapter below.',
    unknownSeen: 'Its first guess ended like this.',
    missing: (name: string) =>
      `Your search uses “${name}”, which is not here. If it is in another file, open all the files together. If it is a package, or a part of numpy that the doctor lacks, use a driver, below.`,
    obstacles: {
      'no-function':
        'There is no function in this text. Paste the part of your program that chooses a move.',
      'adapter-incomplete':
        'The adapter must keep its function’s name, and its sides must be "X", "O" or "XO".',
      adapter: 'The fault is in the adapter, not in your program.',
      unreadable: 'That may be a slip, or syntax that the doctor does not know.',
      blocked:
        'It may be a slip, or something in a file that was not given. Nothing is known about how it plays.',
      'no-answers':
        'Most of these answers are not empty cells counted from 0 to 8. Look at how the driver turns your program’s move into a number.',
    },
    watch: 'Watch your program on this board',
    atFault: 'This is your own code, at the first call whose result is wrong.',
    noFault:
      'This is your own code. No call can be shown to have the wrong winner, so look at how it chooses among the scores.',
    smallest: 'The smallest board that shows it',
    chose: (mark: Mark, cell: Cell) => `As ${mark}, it chose cell ${cell}.`,
    scored: (mark: Mark, cell: Cell) => `For ${mark}, it scores no move higher than cell ${cell}.`,
    right: (cells: Cell[]) => `Best is ${list(cells, 'or')}.`,
    illegal: (value: string) =>
      `Through the adapter it gave ${value}, which is no empty cell (the adapter counts from 0).`,
    noMove: 'On its turn it put its mark in no empty cell.',
    noScore: (value: string) => `It gave ${value}, which is no score.`,
    remembered:
      'It gets this right when it has just started, and wrong after earlier moves, so something that it keeps between calls is at fault.',
    best: 'best',
    stepper: 'See a right search of it',
    reproduce: 'Lines to add beside your search, to see it for yourself',
    remark: (best: string[]) => `Counting from 0, the best move is ${list(best, 'or')}`,
    remarkScores: (played: string, best: string) =>
      `After ${played}, then after ${best}: the second move is the better one`,
    copy: 'Copy these lines',
    cause: 'The likely cause',
    noCause:
      'No one usual cause explains its mistakes better than all the others, so the doctor names none. Follow the board above through your code.',
    beats: 'Can it be beaten?',
    beatenAs: (mark: Mark) => `Your program plays ${mark}.`,
    unbeaten: 'No game from the empty board beats it.',
    unbeatenYet:
      'Its mistakes are in positions that its own play never reaches, or only turn a win into a draw.',
    unfinished: 'No finished game beats it, but a game cannot go on where it gives no legal move.',
    notKnown: 'It was not checked far enough to say.',
    play: 'Play against your program',
    playHelp: 'It plays the moves that it gave in the check.',
    side: 'Your program is',
    played: (cell: Cell) => `Your program played ${cell}.`,
    stuck: 'Your program gave no legal move here.',
    unchecked: 'This position was not checked, so its move is not known.',
  },
  {
    verdicts: {
      perfect: '완벽합니다',
      slow: '맞게 두지만 승리를 미룹니다',
      wrong: '틀린 수를 둡니다',
      error: '실행 중에 문제가 생깁니다',
    },
    givesIn: '맞게 두지만 진 판에서 버티지 않습니다',
    provisional: (verdict) => `잠정 판정: ${verdict}`,
    noVerdict: '판정하지 않았습니다',
    working: '검사하는 중…',
    python: (megabytes) =>
      `파이썬을 불러오는 중입니다. 지금까지 ${megabytes}MB를 받았고, 처음 한 번만 오래 걸립니다.`,
    probing: '프로그램을 어떻게 불러야 하는지 알아내는 중입니다…',
    checked: (count, total) =>
      `빈칸이 적은 것부터 국면 ${number(total)}개 중 ${number(count)}개를 검사했습니다.`,
    all: (total) => `끝나지 않은 국면 ${number(total)}개를 모두 검사했습니다.`,
    oneSide: (mark) => `${mark} 차례로만 호출했으므로 ${mark} 차례인 국면만 봅니다.`,
    counts: {
      perfect: () => '언제나 가장 빨리 이기고, 비길 판은 비기고, 진 판에서는 가장 오래 버팁니다.',
      wrong: (count) => `${number(count)}개에서 이길 판이나 비길 판을 놓칩니다.`,
      error: (count) => `${number(count)}개에서 둘 수 있는 수를 내놓지 못합니다.`,
      slow: (count) => `${number(count)}개에서 승리를 미루거나 일찍 포기합니다.`,
    },
    soFar: '여기까지는 이길 판이나 비길 판을 놓친 수가 없습니다.',
    random: `난수를 쓰는 프로그램이어서 시드를 정하고, 난수를 쓴 국면마다 ${TRIES}번 이상 시험했습니다. 드물게 나오는 수는 놓쳤을 수 있습니다.`,
    cutShort: {
      stopped: '도중에 멈췄으므로 나머지는 알 수 없습니다.',
      'out-of-time': `${MOST_MINUTES}분이 지나 멈췄으므로 나머지는 알 수 없습니다.`,
      'not-loaded': '필요한 파일을 불러오지 못했습니다. 연결을 확인하고 다시 해 보세요.',
      'not-started':
        '이 브라우저에서는 시작하지 못했습니다. 새로 고침하거나 다른 브라우저로 해 보세요.',
      crashed: '실행 환경이 갑자기 끝났습니다. 메모리가 모자랐을 수 있고, 나머지는 알 수 없습니다.',
      silent: '부르는 방법을 알아보는 동안 프로그램이 응답하지 않았습니다.',
    },
    unknown:
      '프로그램을 어떻게 불러야 하는지 알아내지 못했습니다. 프로그램이 틀렸다는 뜻은 아닙니다. 함수를 고르거나 아래 어댑터를 고쳐 보세요.',
    unknownSeen: '첫 번째 추측은 이렇게 끝났습니다.',
    missing: (name) =>
      `탐색에 필요한 것(${name})이 여기에 없습니다. 다른 파일에 있다면 파일을 모두 함께 열어 주세요. 패키지이거나 진료실에 없는 numpy 기능이라면 아래의 드라이버를 쓰세요.`,
    obstacles: {
      'no-function': '함수가 하나도 없습니다. 수를 고르는 부분을 붙여 넣어 주세요.',
      'adapter-incomplete':
        '어댑터의 함수 이름은 그대로 두어야 하고, 맡는 쪽은 "X", "O", "XO" 가운데 하나여야 합니다.',
      adapter: '프로그램이 아니라 어댑터의 문제입니다.',
      unreadable: '오타일 수도 있고, 진료실이 모르는 문법일 수도 있습니다.',
      blocked:
        '오타일 수도 있고, 함께 주지 않은 파일에 든 것일 수도 있습니다. 얼마나 잘 두는지는 알 수 없습니다.',
      'no-answers':
        '답의 대부분이 0~8로 센 빈칸이 아닙니다. 드라이버가 프로그램의 수를 번호로 바꾸는 부분을 확인해 주세요.',
    },
    watch: '이 판에서 내 프로그램 따라가기',
    atFault: '직접 짠 코드입니다. 결과가 처음으로 틀린 호출에서 멈춰 있습니다.',
    noFault:
      '직접 짠 코드입니다. 승패를 틀렸다고 단정할 호출은 없으니, 점수 가운데 하나를 고르는 부분을 보세요.',
    smallest: '문제가 드러나는 가장 작은 판',
    chose: (mark, cell) => `${mark}를 맡아 ${cell}번 칸을 골랐습니다.`,
    scored: (mark, cell) => `${mark}의 수 가운데 ${cell}번 칸에 최고 점수를 줍니다.`,
    right: (cells) => `최선은 ${cells.join(', ')}번입니다.`,
    illegal: (value) => `어댑터를 거쳐 나온 값(${value})이 빈칸이 아닙니다. 어댑터는 0부터 셉니다.`,
    noMove: '자기 차례에 어느 빈칸에도 두지 않았습니다.',
    noScore: (value) => `돌려준 값(${value})이 점수가 아닙니다.`,
    remembered:
      '막 시작했을 때는 맞히고 앞선 수를 둔 뒤에는 틀립니다. 호출 사이에 기억해 두는 무언가가 문제입니다.',
    best: '최선',
    stepper: '올바른 탐색 보기',
    reproduce: '탐색 옆에 붙여서 직접 확인할 수 있는 코드',
    remark: (best) => `0부터 센 최선의 수: ${best.join(' 또는 ')}`,
    remarkScores: (played, best) =>
      `${played}에 둔 뒤와 ${best}에 둔 뒤의 점수. 두 번째가 더 좋은 수입니다`,
    copy: '이 코드 복사',
    cause: '유력한 원인',
    noCause:
      '흔한 원인 가운데 하나로 좁혀지지 않아 원인을 짚지 않았습니다. 위의 판으로 코드를 한 줄씩 따라가 보세요.',
    beats: '이 프로그램을 이길 수 있을까요',
    beatenAs: (mark) => `프로그램이 ${mark}입니다.`,
    unbeaten: '빈 판에서 시작해 이 프로그램을 이기는 수순은 없습니다.',
    unbeatenYet:
      '실수가 스스로는 가지 않는 국면에서 나오거나, 이길 판을 비기는 데 그치기 때문입니다.',
    unfinished:
      '끝까지 둔 게임에서는 지지 않지만, 수를 내놓지 못하는 국면에서는 게임을 이어 갈 수 없습니다.',
    notKnown: '검사한 범위만으로는 알 수 없습니다.',
    play: '내 프로그램과 두어 보기',
    playHelp: '검사할 때 내놓은 수를 그대로 둡니다.',
    side: '프로그램의 표시',
    played: (cell) => `프로그램이 ${cell}번 칸에 두었습니다.`,
    stuck: '프로그램이 여기서 둘 수 있는 수를 내놓지 못했습니다.',
    unchecked: '검사하지 않은 국면이라 프로그램의 수를 모릅니다.',
  },
);
