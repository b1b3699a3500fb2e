import { expect, test } from 'vitest';
import { gradeOf } from '../../src/doctor/answers.ts';
import { openDoubts } from '../../src/doctor/findings.ts';
import { playOwnGame } from '../../src/doctor/playing/play-own-game.ts';
import { ALWAYS_SECOND, playableOf, programText, visit } from '../support/doctor.ts';

function gameOf(source) {
  const { program, graph } = playableOf(source);
  return program.games(graph.searches.flat())[0];
}

/** The boards that a page shows once it has loaded. Its script gets a search, so as to count as a game. */
function boardsOf(source) {
  const game = gameOf(source);
  const scene = game({ actions: [], seed: 1, steps: 1e6, untilSearch: false });
  const last = Object.values(scene.boards).map((frames) => frames.at(-1).join(''));
  return { last, programError: scene.programError };
}
const SEARCH = 'function minimax(n) { return n > 0 ? minimax(n - 1) : 0; }\n';

test.each([
  ['marks-on-the-page.html', 'XO', ['perfect']],
  ['number-pad.js', 'XO', ['perfect']],
  ['thinks-ahead.html', 'XO', ['perfect', 'slow']],
  ['sketch.js', 'O', ['perfect', 'slow']],
  ['effect-plays.jsx', 'O', ['perfect', 'slow', 'wrong']],
])('%s is played to the end, as %s', (file, sides, grades) => {
  const played = playOwnGame(playableOf(programText(`games/${file}`)), () => {});
  expect([played.sides, played.isComplete, played.doubts]).toEqual([sides, true, []]);
  expect([...new Set(played.answers.map(gradeOf))].sort()).toEqual(grades);
  expect(Object.hasOwn(globalThis, 'document')).toBe(false);
});

test('a program that cannot be called gets its verdict and cause from its game', async () => {
  const found = await visit(programText('games/effect-plays.jsx'));
  expect([found.verdict, found.sides, found.cause.cause]).toEqual(['wrong', 'O', 'line-unchecked']);
  expect(found.failure.route.moves).toHaveLength(found.failure.board.split('X').length - 1);
});

test('a search that is sound as O does not hide a careless opening as X', async () => {
  const source = programText('games/careless-opener.html');
  const found = await visit(source);
  expect([found.verdict, found.sides]).toEqual(['wrong', 'XO']);
  expect(found.cause.cause).toBe('without-search');
  expect(found.failure.route.choices).toEqual(['Let the computer start']);
  expect(found.played.isComplete).toBe(true);
  const told = await visit(source, { corrections: { sides: 'O' } });
  expect([told.verdict, told.played]).toEqual(['perfect', undefined]);
});

test('promises, async functions and timers run in the order of a browser', () => {
  const { last } = boardsOf(`${SEARCH}
    const order = [];
    const say = (word) => () => order.push(word);
    setTimeout(say(9), 200);
    const tick = setInterval(() => { order.push(8); clearInterval(tick); }, 100);
    (async () => {
      order.push(1);
      try { await Promise.reject(); } catch { order.push(3); }
      await new Promise((done) => setTimeout(done, 50));
      order.push(6);
    })().then(say(7));
    Promise.resolve().then(say(4));
    setTimeout(say(5));
    order.push(2);`);
  expect(last).toEqual(['123456789']);
});

test('a page may ask its bundler for its address', () => {
  const { last } = boardsOf(`${SEARCH} const board = Array(9).fill(import.meta.env.BASE_URL);`);
  expect(last).toEqual(['/////////']);
});

test('an import follows the variable that it names', () => {
  const { last } = boardsOf(`// ==== state.js ====
export let mark = 'X';
export function swap() { mark = 'O'; }
// ==== main.js ====
import { mark, swap } from './state.js';
${SEARCH}
const board = Array(9).fill(mark);
swap();
board[0] = mark;`);
  expect(last).toEqual(['OXXXXXXXX']);
});

