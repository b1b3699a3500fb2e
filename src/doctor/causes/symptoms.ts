// Faults that can be seen in the tree of a program's own search, whatever else is wrong with it.
import { type Mark, opponent } from '../../engine/game.ts';
import { completedLines } from '../../engine/games/tic-tac-toe/lines.ts';
import { changedCells, position } from '../../engine/games/tic-tac-toe/position.ts';
import {
  type Board,
  emptyCells,
  isOver,
  markAt,
  place,
  winner,
} from '../../engine/games/tic-tac-toe/rules.ts';
import type { Call } from '../../runtime/trace/trace.ts';

type Symptom =
  | { cause: 'wrong-mark' | 'turn-stuck' | 'past-line' | 'one-move' }
  | { cause: 'draw-score' | 'best-stuck'; returned: string; line: number }
  | { cause: 'depth-limit'; levels: number; line: number };

/** It was seen in each of the `watched` searches, and `board` is where it first was. */
export type SeenCause = Symptom & { board: Board; watched: number };

/** A call on a board that the moves above it could have led to, if only each was the right player's. */
interface Visit {
  call: Call;
  depth: number;
  /** The player whose turn it is. */
  turn: Mark;
  /** The move that led here was made with the other player's mark. */
  isOutOfTurn: boolean;
}

type Sighting = Symptom & { board: Board };
/** Looks for one symptom in one search. `all` has the visits of every search that was watched. */
type Look = (visits: Visit[], all: Visit[]) => Sighting | undefined;

