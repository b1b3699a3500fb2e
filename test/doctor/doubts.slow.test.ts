import { expect, test } from 'vitest';
import { examine } from '../../src/doctor/examine.ts';
import { noFindings, openDoubts, verdictOf, withReport } from '../../src/doctor/findings.ts';
import { javascriptHost } from '../../src/doctor/hosts/javascript/host.ts';
import { callGraphOf } from '../../src/doctor/reading/call-graph.ts';
import { RETURNED } from '../../src/doctor/reading/answer-places.ts';
import { doubtsOf, limitsDepth } from '../../src/doctor/reading/doubts.ts';
import { MINE, THEIRS } from '../../src/doctor/reading/slots.ts';
import { learnCall } from '../../src/doctor/reading/learn.ts';
import { expectSound, programText, visit } from '../support/doctor.ts';

const RIGHT = programText('negamax-4.js');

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

test('a search that outlasts a try is blamed only if it outlasts the check too', () => {
  const doubts = [{ doubt: 'unconfirmed', unlessEndless: true }];
  const failing = (kind) => ({ error: { first: { programError: { kind } } } });
  expect(openDoubts({ doubts, graded: failing('thrown') })).toEqual(doubts);
  expect(openDoubts({ doubts, graded: failing('hang') })).toEqual([]);
});