test('two files may import each other', () => {
  const { last } = boardsOf(`// ==== main.js ====
import { fill } from './rules.js';
const board = fill();
// ==== rules.js ====
import { marks } from './marks.js';
export const NINE = '123456789';
export const fill = () => marks();
${SEARCH}
// ==== marks.js ====
import { NINE } from './rules.js';
export const marks = () => [...NINE];`);
  expect(last).toContain('123456789');
});

test('a search that leans on a package that is not here ends the round, blaming no one', () => {
  const { programError } = boardsOf(`import { copy } from 'elsewhere';
    function minimax(n) { return n > 0 ? minimax(copy(n) - 1) : 0; }
    minimax(3);`);
  expect(programError).toEqual({ kind: 'name', detail: 'elsewhere' });
});

test('a loop that never ends is stopped, even if it catches everything', () => {
  const { programError } = boardsOf(`${SEARCH}while (true) try { minimax(1); } catch {}`);
  expect(programError.kind).toBe('hang');
});

test('a sound search does not hide a first reply that the page draws by lot', async () => {
  const source = programText('games/careless-opener.html')
    .replace(/<button.*/, '')
    .replace("hurried ? board.indexOf('')", 'isFirst() ? anyCell()')
    .replace(
      '</script>\n<script>',
      `$&
      const isFirst = () => board.join('').length === 1;
      const anyCell = () => (board.indexOf('X') + 1 + Math.floor(Math.random() * 8)) % 9;`,
    );
  const found = await visit(source);
  expect([found.verdict, found.sides, found.cause.cause]).toEqual(['wrong', 'O', 'without-search']);
  expect(found.failure.route.moves).toHaveLength(1);
});

test('what lodash 3 did otherwise is done as it did, or refused', () => {
  const withLodash = (code) => boardsOf(`const _ = require('lodash');${SEARCH}${code}`);
  const copied = 'const rows = [[1, 2, 3], [4, 5, 6], [7, 8, 9]]; _.clone(rows, true)[0][0] = 0;';
  expect(withLodash(copied).last).toEqual(['123456789']);
  expect(withLodash('_.max([1], (one) => -one);').programError.kind).toBe('name');
  expect(withLodash('_.pluck([], "score");').programError.kind).toBe('name');
});

test('with no game to play, a side that is passed in a field and played badly is only a question', async () => {
  const found = await visit(programText('kinds/told-in-a-field.js'), { quick: true });
  expect([found.verdict, found.doubts]).toEqual([null, [{ doubt: 'side' }]]);
});

const CELLS = "[...'123456789'].map((cell) => <button>{cell}</button>)";

test.each([
  [
    'jQuery, where a parameter is also called $',
    `<div></div><script>${SEARCH}
      $(function ($) { for (const cell of '123456789') $('div').append($('<b>').text(cell)); });
    </script>`,
  ],
  [
    'React.createClass',
    `${SEARCH} var Game = React.createClass({
      getInitialState() { return { cells: ${CELLS} }; },
      render() { return <div>{this.state.cells}</div>; },
    });
    ReactDOM.render(<Game />, document.body);`,
  ],
  [
    'a game behind a router and a login, inside its provider',
    `// ==== main.jsx ====
    import { Route } from 'react-router-dom';
    import Game from './Game.jsx';
    login.then(() => <Route element={<Game />} />);
// ==== cells.jsx ====
    import { createContext } from 'react';
    export const [Cells, User] = [createContext(), createContext()];
    export const CellsProvider = (props) => <Cells.Provider value={${CELLS}} {...props} />;
// ==== Game.jsx ====
import { useContext } from 'react';
import { Cells, User } from './cells.jsx';
${SEARCH}
export default function Game() {
  const { name } = useContext(User);
  return <div>{useContext(Cells)}<hr /></div>;
}`,
  ],
])('a page is drawn with %s', (_, source) => {
  const { last, programError } = boardsOf(source);
  expect([last.includes('123456789'), programError]).toEqual([true, undefined]);
});

