import { type Board, type Cell } from '../../engine/games/tic-tac-toe/rules.ts';
import { SYMMETRIES, type Symmetry, transform } from '../../engine/games/tic-tac-toe/symmetry.ts';
import { type Answer, emptiness, isBad } from '../answers.ts';

/** Two ways of playing that are alike on fewer boards than this may be so by chance. */
const FEWEST_ALIKE = 20;
/** A game may know its first moves by heart, and leave the rest to the function that was called. */
const MOST_UNLIKE = 0.2;

/**
 * For each board that both were given, whether a program, when called, made the move that it made in
 * its own game. Its game may show the board turned or flipped, so there is a list for each way.
 */
function comparisons(played: Answer[], called: Answer[], areTies = false): boolean[][] {
  const byBoard = new Map<Board, Answer>(called.map((answer) => [answer.board, answer]));
  function comparedUnder(symmetry: Symmetry): boolean[] {
    const turned = (cell: Cell): Cell => symmetry.indexOf(cell) + 1;
    return played.flatMap((answer) => {
      const other = byBoard.get(transform(answer.board, symmetry));
      if (!other) return [];
      const cells = answer.cells.map(turned);
      if (areTies && cells.length > 0) return cells.every((cell) => other.cells.includes(cell));
      if (!other.random || other.cells.length === 0) return cells.join() === other.cells.join();
      // An opening is drawn far more often in the calls, where a rare slip may so have come up.
      const isAmongDraws =
        emptiness(answer) === 9 && (!!answer.random || cells.every((c) => other.cells.includes(c)));
      // Lots may fall otherwise, but not so that only one of the two plays badly.
      return isAmongDraws || isBad(answer) === isBad(other);
    });
  }
  return SYMMETRIES.map(comparedUnder);
}

/** Whether its calls and its game make the same move on every board. */
export const agree = (played: Answer[], called: Answer[], fewest = FEWEST_ALIKE): boolean =>
  comparisons(played, called).some((alike) => alike.length >= fewest && alike.every(Boolean));

/** With `areTies`, the calls gave scores, and so agree with any move that they scored best. */
export const mostlyAgree = (played: Answer[], called: Answer[], areTies: boolean): boolean =>
  comparisons(played, called, areTies).some(
    (alike) => alike.filter((one) => !one).length <= MOST_UNLIKE * alike.length,
  );
