import type { WayIn } from '../../doctor/answers.ts';
import type { Cell } from '../../engine/games/tic-tac-toe/rules.ts';
import { number } from '../../i18n/format.ts';
import { messages } from '../../i18n/lang.ts';

const quoted = (words: string[]): string => words.map((word) => `“${word}”`).join(' → ');

export const gameWords = messages(
  {
    title: 'How it played your program',
    how: 'It ran your program’s own game, and took the player’s part. The verdict is about those games, so a position that never comes up in them was not tried. Here X is the side that starts, whatever mark your game gives it.',
    started: (file: string) => `This report is about the game that ${file} starts.`,
    question: 'Is this your program’s hardest game?',
    confirm: 'Yes, that is its hardest',
    ofRules: { question: 'Is this plain tic-tac-toe?', confirm: 'Yes, judge it by those rules' },
    ofStart: { question: 'Does your game start with that choice?', confirm: 'Yes, it starts' },
    clicked: 'It clicked the cells.',
    typed: (first: string[], last: string[]) =>
      `It typed ${quoted(first)} for cell 1, and so on up to ${quoted(last)} for cell 9.`,
    chose: 'Before a game it chose:',
    choices: ({ choices, isRematch }: WayIn) =>
      (choices.length > 0 ? quoted(choices) : 'nothing') +
      (isRematch ? ' (in a second game, with the sides changed)' : ''),
    playing: (positions: number) =>
      positions > 0
        ? `Playing your program’s own game: ${number(positions)} positions so far.`
        : 'Looking for a way to play your program’s own game…',
    all: (count: number) => `Played every game against it, through ${number(count)} positions.`,
    some: (count: number) => `Played against it through ${number(count)} positions.`,
    unseen: 'Some of its replies could not be seen, so not every game was finished.',
    oneSide: { X: 'In these games it moves first.', O: 'In these games it moves second.' },
    otherSide: (isFirst: boolean, count: number) =>
      `Its own game also lets it move ${isFirst ? 'first' : 'second'}. That side was checked only in the ${number(count)} positions that arose there.`,
    tryingOtherSide: (count: number) =>
      `Trying its function on that side too: ${number(count)} positions so far.`,
    random:
      'It uses random numbers, so the games were played with several seeds. A rare choice may still have been missed.',
    route: ({ choices, isRematch }: WayIn, moves: Cell[], isByLot: boolean) =>
      `To see it in your own game, ${choices.length > 0 ? `choose ${quoted(choices)} and ` : ''}${isRematch ? 'finish one game. In the next, with the sides changed, ' : ''}${moves.length > 0 ? `play cell ${moves.join(', then ')}` : 'let it open'}.${isByLot ? ' Its replies may differ from one game to the next.' : ''}`,
  },
  {
    title: '프로그램과 둔 방법',
    how: '프로그램의 게임을 그대로 실행하고, 사람의 자리에 앉아 두어 보았습니다. 판정은 이 대국들에 대한 것이어서, 대국에 나오지 않는 국면은 시험하지 않았습니다. 게임에서 어떤 표시를 쓰든 여기서는 먼저 두는 쪽이 X입니다.',
    started: (file) => `이 보고서는 ${file} 파일로 시작하는 게임을 다룹니다.`,
    question: '가장 어려운 설정으로 둔 것이 맞나요?',
    confirm: '네, 가장 어려운 설정입니다',
    ofRules: { question: '보통 틱택토가 맞나요?', confirm: '네, 그 규칙으로 판정해 주세요' },
    ofStart: { question: '그렇게 골라도 게임이 시작되나요?', confirm: '네, 시작됩니다' },
    clicked: '칸은 클릭해서 골랐습니다.',
    typed: (first, last) =>
      `칸은 1번(${quoted(first)})부터 9번(${quoted(last)})까지 입력해서 골랐습니다.`,
    chose: '대국 전에 고른 것:',
    choices: ({ choices, isRematch }) =>
      (choices.length > 0 ? quoted(choices) : '없음') +
      (isRematch ? ' (한 판을 먼저 두어 순서를 바꿈)' : ''),
    playing: (positions) =>
      positions > 0
        ? `프로그램의 게임에서 직접 두어 보는 중입니다. 지금까지 국면 ${number(positions)}개를 보았습니다.`
        : '프로그램의 게임에서 직접 두어 볼 방법을 찾는 중입니다…',
    all: (count) => `가능한 대국을 모두 두어 국면 ${number(count)}개를 검사했습니다.`,
    some: (count) => `직접 두면서 국면 ${number(count)}개를 검사했습니다.`,
    unseen: '프로그램의 응수를 읽지 못한 곳이 있어 끝까지 두지 못한 대국도 있습니다.',
    oneSide: {
      X: '이 대국들에서는 프로그램이 먼저 둡니다.',
      O: '이 대국들에서는 프로그램이 나중에 둡니다.',
    },
    otherSide: (isFirst, count) =>
      `실제 게임에서는 프로그램이 ${isFirst ? '먼저' : '나중에'} 두기도 합니다. 그쪽은 대국에서 나온 국면 ${number(count)}개만 검사했습니다.`,
    tryingOtherSide: (count) =>
      `그쪽에서도 함수를 시험하는 중입니다. 지금까지 국면 ${number(count)}개를 보았습니다.`,
    random:
      '난수를 쓰는 프로그램이어서 시드를 바꿔 가며 두었습니다. 드물게 나오는 수는 놓쳤을 수 있습니다.',
    route: ({ choices, isRematch }, moves, isByLot) =>
      `직접 확인하려면 내 게임에서 ${choices.length > 0 ? `${quoted(choices)} 항목을 고르고 ` : ''}${isRematch ? '한 판을 끝낸 뒤, 순서가 바뀐 다음 판에서 ' : ''}${moves.length > 0 ? `${moves.join(', ')}번 칸에 ${moves.length > 1 ? '차례로 ' : ''}두세요` : '프로그램의 첫 수를 기다리세요'}.${isByLot ? ' 프로그램의 응수는 대국마다 다를 수 있습니다.' : ''}`,
  },
);