test('a fault that shows only when the sides have changed is found in a rematch', () => {
  const played = playOwnGame(playableOf(programText('games/takes-turns.html')), () => {});
  const wrong = played.answers.filter((answer) => gradeOf(answer) === 'wrong');
  expect([played.sides, wrong.length > 0]).toEqual(['XO', true]);
  expect(wrong.every(({ route }) => route.isRematch)).toBe(true);
});

test.each([
  ['a canvas', 'document.querySelector("canvas").getContext("2d").fillRect(0, 0, 1, 1)'],
  ['a dialog', 'document.querySelector("dialog").showModal()'],
  ['sound', 'new (window.AudioContext || window.webkitAudioContext)().createGain()'],
  ['style sheets', 'document.styleSheets[document.styleSheets.length - 1].insertRule("")'],
  ['cookies', 'document.cookie.split(";")'],
  ['the language, through window', 'if (window.Math.max(1, 2) !== 2) throw 0'],
  ['React.PropTypes', 'React.PropTypes.func.isRequired'],
  ['a variable of its own on window', 'window.own = window.own || 1; if (own !== 1) throw 0'],
])('a page may use %s', (_, use) => {
  const { last, programError } = boardsOf(`<canvas></canvas><dialog></dialog>
    <script>${SEARCH} let board; (() => { ${use}; board = '123456789'; })();</script>`);
  expect([last, programError]).toEqual([['123456789'], undefined]);
});

test('nine styled cells are a grid, whatever lies beside them', () => {
  const { last } = boardsOf(`import styled from 'styled-components';
    const [Cell, Line] = [styled.div\`\`, styled.div\`\`];
    ${SEARCH}
    ReactDOM.render(<p>{[...'123456789'].map((one) => <Cell>{one}</Cell>)}<Line /></p>, document.body);`);
  expect(last).toContain('123456789');
});

test('an effect that depends on a package’s hook runs once', () => {
  const { last } = boardsOf(`import { useSpeech } from 'elsewhere';
    ${SEARCH}
    function Game() {
      const [{ speak }, [count, setCount]] = [useSpeech(), React.useState(0)];
      React.useEffect(() => setCount((known) => known + 1), [speak]);
      return <p>{Array(9).fill(0).map(() => <b>{count}</b>)}</p>;
    }
    ReactDOM.render(<Game />, document.body);`);
  expect(last).toContain('111111111');
});

function controlsOf(html, script = '') {
  const game = gameOf(`${html}<script>${SEARCH}${script}</script>`);
  const scene = game({ actions: [], seed: 1, steps: 1e6, untilSearch: false });
  return scene.controls.map(({ label }) => label);
}

test('what can be clicked is what a click would reach', () => {
  expect(controlsOf('<button>Hard</button><button onclick="go()">Start</button>')).toEqual([
    'Start',
  ]);
  expect(controlsOf('<button>Hard</button>', 'document.onclick = () => {};')).toEqual(['Hard']);
  expect(controlsOf('<div onclick="go()"><p>X or O?</p><div>X</div><div>O</div></div>')).toEqual([
    'X',
    'O',
  ]);
  expect(controlsOf('<select><option label="X"><option label="O"></select>')).toEqual(['X', 'O']);
  const list = '<div onclick="go()"><ul><li class="active">Human</li><li>Computer</li></ul></div>';
  expect(controlsOf(list)).toEqual(['Human', 'Computer']);
  const paragraphs = '<div>Nine of these are not the cells of a board.</div>'.repeat(8);
  expect(controlsOf(`${paragraphs}<div onclick="go()">Hard</div>`)).toEqual(['Hard']);
});

test('each way through a game draws lots of its own, and the same ones every time', () => {
  const game = gameOf(`${SEARCH} prompt(); const board = Array(9).fill(Math.random());`);
  const drawn = (type) => JSON.stringify(game({ actions: [{ type }], seed: 1, steps: 1e6 }).boards);
  expect(new Set(['1', '2', '1'].map(drawn)).size).toBe(2);
});

