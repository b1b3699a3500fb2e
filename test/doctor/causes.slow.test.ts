import { expect, test } from 'vitest';
import { winner } from '../../src/engine/games/tic-tac-toe/rules.ts';
import { sayCause } from '../../src/features/doctor/said.ts';
import { programText, visit } from '../support/doctor.ts';

const GLOBAL = programText('styles/global-board.js');
const COURSE = programText('course-7.py');
const TIE = "if (result === 'tie') return 0;";
const KEEPS_BEST = 'best = aiTurn ? Math.max(best, s) : Math.min(best, s);';

async function causeAfter(source, ...edits) {
  const edited = edits.reduce((text, [from, to]) => {
    expect(text).toContain(from);
    return text.replace(from, to);
  }, source);
  const { cause } = await visit(edited, { quick: true });
  for (const lang of cause ? ['en', 'ko'] : [])
    expect(sayCause(cause, lang).join(' ')).not.toMatch(/undefined|NaN|\[object/);
  return { ...cause, code: edited.split('\n')[cause?.line - 1]?.trim() };
}

test('a full board that nothing tests for is seen to return the starting score', async () => {
  const found = await causeAfter(
    GLOBAL,
    [TIE, ''],
    ['if (result)', "if (result && result !== 'tie')"],
  );
  expect(found).toMatchObject({ cause: 'draw-score', returned: '-Infinity', code: 'return best;' });
  expect([found.board.includes('.'), winner(found.board)]).toEqual([false, null]);
});

test('a comparison that points the wrong way is seen to leave one best score as it began', async () => {
  const found = await causeAfter(
    GLOBAL,
    ['aiTurn ? -Infinity : Infinity', 'aiTurn ? -800 : 800'],
    [KEEPS_BEST, 'if (s > best) best = s;'],
  );
  expect(found).toMatchObject({ cause: 'best-stuck', returned: '800' });
});

test('a return inside the loop is seen as that, and not as a limit on the depth', async () => {
  const found = await causeAfter(GLOBAL, [KEEPS_BEST, `${KEEPS_BEST} return best;`]);
  expect(found.cause).toBe('one-move');
});

test('a limit on the depth is seen with its line, whatever is guessed there', async () => {
  const limit = 'if (depth === 1) return board[1][1] === ai ? 2 : board[0][0] === ai ? 1 : 0;';
  const found = await causeAfter(GLOBAL, ['let best =', `${limit}\nlet best =`]);
  expect(found).toMatchObject({ cause: 'depth-limit', levels: 2, code: limit });
});

test('a test for a win that gives up early is seen to let the search go past a line', async () => {
  const found = await causeAfter(COURSE, [
    '        if a is not EMPTY and a == b == c:',
    '        if a is EMPTY and b is EMPTY:\n            break\n        if a is not EMPTY and a == b == c:',
  ]);
  expect(found.cause).toBe('past-line');
  expect(winner(found.board)).not.toBeNull();
});

test('a turn that does not pass is seen beside another fault', async () => {
  const found = await causeAfter(
    GLOBAL,
    ['minimax(0, false)', 'minimax(0, true)'],
    [TIE, "if (result === 'tie') return 9;"],
    ['10 - depth : depth - 10', '10 - 4 * depth : -1'],
  );
  expect([found.cause, found.watched]).toEqual(['turn-stuck', 12]);
});

test('a best score that starts at the score of a loss leaves no move in lost positions', async () => {
  const found = await causeAfter(COURSE, [
    '(-math.inf if high else math.inf), None',
    '(-1 if high else 1), None',
  ]);
  expect(found.cause).toBe('no-move-when-lost');
});

test('a cut that always happens is not taken for a tie at the root', async () => {
  const source = programText('negamax-4.js')
    .replace('if (alpha >= beta) break;', 'beta = Math.max(value, beta); if (value <= beta) break;')
    .replace('-Infinity, -top', '-Infinity, -Infinity')
    .replace('-side, -beta, -alpha', '-side, -Infinity, -Infinity');
  const { verdict, cause } = await visit(source, { quick: true });
  expect([verdict, cause?.cause === 'root-tie']).toEqual(['wrong', false]);
});

test.each([
  ['memo[key] is not None and a < 999', 'cached-bounds'],
  ['memo.get(key) != None', undefined],
])('bounds that are kept, and found by %s, are not taken for a tie', async (lookUp, cause) => {
  const found = await causeAfter(
    programText('styles/romanized-memo.cached-bounds.py'),
    ['memo = {}', 'import random\nmemo = {}\nfirst = random.choice("XO")'],
    ['if key in memo', `memo.setdefault(key)\n    if ${lookUp}`],
  );
  expect(found.cause).toBe(cause);
});
