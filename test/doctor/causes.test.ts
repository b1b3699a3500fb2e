import { expect, test } from 'vitest';
import { isBad } from '../../src/doctor/answers.ts';
import { diagnose, UNSEEN, withoutUndo } from '../../src/doctor/causes/diagnose.ts';
import { FAULTY_PLAYERS } from '../../src/doctor/causes/faulty-players.ts';
import { patternIn } from '../../src/doctor/causes/patterns.ts';
import { symptomIn } from '../../src/doctor/causes/symptoms.ts';
import { positionsFor } from '../../src/doctor/positions.ts';
import { forMark, opponent } from '../../src/engine/game.ts';
import { analyse } from '../../src/engine/games/tic-tac-toe/analyse.ts';
import { emptyCells, isOver, place, winner } from '../../src/engine/games/tic-tac-toe/rules.ts';
import { seeded, shuffled } from '../../src/engine/random.ts';

/** The tree of a sound search, which may prune, and which may begin with either mark. */
function traceOf(state, turn, prunes, [alpha, beta] = [-9, 9]) {
  const children = [];
  let result = winner(state) ? forMark(1, winner(state)) : isOver(state) ? 0 : forMark(-9, turn);
  for (const cell of isOver(state) ? [] : emptyCells(state)) {
    children.push(traceOf(place(state, cell, turn), opponent(turn), prunes, [alpha, beta]));
    result = (turn === 'X' ? Math.max : Math.min)(result, children.at(-1).result);
    if (turn === 'X') alpha = Math.max(alpha, result);
    else beta = Math.min(beta, result);
    if (prunes && alpha >= beta) break;
  }
  return { state, children, result, returned: String(result), events: [{ line: 1 }] };
}

const SMALL = positionsFor('XO').filter(({ moves }) => moves.length > 1 && moves.length < 6);

test('no symptom is seen in a sound search, with or without pruning, on any twelve boards of one size', () => {
  for (let seed = 1; seed <= 32; seed += 1) {
    const sized = SMALL.filter(({ moves }) => moves.length === 2 + (seed % 4));
    const nodes = shuffled(sized, seeded(seed)).slice(0, 12);
    expect(symptomIn(nodes.map(({ board, turn }) => traceOf(board, turn, seed > 16)))).toBeNull();
  }
});

test('a search that begins with the other mark is named only if it always does, on enough boards', () => {
  const nodes = SMALL.slice(-12);
  const wrong = nodes.map(({ board, turn }) => traceOf(board, opponent(turn)));
  expect(symptomIn(wrong)).toMatchObject({ cause: 'wrong-mark', watched: 12 });
  expect(symptomIn(wrong.slice(0, 3))).toBeNull();
  expect(symptomIn([...wrong, traceOf(nodes[0].board, nodes[0].turn)])).toBeNull();
});

test('two faults that are both seen in every search leave the cause open', () => {
  const callsIn = (call) => [call, ...call.children.flatMap(callsIn)];
  const isDraw = ({ state }) => isOver(state) && !winner(state);
  const isEarlyWin = ({ state }) => winner(state) && state.includes('.');
  const traces = SMALL.filter(({ moves }) => moves.length === 4)
    .map(({ board, turn }) => traceOf(board, turn))
    .filter((trace) => [isDraw, isEarlyWin].every((kind) => callsIn(trace).some(kind)))
    .slice(0, 12);
  const calls = traces.flatMap(callsIn);
  for (const draw of calls.filter(isDraw)) draw.result = Infinity;
  expect(symptomIn(traces).cause).toBe('draw-score');
  for (const won of calls.filter(isEarlyWin)) won.children = [won];
  expect(symptomIn(traces)).toBeNull();
});

const answersOf = (isCareless, more = () => ({})) =>
  positionsFor('XO').map((node) => ({
    board: node.board,
    cells: [isCareless(node) ? node.moves[0] : analyse(node.board).best[0]],
    searched: true,
    ...more(node),
  }));

test('poor play on one side is named, unless it is only a slip at the end of a game', () => {
  expect(patternIn(answersOf(({ turn }) => turn === 'X'))).toMatchObject({
    cause: 'one-side',
    side: 'X',
    others: positionsFor('O').length,
  });
  expect(patternIn(answersOf(({ moves }) => moves.length === 3))).toBeNull();
  expect(patternIn(answersOf(() => true))).toBeNull();
});

test('moves without a search are named only if every move that was searched for is sound', () => {
  const isEarly = ({ moves }) => moves.length > 6;
  const unsearched = (node) => ({ searched: !isEarly(node) });
  expect(patternIn(answersOf(isEarly, unsearched)).cause).toBe('without-search');
  expect(patternIn(answersOf(({ moves }) => moves.length > 5, unsearched))).toBeNull();
});

test.each([0, -1])(
  'no fault of a search is named for a player that always takes empty cell %d',
  (end) => {
    const answers = positionsFor('O').map(({ board, moves }) => ({
      board,
      cells: [moves.at(end)],
      searched: true,
    }));
    expect(diagnose(answers, UNSEEN)).toBeNull();
  },
);

test('moves like those of a search that takes none back do not blame a program that does', () => {
  const answers = positionsFor('O').map(({ board }) => ({
    board,
    cells: [withoutUndo(board, true, true)],
    searched: true,
  }));
  expect(diagnose(answers, UNSEEN).cause).toBe('not-taken-back');
  expect(diagnose(answers, { ...UNSEEN, source: "board[i][j] = ' '\n" })).toBeNull();
});

test('a loop is said to stop after one move only if it was not seen to go on', () => {
  function firstMovesOnly(state, turn, after) {
    const [cell] = isOver(state) ? [] : emptyCells(state);
    if (!cell) return traceOf(state, turn);
    const callee = firstMovesOnly(place(state, cell, turn), opponent(turn), after);
    const events = [{ kind: 'loop' }, { callee }, ...after];
    return { state, children: [callee], result: callee.result, events };
  }
  const cannotWinAtOnce = ({ children }) => children.every(({ board }) => !winner(board));
  const nodes = shuffled(SMALL, seeded(1)).filter(cannotWinAtOnce).slice(0, 12);
  const causeWith = (after) =>
    symptomIn(nodes.map(({ board, turn }) => firstMovesOnly(board, turn, after)))?.cause;
  expect([causeWith([]), causeWith([{ kind: 'loop' }])]).toEqual(['one-move', undefined]);
});

test('moves like those of a short search do not blame one that was seen to look further, or not to run', () => {
  const { plays } = FAULTY_PLAYERS.find(({ levels, timed }) => levels === 4 && !timed);
  const answers = positionsFor('XO').map(({ board }) => ({
    board,
    cells: plays(board).slice(0, 1),
    searched: true,
  }));
  expect(diagnose(answers, UNSEEN)).toMatchObject({ cause: 'depth-limit', levels: 4 });
  expect(diagnose(answers, { ...UNSEEN, deepest: () => 5 })).toBeNull();
  const byRule = answers.map((answer) => ({ ...answer, searched: !isBad(answer) }));
  expect(diagnose(byRule, UNSEEN).cause).toBe('without-search');
});
