// Confirms a way of calling by watching the search, which works however badly the program plays.
import { type Mark, opponent } from '../../engine/game.ts';
import type { GameNode } from '../../engine/games/tic-tac-toe/game-tree.ts';
import { changedCells } from '../../engine/games/tic-tac-toe/position.ts';
import { winner } from '../../engine/games/tic-tac-toe/rules.ts';
import type { BoardReader } from '../../runtime/trace/board-in.ts';
import type { Call } from '../../runtime/trace/trace.ts';
import type { Loaded } from '../hosts/host.ts';
import { STEPS_TO_WATCH } from '../limits.ts';
import type { Way } from './adapter.ts';
import { neverEnds, probesFor, type Trial } from './trial.ts';

const BOARDS_TO_WATCH = 4;

/** A constant as a trace spells it: without its quotes or its enumeration, and nothing for a null. */
function textOf(code: string): string {
  if (code.startsWith('"')) return JSON.parse(code);
  return /^(?:null|None|undefined)$/.test(code) ? '' : code.replace(/^[A-Za-z]\w*\./, '');
}

/** The program's own cells as a board, with `?` for what is neither a mark nor the blank. */
function boardOf({ form: { blank }, marks, fixed }: Way, turn: Mark, cells: string[]): string {
  const [mine, theirs] = ((fixed ?? turn) === 'X' ? marks : [marks[1], marks[0]]).map(textOf);
  const marked = cells.map((written, at) => {
    // An array of floats holds the mark 1 as 1.0.
    const cell = written.replace(/^(-?\d)\.0$/, '$1').replace(/^nan$/, '');
    if (cell === mine || cell === theirs) return cell === mine ? turn : opponent(turn);
    return cell === (typeof blank === 'string' ? textOf(blank) : String(at + blank.from))
      ? '.'
      : '?';
  });
  return marked.join('');
}

const ifWhole = (board: string): string | null => (board.includes('?') ? null : board);

/** Reads the program's own boards, while `turn` is the side that it was asked to play. */
export function boardReaderFor(way: Way, turn: Mark): BoardReader {
  return (cells) => ifWhole(boardOf(way, turn, cells));
}

const callsIn = (call: Call): Call[] => [call, ...call.children.flatMap(callsIn)];

/**
 * `start`: it was seen to place the mark of its side. `both`: also to reply, and to stop at a win.
 * `third-mark`: it placed a mark that it was not given, so its own are other ones.
 */
export type Sighting = 'nothing' | 'start' | 'both' | 'third-mark';

/** What the search of one board showed. */
interface Glimpse {
  hasThirdMark: boolean;
  /** The marks that it added first. */
  first: string | undefined;
  hasReply: boolean;
  won: Call[];
}

function glimpse(way: Way, loaded: Loaded, { board, turn }: GameNode): Glimpse {
  let hasThirdMark = false;
  const read: BoardReader = (cells) => {
    const seen = boardOf(way, turn, cells);
    const keepsMarks = [...board].every((mark, at) => mark === '.' || mark === seen[at]);
    // A blank that was put back in another form is the program's own slip, and no mark.
    const strays = cells.filter((cell, at) => seen[at] === '?' && !/^\W?$/.test(cell));
    hasThirdMark ||= keepsMarks && strays.length > 0;
    return ifWhole(seen);
  };
  const traced = loaded.trace(board, turn, STEPS_TO_WATCH, read, false);
  const calls = 'trace' in traced ? callsIn(traced.trace) : [];
  const boards = calls.map(({ state }) => state).filter((one) => one !== board);
  const added = boards.map((one) =>
    changedCells(board, one)
      .map((cell) => (board[cell - 1] === '.' ? one[cell - 1] : '?'))
      .join(''),
  );
  return {
    hasThirdMark,
    first: added[0],
    hasReply: added.some((marks) => marks.includes(opponent(turn))),
    won: calls.filter(({ state }) => winner(state) && state.includes('.')),
  };
}

/**
 * Whether the search, asked to play `side`, starts by putting that side's mark in an empty cell, and
 * knows the other mark. Then the board's form, the blank, the marks and the side are all as supposed.
 */
export function watchSide({ way, sides }: Trial, loaded: Loaded, side: Mark): Sighting {
  const nodes = probesFor(side, 'move').filter(({ moves }) => moves.length > 2);
  const glimpses: Glimpse[] = [];
  // A search that never ends is slow to watch, and does the same on every board.
  for (const node of nodes.slice(0, neverEnds(sides[side]) ? 1 : BOARDS_TO_WATCH)) {
    glimpses.push(glimpse(way, loaded, node));
    if (glimpses.at(-1)!.hasThirdMark) return 'third-mark';
  }
  // A search that never takes a move back has more than one of its own by its second try.
  const starts = glimpses.filter(({ first }) => first !== undefined);
  // The program's own test for a win has to know the marks that were on the board already.
  const won = glimpses.flatMap((one) => one.won);
  const seesWins = won.length === 0 || won.some(({ children }) => children.length === 0);
  const isAstray = starts.some(({ first }) => first === opponent(side) || first === '?');
  if (isAstray || !starts.some(({ first }) => first === side)) return 'nothing';
  return seesWins && glimpses.some(({ hasReply }) => hasReply) ? 'both' : 'start';
}
