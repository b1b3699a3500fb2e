import type { Cause } from '../../doctor/causes/diagnose.ts';
import { list, number, plural } from '../../i18n/format.ts';
import { type Lang, messages } from '../../i18n/lang.ts';

type Of<Name> = Cause & { cause: Name };
type CauseWords = {
  [Name in Cause['cause']]: (cause: Of<Name>) => [title: string, advice: string];
};

export const causeText: Record<Lang, CauseWords> = {
  en: {
    'no-depth': () => [
      'The score does not put a quicker win, or a slower loss, first.',
      'Either it has no depth in it, or the depth counts the wrong way for one side. A win for X should be worth 10 − depth, and a win for O depth − 10.',
    ],
    'not-taken-back': () => [
      'A trial move is not taken back.',
      'Marks from one branch are still there when the next is searched. Look at what follows each recursive call.',
    ],
    'full-first': () => [
      'A win on the last cell gets the same score as a draw.',
      'A full board may be tested before a line, or be scored as a win for whoever filled it. Or the search looks only for a line of the side to move, and so sees each win a move late. Look at the tests for the end.',
    ],
    'empty-line': () => [
      'Three empty cells count as a line.',
      'The test for a winner then stops at an empty line, before it reaches the real one. Look at what it compares.',
    ],
    'shared-board': () => [
      'The copy of the board is no real copy.',
      'It shares its cells or its rows with the original, so a trial move changes both. Look at how the next board is made.',
    ],
    'shared-counter': () => [
      'All the calls share one loop variable.',
      'It is not declared inside the function, so each recursive call overwrites its caller’s. Look at the head of the loop.',
    ],
    'line-unchecked': ({ lines }) => [
      `It never checks ${list(lines.map((line) => line.join('–')))}.`,
      'Those are cells counted from 1. Look at how it lists or loops over the eight lines.',
    ],
    'best-zero': () => [
      'The best score starts at 0.',
      'Then no score on the wrong side of 0 can ever replace it. Look at the value before the loop over moves.',
    ],
    swapped: () => [
      'Max and min are swapped.',
      'A player takes its worst move. Look at which mark the scores favour, and which branch that mark runs.',
    ],
    'not-flipped': () => [
      'The score is not flipped for one side.',
      'One player is judged by the other’s scores. Look at where a sign, or a max and a min, should depend on whose turn it is.',
    ],
    'turn-stuck': () => [
      'The turn does not pass.',
      'In the search one player moves twice running, or all the time. Look at the side that the recursive call is given.',
    ],
    'depth-limit': ({ levels }) => [
      `It looks only ${plural(levels, 'move')} ahead.`,
      'Whatever lies beyond that counts as nothing. Look for a limit on the depth.',
    ],
    window: () => [
      'The window is not swapped.',
      'In negamax the child sees the scores from the other side, so it must see α and β from there too.',
    ],
    'root-tie': () => [
      'A bound is taken for a tie at the root.',
      'After a cut, a score equal to the best means only “no better”. Look at how the root treats equal scores.',
    ],
    'cached-bounds': () => [
      'Bounds are cached as if they were exact.',
      'A score from a search that was cut holds only for its own window. Look at what goes into the table.',
    ],
    'score-for-move': () => [
      'It returns a score in place of a move.',
      'Look at what the function that chooses the move hands back.',
    ],
    'wrong-mark': () => [
      'It tries the other player’s mark.',
      'So it weighs its opponent’s moves in place of its own. Look at the mark that the first loop places.',
    ],
    'past-line': () => [
      'The search plays on after a line is complete.',
      'It does not see that the game is over. Look at the test for a win: whether it finds every line, and whether it is asked about the player who has just moved.',
    ],
    'draw-score': ({ returned }) => [
      `A drawn game is scored as ${returned}.`,
      'A draw should be a number between a loss and a win, such as 0. Look at what happens when the board is full. If nothing tests for that, the loop finds no move and the starting value of the best score comes back.',
    ],
    'best-stuck': ({ returned }) => [
      `One player’s best score is always ${returned}.`,
      'No move ever replaces the value that it starts with. Look at which way the comparison points, at the sign of that value, and at which variable is returned.',
    ],
    'one-move': () => [
      'The loop stops after its first move.',
      'The other moves are never tried. Look for a return or a break that is inside the loop and belongs after it, or for α and β that start the wrong way round.',
    ],
    'no-move-when-lost': () => [
      'It has no move when every move loses.',
      'Most often the best score starts at the score of a loss, so no losing move ever replaces it. Look at the value before the loop over moves, and at what is played if no move beats it.',
    ],
    'without-search': () => [
      'The moves that go wrong do not come from the search.',
      'Look at what can choose a move before it: an opening, a rule for winning or blocking, a random move, or an early return.',
    ],
    'one-side': ({ side }) => [
      `It goes wrong only when it plays ${side === 'X' ? 'first' : 'second'}.`,
      'Look for a mark, a sign or a flag that is fixed in the code, and should depend on the side that it plays.',
    ],
  },
  ko: {
    'no-depth': () => [
      '점수가 더 빠른 승리나 더 늦은 패배를 앞세우지 못합니다.',
      '점수에 깊이가 없거나, 한쪽의 깊이를 거꾸로 세고 있습니다. X의 승리는 10 − 깊이, O의 승리는 깊이 − 10이어야 합니다.',
    ],
    'not-taken-back': () => [
      '시험 삼아 둔 수를 되돌리지 않습니다.',
      '앞 가지에서 둔 표시가 남은 채로 다음 가지를 탐색합니다. 재귀 호출 바로 다음을 보세요.',
    ],
    'full-first': () => [
      '마지막 칸으로 이긴 판과 무승부에 같은 점수를 줍니다.',
      '줄보다 판이 찼는지를 먼저 검사하거나, 가득 찬 판을 마지막에 둔 쪽의 승리로 치고 있을 수 있습니다. 둘 차례인 쪽의 줄만 찾아서 승리를 한 수 늦게 알아차리는 경우도 있습니다. 끝났는지 검사하는 부분을 보세요.',
    ],
    'empty-line': () => [
      '빈칸 세 개도 한 줄로 칩니다.',
      '그러면 승자를 찾다가 빈 줄에서 멈춰 진짜 줄을 보지 못합니다. 무엇과 무엇을 비교하는지 보세요.',
    ],
    'shared-board': () => [
      '판을 제대로 복사하지 않습니다.',
      '사본이 원본과 칸이나 행을 함께 써서, 시험 삼아 둔 수가 양쪽에 다 놓입니다. 다음 판을 만드는 곳을 보세요.',
    ],
    'shared-counter': () => [
      '모든 호출이 반복 변수 하나를 함께 씁니다.',
      '함수 안에서 선언하지 않은 변수라서 재귀 호출이 바깥 호출의 값을 덮어씁니다. 반복문의 첫 줄을 보세요.',
    ],
    'line-unchecked': ({ lines }) => [
      `검사하지 않는 줄(${lines.map((line) => line.join('–')).join(', ')})이 있습니다.`,
      '칸 번호는 1부터 센 것입니다. 여덟 줄을 나열하거나 반복하는 곳을 보세요.',
    ],
    'best-zero': () => [
      '최고 점수가 0에서 시작합니다.',
      '그러면 0보다 불리한 점수는 그 자리에 들어갈 수 없습니다. 수를 도는 반복문 앞의 초깃값을 보세요.',
    ],
    swapped: () => [
      '최대와 최소가 뒤바뀌었습니다.',
      '자기에게 가장 나쁜 수를 고릅니다. 점수가 누구에게 유리한 방향인지, 그쪽이 어느 분기를 타는지 보세요.',
    ],
    'not-flipped': () => [
      '한쪽의 점수를 뒤집지 않습니다.',
      '한 사람이 상대 기준의 점수로 수를 고릅니다. 부호나 최대·최소가 차례에 따라 바뀌어야 하는 곳을 보세요.',
    ],
    'turn-stuck': () => [
      '차례가 넘어가지 않습니다.',
      '탐색 안에서 한 사람이 연달아 둡니다. 재귀 호출에 넘기는 차례를 보세요.',
    ],
    'depth-limit': ({ levels }) => [
      `${levels}수까지만 내다봅니다.`,
      '그 너머의 일은 없는 것으로 칩니다. 깊이를 제한하는 곳을 찾아보세요.',
    ],
    window: () => [
      '창을 뒤집지 않고 넘깁니다.',
      '네가맥스에서 자식은 점수를 상대 쪽에서 보므로 α와 β도 상대 쪽에서 보아야 합니다.',
    ],
    'root-tie': () => [
      '루트에서 경곗값을 동점으로 착각합니다.',
      '가지를 자른 뒤의 같은 점수는 ‘더 좋지는 않다’는 뜻일 뿐입니다. 루트가 같은 점수를 어떻게 다루는지 보세요.',
    ],
    'cached-bounds': () => [
      '경곗값을 정확한 값처럼 저장합니다.',
      '가지를 자른 탐색의 점수는 그때의 창에서만 통합니다. 표에 무엇을 넣는지 보세요.',
    ],
    'score-for-move': () => [
      '수 대신 점수를 돌려줍니다.',
      '수를 고르는 함수가 무엇을 돌려주는지 보세요.',
    ],
    'wrong-mark': () => [
      '상대의 표시를 놓아 봅니다.',
      '그래서 자기 수가 아니라 상대의 수를 따져 봅니다. 첫 반복문이 어느 표시를 놓는지 보세요.',
    ],
    'past-line': () => [
      '줄이 완성된 뒤에도 탐색을 이어 갑니다.',
      '게임이 끝난 것을 알아차리지 못합니다. 승리 검사가 모든 줄을 찾는지, 방금 둔 쪽에 대해 검사하는지 보세요.',
    ],
    'draw-score': ({ returned }) => [
      `비긴 판의 점수로 ${returned} 값을 돌려줍니다.`,
      '무승부는 0처럼 패배와 승리 사이에 있는 수여야 합니다. 판이 가득 찼을 때 어떻게 되는지 보세요. 그 검사가 없으면 반복문이 둘 곳을 찾지 못해 최고 점수의 초깃값이 그대로 나옵니다.',
    ],
    'best-stuck': ({ returned }) => [
      `한쪽의 최고 점수가 언제나 ${returned}입니다.`,
      '어떤 수도 초깃값을 바꾸지 못합니다. 부등호의 방향, 초깃값의 부호, 돌려주는 변수가 맞는지 보세요.',
    ],
    'one-move': () => [
      '반복문이 첫 수만 보고 멈춥니다.',
      '나머지 수는 두어 보지 않습니다. 반복문 뒤에 있어야 할 return이나 break가 안에 들어가 있는지, α와 β의 초깃값이 서로 바뀌었는지 보세요.',
    ],
    'no-move-when-lost': () => [
      '어디에 두어도 지는 판에서는 수를 내지 못합니다.',
      '대개 최고 점수가 패배의 점수에서 시작해, 지는 수가 그 자리에 들어가지 못하기 때문입니다. 수를 도는 반복문 앞의 초깃값과, 그보다 나은 수가 없을 때 어디에 두는지를 보세요.',
    ],
    'without-search': () => [
      '틀린 수는 탐색에서 나온 것이 아닙니다.',
      '탐색보다 먼저 수를 정하는 곳을 보세요. 첫 수 규칙, 이기거나 막는 규칙, 무작위 수, 일찍 끝내는 return 같은 것입니다.',
    ],
    'one-side': ({ side }) => [
      `${side === 'X' ? '먼저' : '나중에'} 둘 때만 틀립니다.`,
      '어느 쪽을 맡았는지에 따라 바뀌어야 할 표시나 부호, 플래그가 코드에 고정되어 있는지 보세요.',
    ],
  },
};

