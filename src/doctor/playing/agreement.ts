import { type Board, type Cell } from '../../engine/games/tic-tac-toe/rules.ts';
import { SYMMETRIES, type Symmetry, transform } from '../../engine/games/tic-tac-toe/symmetry.ts';
import { type Answer, emptiness, isBad } from '../answers.ts';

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
      const cells = answer.cells.map(turned);
      if (!other.random || other.cells.length === 0) return cells.join() === other.cells.join();
      // An opening is drawn far more often in the calls, where a rare slip may so have come up.
      const isAmongDraws = emptiness(answer) === 9 && cells.every((c) => other.cells.includes(c));
      // Lots may fall otherwise, but not so that only one of the two plays badly.
      return isAmongDraws || isBad(answer) === isBad(other);
    });
    return compared.length >= fewest && compared.every(Boolean);
  }
  return SYMMETRIES.some(agreesUnder);
}
