import { distinctNodes, type GameNode, gameTree } from '../engine/games/tic-tac-toe/game-tree.ts';
import { position, START } from '../engine/games/tic-tac-toe/position.ts';
import type { Board, Cell } from '../engine/games/tic-tac-toe/rules.ts';
import type { Sides } from './reading/adapter.ts';

let all: GameNode[] | undefined;

/** The unfinished positions in which one of `sides` is to move, fewest empty cells first. */
export function positionsFor(sides: Sides): GameNode[] {
  all ??= distinctNodes(gameTree(START))
    .filter(({ moves }) => moves.length > 0)
    .sort((a, b) => a.moves.length - b.moves.length);
  return all.filter(({ turn }) => sides.includes(turn));
}

/** The sides that are to move on some boards: "X", "O", "XO", or "" for no boards. */
export const sidesAmong = (some: { board: Board }[]): string =>
  ['X', 'O'].filter((side) => some.some(({ board }) => position(board).turn === side)).join('');

export const nodeAfter = ({ moves, children }: GameNode, cell: Cell): GameNode =>
  children[moves.indexOf(cell)]!;