/** In fewer searches than this, a symptom may be there by chance. */
const FEWEST_WATCHED = 4;
/** A score beyond this, and beyond those of the wins, is a starting value. */
const LARGE = 99;
/** `null` and `false` compare as 0, and so will do for a draw. */
const NO_NUMBER = /^(?:undefined|None|\{)/;

/** Nothing if some call's board is not its caller's with one more mark, for then the tree was misread. */
function visitsIn(root: Call): Visit[] | undefined {
  const visits = [{ call: root, depth: 0, turn: position(root.state).turn, isOutOfTurn: false }];
  for (const { call, depth, turn, isOutOfTurn } of visits) {
    // Everything below a first slip only follows from it.
    if (isOutOfTurn || isOver(call.state)) continue;
    for (const child of call.children) {
      const [cell, another] = changedCells(call.state, child.state);
      if (!cell || another || markAt(call.state, cell)) return undefined;
      const isOutOfTurn = markAt(child.state, cell) !== turn;
      visits.push({ call: child, depth: depth + 1, turn: opponent(turn), isOutOfTurn });
    }
  }
  return visits;
}

const lineOfReturn = ({ events }: Call): number => events.at(-1)!.line;
const isLeaf = ({ call }: Visit): boolean => call.children.length === 0;

const outOfTurn: Look = (visits) => {
  const slip = visits.find(({ isOutOfTurn }) => isOutOfTurn);
  if (!slip) return undefined;
  // A search may well try both marks at the top, to see what it must block.
  if (slip.depth === 1 && visits.some(({ depth, isOutOfTurn }) => depth === 1 && !isOutOfTurn))
    return undefined;
  return { cause: slip.depth === 1 ? 'wrong-mark' : 'turn-stuck', board: slip.call.state };
};

const pastLine: Look = (visits) => {
  const ignored = visits.find((one) => !one.isOutOfTurn && winner(one.call.state) && !isLeaf(one));
  return ignored && { cause: 'past-line', board: ignored.call.state };
};

const drawScore: Look = (visits, all) => {
  const wins = all.filter((one) => winner(one.call.state) && isLeaf(one)).map(({ call }) => call);
  if (wins.length === 0 || wins.some(({ returned }) => Number.isNaN(Number(returned))))
    return undefined;
  const largest = Math.max(LARGE, ...wins.map(({ result }) => Math.abs(result)));
  const isAmiss = ({ state, result, returned = '' }: Call): boolean =>
    isOver(state) && !winner(state) && (Math.abs(result) > largest || NO_NUMBER.test(returned));
  const draw = visits.find((one) => !one.isOutOfTurn && isAmiss(one.call))?.call;
  if (!draw) return undefined;
  const { state: board, returned = '' } = draw;
  return { cause: 'draw-score', board, returned, line: lineOfReturn(draw) };
};

/** A search may stop where it sees a win in one move, or only one move is left. */
const isOpen = ({ call: { state }, turn }: Visit): boolean =>
  !isOver(state) &&
  emptyCells(state).length > 1 &&
  emptyCells(state).every((cell) => completedLines(place(state, cell, turn)).length === 0);

const depthLimit: Look = (visits, all) => {
  const levels = Math.max(...all.map(({ depth }) => depth));
  // One that stops at other depths too has a table, or ends games wrongly.
  const stops = visits.filter((one) => !one.isOutOfTurn && isLeaf(one) && isOpen(one));
  if (levels === 0 || stops.length === 0 || stops.some(({ depth }) => depth < levels))
    return undefined;
  // One that began its loop over the moves was not stopped by a limit.
  if (stops.some(({ call }) => call.events.some(({ kind }) => kind === 'loop'))) return undefined;
  const { call } = stops[0]!;
  return { cause: 'depth-limit', board: call.state, levels, line: lineOfReturn(call) };
};

/** If its loop goes on after the first move, the others were tried on boards that could not be read, or were passed over. */
const loopsOn = ({ events }: Call): boolean =>
  events.slice(events.findIndex((event) => 'callee' in event)).some(({ kind }) => kind === 'loop');

/** Pruning also cuts calls short, but not all those of one player, and not whatever their first move gave. */
const oneMove: Look = (visits, all) => {
  const hasChoice = (one: Visit): boolean => !one.isOutOfTurn && isOpen(one) && !isLeaf(one);
  const groupOf = ({ depth }: Visit): number => (depth === 0 ? -1 : depth % 2);
  function isHasty(group: number): boolean {
    const tried = all
      .filter((one) => hasChoice(one) && groupOf(one) === group)
      .map(({ call }) => call);
    const scores = new Set(tried.map(({ children: [first] }) => Math.sign(first!.result)));
    return scores.size > 1 && tried.every((call) => call.children.length === 1 && !loopsOn(call));
  }
  const groups = [-1, 0, 1].filter(isHasty);
  const hasty = visits.find((one) => hasChoice(one) && groups.includes(groupOf(one)));
  return hasty && { cause: 'one-move', board: hasty.call.state };
};

/** Every call for one player returns the same score, though no finished game has it. */
const bestStuck: Look = (visits, all) => {
  const ends = new Set(all.filter(isLeaf).map(({ call }) => call.result));
  const isInner = (one: Visit): boolean => !one.isOutOfTurn && one.depth > 0 && !isLeaf(one);
  function isStuck(parity: number): boolean {
    const calls = all.filter((one) => isInner(one) && one.depth % 2 === parity);
    const [result = NaN, another] = new Set(calls.map(({ call }) => call.result));
    return (
      another === undefined && Math.abs(result) > LARGE && !ends.has(result) && !ends.has(-result)
    );
  }
  const parities = [0, 1].filter(isStuck);
  const call = visits.find((one) => isInner(one) && parities.includes(one.depth % 2))?.call;
  if (!call) return undefined;
  const { state: board, returned = '' } = call;
  return { cause: 'best-stuck', board, returned, line: lineOfReturn(call) };
};

/** The one fault that shows in every one of these searches of failing boards, if there is just one. */
export function symptomIn(traces: Call[]): SeenCause | null {
  const searches = traces.map(visitsIn).filter((visits) => !!visits);
  if (searches.length < Math.max(FEWEST_WATCHED, traces.length)) return null;
  const all = searches.flat();
  const looks = [outOfTurn, pastLine, drawScore, depthLimit, oneMove, bestStuck];
  const [seen, rival] = looks.flatMap((look) => {
    const [first, ...others] = searches.map((visits) => look(visits, all));
    return first && others.every((other) => other?.cause === first.cause) ? first : [];
  });
  return seen && !rival ? { ...seen, watched: traces.length } : null;
}

/** The most moves that any of these searches looked ahead. */
export const deepestIn = (traces: Call[]): number =>
  traces
    .flatMap((root) => visitsIn(root) ?? [])
    .reduce((most, { depth }) => Math.max(most, depth), 0);
