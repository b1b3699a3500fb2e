import { forMark, type Mark, opponent } from '../../engine/game.ts';
import { analyse } from '../../engine/games/tic-tac-toe/analyse.ts';
import { gameTree, scoreFromParent } from '../../engine/games/tic-tac-toe/game-tree.ts';
import { position } from '../../engine/games/tic-tac-toe/position.ts';
import {
  type Board,
  type Cell,
  CELLS,
  emptyCells,
  winner,
} from '../../engine/games/tic-tac-toe/rules.ts';
import { type Answer, breaksDown, delaysAWin, gradeOf, isBad, isWon } from '../answers.ts';
import type { CutCause } from './experiments.ts';
import type { Player } from '../../engine/player.ts';
import { FAULTY_PLAYERS, type ModelCause } from './faulty-players.ts';
import { type PatternCause, patternIn } from './patterns.ts';
import type { RepairCause } from './repairs.ts';
import type { SeenCause } from './symptoms.ts';

/** A cause, with the counts that are its evidence. */
export type Cause =
  | (ModelCause & { agreed: number; of: number; failures: number })
  | ((CutCause | RepairCause) & { cured: number })
  | SeenCause
  | PatternCause
  | { cause: 'no-depth'; delayed: number; of: number }
  | { cause: 'not-taken-back'; seen: boolean }
  | { cause: 'score-for-move' };

/** Delays in no more than this share of the positions are too few for a score with no depth. */
const SELDOM = 0.05;
/** A faulty player that differs from the program more often than this is not like it. */
const MOST_MISSES = 0.01;
/** Where a faulty player might go either way, a program that shares its fault must sometimes go wrong. */
const LEAST_ERRING = 0.1;
/** The share of the answers that could have shown the program to be unlike it. */
const LEAST_TELLING = 0.1;

/** A player that is this much less likely to have made the moves than another is still a rival to it. */
const CLOSE = 1.02;

