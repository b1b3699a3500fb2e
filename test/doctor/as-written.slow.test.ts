import { expect, test } from 'vitest';
import { examine } from '../../src/doctor/examine.ts';
import { noFindings, openDoubts, verdictOf, withReport } from '../../src/doctor/findings.ts';
import { javascriptHost } from '../../src/doctor/hosts/javascript/host.ts';
import { joinFiles } from '../../src/doctor/intake/files.ts';
import { searchesToWatch } from '../../src/doctor/playing/play-own-game.ts';
import { callGraphOf } from '../../src/doctor/reading/call-graph.ts';
import { entriesOf } from '../../src/doctor/reading/entries.ts';
import { learnCall } from '../../src/doctor/reading/learn.ts';
import { wrongCalls } from '../../src/doctor/wrong-calls.ts';
import { sayVerdict } from '../../src/features/doctor/said.ts';
import asWritten from '../fixtures/programs/as-written/expected.json';
import kinds from '../fixtures/programs/kinds/expected.json';
import { gathered, programText, visit, visitExpecting } from '../support/doctor.ts';

const RIGHT = programText('negamax-4.js');
const RUNNABLE = asWritten.filter(({ files }) => files[0] !== 'indent-lost.py');

test.each([
  ...RUNNABLE.map((one) => ({ ...one, folder: 'as-written' })),
  ...kinds.map((one) => ({ ...one, folder: 'kinds' })),
])('$kind: $files.0 is judged unedited', async ({ folder, files, verdict, sides, cause }) => {
  const found = await visitExpecting(await gathered(folder, files), verdict);
  expect(found.sides).toBe(sides);
  if (cause) expect(found.cause?.cause).toBe(cause);
});

test.each([
  ['a page', "document.querySelector('button').onclick = () => {};"],
  ['a loop of input', 'while (true) findBestMove(JSON.parse(prompt()), 1);'],
  ['a library', "const readline = require('readline');\nreadline.createInterface().close();"],
])('%s at the top level does not stand in the way', async (_, top) => {
  await visitExpecting(`${programText('negamax-5.js')}\n${top}`, 'wrong');
});

test.each([
  [
    'a part of numpy',
    'missing',
    () => programText('as-written/numpy-board.py').replace('np.fliplr(hit)', 'np.roll(hit, 1)'),
  ],
  ['a sibling file', 'missing', () => programText('as-written/split-globals.js')],
  ['a Python module', 'missing', () => programText('kinds/package/engine/search.py')],
  ['unknown syntax', 'unreadable', () => RIGHT.replace('value = -Infinity', 'value := -Infinity')],
])('for want of %s there is no verdict, and a reason', async (_, obstacle, text) => {
  const { verdict, stopped } = await visit(text(), { quick: true });
  expect([verdict, stopped.obstacle]).toEqual([null, obstacle]);
});

test('of two searches with one name, the one that the game imports is judged', async () => {
  const search = programText('kinds/package/engine/search.py').replace('.rules', 'rules');
  const files = {
    'unused.py': search.replace('(max if mark == "O" else min)', 'max'),
    'rules.py': programText('kinds/package/engine/rules.py').replace('8)]', '8), (2, 4, 6)]'),
    'search.py': search,
    'main.py': programText('kinds/package/main.py').replace('engine.search', 'search'),
  };
  const source = Object.entries(files).map(([name, text]) => `# ==== ${name} ====\n${text}`);
  await visitExpecting(source.join('\n'), 'perfect');
});

test('a second program in the folder, with the same names, does not get in the way', async () => {
  const files = Object.fromEntries(
    kinds[3].files.map((name) => [name, programText(`kinds/${name}`)]),
  );
  const other = { 'big/engine/rules.py': 'def winner(board, size):\n    return size' };
  const text = joinFiles(
    Object.entries({ ...other, ...files }).map(([name, text]) => ({ name, text })),
  );
  await visitExpecting(text, 'wrong');
});

test('a method that never gives a move may only lack what its game would have set', async () => {
  const source = `class Robot {
    minimax(board, depth) {
      const at = board.indexOf('');
      if (at < 0) return 0;
      board[at] = depth % 2 ? 'X' : 'O';
      const score = this.minimax(board, depth + 1);
      board[at] = '';
      if (this[Symbol.for('awake')]) this.choice = at;
      return score;
    }
    bestMove(board) { this.minimax(board, 0); return this.choice; }
  }`;
  expect((await visit(source, { quick: true })).verdict).toBeNull();
});

