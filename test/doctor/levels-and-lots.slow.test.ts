import { expect, test } from 'vitest';
import { hasLevels } from '../../src/doctor/level-words.ts';
import { isBad } from '../../src/doctor/answers.ts';
import { position } from '../../src/engine/games/tic-tac-toe/position.ts';
import { expectSound, programText, visit } from '../support/doctor.ts';

const RIGHT = programText('negamax-4.js');

test('of a function for each level the hardest is called, with the board twice if it asks', async () => {
  const source = `${RIGHT.split(/(?:export )?function findBestMove/)[0]}
    function hardMode(board) { return negamax([...board], 1, 0, 0) > 9 ? -1 : board.indexOf(0); }
    function impossibleMode(copyBoard, board) {
      let [top, move] = [-Infinity, -1];
      for (let i = 0; i < board.length; i++) {
        if (copyBoard[i] !== 0) continue;
        copyBoard[i] = -1;
        const value = -negamax(copyBoard, 1, -Infinity, Infinity);
        copyBoard[i] = 0;
        if (value > top) [top, move] = [value, i];
      }
      return move;
    }`;
  const { reading, graded } = await visit(source, { quick: true });
  expect([reading.name, Object.keys(graded)]).toEqual(['impossibleMode', ['perfect']]);
});

test('a function that names only its weak levels is called at another', async () => {
  const source = `${RIGHT.replace(
    'cells, side) {',
    `cells, side, level) {
    if (level === 'easy' || level === 'medium') return cells.indexOf(0);`,
  )}
    const reply = (cells, menu) => findBestMove(cells, -1, menu.choice);`;
  const found = await visit(source, { quick: true });
  expect([found.adapter.includes('"hard"'), Object.keys(found.graded)]).toEqual([
    true,
    ['perfect'],
  ]);
});

test('a hardest level that draws lots is not passed over for one that does not exist', async () => {
  const source = `${RIGHT.replace('cells, side) {', 'cells, side, level) { if (Math.random() < SLIPS[level]) return cells.indexOf(0);')}
    const SLIPS = { easy: 0.9, hard: 0.4 };
    export const reply = (cells, menu) => findBestMove(cells, -1, menu.choice);`;
  const found = await visit(source, { quick: true });
  expect([found.adapter.includes('"hard"'), found.verdict]).toEqual([true, null]);
  expect(found.graded.wrong.count).toBeGreaterThan(0);
});

test.each([
  [
    'is compared',
    "Object.freeze(Object.fromEntries([['EASY', 1], ['HARD', 2]]))",
    'level) { if (level !== Level.HARD)',
  ],
  [
    'is never named',
    '{ EASY: Symbol(), HARD: Symbol() }',
    'level = Level.EASY) { if (level === Level.EASY)',
  ],
])('the hard member of an enumeration is used, if it %s', async (_, levels, ifWeak) => {
  const source = `const Level = ${levels};
    ${RIGHT.replace('cells, side) {', `cells, side, ${ifWeak} return cells.indexOf(0);`)}
    export const reply = (cells, menu) => findBestMove(cells, -1, menu.choice);`;
  const found = await visit(source, { quick: true });
  expect([found.adapter.includes('Level.HARD'), Object.keys(found.graded)]).toEqual([
    true,
    ['perfect'],
  ]);
});

test('a depth that is looked up by the level is that of the hardest', () =>
  expectSound(`const PLIES = { easy: 1, hard: 9, medium: 2 };
    let reach = PLIES['medium'];
    function choose(level) { reach = PLIES[level]; }
    ${RIGHT.replace('alpha, beta) {', 'alpha, beta, depth = 0) { if (depth > reach) return 0;').replace('-beta, -alpha', '$&, depth + 1')}`));

test('a rare slip in an opening that is drawn by lot is found', async () => {
  const opening = 'if (cells.every((c) => c === 0)) return Math.round(Math.random() * 9);';
  const { verdict, failure, cause } = await visit(RIGHT.replace('let move', `${opening} let move`));
  expect(cause).toMatchObject({ cause: 'without-search', failures: 1 });
  expect([verdict, failure.board, failure.illegal]).toEqual(['error', '.........', { value: 9 }]);
});