test.each([
  ['a link', '<a href="play/game.html?mark=O" onclick="keep()">Play as O</a>'],
  [
    'a script',
    `<button onclick="keep(); location.href = 'play/game.html?mark=O'">Play as O</button>`,
  ],
])('a game’s page is reached by %s from its menu, with what was chosen there', (_, control) => {
  const game = gameOf(`// ==== index.html ====
${control}<script>function keep() { localStorage.setItem('rest', '12345678'); }</script>
// ==== play/game.html ====
<script>${SEARCH}
const board = new URLSearchParams(location.search).get('mark') + localStorage.getItem('rest');
</script>`);
  const after = (actions) => game({ actions, seed: 1, steps: 1e6, untilSearch: false });
  const [{ click, label }] = after([]).controls;
  const shown = Object.values(after([{ click }]).boards).map(([frame]) => frame.join(''));
  expect([label, shown]).toEqual(['Play as O', ['O12345678']]);
});

test('a menu of nine items is no board, and a switch that is on for the hardest level is left on', () => {
  const items = [1, 2, 3, 4, 5, 6, 7].map((level) => `Level ${level}`).concat('Human', 'Computer');
  expect(controlsOf(items.map((item) => `<a onclick="go()">${item}</a>`).join(''))).toEqual(items);
  const parts = ['Your turn', 'X', 'O', 'Start', 'Score', '', '', '', ''];
  const page = parts.map((part) => `<p ${part && 'onclick="go()"'}>${part}</p>`).join('');
  expect(controlsOf(page)).toContain('O');
  const level = (state) => controlsOf(`<label><input type="checkbox" ${state}>Hard</label>`);
  expect([level(''), level('checked')]).toEqual([['Hard'], []]);
});

/** The boards that are shown after the first control has been clicked. */
function boardsAfterClick(source) {
  const game = gameOf(source);
  const after = (actions) => game({ actions, seed: 1, steps: 1e6, untilSearch: false });
  const { boards, programError } = after([{ click: after([]).controls[0].click }]);
  expect(programError).toBeUndefined();
  return Object.values(boards).map((frames) => frames.at(-1).join(''));
}

test.each([
  [
    'jQuery reads what is chosen in a list',
    `<button onclick="keep()">Set</button><select id="last"><option>9</option></select>
    <script>${SEARCH} let board; function keep() { board = '12345678' + $('#last').val().trim(); }</script>`,
  ],
  [
    'a depth is typed, and confirmed',
    `<input type="number" id="depth" value="1" max="9"><button onclick="keep()">Set</button>
    <script>${SEARCH} let board; function keep() { board = '12345678' + depth.value; }</script>`,
  ],
  [
    'a component has its name before it is started',
    `${SEARCH} function Game() {
      const [[name, setName], [cells, setCells]] = [React.useState(''), React.useState([])];
      return <div>
        <input onChange={(event) => setName(event.target.value)} />
        <a onClick={() => name && setCells(${CELLS})}>Start</a>
        <p>{cells}</p>
      </div>;
    }
    ReactDOM.render(<Game />, document.body);`,
  ],
  [
    'a name is left blank where the page says so',
    `<p>Leave the second name blank to meet the machine.</p><input id="one"><input id="two">
    <button onclick="if (one.value && !two.value) board = '123456789'">Start</button>
    <script>${SEARCH} let board;</script>`,
  ],
  [
    'a page has a function of its own called event',
    `<button onclick="go()">Start</button>
    <script>${SEARCH} let board; function event() { board = '123456789'; } function go() { event(); }</script>`,
  ],
  [
    'an observer learns that a mark was placed',
    `<button onclick="this.textContent = 'X'">Start</button>
    <script>${SEARCH} let board;
    new MutationObserver(() => (board = '123456789')).observe(document.body, { childList: true, subtree: true });
    </script>`,
  ],
])('%s', (_, source) => expect(boardsAfterClick(source)).toContain('123456789'));

