import { expect, test, vi } from 'vitest';
import {
  holdsBackAnyVerdict,
  noFindings,
  sidesChecked,
  verdictOf,
  withReport,
} from '../../src/doctor/findings.ts';
import { positionsFor } from '../../src/doctor/positions.ts';
import {
  checkRestOfGame,
  judgeByGame,
  playReporting,
  secondOpinion,
} from '../../src/doctor/second-opinion.ts';
import { analyse } from '../../src/engine/games/tic-tac-toe/analyse.ts';
import { emptyCells } from '../../src/engine/games/tic-tac-toe/rules.ts';
import { sayProgress } from '../../src/features/doctor/said.ts';
import { consoleGame, perfect, programWith } from '../support/console-game.ts';

const careless = (board) => emptyCells(board)[0];
const GUESSED = [{ doubt: 'value', name: 'depth' }];

function askGame(game, first) {
  const given = programWith(game);
  return secondOpinion(
    given,
    first,
    playReporting(given, () => {}, first),
    () => {},
  );
}

/** `calls` is how the program played when it was called, for both sides. Its game plays only O. */
function opinionOf(calls, doubts, game, wrap = (played) => played) {
  const answers = positionsFor('XO').map(({ board }) => ({ board, cells: [calls(board)] }));
  const first = { task: 'move', sides: 'XO', doubts, answers };
  const opinion = askGame(wrap(consoleGame(game)), first);
  return opinion === 'by-game' ? opinion : [opinion.sides, opinion.doubts];
}

test('a game that makes the same moves clears the doubts, and settles the side', () => {
  expect(opinionOf(careless, GUESSED, { reply: careless })).toEqual(['O', []]);
});

test('a game that plays well overrules calls that play badly, however sure they were', () => {
  expect(opinionOf(careless, [], { reply: perfect })).toBe('by-game');
});

test('a game that could hardly be seen casts doubt only if it differs', () => {
  const shows = (board) => [emptyCells(board).length < 7 ? '.........' : board];
  const lateSlips = (board) => (emptyCells(board).length < 7 ? careless : perfect)(board);
  expect(opinionOf(lateSlips, [], { reply: perfect, shows })).toEqual(['XO', []]);
  expect(opinionOf(careless, [], { reply: perfect, shows })).toEqual([
    'XO',
    [{ doubt: 'unlike-its-game' }],
  ]);
});

test('moves that are missing from a game point to no cause', () => {
  const reply = (board) => (board[0] === '.' ? 1 : undefined);
  const reports = [];
  judgeByGame(programWith(consoleGame({ reply })), (report) => reports.push(report));
  const { answers } = reports.findLast(({ type }) => type === 'played').played;
  expect(answers.filter(({ illegal }) => illegal).length).toBeGreaterThan(15);
  expect(reports.at(-1)).toEqual({ type: 'cause', cause: null });
});

/** The person picks a mark and then begins. `shown` gives the cell that is drawn for each pick. */
const askingForMark = (shown) => (game) => (round) => {
  const [picked, ...actions] = round.actions;
  const scene = game({ ...round, actions });
  if (!picked) return { ...scene, prompt: 'Do you want to be X or O?' };
  const board = scene.boards.board.map((frame) => frame.map((cell) => shown(cell, picked.type)));
  return { ...scene, boards: { board } };
};
const poorAsX = (board) => (emptyCells(board).length % 2 ? careless : perfect)(board);

test('a game that gives its program either mark, but never the first move, plays O', () => {
  const swapped = (cell, pick) => (/o/i.test(pick) && { X: 'O', O: 'X' }[cell]) || cell;
  expect(opinionOf(poorAsX, [], { reply: perfect }, askingForMark(swapped))).toEqual(['O', []]);
});

test('failures on a side that its game may or may not offer are a question', () => {
  const unchanged = askingForMark((cell) => cell);
  expect(opinionOf(poorAsX, [], { reply: perfect }, unchanged)).toEqual([
    'XO',
    [{ doubt: 'side' }],
  ]);
});

test('poor calls stand beside a poor game only if they fail as it does', () => {
  const secondCell = (board) => emptyCells(board)[1];
  const opensByHeart = (board) => (emptyCells(board).length === 8 ? perfect : careless)(board);
  expect(opinionOf(careless, [], { reply: opensByHeart })).toEqual(['XO', []]);
  expect(opinionOf(careless, [], { reply: secondCell })).toBe('by-game');
});

test('calls that give no move where the game gives one are overruled, however poor the game', () => {
  const answers = positionsFor('O').map(({ board, moves }) =>
    moves.length === 2
      ? { board, cells: [], illegal: { value: null } }
      : { board, cells: [careless(board)] },
  );
  const first = { task: 'move', sides: 'O', doubts: [], answers };
  expect(askGame(consoleGame({ reply: careless }), first)).toBe('by-game');
});

const unhurried = (board) => analyse(board).keeps[0];

