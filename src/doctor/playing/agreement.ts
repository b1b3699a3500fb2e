import { type Board, type Cell } from '../../engine/games/tic-tac-toe/rules.ts';
import { SYMMETRIES, type Symmetry, transform } from '../../engine/games/tic-tac-toe/symmetry.ts';
import { type Answer, isBad } from '../answers.ts';

/** Two ways of playing that are alike on fewer boards than this may be so by chance. */
const FEWEST_ALIKE = 20;

/**
 * Whether a program, when called, makes the moves that it made in its own game, on every board that
 * both were given. Its game may show the board turned or flipped.
 */
export function agree(played: Answer[], called: Answer[], fewest = FEWEST_ALIKE): boolean {
  const byBoard = new Map<Board, Answer>(called.map((answer) => [answer.board, answer]));
  function agreesUnder(symmetry: Symmetry): boolean {
    const turned = (cell: Cell): Cell => symmetry.indexOf(cell) + 1;
    const compared = played.flatMap((answer) => {
      const other = byBoard.get(transform(answer.board, symmetry));
      if (!other) return [];
      // Lots may fall otherwise, but not so that only one of the two plays badly.
      const isAlike =
        other.random && other.cells.length > 0
          ? isBad(answer) === isBad(other)
          : answer.cells.map(turned).join() === other.cells.join();
      return isAlike;
    });
    return compared.length >= fewest && compared.every(Boolean);
  }
  return SYMMETRIES.some(agreesUnder);
}