test('players whose own numbers are not known are not blamed for what other numbers do', async () => {
  const source = programText('kinds/knows-its-opponent.py')
    .replace('Robot(1), Robot(2)', 'Robot(int("1")), Robot(int("10"))')
    .replace(
      'all(self.cells[at] == player.symbol for at in line)',
      'sum(self.cells[at] % 11 for at in line) == 3 * player.symbol',
    );
  const found = await visit(source, { quick: true });
  expect(found.graded.wrong.count).toBeGreaterThan(0);
  expect([found.verdict, openDoubts(found)]).toEqual([null, [{ doubt: 'unconfirmed' }]]);
});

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

test('a bad result that rests on a guess is a question, not a verdict', async () => {
  const source = RIGHT.replace('cells, side) {', 'cells, side, knob) {').replace(
    'value > top',
    'value + knob * 0 < top || move < 0',
  );
  const found = await visit(source, { quick: true });
  expect(found.graded.wrong.count).toBeGreaterThan(0);
  expect([found.verdict, openDoubts(found)]).toEqual([null, [{ doubt: 'value', name: 'knob' }]]);
});

test('a search that places a mark which it was not given is not blamed', async () => {
  const source = programText('kinds/odd-numbers.js').replace('mark === 1 ? 4 : 1', '5 - mark');
  const found = await visit(source, { quick: true });
  expect([found.verdict, openDoubts(found)]).toEqual([null, [{ doubt: 'unconfirmed' }]]);
});

test('a wrong type that stops every call may be the doctor’s own doing', async () => {
  const source = RIGHT.replace(/return (?:-1 - left|0);/g, 'return cells.score();');
  const { verdict, stopped } = await visit(source, { quick: true });
  expect([verdict, stopped.obstacle]).toEqual([null, 'unknown']);
  expect(stopped.programError.detail).toContain('cells.score is not a function');
});

test('a program that plays both sides, badly as X, is not called O only', async () => {
  const source = RIGHT.replace('value > top', 'side === 1 ? move < 0 : value > top');
  const found = await visit(source, { quick: true });
  expect([found.verdict, found.sides]).toEqual(['wrong', 'XO']);
  const told = await visit(source, { corrections: { sides: 'O' } });
  expect([told.verdict, told.sides]).toEqual(['perfect', 'O']);
});

test('the same program gets the same report, whatever the clock says', async () => {
  const source = programText('styles/emoji-random.js');
  const first = await visit(source, { quick: true });
  const usual = performance.now;
  let now = 0;
  performance.now = () => (now += 60_000);
  const second = await visit(source, { quick: true }).finally(() => (performance.now = usual));
  const small = ({ answers }) => [...answers].filter(([board]) => board.split('.').length <= 7);
  expect([second.adapter, small(second)]).toEqual([first.adapter, small(first)]);
});

test.each(['negamax-5.js', 'kinds/package'])(
  'the smallest failure of %s is traced, with a call that is wrong',
  async (file) => {
    const text = file.endsWith('.js') ? programText(file) : await gathered('kinds', kinds[3].files);
    const { watched, failure } = await visit(text, { quick: true });
    expect(watched.board).toBe(failure.board);
    expect(wrongCalls(watched.traced.trace, failure, 'move').size).toBeGreaterThan(0);
  },
);

test('a rare slip in an opening that is drawn by lot is found', async () => {
  const opening = 'if (cells.every((c) => c === 0)) return Math.round(Math.random() * 9);';
  const { verdict, failure } = await visit(RIGHT.replace('let move', `${opening} let move`));
  expect([verdict, failure.board, failure.illegal]).toEqual(['error', '.........', { value: 9 }]);
});

test('the adapter that stops a function early still does so as the reader’s own', async () => {
  const source = programText('kinds/goes-on.js');
  const { adapter, reading } = await visit(source, { quick: true });
  expect(reading.stopsEarly).toBe(true);
  expect((await visit(source, { adapter })).verdict).toBe('slow');
});

test('a chooser that never asks whose turn it is gets a question about its other side', async () => {
  const source = RIGHT.replace('cells, side) {', 'cells) {')
    .replace('cells[i] = side;\n    const value = -negamax(cells, -side, -Infinity, -top);', '@')
    .replace(
      '@',
      'const mover = next(cells); cells[i] = mover; const value = mover * negamax(cells, -mover, -99, 99);',
    )
    .concat('const next = (cells) => (cells.filter(Boolean).length % 2 ? -1 : 1);');
  const found = await visit(source, { quick: true });
  expect([found.verdict, openDoubts(found)]).toEqual([null, [{ doubt: 'side' }]]);
});