test('a move that is seldom drawn by lot is drawn on some board', async () => {
  const lot = 'if (Math.random() < 0.02) return cells.indexOf(0);';
  const found = await visit(RIGHT.replace('let move', `${lot} let move`), { quick: true });
  expect(found.graded.wrong.count).toBeGreaterThan(0);
});

test('with no levels, a function that often moves by lot is the one to judge, and no fault of a search is named', async () => {
  const source = `${RIGHT}
    function anyCell(cells) {
      const free = [...cells.keys()].filter((at) => cells[at] === 0);
      return free[Math.floor(Math.random() * free.length)];
    }
    function reply(cells) {
      const lot = Math.floor(Math.random() * 100);
      return lot > 35 ? anyCell(cells) : findBestMove(cells, 1);
    }
    export const onTurn = (page) => page.show(reply(page.cells()));`;
  const found = await visit(source, { quick: true });
  expect([found.reading.name, found.verdict, found.cause]).toEqual(['reply', 'wrong', null]);
});

const settlingFor = (pick) =>
  RIGHT.replace('let move = -1,', 'const good = []; let')
    .replace('-Infinity, -top)', '-Infinity, Infinity)')
    .replace(
      'if (value > top) { top = value; move = i; }',
      'if (value >= 0 && !good[0]) good.push(i);',
    )
    .replace('return move;', `const free = [...cells.keys()].filter((i) => !cells[i]); ${pick}`);

test('lots that only pick from a list cast no doubt, and the move is what the function returns', async () => {
  const source = settlingFor(
    'const list = good.length ? good : free; return list[Math.floor(Math.random() * list.length)];',
  );
  const { verdict, graded, reading } = await visit(source, { quick: true });
  expect([verdict, graded.error, reading.stopsEarly]).toEqual(['wrong', undefined, false]);
});

test('lots that are weighed against a setting are a question, and no part of the function answers for it', async () => {
  const source = settlingFor('return Math.random() < skill ? (good[0] ?? free[0]) : free[0];');
  const found = await visit(`const skill = 0.9; ${source}`, { quick: true });
  expect([found.verdict, found.doubts]).toEqual([null, [{ doubt: 'random' }]]);
});

test('players that are made with different depths are each judged at their own', async () => {
  const source = `const LINES = '012 345 678 036 147 258 048 246'.split(' ');
    const other = (mark) => (mark === 'X' ? 'O' : 'X');
    function negamax(board, mark, depth) {
      if (LINES.some((line) => [...line].every((at) => board[at] === other(mark)))) return -1;
      if (depth === 0 || !board.includes('')) return 0;
      return Math.max(...board.map((cell, at) => (cell ? -9 : -negamax(board.with(at, mark), other(mark), depth - 1))));
    }
    class Player {
      constructor(mark, depth) { this.mark = mark; this.depth = depth; }
      bestMove(board) {
        const scores = board.map((cell, at) => (cell ? -9 : -negamax(board.with(at, this.mark), other(this.mark), this.depth)));
        return scores.indexOf(Math.max(...scores));
      }
    }
    export const players = [new Player('X', 1), new Player('O', 8)];
    export const reply = (turn, board = Array(9).fill('')) => players[turn].bestMove(board);`;
  const { adapter, answers } = await visit(source, { quick: true });
  expect(adapter).toContain('turn === "X" ? 1 : 8');
  const failing = [...answers.values()].filter(isBad).map(({ board }) => position(board).turn);
  expect(new Set(failing)).toEqual(new Set('X'));
});

test.each(['100', 'null'])(
  'a limit of %s that the game leaves as it is goes before a low one that a trial passes',
  async (limit) => {
    const source = `${RIGHT.replace('export ', '').replace(
      'cells, side) {',
      `cells, side, limit = ${limit}) {
      if (limit !== null && cells.filter((cell) => cell === 0).length > limit) return cells.indexOf(0);`,
    )}
      const reply = (cells) => findBestMove(cells, -1);
      const timeIt = (cells) => findBestMove(cells, -1, 5);`;
    await expectSound(source);
  },
);

test.each([
  ['const AI_DIFFICULTY = 5; if (lot < AI_DIFFICULTY) slip();', false],
  ['let DIFFICULTY = 5; slider.oninput = () => (DIFFICULTY = slider.value);', true],
  ['const DIFFICULTY = 5; const EASY = 1;', true],
])('does `%s` speak of levels: %s', (text, expected) => {
  expect(hasLevels(text)).toBe(expected);
});