test('a caller that never plays cell 0 is found out, though its search is sound', async () => {
  const source = programText('games/careless-opener.html')
    .replace(/<button.*/, '')
    .replace(
      /if \(!result\(board\)\) put\(.*/,
      "var cell = !result(board) && bestMove(board); if (cell) put(cell, 'O');",
    );
  const found = await visit(source);
  expect([found.verdict, found.failure.illegal]).toEqual(['error', { value: null }]);
});

test('every cell is clicked of a board that leaves a wide margin on its canvas', () => {
  const game = gameOf(`<canvas width="600" height="600"></canvas><script>${SEARCH}
    const board = Array(9).fill('.');
    document.querySelector('canvas').onclick = ({ offsetX, offsetY }) => {
      const [column, row] = [offsetX, offsetY].map((at) => Math.floor((at - 150) / 100));
      if ([column, row].every((one) => one >= 0 && one < 3)) board[3 * row + column] = 'X';
    };</script>`);
  const after = (actions) => game({ actions, seed: 1, steps: 1e6, untilSearch: false });
  const filled = after([]).grids.map((grid) =>
    Object.values(after(grid.map((click) => ({ click }))).boards)[0]
      .at(-1)
      .join(''),
  );
  expect(filled).toContain('XXXXXXXXX');
});

test('a sketch may ask whether it was its canvas that was clicked', () => {
  const source = programText('games/sketch.js').replace(
    'function mousePressed() {',
    "function mousePressed({ target }) { if (target.className !== 'p5Canvas') return;",
  );
  expect(playOwnGame(playableOf(source), () => {}).isComplete).toBe(true);
});

const FORM = `<form id="setup" name="options">
  <input type="radio" name="level" value="easy" id="easy" checked>
  <input type="radio" name="level" value="hard" id="hard">
  <input type="range" id="slider" min="1" max="9">
  <select id="list"><option>one</option></select>
</form>
<div id="row"><p id="first" class="free" data-row-no="1"></p><p id="second"></p></div>`;

// Each value is the one that Chromium gives.
test.each([
  ["hard.checked = true, document.querySelector('input:checked').value", 'hard'],
  ['[setup.level.value, setup.elements.level.value]', 'easy,easy'],
  ['[document.forms[0].id, document.forms.options.id, document.options.id]', 'setup,setup,setup'],
  ["[...new FormData(setup)].join(' ')", 'level,easy'],
  ['[slider.value, slider.valueAsNumber + 1]', '5,6'],
  ["list.add(new Option('two', 2)), list.value = 2, list.selectedOptions[0].text", 'two'],
  ['Object.entries(first.dataset)', 'rowNo,1'],
  [
    "kept = document.getElementsByClassName('free'), second.classList.add('free'), kept.length",
    '2',
  ],
  [
    "kept = document.getElementsByTagName('i'), row.innerHTML = '<i id=new></i>', kept[0].id",
    'new',
  ],
  ['kept = row.children, first.remove(), kept[0].id', 'second'],
  ["kept = row.querySelectorAll('p'), first.remove(), kept.length", '2'],
  ["Object.keys(document.querySelectorAll('p'))", '0,1'],
  [
    "[document.querySelectorAll('[data-row-no').length, row.querySelector('p:not(#first').id]",
    '1,second',
  ],
  ['row.querySelector(\'p[data-row-no = "1"]\').id', 'first'],
  ["[first.matches('[data-row-no = \"1\"]'), first.closest('[data-row-no').id]", 'true,first'],
  ["document.querySelector('table') === null", 'true'],
])('on a page, %s gives %s', (code, value) => {
  const script = `${SEARCH} let kept, board = String((${code})) === '${value}' ? '123456789' : '';`;
  expect(boardsOf(`${FORM}<script>${script}</script>`)).toEqual({ last: ['123456789'] });
});

test('a page that fetches lodash has it in its game too', () => {
  const page = `<html><script src="lib/lodash.min.js"></script>
    <script>${SEARCH} var board = _.range(1, 10);</script></html>`;
  expect(boardsOf(page).last).toEqual(['123456789']);
});

test('an error in one listener is noted, and stops neither the next nor the sender', () => {
  const { last, programError } = boardsOf(`${SEARCH}
    var board = Array(9).fill('-');
    const turn = new Event('turn');
    document.body.addEventListener('turn', () => { throw new Error('No sound'); });
    document.body.addEventListener('turn', () => { board[board.indexOf('-')] = 'X'; });
    document.body.dispatchEvent(turn);
    document.body.dispatchEvent(turn);`);
  expect([last, programError.detail]).toEqual([['XX-------'], 'Error: No sound']);
});

test('jQuery may be imported by the path of one of its builds', () => {
  const source = `import $ from 'jquery/dist/jquery.slim.js';
    ${SEARCH} const board = $('<p>123456789</p>').text().split('');`;
  expect(boardsOf(source).last).toEqual(['123456789']);
});

test('jQuery shows what a class had hidden', () => {
  const game = gameOf(`<html><body><p class="menu hidden"><button onclick="">Start</button></p>
    <button id="go">Hard</button>
    <script>${SEARCH} $('#go').click(() => $('.menu').show());</script></body></html>`);
  const labelsAfter = (...actions) => game({ actions, seed: 1, steps: 1e6 }).controls;
  const [hard, ...others] = labelsAfter();
  expect([hard.label, others]).toEqual(['Hard', []]);
  expect(labelsAfter({ click: hard.click }).map(({ label }) => label)).toEqual(['Start', 'Hard']);
});

test('a board may be made of copies of a template', () => {
  const { last, programError } =
    boardsOf(`<html><body><template><b>-</b></template><div></div><script>${SEARCH}
    const copy = () => document.querySelector('template').content.cloneNode(true);
    for (let i = 0; i < 9; i++)
      document.querySelector('div').append(i % 2 ? copy().children[0] : copy().firstElementChild);
    </script></body></html>`);
  expect([last[0], programError]).toEqual(['---------', undefined]);
});

test('a board is seen in the function that makes a listener, though another function searches', () => {
  const { last } = boardsOf(`${SEARCH}
    function reply(cells) { cells[minimax(1)] = 'O'; }
    function begin() {
      const cells = [...'....X....'];
      document.addEventListener('click', () => reply(cells));
    }
    begin();`);
  expect(last).toEqual(['....X....']);
});

test('the file that mounts an application starts it, though the others import from it', () => {
  const { last } = boardsOf(`// ==== index.js ====
    import ReactDOM from 'react-dom';
    import { cells } from './game.js';
    export const mark = 'X';
    ReactDOM.render(cells().join(''), document.body);
// ==== game.js ====
    import { mark } from './index.js';
    ${SEARCH}
    export const board = [...'.........'];
    export const cells = () => ((board[minimax(1)] = mark), board);`);
  expect(last).toEqual(['X........']);
});

test('p5 maps a click to a cell', () => {
  const { last } = boardsOf(`${SEARCH}
    const board = [...'.........'];
    function setup() {
      createCanvas(300, 300);
      board[floor(map(250, 0, width, 0, 3))] = 'X';
      board[constrain(pow(4, 2), 0, 8)] = 'O';
    }`);
  expect(last).toEqual(['..X.....O']);
});

test.each([
  ['waits for ever', '', null, [{ doubt: 'stalls', name: 'Play as O' }]],
  ['opens', "put(0, 'O'); mayClick = true;", 'perfect', []],
])('a game that %s when the player takes O', async (_, opening, verdict, doubts) => {
  const source = ALWAYS_SECOND.replace(
    '<div id="board">',
    '<p><button id="x">Play as X</button><button id="o">Play as O</button></p>$&',
  )
    .replace('if (board[$(this)', () => 'if (!mayClick || board[$(this)')
    .replace(
      '// When it starts',
      (comment) => `var mayClick = false;
      $('#x').click(function () { $('p').remove(); mayClick = true; });
      $('#o').click(function () { $('p').remove(); ${opening} });
      ${comment}`,
    );
  const found = await visit(source);
  expect([found.verdict, openDoubts(found)]).toEqual([verdict, doubts]);
});

test('a first reply that lands on the player’s own cell is no move, though nothing was searched', async () => {
  const found = await visit(
    ALWAYS_SECOND.replace("hurried ? board.indexOf('')", "board.join('').length === 1 ? 4").replace(
      '.addClass(',
      ".attr('class', ",
    ),
  );
  expect([found.verdict, found.failure.board]).toEqual(['error', '....X....']);
});

test('an easy level does not explain a search after which no move is made', async () => {
  const source = ALWAYS_SECOND.replace('var hurried', "var difficulty = 'easy', hurried").replace(
    /if \(!result\(board\)\) put\(.*/,
    "var cell = !result(board) && bestMove(board); if (cell) put(cell, 'O');",
  );
  const found = await visit(source);
  expect([found.verdict, openDoubts(found)]).toEqual([null, [{ doubt: 'unlike-its-game' }]]);
});

test('a level that counts only from a new game, which never gets going, is not taken as set', () => {
  const source = ALWAYS_SECOND.replace(
    '<div',
    '<select><option>Easy</option><option>Hard</option></select><button>New game</button><div',
  )
    .replace(
      'if (end) return',
      'if (depth === reach) return 0; if (reach < 0) minimax(b, depth); if (end) return',
    )
    .replace(
      '// When it starts',
      (
        comment,
      ) => `$('button').click(function () { reach = $('select').val() === 'Hard' ? -1 : 0; });
      ${comment}`,
    )
    .replace('var hurried', 'var reach = 0, hurried');
  const played = playOwnGame(playableOf(source), () => {});
  expect([played.openings, played.doubts]).toEqual([[{ choices: ['Hard'] }], [{ doubt: 'level' }]]);
});

test.each([
  [0.03, null, [{ doubt: 'unlike-its-game' }]],
  [0.5, 'perfect', []],
])(
  'a level at which a share of %d of the moves is not searched for',
  async (share, verdict, doubts) => {
    const source = ALWAYS_SECOND.replace(
      'var hurried',
      `var difficulty = ${share}, hurried`,
    ).replace('put(hurried ?', 'put(Math.random() < difficulty ?');
    const found = await visit(source);
    expect([found.verdict, openDoubts(found)]).toEqual([verdict, doubts]);
  },
);

test('nine cells among other things of their kind are told by their ids', () => {
  const cells = [...'123456789'].map((at) => `<p id="c${at}">${at === '5' ? 'X' : '-'}</p>`);
  const { last } = boardsOf(
    `<body>${cells.join('')}<p id="rule"></p><script>${SEARCH}</script></body>`,
  );
  expect(last).toContain('----X----');
});

test('an opening that is put past the end of the board is an error', async () => {
  const source = programText('games/careless-opener.html')
    .replace('hurried = true;', '')
    .replace(
      "put(0, 'O');",
      "var at = Math.round(Math.random() * 9); put(at, 'O'); LINES.flat().find((one) => one === at).valueOf();",
    );
  const found = await visit(source);
  expect([found.verdict, found.failure.board]).toEqual(['error', '.........']);
});

test.each([
  ['once', "process.stdin.once('data', heard);"],
  [
    'removeListener',
    "process.stdin.on('data', function own(text) { process.stdin.removeListener('data', own); heard(text); });",
  ],
])('a program that listens for each line afresh, with %s, hears it once', (_, listening) => {
  const { program, graph } =
    playableOf(`function minimax(depth) { return depth > 0 ? Math.max(minimax(depth - 1)) : 0; }
    let lines = 0;
    function heard() { lines += 1; minimax(1); listen(); }
    function listen() { process.stdout.write('Lines: ' + lines); ${listening} }
    listen();`);
  const [game] = program.games(graph.searches.flat());
  const actions = ['1', '2', '3'].map((type) => ({ type }));
  expect(game({ actions, seed: 1, steps: 1e6, untilSearch: false }).prompt).toBe('Lines: 3');
});