const graphOf = (files) => {
  const source = joinFiles(Object.entries(files).map(([name, text]) => ({ name, text })));
  return callGraphOf(javascriptHost.read(source).outline);
};
const SEARCH = 'export function minimax(board) { return Math.max(minimax(board)); }';

test('of several programs in a folder, the one that asks a person comes first', () => {
  const { searches } = graphOf({
    'bench.js': `${SEARCH}\nminimax([]);`,
    'play.js': `${SEARCH}\nminimax(prompt());`,
  });
  expect(searches.map(([{ file }]) => file)).toEqual(['play', 'bench']);
});

test('the search of another game in the folder comes last', () => {
  const { searches } = graphOf({ 'ConnectFour/page.js': SEARCH, 'Noughts.js': SEARCH });
  expect(searches.map(([{ file }]) => file)).toEqual(['Noughts', 'ConnectFour']);
});

test('a variable of the search that an inner function shares is not asked for outside it', async () => {
  const source = RIGHT.replace(
    /function negamax\(.*\) \{/,
    '$& let bestSoFar = 0; const note = () => (bestSoFar += 1); note();',
  );
  expect(source).toContain('bestSoFar');
  await visitExpecting(source, 'perfect');
});

test('a call of an object’s own method does not lead to a function of that name', () => {
  const graph = graphOf({
    'rules.js': 'export class Bot { choose() { return this.minimax(); } minimax() { return 4; } }',
    'search.js': SEARCH,
  });
  expect(entriesOf(graph).map(({ definition }) => definition.file)).toEqual(['search']);
});

test('a method that copies a board goes after a search, even one with an unusual name', () => {
  const { searches } = graphOf({
    'game.js': `class Board { copy() { return this.size > 0 && this.cells.copy(); } }
      function rate(board) { return Math.max(rate(board.copy())); }
      rate(new Board());`,
  });
  expect(searches[0].map(({ name }) => name)).toEqual(['rate']);
});

test('a search that is endless under every way of calling is soon given up', () => {
  const source = 'function minimax(board, a, b, c) { while (board) minimax(); return a > b; }';
  const program = javascriptHost.read(source);
  let calls = 0;
  const prepare = (...given) => {
    const loaded = program.prepare(...given);
    return { ...loaded, call: (...asked) => ((calls += 1), loaded.call(...asked)) };
  };
  learnCall({ ...program, prepare }, callGraphOf(program.outline), 'typescript', {});
  expect(calls).toBeLessThan(150);
});

test('a function that the program itself calls with too few arguments gets a question', async () => {
  const source = `${programText('as-written/copies-first.py')}
def play():
    input()
    return best_move()
`;
  const found = await visit(source, { quick: true });
  expect([found.verdict, openDoubts(found)]).toEqual([null, [{ doubt: 'chooser', name: 'play' }]]);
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

test('a search that outlasts a try is blamed only if it outlasts the check too', () => {
  const doubts = [{ doubt: 'unconfirmed', unlessEndless: true }];
  const failing = (kind) => ({ error: { first: { programError: { kind } } } });
  expect(openDoubts({ doubts, graded: failing('thrown') })).toEqual(doubts);
  expect(openDoubts({ doubts, graded: failing('hang') })).toEqual([]);
});

test('no move for the last cell, and for that alone, is a question', async () => {
  const last = 'if (cells.filter((c) => c === 0).length === 1) return null;';
  const found = await visit(RIGHT.replace('let move', `${last} let move`), { quick: true });
  expect([found.verdict, openDoubts(found)]).toEqual([null, [{ doubt: 'answer' }]]);
});

test('a variable for the turn does not show that the machine ever has the other mark', async () => {
  const source = `${RIGHT.replace('cells, side) {', 'cells) { const side = turn;').replace(
    'value > top',
    'side === 1 ? move < 0 : value > top',
  )}
    let turn = 1;
    export const pass = () => (turn = turn === 1 ? -1 : 1);
    export const reply = (cells) => findBestMove(cells);`;
  const found = await visit(source, { quick: true });
  expect([found.verdict, openDoubts(found)]).toEqual([null, [{ doubt: 'side' }]]);
});

test('a search that breaks down on every record made for it is not blamed', async () => {
  const source = RIGHT.replace('findBestMove(cells, side) {', 'findBestMove({ cells, side }) {')
    .replace(
      'if (left === 0) return 0;',
      'if (left === 0) return negamax(cells, side, alpha, beta);',
    )
    .replace('return -1 - left;', 'return negamax(cells, side, alpha, beta);');
  const { verdict } = await visit(source, { quick: true });
  expect(verdict).toBeNull();
});

test('a move that is seldom drawn by lot is drawn on some board', async () => {
  const lot = 'if (Math.random() < 0.02) return cells.indexOf(0);';
  const found = await visit(RIGHT.replace('let move', `${lot} let move`), { quick: true });
  expect(found.graded.wrong.count).toBeGreaterThan(0);
});

test('a hardest level that draws lots is not passed over for one that does not exist', async () => {
  const source = `${RIGHT.replace('cells, side) {', 'cells, side, level) { if (Math.random() < SLIPS[level]) return cells.indexOf(0);')}
    const SLIPS = { easy: 0.9, hard: 0.4 };
    export const reply = (cells, menu) => findBestMove(cells, -1, menu.choice);`;
  const found = await visit(source, { quick: true });
  expect([found.adapter.includes('"hard"'), found.verdict]).toEqual([true, null]);
  expect(found.graded.wrong.count).toBeGreaterThan(0);
});

test('a level may be a member of an enumeration', async () => {
  const source = `const Level = Object.freeze(Object.fromEntries([['EASY', 1], ['HARD', 2]]));
    ${RIGHT.replace('cells, side) {', 'cells, side, level) { if (level !== Level.HARD) return cells.indexOf(0);')}
    export const reply = (cells, menu) => findBestMove(cells, -1, menu.choice);`;
  const found = await visit(source, { quick: true });
  expect([found.adapter.includes('Level.HARD'), Object.keys(found.graded)]).toEqual([
    true,
    ['perfect'],
  ]);
});

const MOVING_SEARCH = `${RIGHT.split('function negamax')[0]}
  function minimax(cells, side, depth) {
    if (WINS.some((line) => line.every((i) => cells[i] === -side))) return -1;
    if (!cells.includes(0)) return 0;
    const scores = cells.map((cell, i) => (cell !== 0 ? -9 : -minimax(cells.with(i, side), -side, depth + 1)));
    return depth > 0 ? Math.max(...scores) : scores.indexOf(Math.max(...scores));
  }`;

test.each([
  ['misreads what it gives', 'const { cell } = minimax(cells, -1, 0); draw(cell);'],
  ['tosses a coin for it', 'draw(Math.random() < 0.5 ? minimax(page.cells(), -1, 0) : 4);'],
])('a sound search gets only a question if its caller %s', async (_, body) => {
  const found = await visit(`${MOVING_SEARCH} function reply(cells) { ${body} }`);
  expect([found.verdict, openDoubts(found)]).toEqual([null, [{ doubt: 'chooser', name: 'reply' }]]);
});

test('a mark that is read from a field of the page may be either', async () => {
  const source = `${RIGHT.replace('cells[i] === -side', 'cells[i] === (side === person ? machine : person)').replace('cells, side) {', 'cells) { const side = machine;')}
    let [person, machine] = [];
    person = 1;
    function start(tone) {
      tone.value = 440;
      person = document.querySelector('select').value;
      machine = person === 1 ? -1 : 1;
    }`;
  const found = await visit(source, { quick: true });
  expect([found.sides, Object.keys(found.graded)]).toEqual(['XO', ['perfect']]);
});

test('compiled TypeScript makes its own helpers', async () => {
  const helper = 'var __copy = (this && this.__copy) || function (list) { return list.slice(); };';
  const source = helper + RIGHT.replace('cells.filter', '__copy(cells).filter');
  await visitExpecting(source, 'perfect');
});

test('a program that finds X’s best move, and puts an O there, is judged as O', async () => {
  const source = `${MOVING_SEARCH.replace('cells[i] === -side', 'cells[i] === other(side)').replace('side), -side', 'side), other(side)')}
    const other = (side) => (side === 'X' ? 'O' : 'X');
    function reply(cells) {
      const move = minimax(cells, 'X', 0);
      cells[move] = 'O';
    }`;
  const found = await visit(source, { quick: true });
  expect([found.verdict, found.sides]).toEqual(['wrong', 'O']);
});

test('with no levels, a function that often moves by lot is the one to judge, and is given no cause', async () => {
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

test('a program that always takes the first empty cell is given no cause', async () => {
  const found = await visit(RIGHT.replace('return -1 - left;', 'return 0;'), { quick: true });
  expect([found.verdict, found.cause]).toEqual(['wrong', null]);
});

test('a depth that is only kept for show casts no doubt on a bad result', async () => {
  const source = `let depth = 0;
    ${RIGHT.replace(',[2,4,6]', '').replace('return move;', 'depth = top; // The depth to show.\nreturn move;')}`;
  expect((await visit(source, { quick: true })).verdict).toBe('wrong');
});

test('the hard member of an enumeration is used, though only the weak ones are compared', async () => {
  const source = `const Level = { EASY: Symbol(), HARD: Symbol() };
    ${RIGHT.replace('cells, side) {', 'cells, side, level = Level.EASY) { if (level === Level.EASY) return cells.indexOf(0);')}
    export const reply = (cells, menu) => findBestMove(cells, -1, menu.choice);`;
  const found = await visit(source, { quick: true });
  expect([found.adapter.includes('Level.HARD'), Object.keys(found.graded)]).toEqual([
    true,
    ['perfect'],
  ]);
});

test('a field may have the name of its class', async () => {
  const source = `${RIGHT.replace('export function findBestMove(cells, side) {', 'function findBestMove(given, side) { const cells = given.copy().cells;')}
    class grid {
      constructor() { this.cells = Array(9).fill(0); }
      copy() { return Object.assign(new grid(), { cells: [...this.cells] }); }
    }
    function start() { return { grid: new grid() }; }`;
  expect(Object.keys((await visit(source, { quick: true })).graded)).toEqual(['perfect']);
});

test('a search may use underscore and Immutable', async () => {
  const source = `import _ from 'underscore';
    import { List } from 'immutable';
    ${RIGHT.replace('cells.filter((c) => c === 0).length', 'List(_.without(cells, 1, -1)).size')}`;
  expect(Object.keys((await visit(source, { quick: true })).graded)).toEqual(['perfect']);
});

test('a search may use Immer, by either of its exports', async () => {
  const source = `import old, { produce } from 'immer';
    const withMark = (make, cells, at, side) => make([...cells], (draft) => { draft[at] = side; });
    ${RIGHT.replace('-negamax(cells, -side, -beta', '-negamax([...withMark(i % 2 ? old : produce, cells, i, side)], -side, -beta')}`;
  expect(Object.keys((await visit(source, { quick: true })).graded)).toEqual(['perfect']);
});

test('the unused cell of a board of ten holds what the program puts there', async () => {
  const source = `${RIGHT.replace('(c) => c === 0).length', '(c) => c === 0).length - 1')
    .replace('cells[i] === -side', 'cells[i + 1] === -side')
    .replaceAll('let i = 0; i < 9', 'let i = 1; i < 10')}
    export const reply = () => findBestMove(Array(10).fill(0), -1);`;
  expect(Object.keys((await visit(source, { quick: true })).graded)).toEqual(['perfect']);
});

test('a board that is passed in is also put in the private field that the search clears', async () => {
  const source = `${RIGHT.split('export function')[0]}
    class Game {
      #cells = Array(9).fill(0);
      bestMove(cells) {
        const scores = cells.map((cell, at) => {
          if (cell !== 0) return -99;
          cells[at] = -1;
          const score = -negamax(cells, 1, -99, 99);
          this.#cells[at] = 0;
          return score;
        });
        return scores.indexOf(Math.max(...scores));
      }
    }`;
  expect(Object.keys((await visit(source, { quick: true })).graded)).toEqual(['perfect']);
});

test('a limit on the depth that had to be guessed holds back a good verdict too', async () => {
  const source = `${RIGHT.replace(
    'alpha, beta) {',
    'alpha, beta, depth, vigour) { if (depth > vigour) return 0;',
  )
    .replace('-beta, -alpha', '$&, depth + 1, vigour')
    .replace('cells, side) {', 'cells, side, vigour) {')
    .replace('-Infinity, -top', '$&, 0, vigour')}
    export const reply = (cells, page) => findBestMove(cells, -1, page.read() / 25);`;
  const found = await visit(source, { quick: true });
  expect(openDoubts(found)).toEqual([{ doubt: 'depth-limit', name: 'vigour' }]);
});

test('a search may keep a score in a variable called eval', async () => {
  const source = RIGHT.replace('const value = -negamax', 'eval = -negamax')
    .replace('if (value > top) { top = value;', 'if (eval > top) { top = eval;')
    .replace('export ', '');
  expect(source).toContain('top = eval');
  expect(Object.keys((await visit(source, { quick: true })).graded)).toEqual(['perfect']);
});

test('a tree that a constructor builds is a search, if its other methods score it', () => {
  const { searches } = graphOf({
    'tree.js': `class Twig {
      constructor(cells) { this.twigs = freeIn(cells).map((one) => new Twig(one)); this.rate(); }
      rate() { this.worth = this.mine ? Math.max(...this.worths) : Math.min(...this.worths); }
    }`,
  });
  expect(searches.flat().map(({ name }) => name)).toEqual(['Twig']);
});

async function expectSound(source) {
  const found = await visit(source, { quick: true });
  expect([Object.keys(found.graded), found.doubts]).toEqual([['perfect'], []]);
  return found;
}

test('marks and a blank may be any numbers that the program names', () =>
  expectSound(`const EMPTY = 4, PLAYER_X = 7, PLAYER_O = 8;
    const other = (side) => PLAYER_X + PLAYER_O - side;
    ${RIGHT.replaceAll('-side', 'other(side)').replace(/(\]|c) ([!=]*=) 0/g, '$1 $2 EMPTY')}`));

test('a depth that is looked up by the level is that of the hardest', () =>
  expectSound(`const PLIES = { easy: 1, hard: 9, medium: 2 };
    let reach = PLIES['medium'];
    function choose(level) { reach = PLIES[level]; }
    ${RIGHT.replace('alpha, beta) {', 'alpha, beta, depth = 0) { if (depth > reach) return 0;').replace('-beta, -alpha', '$&, depth + 1')}`));

test('a number up to which loops count is the size of the board, whatever it is called', async () => {
  const source = `${RIGHT.replace('cells, side) {', 'cells, side, extent) {').replace(
    'top = -Infinity;',
    '$& let count = 0; for (let i = 0; i < extent; i++) count += 3; cells = cells.slice(0, count);',
  )}
    export const reply = (cells, form) => findBestMove(cells, -1, form.read());`;
  expect((await visit(source, { quick: true })).adapter).toMatch(/, 3\)/);
});

test('the free cells may be passed in a list that is only looped over and popped', async () => {
  const source = `LINES = "012 345 678 036 147 258 048 246".split()
def minimax(board, mark, avaible):
    if any(all(board[int(at)] not in (" ", mark) for at in line) for line in LINES):
        return None, -1 - len(avaible)
    options = []
    for cell in avaible:
        rest = list(avaible)
        rest.pop(rest.index(cell))
        board[cell] = mark
        options.append((cell, -minimax(board, "O" if mark == "X" else "X", rest)[1]))
        board[cell] = " "
    return max(options, key=lambda one: one[1], default=(None, 0))`;
  expect(Object.keys((await visit(source, { quick: true })).graded)).toEqual(['perfect']);
});

test('the searches that were not judged are named', async () => {
  const other = RIGHT.replaceAll('negamax', 'alphabeta').replace('findBestMove', 'pick');
  const source = joinFiles([
    { name: 'other.js', text: other },
    {
      name: 'negamax.js',
      text: `${RIGHT}\nfunction loop(max, min) { findBestMove(board, -1); return max > min && loop(); }`,
    },
  ]);
  const { reading } = await expectSound(source);
  expect([reading.name, reading.unjudged]).toEqual([
    'findBestMove',
    [{ name: 'alphabeta', line: 5 }],
  ]);
});

test('a search that is in use goes before one that was given up, whatever their names', () => {
  const search = (name) => `function ${name}(cells, isMax) {
    const scores = freeIn(cells).map((next) => ${name}(next, !isMax));
    return isMax ? Math.max(...scores) : Math.min(...scores);
  }`;
  const graph = graphOf({
    'game.js': `${search('alphaBeta')}\n${search('evaluate')}
      function bestMoveOld(cells) { return alphaBeta(cells) ?? evaluate(cells); }
      function reply(cells) { return evaluate(cells); }
      onclick = () => reply(board);`,
  });
  expect(entriesOf(graph)[0].definition.name).toBe('reply');
  expect(searchesToWatch(graph).map(({ name }) => name)).toContain('evaluate');
});

test('a search that leaves no move behind is not said to have thrown', async () => {
  const source = `LINES = "012 345 678 036 147 258 048 246".split()
choice = None
def minimax(board, mark, depth):
    global choice
    if any(all(board[int(at) // 3][int(at) % 3] not in (" ", mark) for at in line) for line in LINES):
        return -1
    free = [(r, c) for r in range(3) for c in range(3) if board[r][c] == " "]
    best = -1 if free else 0
    for r, c in free:
        board[r][c] = mark
        score = -minimax(board, "O" if mark == "X" else "X", depth + 1)
        board[r][c] = " "
        if score > best:
            best = score
            if depth == 0:
                choice = (r, c)
    return best
def computer_turn(board):
    minimax(board, "O", 0)`;
  const { verdict, failure } = await visit(source, { quick: true });
  expect([verdict, failure.programError, failure.illegal]).toEqual([
    'error',
    undefined,
    { value: null },
  ]);
});

test('a sound search that nothing uses does not answer for one in use that could not be called', async () => {
  const source = `${RIGHT.replace('export ', '')}
    function weigh(node, isMax) {
      const scores = node.branches().map((next) => weigh(next, !isMax));
      return isMax ? Math.max(...scores) : Math.min(...scores);
    }
    function reply(node) { return weigh(node, true); }
    onclick = () => reply(window.tree);`;
  const found = await visit(source, { quick: true });
  expect(openDoubts(found)).toEqual([{ doubt: 'other-search', name: 'reply' }]);
});

test('a recursion that sorts its results is a search', () => {
  const { searches } = graphOf({
    'game.js': `function outcome(cells) { return freeIn(cells).map(outcome).sort().at(0); }
      function reply(cells) { return outcome(cells); }`,
  });
  expect(searches.flat().map(({ name }) => name)).toEqual(['outcome']);
});

test('a page is known by its name, whatever it begins with', () => {
  const page = { name: 'index.html', text: `\`<title>Game</title><script>${RIGHT}</script>` };
  const { unread, outline } = javascriptHost.read(joinFiles([page, { name: 'a.js', text: '' }]));
  expect([unread, callGraphOf(outline).searches.length]).toEqual([undefined, 1]);
});

/** It scores a board before it searches it, so a finished board that is handed to it counts for nothing. */
const LEAVES_ITS_MOVE = `
LINES = ["012", "345", "678", "036", "147", "258", "048", "246"]
zug = 0
def minimax(board, mark, value):
    global zug
    free = [at for at in range(9) if board[at] == " "]
    if value or not free:
        return value
    scores = []
    for at in free:
        after = board[:at] + [mark] + board[at + 1:]
        has_won = any(all(after[int(c)] == mark for c in line) for line in LINES)
        scores.append(-minimax(after, "O" if mark == "X" else "X", -len(free) if has_won else 0))
    zug = free[scores.index(max(scores))]
    return max(scores)`;

test('a move that a search leaves in a variable is found under any name', async () => {
  const found = await visit(LEAVES_ITS_MOVE, { quick: true });
  expect([found.task, Object.keys(found.graded)]).toEqual(['move', ['perfect']]);
});

test('an adapter that breaks down raises its doubt before anything is blamed', () => {
  const source = `${RIGHT.replace('export ', '').replace('return move;', 'return cells.filter((c) => !c).length > 1 ? { at: [move] } : {};')}`;
  let findings = noFindings();
  const verdicts = new Set();
  examine(javascriptHost, { source }, (report) => {
    findings = withReport(findings, report);
    verdicts.add(verdictOf(findings));
  });
  expect([[...verdicts], openDoubts(findings)]).toEqual([[null], [{ doubt: 'answer' }]]);
});

test.each(['OX', 'XO'])(
  'a mark in a variable may not be all that changes with the side: %s',
  async (marks) => {
    const source = `let machine = '${marks[0]}', person = '${marks[1]}';
    const scores = { [machine]: 1, [person]: -1 };
    export function pick(mark) { machine = mark === 'X' ? 'O' : 'X'; person = mark; }
    const LINES = ['012', '345', '678', '036', '147', '258', '048', '246'];
    function minimax(board, isMax) {
      const line = LINES.find(([a, b, c]) => board[a] && board[a] === board[b] && board[b] === board[c]);
      if (line) return scores[board[line[0]]];
      const values = board.flatMap((cell, at) => cell ? [] : minimax(board.with(at, isMax ? machine : person), !isMax));
      return values.length ? Math[isMax ? 'max' : 'min'](...values) : 0;
    }
    export function bestMove(board = Array(9).fill('')) {
      const values = board.map((cell, at) => (cell ? -9 : minimax(board.with(at, machine), false)));
      return values.indexOf(Math.max(...values));
    }`;
    const found = await visit(source, { quick: true });
    expect([found.verdict, openDoubts(found)]).toEqual([null, [{ doubt: 'side' }]]);
  },
);

test('a window’s method that shares a name with the board’s is no part of the search', () => {
  const { searches } = graphOf({
    'game.js': `class Grid {
        put(at) { return new Grid(at); }
        minimax() { return this.free.map((at) => this.put(at).minimax()); }
        reply() { return this.minimax(); }
      }
      class Panel { put(at) { return this.grid.reply(at); } }`,
  });
  expect(searches[0].map(({ name }) => name)).toEqual(['minimax']);
});

/** It places "X", in a game that cannot be played. It overlooks a line that `blind` makes with the last cell. */
const placingX = (blind) => `import express from 'express';
  const LINES = ['012', '345', '678', '036', '147', '258', '048', '246'];
  function minimax(board, isMax) {
    const line = LINES.find(([a, b, c]) => board[a] && board[a] === board[b] && board[b] === board[c]);
    if (!board.includes('') && isMax === ${blind === 'person'}) return 0;
    if (line) return board[line[0]] === 'X' ? 1 : -1;
    const values = board.flatMap((cell, at) => cell ? [] : minimax(board.with(at, isMax ? 'X' : 'O'), !isMax));
    return values.length ? Math[isMax ? 'max' : 'min'](...values) : 0;
  }
  function bestMove(board) {
    const values = board.map((cell, at) => (cell ? -9 : minimax(board.with(at, 'X'), false)));
    return values.indexOf(Math.max(...values));
  }
  express().post('/move', ({ body }, reply) => reply.json(bestMove(body.board ?? Array(9).fill(''))));`;

test.each([
  ['person', 'wrong'],
  ['machine', 'slow'],
])('who begins is asked, where a slip on the %s’s last move decides', async (blind, ifSecond) => {
  const found = await visit(placingX(blind));
  expect([found.verdict, found.sides, openDoubts(found)]).toEqual([
    null,
    'X',
    [{ doubt: 'order' }],
  ]);
  const marks = found.reading.marks.toReversed();
  expect(found.alternatives.marks).toContainEqual(marks);
  const second = await visit(placingX(blind), { corrections: { marks } });
  expect([second.verdict, second.sides]).toEqual([ifSecond, 'O']);
});

test.each([
  ['lodash', '_.sumBy(cells, (c) => Number(c === 0))'],
  ['underscore', "_.pluck(_.without(cells, 1, -1), 'none').length"],
])('a page that fetches %s has it as _', async (name, count) => {
  const search = RIGHT.replace('export ', '').replace('cells.filter((c) => c === 0).length', count);
  const page = `<html><script src="lib/${name}.min.js"></script><script>${search}</script></html>`;
  expect(Object.keys((await visit(page, { quick: true })).graded)).toEqual(['perfect']);
});

test('a function that is handed either mark, and searches for one, is a question', async () => {
  const source = `${placingX('machine')
    .split('function bestMove')[0]
    .replace(/if \(!board.includes.*/, '')}
    function computerMove(board, player) {
      const values = board.map((cell, at) => (cell ? 9 : minimax(board.with(at, 'O'), true)));
      board[values.indexOf(Math.min(...values))] = player;
    }
    express().post('/move', ({ body }) => { const { board = Array(9).fill(''), mark } = body; computerMove(board, mark); });`;
  const found = await visit(source);
  expect([found.verdict, openDoubts(found)]).toEqual([
    null,
    [{ doubt: 'either-mark', name: 'player' }],
  ]);
  expect((await visit(source, { corrections: { sides: 'XO' }, quick: true })).verdict).toBe(
    'wrong',
  );
});

test.each([
  ['wins are timed, and losses all alike', 'Math.max(value, -1)', undefined, 'gives in early'],
  ['losses are timed backwards', 'value < 0 ? -20 - value : value', 'no-depth', 'gives in early'],
  ['nothing is timed', 'Math.sign(value)', 'no-depth', 'delays wins'],
])('the heading and cause fit a search in which %s', async (_, scored, cause, heading) => {
  const source = RIGHT.replace('-Infinity, -top)', '-Infinity, Infinity)').replace(
    'if (value > top) { top = value;',
    `const scored = ${scored}; if (scored > top) { top = scored;`,
  );
  const found = await visit(source);
  expect([found.verdict, found.cause?.cause]).toEqual(['slow', cause]);
  expect(sayVerdict(found, true, 'en')).toBe(`Correct, but it ${heading}`);
});
