import { expect, test } from 'vitest';
import { openDoubts } from '../../src/doctor/findings.ts';
import { javascriptHost } from '../../src/doctor/hosts/javascript/host.ts';
import { joinFiles } from '../../src/doctor/intake/files.ts';
import { searchesToWatch } from '../../src/doctor/playing/play-own-game.ts';
import { callGraphOf } from '../../src/doctor/reading/call-graph.ts';
import { classWith } from '../../src/doctor/reading/classes.ts';
import { entriesOf } from '../../src/doctor/reading/entries.ts';
import kinds from '../fixtures/programs/kinds/expected.json';
import { expectSound, programText, visit, visitExpecting } from '../support/doctor.ts';

const RIGHT = programText('negamax-4.js');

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

test('a tree that a constructor builds is a search, if its other methods score it', () => {
  const { searches } = graphOf({
    'tree.js': `class Twig {
      constructor(cells) { this.twigs = freeIn(cells).map((one) => new Twig(one)); this.rate(); }
      rate() { this.worth = this.mine ? Math.max(...this.worths) : Math.min(...this.worths); }
    }`,
  });
  expect(searches.flat().map(({ name }) => name)).toEqual(['Twig']);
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

test('a search with no telling name is watched beside one that has, but a circle of turns is not', () => {
  const graph = graphOf({
    'game.js': `function minimax(cells) { return Math.max(...freeIn(cells).map(minimax)); }
      function weigh(cells, up) { return (up ? Math.max : Math.min)(...freeIn(cells).map(weigh)); }
      function passTurn(cells) { return over(cells) ? 0 : machineTurn(cells); }
      function machineTurn(cells) { return passTurn(miniMaxLevel ? minimax(cells) : cells); }`,
  });
  expect(graph.searches).toHaveLength(3);
  expect(searchesToWatch(graph).map(({ name }) => name)).toEqual(['minimax', 'weigh']);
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

test('a method that is called on this is of its own class, so each class has its own search', () => {
  const agent = (name) => `class ${name} {
    bestMove(board) { return this.maxValue(board); }
    maxValue(board) { return Math.max(this.minValue(board)); }
    minValue(board) { return Math.min(this.maxValue(board)); }
  }`;
  const { searches } = graphOf({ 'agents.js': agent('Plain') + '\n' + agent('Pruning') });
  expect(searches.map((circle) => circle.map(({ owner }) => owner))).toEqual([
    ['Plain', 'Plain'],
    ['Pruning', 'Pruning'],
  ]);
});

test.each(['negascout', 'probe'])(
  'a search called %s that is in use goes before an unused minimax',
  (name) => {
    const { searches } = graphOf({
      'draft.js': SEARCH,
      'play.js': `export function ${name}(board, alpha, beta) {
        return Math.max(-${name}(board, -beta, -alpha));
      }
      ${name}([], -9, 9);`,
    });
    expect(searches[0][0].name).toBe(name);
  },
);

test('of two games that fit a search equally, it is given the one that is not named as another', () => {
  const game = (name) => `export class ${name} { moves() {} play() {} }`;
  const graph = graphOf({ 'a.js': game('ConnectFour'), 'b.js': game('Noughts') });
  expect(classWith(graph, ['moves', 'play'])).toBe('Noughts');
});