test('a function that searches an empty board of its own is given up after one call', async () => {
  const found = await visit(`let board = Array(9).fill('');
    function minimax(cells, mark) {
      const free = cells.flatMap((cell, at) => (cell === '' ? at : []));
      if (free.length === 0) return 0;
      const scores = free.map((at) => minimax(cells.with(at, mark), mark === 'X' ? 'O' : 'X'));
      return mark === 'X' ? Math.max(...scores) : Math.min(...scores);
    }
    function playAgain() {
      board = Array(9).fill('');
      show(minimax(board, 'X'));
    }`);
  expect([found.verdict, found.doubts[0]]).toEqual([
    null,
    { doubt: 'unconfirmed', unlessEndless: true },
  ]);
  expect([found.stopped, found.answers.size]).toEqual([{ obstacle: 'unknown' }, 0]);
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

test('a depth that is only kept for show casts no doubt on a bad result', async () => {
  const source = `let depth = 0;
    ${RIGHT.replace(',[2,4,6]', '').replace('return move;', 'depth = top; // The depth to show.\nreturn move;')}`;
  expect((await visit(source, { quick: true })).verdict).toBe('wrong');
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

test('a function that has no parameter for the mark that it is handed is a question', async () => {
  const source = `${RIGHT.replace('cells, side) {', 'cells) { const side = -1;')}
    import express from 'express';
    express().post('/move', ({ body: { cells, machineMark } }) => findBestMove(cells, machineMark));`;
  const found = await visit(source);
  expect([found.verdict, openDoubts(found)]).toEqual([
    null,
    [{ doubt: 'either-mark', name: 'machineMark' }],
  ]);
});

const CONSOLE = programText('games/console.py');
const IN_A_CLASS = `${CONSOLE.split('def show')[0].replace(
  'result = winner(board)',
  'result = Referee().winnerOf(board)',
)}
class Referee:
    def winner_of(self, board):
        return winner(board)`;

test.each([
  [
    'one argument too many',
    CONSOLE.replaceAll('winner(board)\n', 'winner(board, mark)\n'),
    'TypeError',
  ],
  [
    'two arguments for a list’s append',
    CONSOLE.replace('result = winner(board)', 'result = [].append(0, 1)'),
    'TypeError',
  ],
  ['a method that no class has', IN_A_CLASS, 'AttributeError'],
])('a search that always stops at a call with %s breaks down', async (_, source, kind) => {
  const { verdict, failure } = await visit(source, { quick: true });
  expect([verdict, failure.programError.line]).toEqual(['error', 19]);
  expect(failure.programError.detail).toContain(kind);
});

test('a method that may come from a package is no slip', async () => {
  const source = `import rules\n${IN_A_CLASS.replace('class Referee:', 'class Referee(rules.Base):')}`;
  expect((await visit(source, { quick: true })).verdict).toBeNull();
});

test('a search that is seen at work, and hangs on later boards, does not bring the doctor down', async () => {
  const source = RIGHT.replace('value > top', 'move < 0').replace(
    'let move',
    'while ([2, 5].includes(cells.filter((c) => c === 0).length)); let move',
  );
  const { graded, stage } = await visit(source);
  expect([stage, graded.error.first.programError.kind]).toEqual(['finished', 'hang']);
});

test('a function that was stopped early, with no move so far, may still find one', async () => {
  const chooser = CONSOLE.split('def show')[0]
    .replace('def best_move', 'def computer_turn')
    .replace('best, move = -99', 'best, move = -1')
    .replace(
      'return move',
      'board[board.index(" ") if move is None else move] = "O"\n    ask(board)',
    );
  const source = `${chooser}
def ask(board):
    board[int(input())] = "X"`;
  const found = await visit(source, { quick: true });
  expect([found.reading.stopsEarly, found.verdict]).toEqual([true, null]);
  expect(found.doubts).toEqual([{ doubt: 'answer' }]);
});

test.each([
  ["game.scores['ai']", false],
  ["settings['reach']", true],
  ['game.reach', true],
])('is %s a limit on the depth: %s', (name, isLimit) => {
  const search = { text: 'if depth == 0 or depth > reach: return 0' };
  expect(limitsDepth({ name }, [search])).toBe(isLimit);
});

test.each([
  ['stops at a time limit', 'if (Date.now() - 5 > 0)', null],
  ['only pauses', 'while (Date.now() < 5) {} if (cells.length > 0)', 'wrong'],
  ['only notes the time', 'const began = Date.now(); if (cells.length > 0)', 'wrong'],
])(
  'poor play by a function that %s is blamed only if time has no part in it',
  async (_, condition, verdict) => {
    const source = RIGHT.replace(
      'let move',
      `${condition} return cells.indexOf(0); let move`,
    ).replace('cells, side) {', 'cells, side) { negamax([...cells], side, -Infinity, Infinity);');
    const found = await visit(source, { quick: true });
    expect([found.verdict, openDoubts(found)]).toEqual([
      verdict,
      verdict ? [] : [{ doubt: 'clock' }],
    ]);
  },
);

test('a slip stands, though a part of the search that it never comes to needs a window', async () => {
  const source = `import pygame\n${CONSOLE.replace('result = winner(board)', 'result = [].append(0, 1); pygame.draw.line(result)')}`;
  expect((await visit(source, { quick: true })).verdict).toBe('error');
});

test('a parameter that the function never reads casts no doubt on a bad result', async () => {
  const source = `${RIGHT.replace('cells, side) {', 'cells, side, patience) {').replace('value > top', 'move < 0')}
    export const onTurn = (page) => [1, -1].map((side) => findBestMove(page.cells(), side, page.wait()));`;
  const found = await visit(source, { quick: true });
  expect([found.verdict, found.doubts]).toEqual(['wrong', []]);
});

test.each([
  ['Math.round(Math.random() * 9)', null, [{ doubt: 'off-board', name: 'open' }]],
  ['Math.floor(Math.random() * 9)', 'perfect', []],
])('an opening of %s, in a game that cannot be played', async (lot, verdict, doubts) => {
  const found = await visit(`${RIGHT}
    export function open(page) { const firstMove = ${lot}; page.mark(firstMove); }`);
  expect([found.verdict, openDoubts(found)]).toEqual([verdict, doubts]);
});

test.each([
  ['only after its search', 'const best = search(board); board[best] = turnOn(board);', null],
  [
    'before it',
    'const mark = turnOn(board);\nconst best = search(board); board[best] = mark;',
    'wrong',
  ],
])('a function that asks whose turn it is %s, and plays X badly', async (_, body, verdict) => {
  const source = `const LINES = ['012', '345', '678', '036', '147', '258', '048', '246'];
    const turnOn = (board) => (board.filter(Boolean).length % 2 ? 'O' : 'X');
    function minimax(board, isMax) {
      const line = LINES.find(([a, b, c]) => board[a] && board[a] === board[b] && board[b] === board[c]);
      if (line) return { score: board[line[0]] === 'X' ? 1 : -1 };
      const moves = board.flatMap((cell, at) => cell ? [] : { at, score: minimax(board.with(at, turnOn(board)), !isMax).score });
      return moves.sort((a, b) => (isMax ? b.score - a.score : a.score - b.score))[0] ?? { score: 0 };
    }
    function reply(board) {
      ${body.replace('search(board);', 'minimax(board, false).at;\n')}
    }
    export const onClick = (page) => reply(page.board ?? Array(9).fill(''));`;
  const found = await visit(source, { quick: true, corrections: { line: 9 } });
  expect([found.reading.name, found.verdict]).toEqual(['reply', verdict]);
});

test.each([
  ['move', null, [{ doubt: 'zero', name: 'move' }]],
  ['move >= 0', 'perfect', []],
])(
  'a move that is played if (%s), in a game that cannot be played',
  async (condition, verdict, doubts) => {
    const found = await visit(`${RIGHT}
    export function onTurn(page) {
      const move = findBestMove(page.cells(), page.side());
      if (${condition}) page.mark(move);
    }`);
    expect([found.verdict, openDoubts(found)]).toEqual([verdict, doubts]);
  },
);

test('to break down on the last cell is a question, if as the second player it only plays badly', async () => {
  const source = placingX('machine').replace(
    'return values.indexOf(',
    "return board.filter(Boolean).length === 8 ? -1 : board[0] === '' ? 0 : values.indexOf(",
  );
  const found = await visit(source, { quick: true });
  expect(found.verdict).toBeNull();
  expect(openDoubts(found)).toContainEqual({ doubt: 'order' });
});

/** Its marks are numbers, and it is told how many cells are filled. `rest` may alter that count. */
const countingMoves = (
  rest,
) => `const LINES = ['012', '345', '678', '036', '147', '258', '048', '246'];
  function minimax(board, side, played) {
    if (LINES.some((line) => [...line].every((at) => board[at] === -side))) return -side;
    if (played === 9 ${rest}) return 0;
    const values = board.flatMap((cell, at) => cell ? [] : minimax(board.with(at, side), -side, played + 1));
    return side > 0 ? Math.max(...values) : Math.min(...values);
  }
  function bestMove(board, played) {
    const values = board.map((cell, at) => (cell ? -Infinity : minimax(board.with(at, 1), -1, played + 1)));
    return values.indexOf(Math.max(...values));
  }
  export const onTurn = (page) => bestMove(page.board ?? Array(9).fill(0), page.round * 2 + 1);`;

test('a count of the moves so far is given as one', async () => {
  const found = await visit(countingMoves(''), { quick: true });
  expect([Object.keys(found.graded).sort(), openDoubts(found)]).toEqual([['perfect', 'slow'], []]);
});

test('a count that no guess fits is not taken for a mark, and blamed', async () => {
  const found = await visit(countingMoves('+ 100'), { quick: true });
  expect([found.verdict, found.doubts[0]]).toEqual([null, { doubt: 'value', name: 'played' }]);
});

test('a file of data that was not given is no fault of the program', async () => {
  const source = CONSOLE.replace(
    'result = winner(board)',
    "result = open('book.txt').read() if len(set(board)) == 3 and board[0] == board[8] == 'X' else winner(board)",
  );
  const { verdict, stopped } = await visit(source, { quick: true });
  expect([verdict, stopped.obstacle]).toEqual([null, 'blocked']);
  expect(stopped.programError.detail).toContain('book.txt');
});

test('marks that a state’s setter seems to leave on the board are a question', async () => {
  const source = `import { useState } from 'react';
    ${placingX('machine')
      .split('function bestMove')[0]
      .replace(/import.*/, '')}
    export function Game({ socket }) {
      const [board, setBoard] = useState(Array(9).fill(''));
      function bestMove() {
        const values = [];
        for (let at = 0; at < 9; at += 1) {
          if (board[at]) continue;
          const next = board.with(at, 'X');
          setBoard(next);
          values.push({ at, value: minimax(next, false) });
          setBoard(board);
        }
        return values.sort((a, b) => b.value - a.value)[0].at;
      }
      socket.on('turn', () => socket.send(bestMove()));
      return null;
    }`;
  const found = await visit(source, { quick: true });
  expect(found.verdict).toBeNull();
  expect(openDoubts(found)).toContainEqual({ doubt: 'stand-in' });
});

test.each([
  [
    'something calls',
    'export const reply = (page) => findBestMove(page.cells(), page.side());',
    null,
  ],
  ['nothing calls', '', 'error'],
])('a function that is told its mark, fails only as X, and that %s', async (_, caller, verdict) => {
  const found = await visit(
    `${RIGHT.replace('return move;', 'return cells.some(Boolean) ? move : null;')}\n${caller}`,
  );
  expect([found.verdict, openDoubts(found)]).toEqual([verdict, verdict ? [] : [{ doubt: 'side' }]]);
});

test.each([
  ['takes a free centre', 'if (page.cells()[4] === 0) return 4;', null],
  ['blocks first', 'if (page.mustBlock()) return page.blockingMove();', null],
  ['opens in the centre', 'if (page.moves() === 1 && page.cells()[4] === 0) return 4;', 'perfect'],
  [
    'blocks only at a lesser level',
    "if (page.level() === 'medium')\nreturn page.blockingMove();",
    'perfect',
  ],
])('a caller that %s, in a game that cannot be played', async (_, rule, verdict) => {
  const found = await visit(`${RIGHT}
    export function onTurn(page) {
      ${rule}
      return [1, -1].map((side) => findBestMove(page.cells(), side));
    }`);
  const doubts = verdict ? [] : [{ doubt: 'own-rules', name: 'onTurn' }];
  expect([found.verdict, openDoubts(found)]).toEqual([verdict, doubts]);
});

const SOUND_SEARCH = `const LINES = ['012', '345', '678', '036', '147', '258', '048', '246'];
  function minimax(cells, mark) {
    const left = cells.filter((cell) => !cell).length;
    if (LINES.some(([a, b, c]) => cells[a] && cells[a] === cells[b] && cells[b] === cells[c]))
      return { score: -1 - left };
    const other = mark === 'X' ? 'O' : 'X';
    const moves = cells.flatMap((cell, at) => cell ? [] : { at, score: -minimax(cells.with(at, mark), other).score });
    return moves.sort((a, b) => b.score - a.score)[0] ?? { score: 0 };
  }`;

test('a sound search does not answer for a caller that was seen to move poorly without it', async () => {
  const found = await visit(`${SOUND_SEARCH}
    export function chooseMove(board, mark) {
      return [4, 0, 2, 6, 8, 1, 3, 5].find((at) => !board[at]) ?? minimax(board, mark).at;
    }`);
  expect([found.verdict, openDoubts(found)]).toEqual([
    null,
    [{ doubt: 'own-rules', name: 'chooseMove' }],
  ]);
});

test('a player that is made for each mark, and is poor with one, is not called sound', async () => {
  const found = await visit(`const LINES = ['012', '345', '678', '036', '147', '258', '048', '246'];
    class Robot {
      constructor(player) { this.player = player; }
      // Its search cannot be watched, since no variable of it holds a board.
      minimax(read, side) {
        const line = LINES.find(([a, b, c]) => read()[a] && read()[a] === read()[b] && read()[b] === read()[c]);
        if (line) return { score: read()[line[0]] * this.player };
        const after = (at) => { const next = read().with(at, side); return () => next; };
        const moves = read().flatMap((cell, at) => cell !== 0 ? [] : { at, score: this.minimax(after(at), -side).score });
        return moves.sort((a, b) => side * (b.score - a.score))[0] ?? { score: 0 };
      }
      bestMove(board) { return this.minimax(() => board, this.player).at; }
    }
    export const robots = () => [new Robot(1), new Robot(-1)];`);
  expect([found.verdict, openDoubts(found)]).toEqual([
    null,
    [{ doubt: 'either-mark', name: 'player' }],
  ]);
});

const WITH_NULLS = `export const board = Array(9).fill(null);
  ${SOUND_SEARCH}`;

test('a caller that always takes a free centre is judged, with the blank that it knows', async () => {
  const source = `${WITH_NULLS}
    function searchedMove(cells, mark) { return minimax(cells, mark).at; }
    export function nextMove(cells, mark) {
      if (cells[4] === null) return 4;
      return searchedMove(cells, mark);
    }`;
  const found = await visit(source, { quick: true });
  expect([found.verdict, found.reading.name]).toEqual(['wrong', 'nextMove']);
});

test.each([
  ['a game that cannot be played', 'export const onClick = (page) => page.mark(bestMove());', null],
  ['no game', '', 'wrong'],
])('a poor search of a board that is kept in a variable, with %s', async (_, game, verdict) => {
  const found = await visit(`${WITH_NULLS.replace('b.score - a.score', 'a.score - b.score')}
    export function bestMove() { return minimax(board, 'O').at; }
    ${game}`);
  const doubts = verdict ? [] : [{ doubt: 'set-up', name: 'board' }];
  expect([found.verdict, openDoubts(found)]).toEqual([verdict, doubts]);
  expect(found.shown.includes('wrong')).toBe(!!verdict);
});

test('a function that only scores every move is passed over for the one that chooses', async () => {
  const source = `${WITH_NULLS}
    function bestMoves(cells, mark) {
      const after = (at) => minimax(cells.with(at, mark), mark === 'X' ? 'O' : 'X');
      return cells.flatMap((cell, at) => (cell ? [] : { at, score: -after(at).score }));
    }
    export function play(cells, mark) {
      return bestMoves(cells, mark).sort((a, b) => b.score - a.score)[0].at;
    }`;
  const found = await expectSound(source);
  expect(found.reading.name).not.toBe('bestMoves');
});

test.each([
  [['mine', 'mine'], true],
  [['mine', 'theirs'], false],
])('two variables that are given %o cast doubt on a bad result: %s', (marks, isDoubted) => {
  const variables = ['first', 'second'].map((name) => ({ name, fillings: [MINE, THEIRS] }));
  const side = { calls: [], legal: 1, right: 0.5, taken: 0 };
  const way = {
    variables,
    marks: ['"X"', '"O"'],
    plan: { objects: [] },
    fillings: new Map(variables.map((slot, at) => [slot, marks[at] === 'mine' ? MINE : THEIRS])),
  };
  const called = { text: '', calls: [] };
  const doubts = doubtsOf(
    { trial: { way, sides: { O: side, X: side } }, sides: ['O'], isConfirmed: true },
    { place: RETURNED, isLegal: true },
    { called, inside: [], task: 'move' },
  );
  expect(doubts).toEqual(isDoubted ? [{ doubt: 'value', name: 'second' }] : []);
});

test.each([
  ['!xIsNext', null],
  ["turn === 'O'", null],
  ['xIsNext', 'perfect'],
  ["turn === 'O') page.wait(); else if (page.isOpen", 'perfect'],
])(
  'a search for X that is asked if (%s), in a game that cannot be played',
  async (condition, verdict) => {
    const found = await visit(`${WITH_NULLS}
    function bestMove(cells) { return minimax(cells, 'X').at; }
    export function afterClick(page, xIsNext, turn) {
      if (${condition}) page.mark(bestMove(page.cells));
    }`);
    const doubts = verdict ? [] : [{ doubt: 'other-turn', name: 'X' }];
    expect([found.verdict, openDoubts(found)]).toEqual([verdict, doubts]);
  },
);