export const evidenceText = messages(
  {
    like: (agreed: number, of: number, failures: number) =>
      `Evidence: the doctor put this fault into a correct program. That one can make the same move as yours in ${number(agreed)} of ${number(of)} positions, where yours has ${plural(failures, 'failure')}.`,
    cured: (count: number, line: number) =>
      `Evidence: ${plural(count, 'failing position')} came out right in a copy with one thing changed, and the trail leads to line ${line}.`,
    delayed: (count: number, of: number) =>
      `Evidence: it never gives up a result, but where some moves are quicker than others it takes a slower one ${number(count)} times in ${number(of)}.`,
    dirty:
      'Evidence: after a call, the board that it was given held marks that had not been there.',
    undone: 'Evidence: its moves are those of a search that never clears a cell.',
    signs:
      'Evidence: its answers are positive, zero or negative just as the positions are won, drawn or lost.',
    watched: (count: number) =>
      `Evidence: the doctor watched its search of ${number(count)} failing positions, and saw this in every one. One of those searches came to the board shown here.`,
    'no-move-when-lost': (failures: number, others: number) =>
      `Evidence: it breaks down in ${plural(failures, 'lost position')}, and in none of the ${number(others)} that are won or drawn.`,
    'without-search': (failures: number, others: number) =>
      `Evidence: it failed in ${plural(failures, 'position')} without searching, and in none of the ${number(others)} where it searched.`,
    'one-side': (failures: number, others: number) =>
      `Evidence: it fails in ${plural(failures, 'position')} on that side, and in none of the ${number(others)} on the other.`,
  },
  {
    like: (agreed, of, failures) =>
      `근거: 올바른 프로그램에 이 결함만 심어 보았습니다. 국면 ${number(of)}개(틀린 국면 ${number(failures)}개 포함) 중 ${number(agreed)}개에서 같은 수가 나올 수 있습니다.`,
    cured: (count, line) =>
      `근거: 한 가지만 바꾼 사본에서는 틀렸던 국면 ${number(count)}개가 모두 맞았고, 단서는 ${line}번째 줄을 가리킵니다.`,
    delayed: (count, of) =>
      `근거: 결과를 놓치는 일은 없지만, 수에 따라 빠르기가 다른 국면 ${number(of)}개 중 ${number(count)}개에서 못한 쪽을 골랐습니다.`,
    dirty: '근거: 호출이 끝난 뒤 넘겨준 판에 없던 표시가 남아 있었습니다.',
    undone: '근거: 칸을 한 번도 비우지 않는 탐색과 같은 수를 둡니다.',
    signs: '근거: 국면이 이기는지, 비기는지, 지는지에 따라 답이 양수, 0, 음수로 나옵니다.',
    watched: (count) =>
      `근거: 틀린 국면 ${number(count)}개의 탐색을 지켜보았고, 모두에서 이런 일이 있었습니다. 여기 보이는 판은 그중 한 탐색에서 나온 것입니다.`,
    'no-move-when-lost': (failures, others) =>
      `근거: 지는 국면 ${number(failures)}개에서는 수를 내지 못했고, 이기거나 비기는 국면 ${number(others)}개에서는 그런 일이 없었습니다.`,
    'without-search': (failures, others) =>
      `근거: 틀린 국면 ${number(failures)}개에서는 탐색하지 않았고, 탐색한 국면 ${number(others)}개에서는 틀리지 않았습니다.`,
    'one-side': (failures, others) =>
      `근거: 그쪽을 맡은 국면 ${number(failures)}개에서 틀렸고, 반대쪽을 맡은 국면 ${number(others)}개에서는 틀리지 않았습니다.`,
  },
);
