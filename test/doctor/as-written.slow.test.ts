import { expect, test } from 'vitest';
import { withReport } from '../../src/doctor/findings.ts';
import { javascriptHost } from '../../src/doctor/hosts/javascript/host.ts';
import { joinFiles } from '../../src/doctor/intake/files.ts';
import { callGraphOf } from '../../src/doctor/reading/call-graph.ts';
import { wrongCalls } from '../../src/doctor/wrong-calls.ts';
import { sayVerdict } from '../../src/features/doctor/said.ts';
import asWritten from '../fixtures/programs/as-written/expected.json';
import kinds from '../fixtures/programs/kinds/expected.json';
import { expectSound, gathered, programText, visit, visitExpecting } from '../support/doctor.ts';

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

const OUT_OF_TIME = {
  'negamax-4.js': (text) =>
    `let until;\n${text}`
      .replace('let move', 'until = performance.now() + 0.03; let move')
      .replace('if (left === 0)', 'if (left === 0 || performance.now() > until)'),
  'course-7.py': (text) =>
    `import time\nuntil = [0]\n${text}`
      .replace('    high = ', '    high = time.time() > until[0] or ')
      .replace('def minimax(board):', '$&\n    until[0] = time.time() + 0.0002'),
};

test.each(Object.entries(OUT_OF_TIME))(
  'with a time limit, %s is always cut short at the same places, and is not blamed',
  async (file, withLimit) => {
    const check = () => visit(withLimit(programText(file)), { quick: true });
    const [first, second] = [await check(), await check()];
    expect(second.answers).toEqual(first.answers);
    expect(first.graded.wrong.count).toBeLessThan(first.graded.perfect.count);
    expect([first.verdict, first.doubts]).toEqual([null, [{ doubt: 'clock' }]]);
  },
);

test.each([
  ['negamax-4.js', 'let move', 'for (const end = Date.now() + 2; new Date() < end; ); let move'],
  [
    'course-7.py',
    '    return search(board, -',
    `    from datetime import datetime, timedelta
    end = datetime.now() + timedelta(seconds=0.0002)
    while datetime.now() < end: pass
    return search(board, -`,
  ],
])('a loop in %s that waits for the time to pass comes to an end', async (file, old, paused) => {
  const found = await visit(programText(file).replace(old, paused), { quick: true });
  expect([found.graded.perfect.count > 0, found.graded.error]).toEqual([true, undefined]);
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

test('the adapter that stops a function early still does so as the reader’s own', async () => {
  const source = programText('kinds/goes-on.js');
  const { adapter, reading } = await visit(source, { quick: true });
  expect(reading.stopsEarly).toBe(true);
  expect((await visit(source, { adapter })).verdict).toBe('slow');
});

test('compiled TypeScript makes its own helpers', async () => {
  const helper = 'var __copy = (this && this.__copy) || function (list) { return list.slice(); };';
  const source = helper + RIGHT.replace('cells.filter', '__copy(cells).filter');
  await visitExpecting(source, 'perfect');
});

test('a program that always takes the first empty cell is given no cause', async () => {
  const found = await visit(RIGHT.replace('return -1 - left;', 'return 0;'), { quick: true });
  expect([found.verdict, found.cause]).toEqual(['wrong', null]);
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

test('a search may keep a score in a variable called eval', async () => {
  const source = RIGHT.replace('const value = -negamax', 'eval = -negamax')
    .replace('if (value > top) { top = value;', 'if (eval > top) { top = eval;')
    .replace('export ', '');
  expect(source).toContain('top = eval');
  expect(Object.keys((await visit(source, { quick: true })).graded)).toEqual(['perfect']);
});

test('marks and a blank may be any numbers that the program names', () =>
  expectSound(`const EMPTY = 4, PLAYER_X = 7, PLAYER_O = 8;
    const other = (side) => PLAYER_X + PLAYER_O - side;
    ${RIGHT.replaceAll('-side', 'other(side)').replace(/(\]|c) ([!=]*=) 0/g, '$1 $2 EMPTY')}`));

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

test('a page is known by its name, whatever it begins with', () => {
  const page = { name: 'index.html', text: `\`<title>Game</title><script>${RIGHT}</script>` };
  const { unread, outline } = javascriptHost.read(joinFiles([page, { name: 'a.js', text: '' }]));
  expect([unread, callGraphOf(outline).searches.length]).toEqual([undefined, 1]);
});

test.each([
  ['lodash', '_.sumBy(cells, (c) => Number(c === 0))'],
  ['underscore', "_.pluck(_.without(cells, 1, -1), 'none').length"],
])('a page that fetches %s has it as _', async (name, count) => {
  const search = RIGHT.replace('export ', '').replace('cells.filter((c) => c === 0).length', count);
  const page = `<html><script src="lib/${name}.min.js"></script><script>${search}</script></html>`;
  expect(Object.keys((await visit(page, { quick: true })).graded)).toEqual(['perfect']);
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

test('a check that is stopped in the program’s own game leaves its verdict provisional', async () => {
  const found = await visit(programText('negamax-5.js'));
  expect(sayVerdict(found, true, 'en')).toBe('It makes wrong moves');
  const stopped = withReport(found, { type: 'playing', positions: 12 });
  expect(sayVerdict(stopped, true, 'en')).toBe('Provisional: It makes wrong moves');
});

test('a search that is handed a static method is given the program’s own', async () => {
  const source = `${RIGHT.replace('alpha, beta) {', 'alpha, beta, isLost) {')
    .replace('WINS.some((w) => w.every((i) => cells[i] === -side))', 'isLost(cells, side)')
    .replace('-beta, -alpha', '$&, isLost')
    .replace('cells, side) {', 'cells, side, isLost) {')
    .replace('-Infinity, -top', '$&, isLost')}
    class Rules {
      static hasLost(cells, side) { return WINS.some((w) => w.every((i) => cells[i] === -side)); }
    }
    export const reply = (page) => findBestMove(page.cells(), page.side(), page.rules.hasLost);`;
  const found = await visit(source, { quick: true });
  expect(Object.keys(found.graded)).toEqual(['perfect']);
  expect(found.adapter).toContain('Rules.hasLost');
});
