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
      'A win on the last cell is scored as a draw.',
      'Either a full board is tested before a line, or the search looks only for a line of the side to move, and so sees each win a move late. Look at the tests for the end.',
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
      '마지막 칸으로 이긴 판을 무승부로 칩니다.',
      '줄보다 판이 찼는지를 먼저 검사하거나, 둘 차례인 쪽의 줄만 찾아서 승리를 한 수 늦게 알아차리고 있습니다. 끝났는지 검사하는 부분을 보세요.',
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
  },
);
