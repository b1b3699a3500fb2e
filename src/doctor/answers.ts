import { forMark } from '../engine/game.ts';
import { analyse } from '../engine/games/tic-tac-toe/analyse.ts';
import type { GameNode } from '../engine/games/tic-tac-toe/game-tree.ts';
import { position } from '../engine/games/tic-tac-toe/position.ts';
import type { Board, Cell } from '../engine/games/tic-tac-toe/rules.ts';
import type { Called, Loaded, ProgramError, Plain } from './hosts/host.ts';

/** The words that were chosen in a game's menus. A rematch begins after one game has been played. */
export interface WayIn {
  choices: string[];
  isRematch?: boolean;
}

/** What a program made of one position. */
export interface Answer {
  board: Board;
  /** Every legal move that it gave, or that it scored best. */
  cells: Cell[];
  /** What it gave in place of a move or a score. */
  illegal?: { value: Plain };
  programError?: ProgramError;
  random?: boolean;
  /** It ran its search, rather than play at once. */
  searched?: boolean;
  /** The stand-ins that it used. */
  touched?: string[];
  /** It went wrong only after answering in earlier games. */
  remembered?: boolean;
  /** If it came from the program's own game: how that was started, and the person's moves. */
  route?: WayIn & { moves: Cell[] };
}

export type Grade = 'perfect' | 'slow' | 'wrong' | 'error';

export const breaksDown = ({ illegal, programError }: Answer): boolean =>
  !!(illegal || programError);

export function gradeOf(answer: Answer): Grade {
  if (breaksDown(answer)) return 'error';
  const { board, cells } = answer;
  const { keeps, best } = analyse(board);
  if (!cells.every((cell) => keeps.includes(cell))) return 'wrong';
  return cells.every((cell) => best.includes(cell)) ? 'perfect' : 'slow';
}

export const severity = (answer: Answer): number =>
  ['perfect', 'slow', 'wrong', 'error'].indexOf(gradeOf(answer));

export const isBad = (answer: Answer): boolean => ['wrong', 'error'].includes(gradeOf(answer));

export const isWon = ({ board }: Answer): boolean =>
  forMark(analyse(board).value, position(board).turn) > 0;

/** The other way to be slow is to give in early. */
export const delaysAWin = (answer: Answer): boolean => gradeOf(answer) === 'slow' && isWon(answer);

export const isEndless = (answer: Answer | undefined): boolean =>
  ['hang', 'recursion'].includes(answer?.programError?.kind ?? '');

export const emptiness = ({ board }: { board: Board }): number => board.split('.').length - 1;

/** The failure that decides between `wrong` and `error`. */
export const smallestBad = (answers: Answer[]): Answer | undefined =>
  answers.filter(isBad).sort((a, b) => emptiness(a) - emptiness(b) || severity(b) - severity(a))[0];

export type Ask = (node: GameNode, seed: number) => Answer;

/** A program that only scores is taken to play any move that it scores best. */
export function askerOf(
  task: 'move' | 'score',
  call: (node: GameNode, seed: number) => Called,
): Ask {
  return (node, seed) => {
    const { board, turn, moves, children } = node;
    const values: number[] = [];
    const facts = { random: false, searched: false, touched: [] as string[] };
    for (const asked of task === 'move' ? [node] : children) {
      const called = call(asked, seed);
      facts.random ||= called.random;
      facts.searched ||= called.searched;
      facts.touched = [...new Set([...facts.touched, ...called.touched])];
      if ('programError' in called)
        return { board, cells: [], programError: called.programError, ...facts };
      const { value } = called;
      const usable =
        typeof value === 'number' &&
        (task === 'move' ? moves.includes(value + 1) : !Number.isNaN(value));
      if (!usable) return { board, cells: [], illegal: { value }, ...facts };
      values.push(task === 'move' ? value + 1 : forMark(value, turn));
    }
    const cells =
      task === 'move' ? values : moves.filter((_, index) => values[index] === Math.max(...values));
    return { board, cells, ...facts };
  };
}

/** Calls straight through, so the program remembers whatever it keeps. */
export function plainAsker(
  loaded: Loaded,
  task: 'move' | 'score',
  steps: (node: GameNode) => number,
): Ask {
  return askerOf(task, (node, seed) => loaded.call(node.board, node.turn, seed, steps(node)));
}

/** The severity of the worst of some answers. */
export const worstOf = (answers: Answer[]): number => Math.max(...answers.map(severity));