/** For calls that played O soundly: whether the game took their place, or else the doubt that it left. */
function restOfGame(calls, game, callers = []) {
  const answers = positionsFor('O').map(({ board }) => ({ board, cells: [calls(board)] }));
  const first = { task: 'move', sides: 'O', doubts: [], answers };
  const given = programWith(consoleGame(game));
  const reports = [];
  const report = ({ type }) => reports.push(type);
  given.graph = { ...given.graph, callsOf: () => callers.map((caller) => ({ caller })) };
  const played = playReporting(given, report, first);
  const doubt = checkRestOfGame(given, first, played, [{ name: 'bestMove' }], report);
  return doubt ?? reports.includes('played');
}

test('a game that plays better than the function that was called decides', () => {
  expect(restOfGame(unhurried, { reply: perfect })).toBe(true);
  expect(restOfGame(unhurried, { reply: unhurried })).toBe(false);
});

test('a game whose caller has rules of its own is vouched for only in its own positions', () => {
  const caller = { name: 'reply', text: 'if (!board[4]) return 4;\nreturn bestMove(board);' };
  expect(restOfGame(perfect, { reply: perfect }, [caller])).toBe(true);
  expect(restOfGame(perfect, { reply: perfect })).toBe(false);
});

test('a game that is seen only in part, and is seen to dawdle, holds back “perfect”', () => {
  const shows = (board) => [emptyCells(board).length < 3 ? '.........' : board];
  const doubt = restOfGame(perfect, { reply: unhurried, shows });
  expect([doubt, holdsBackAnyVerdict(doubt)]).toEqual([{ doubt: 'unlike-its-game' }, true]);
});

test.each([
  ['poor calls beside a sound game', careless, perfect, ['wrong', null, 'wrong']],
  ['sound calls beside a poor game', perfect, careless, ['perfect', null]],
  ['poor calls beside the same game', careless, careless, ['wrong']],
])('the provisional verdicts on %s', (_, calls, reply, expected) => {
  const answers = positionsFor('O').map(({ board }) => ({ board, cells: [calls(board)] }));
  const first = { task: 'move', sides: 'O', doubts: [], answers };
  let findings = withReport(noFindings(), { type: 'checking', ...first });
  findings = withReport(findings, { type: 'answers', answers });
  const verdicts = [];
  function report(one) {
    findings = withReport(findings, one);
    if (verdictOf(findings) !== verdicts.at(-1)) verdicts.push(verdictOf(findings));
  }
  let now = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => (now += 20));
  playReporting(programWith(consoleGame({ reply })), report, first);
  clock.mockRestore();
  expect(verdicts).toEqual(expected);
});

test.each([
  ['X', 'XO', /also lets it move second. That side was checked only in the \d{3} positions/],
  ['O', 'O', /^(?!.*also)/],
])('calls as %s, and a game in which it replies, have checked %s', (sides, checked, said) => {
  const answers = positionsFor(sides).map(({ board }) => ({ board, cells: [perfect(board)] }));
  const first = { task: 'move', sides, doubts: [], answers };
  const reports = [
    { type: 'checking', ...first },
    { type: 'answers', answers },
  ];
  playReporting(programWith(consoleGame({ reply: perfect })), (one) => reports.push(one), first);
  const findings = reports.reduce(withReport, noFindings());
  expect(sidesChecked(findings)).toBe(checked);
  expect(sayProgress(findings, 'en')).toMatch(said);
});

test('scores that fail stand only if its game makes the moves that they favour', () => {
  const scoring = (cellsOf) => ({
    task: 'score',
    sides: 'XO',
    doubts: [],
    answers: positionsFor('XO').map(({ board }) => ({ board, cells: cellsOf(board) })),
  });
  const game = consoleGame({ reply: careless });
  const tied = scoring((board) => emptyCells(board).slice(0, 2));
  expect(askGame(game, tied)).toBe(tied);
  expect(
    askGame(
      game,
      scoring((board) => emptyCells(board).slice(1, 2)),
    ),
  ).toBe('by-game');
});

test('the cause of a delay is dropped with the first real mistake', () => {
  const answer = (board, cell) => ({ type: 'answers', answers: [{ board, cells: [cell] }] });
  const cause = { cause: 'no-depth', delayed: 1, of: 1 };
  const explained = withReport(noFindings(), { type: 'cause', cause });
  expect(withReport(explained, answer('X........', 5)).cause).toBe(cause);
  const mistaken = withReport(explained, answer('X........', 2));
  expect(mistaken.cause).toBeUndefined();
  const again = withReport(mistaken, { type: 'cause', cause: null });
  expect(withReport(again, answer('..X......', 2)).cause).toBeNull();
});

test('sure calls that fail on a side which the game offers, but never showed, are a question', () => {
  const answersOf = (sides, plays) =>
    positionsFor(sides).map(({ board }) => ({ board, cells: [plays(board)] }));
  const first = { task: 'move', sides: 'XO', doubts: [], answers: answersOf('XO', careless) };
  const played = { answers: answersOf('O', perfect), sides: 'O', isComplete: true, doubts: [] };
  const opinion = (mayPlayMore) => secondOpinion({}, first, { ...played, mayPlayMore }, () => {});
  expect([opinion(false), opinion(true).doubts]).toEqual(['by-game', [{ doubt: 'side' }]]);
});
