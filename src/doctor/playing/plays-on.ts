// In some variants a line does not end the game, as when the most lines on a full board win.
import { linesThrough } from '../../engine/games/tic-tac-toe/lines.ts';
import {
  type Board,
  type Cell,
  CELLS,
  emptyCells,
  type Line,
  markAt,
} from '../../engine/games/tic-tac-toe/rules.ts';
import type { GameScene, PlayerAction } from '../hosts/game.ts';
import { marksShown, type View } from './views.ts';

/** A game that plays on after fewer different lines may only have overlooked them. */
const LINES_IGNORED = 4;

/** Many a plain game merely forgets to stop. A variant also has words for its rules. */
export const speaksOfRules = (source: string): boolean =>
  /classic|variant|triplet|most (?:lines|rows)|\bpoints\b/i.test(source);

export interface LineWatch {
  /** After the `actions`, the person's `move` makes a line on `board`. */
  tryLine: (board: Board, actions: PlayerAction[], move: Cell) => void;
  /** Whether it played on after enough lines for a variant, and stopped at none. */
  areIgnored: () => boolean;
}

/** `sceneAfter` makes one more move. Nothing more is tried once a game has stopped at a line. */
export function watchLines(
  sceneAfter: (actions: PlayerAction[], move: Cell) => GameScene,
  views: View[],
): LineWatch {
  const ignored = new Set<Line>();
  let hasStopped = false;

  return {
    tryLine(board, actions, move) {
      const mark = markAt(board, move);
      const line = linesThrough(move).find((one) =>
        one.every((cell) => markAt(board, cell) === mark),
      );
      if (hasStopped || !line || ignored.has(line) || emptyCells(board).length < 2) return;
      ignored.add(line);
      const scene = sceneAfter(actions, move);
      const withReply = CELLS.length - emptyCells(board).length + 1;
      hasStopped = !scene.searched || !marksShown(scene, views).includes(withReply);
    },
    areIgnored: () => !hasStopped && ignored.size >= LINES_IGNORED,
  };
}
