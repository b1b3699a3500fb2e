import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';
import { afterMoves } from '../../src/engine/games/tic-tac-toe/position.ts';
import { winner } from '../../src/engine/games/tic-tac-toe/rules.ts';
import { gameThatBeats } from '../../src/doctor/findings.ts';
import { reproduction } from '../../src/doctor/reproduce.ts';
import patient from '../../content/exercises/patient.txt?raw';
import common from '../fixtures/programs/expected.json';
import styles from '../fixtures/programs/styles/expected.json';
import { programText, visit, visitExpecting } from '../support/doctor.ts';

const RIGHT = programText('negamax-4.js');
const CAUSES = {
  'no depth in the score': 'no-depth',
  'the trial move is not taken back': 'not-taken-back',
  'the window is not swapped': 'window',
  'the root takes a bound for a tie': 'root-tie',
  'one diagonal is never checked': 'line-unchecked',
  'the turn never passes': 'turn-stuck',
};

test.each(common)('$file is judged', async ({ file, verdict, fault, fewestEmptyCells }) => {
  const found = await visitExpecting(programText(file), verdict);
  expect(found.total).toBe(4520);
  expect(found.cause?.cause).toBe(CAUSES[fault]);
  expect(found.failure?.board.match(/\./g).length).toBe(fewestEmptyCells);
});

test.each(styles)('$file is judged', async ({ file, verdict, cause, sides }) => {
  const found = await visitExpecting(programText(`styles/${file}`), verdict);
  if (cause) expect(found.cause?.cause).toBe(cause);
  if (found.stopped) expect(found.stopped.programError.line).toBeGreaterThan(0);
  else expect(found.sides).toBe(sides);
  expect([...found.answers.values()].some(({ random }) => random)).toBe(file.includes('random'));
});

const GLOBAL = 'styles/global-board.js';

test.each([
  ['turn-stuck', 'O', GLOBAL, 'minimax(0, false)', 'minimax(0, true)'],
  ['empty-line', 'O', GLOBAL, "a !== '' && ", ''],
  ['shared-counter', 'O', GLOBAL, 'let r = 0', 'r = 0'],
  ['shared-board', 'O', 'styles/max-min-pair.js', 'g.map(x => [...x])', '[...g]'],
  ['shared-board', 'XO', 'course-7.py', '[row[:] for row in board]', 'board.copy()'],
  ['window', 'XO', 'negamax-4.js', '-beta, -alpha', '-alpha, -beta'],
])('%s is found in a program that plays %s, made from %s', async (cause, sides, file, from, to) => {
  const found = await visit(programText(file).replace(from, to), { quick: true });
  expect([found.stopped, found.sides, found.cause?.cause]).toEqual([undefined, sides, cause]);
});

test('recursion that only a wrong blank makes endless is not blamed on the program', async () => {
  const source = RIGHT.replace('-beta, -alpha', '-alpha, -beta')
    .replace('cells.filter((c) => c === 0).length', 'cells.includes(0) ? 1 : 0')
    .replace('let move = -1', 'let move = null');
  const { stopped, verdict } = await visit(source, { quick: true });
  expect([stopped, verdict]).toEqual([undefined, 'wrong']);
});

test('a check that is stopped claims neither perfect nor slow', async () => {
  expect((await visit(programText('tutorial-2.js'), { quick: true })).verdict).toBeNull();
});

test('the example is beaten by a game of its own moves, and its lines reproduce the failure', async () => {
  const found = await visit(patient);
  expect([found.verdict, found.sides, found.cause.levels]).toEqual(['wrong', 'O', 3]);
  expect(winner(afterMoves(gameThatBeats(found).moves).board)).toBe('X');
  const printed = [];
  const lines = reproduction(
    { board: found.failure.board, compare: null, remark: '' },
    'typescript',
    found.adapter,
  );
  runInNewContext(`${patient.replace('export ', '')}\n${lines}`, {
    console: { log: (move) => printed.push(move + 1) },
  });
  expect(printed).toEqual(found.failure.cells);
});

test('a rare slip of no usual kind is found, and given no cause', async () => {
  const found = await visit(
    RIGHT.replace('return move;', 'return cells.join("") === "1000-10001" ? 2 : move;'),
  );
  expect([found.verdict, found.failure.board, found.cause]).toEqual(['wrong', 'X...O...X', null]);
});

test('a fault whose moves are merely among the ties of another is not named as that one', async () => {
  const source = programText(GLOBAL)
    .replace("=== 'tie') return 0", "=== 'tie') return { score: 0 }")
    .replace('Math.max(best, s) : Math.min(best, s)', '(s > best ? s : best) : s < best ? s : best')
    .replace('aiTurn ? -Infinity : Infinity', 'aiTurn ? -100 : 100')
    .replace('10 - depth : depth - 10', '10 : -10');
  const found = await visit(source, { quick: true });
  expect([found.verdict, found.cause.cause]).toEqual(['wrong', 'draw-score']);
});

test('a crash on one board is an error, with its line', async () => {
  const { verdict, failure } = await visit(
    RIGHT.replace('let move = -1', 'if (cells.join("") === "1000-10001") null.x;\nlet move = -1'),
  );
  expect([verdict, failure.board, failure.programError.line]).toEqual(['error', 'X...O...X', 21]);
});

test('a program whose board it cannot make is not blamed, and its reader can say how', async () => {
  const source = `${RIGHT.replace('export function findBestMove(cells, side) {', 'function findBestMove(tiles, side) { const cells = tiles.map((tile) => tile.owner.sign);').replace('function negamax(cells', 'const negamax = ((hidden) => (...all) => hidden(...all))(function (cells').replace('return value;\n}', 'return value;\n});')}`;
  const unknown = await visit(source);
  expect([unknown.verdict, unknown.stopped.obstacle]).toEqual([null, 'unknown']);
  const adapter = `function doctorMove(text, turn) {
    return findBestMove([...text].map((c) => ({ owner: { sign: 'O.X'.indexOf(c) - 1 } })), turn === 'X' ? 1 : -1);
  }`;
  expect((await visit(source, { adapter })).verdict).toBe('perfect');
  const typo = await visit(source, { adapter: adapter.replace('findBest', 'findWorst') });
  expect([typo.verdict, typo.stopped.obstacle]).toEqual([null, 'adapter']);
});

test('demos at the top level do no harm, even one that spoils the board or throws', async () => {
  const demos = 'const shown = findBestMove(null, 1);\nconsole.log(shown);\nconsole.time("x");';
  expect((await visit(`${RIGHT}\n${demos}`)).verdict).toBe('perfect');
});