/** These faults can give the very same moves, so the source is asked which is possible. */
const SIGNS: Partial<Record<ModelCause['cause'], RegExp>> = {
  'best-zero': /\b\w*(best|max|min|score|val|top)\w*(, \w+)?\s*[=:]\s*([-\w]+, |[[(])?0\b/i,
  'depth-limit': /(depth|ply|level|remain|ahead|\bd)\w*\s*(===?|[<>]=?)/i,
};

/**
 * A program breaks ties in the order in which it tries the cells. If it takes each of two tied cells
 * over the other by turns, they are no tie to it, and the player that says so is not like it.
 */
function breaksTiesInOrder(answers: Answer[], plays: Player): boolean {
  const taken = CELLS.map(() => CELLS.map(() => 0));
  for (const {
    board,
    cells: [cell, ...tied],
    random,
  } of answers) {
    if (random || tied.length > 0 || !cell || !plays(board).includes(cell)) continue;
    for (const other of plays(board)) taken[cell - 1]![other - 1]! += Number(other !== cell);
  }
  let [against, ties] = [0, 0];
  for (const [a, row] of taken.entries())
    for (const [b, count] of row.entries()) {
      ties += count;
      against += Math.min(count, taken[b]![a]!) / 2;
    }
  return against <= MOST_MISSES * ties;
}

function likeness(
  answers: Answer[],
  failing: Set<Answer>,
  plays: Player,
): { agreed: number; surprise: number } | null {
  let [agreed, explained, risky, surprise, telling] = [0, 0, 0, 0, 0];
  for (const [index, answer] of answers.entries()) {
    const { board, cells } = answer;
    const liked = plays(board);
    const { keeps } = analyse(board);
    const offers = liked.length > 0;
    // With no move better than its start, a program may give none, or one that it began with.
    const fits = offers
      ? !breaksDown(answer) && cells.every((cell) => liked.includes(cell))
      : cells.every((cell) => cell === emptyCells(board)[0]);
    agreed += Number(fits);
    // A player that likes every move agrees even with moves that are drawn by lot.
    telling += Number(!answer.random || liked.length < emptyCells(board).length);
    explained += Number(fits && failing.has(answer));
    risky += Number(!offers || liked.some((cell) => !keeps.includes(cell)));
    surprise += fits ? Math.log(liked.length || 1) : 5;
    if (index + 1 - agreed > MOST_MISSES * answers.length) return null;
  }
  if (telling < LEAST_TELLING * answers.length) return null;
  return explained >= 0.95 * failing.size && explained >= LEAST_ERRING * risky
    ? { agreed, surprise }
    : null;
}

/** The move of a search that shares one board and never clears a cell. */
export function withoutUndo(
  board: Board,
  listsFirst: boolean,
  rootUndoes: boolean,
): Cell | undefined {
  const cells = [...board];
  function search(turn: Mark, depth: number): [score: number, move?: Cell] {
    const now = cells.join('');
    const won = winner(now);
    if (won || !now.includes('.')) return [won ? forMark(10 - depth, won) : 0];
    let best: [number, Cell] | undefined;
    for (const cell of emptyCells(now)) {
      if (!listsFirst && cells[cell - 1] !== '.') continue;
      cells[cell - 1] = turn;
      const [score] = search(opponent(turn), depth + 1);
      if (depth === 0 && rootUndoes) cells[cell - 1] = '.';
      if (!best || forMark(score - best[0], turn) > 0) best = [score, cell];
    }
    return best!;
  }
  return search(position(board).turn, 0)[1];
}

/** How many of the answers are those of such a search. */
function likeNoUndo(answers: Answer[]): number {
  const counts = [0, 1, 2, 3].map(
    (way) =>
      answers.filter(({ board, cells }) => cells[0] === withoutUndo(board, way < 2, way % 2 === 1))
        .length,
  );
  return Math.max(...counts);
}

/** Whether, wherever it is lost, it loses as soon as it can. */
function hastensLosses(answers: Answer[]): boolean {
  return answers.every(({ board, cells }) => {
    const node = gameTree(position(board));
    const scores = node.children.map((child) => forMark(scoreFromParent(child), node.turn));
    const isLost = Math.max(...scores) < 0;
    return (
      !isLost || cells.every((cell) => scores[node.moves.indexOf(cell)] === Math.min(...scores))
    );
  });
}

/** With no depth, a quick win is taken only by luck: neither always, nor never. */
function delays(answers: Answer[]): Cause | null {
  const open = answers.filter(
    ({ board }) => analyse(board).best.length < analyse(board).keeps.length,
  );
  // Its wins show a sense of depth, and a best score that starts at 0 gives in early too.
  const timesWins = open.filter(delaysAWin).length <= SELDOM * open.filter(isWon).length;
  if (timesWins && !hastensLosses(answers)) return null;
  const delayed = open.filter((answer) => gradeOf(answer) === 'slow').length;
  const quick = open.filter(({ board, cells }) =>
    cells.some((cell) => analyse(board).best.includes(cell)),
  ).length;
  return delayed > SELDOM * open.length && quick > 0.15 * open.length
    ? { cause: 'no-depth', delayed, of: open.length }
    : null;
}

/** Other faults give the moves of a search that takes none back, so these speak only for a program with no such line. */
const TAKES_BACK =
  /\] *= *(?:["']\W?["']|0|null|None|undefined|EMPTY)\s*(?:[;#\n]|$)|undo|\.pop\(/i;

/** The fault of the player whose moves are most like the program's. */
function likeliestFault(answers: Answer[], failing: Answer[], source?: string): Cause | null {
  // Any fault that gives all moves one score, such as a win that is never seen, leaves the first cell or the last.
  const alwaysTakes = (end: number): boolean =>
    answers.filter(({ board, cells }) => cells[0] === emptyCells(board).at(end)).length >=
    (1 - MOST_MISSES) * answers.length;
  if ([0, -1].some(alwaysTakes)) return null;

  const failures = new Set(failing);
  const [nearest, ...others] = FAULTY_PLAYERS.flatMap(({ plays, timed, ...cause }) => {
    const like = likeness(answers, failures, plays);
    const isRuledOut = source !== undefined && SIGNS[cause.cause]?.test(source) === false;
    // Of two that fit equally, the one with fewer assumptions comes first.
    return like && !isRuledOut && breaksTiesInOrder(answers, plays)
      ? { cause, ...like, surprise: like.surprise + Number(timed) }
      : [];
  }).sort((a, b) => a.surprise - b.surprise);
  // Another fault that explains the moves as well leaves the cause open.
  const isRivalled = others.some(
    (other) =>
      other.cause.cause !== nearest!.cause.cause && other.surprise <= nearest!.surprise * CLOSE + 1,
  );
  if (likeNoUndo(answers) >= (nearest?.agreed ?? 0.97 * answers.length))
    return TAKES_BACK.test(source ?? '') ? null : { cause: 'not-taken-back', seen: false };
  return nearest && !isRivalled
    ? { ...nearest.cause, agreed: nearest.agreed, of: answers.length, failures: failing.length }
    : null;
}

interface Clues {
  /** It was seen to leave marks on the board. */
  dirty: boolean;
  scoresAsMoves: boolean;
  searches: boolean;
  /** Absent when only the answers are known. */
  source?: string;
  /** Tries the failing positions on copies with a common slip put right. */
  repair: (failing: Answer[]) => Cause | null;
  /** Tries the failing positions on altered copies of the pruning. */
  experiment: (failing: Answer[]) => Cause | null;
  /** Looks into its searches of the failing positions. */
  watch: (failing: Answer[]) => Cause | null;
  /** How many moves ahead those searches were seen to look. */
  deepest: (failing: Answer[]) => number;
}

/** All that can be said of a program whose search was not called by the doctor. */
export const UNSEEN: Clues = {
  dirty: false,
  scoresAsMoves: false,
  searches: true,
  repair: () => null,
  experiment: () => null,
  watch: () => null,
  deepest: () => 0,
};

/** The likely cause of a program's failures, or null where the evidence fits none. */
export function diagnose(answers: Answer[], clues: Clues): Cause | null {
  if (clues.scoresAsMoves) return { cause: 'score-for-move' };
  const failing = answers.filter(isBad);
  if (!clues.searches) return null;
  if (failing.length === 0)
    return (
      clues.experiment(answers.filter((answer) => gradeOf(answer) === 'slow')) ?? delays(answers)
    );
  // No fault of the search explains a move that was made without it.
  if (failing.every(({ searched, programError }) => searched === false && !programError))
    return patternIn(answers);
  const repaired = clues.repair(failing);
  if (repaired) return repaired;
  if (clues.dirty) return { cause: 'not-taken-back', seen: true };
  const unlessRefuted = (cause: Cause | null): Cause | null =>
    cause?.cause === 'depth-limit' && clues.deepest(failing) > cause.levels ? null : cause;
  return (
    clues.experiment(failing) ??
    unlessRefuted(likeliestFault(answers, failing, clues.source)) ??
    clues.watch(failing) ??
    patternIn(answers)
  );
}
