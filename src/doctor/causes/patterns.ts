// Faults that show in where a program fails, and where it does not.
import { forMark, type Mark, opponent } from '../../engine/game.ts';
import { analyse } from '../../engine/games/tic-tac-toe/analyse.ts';
import { position } from '../../engine/games/tic-tac-toe/position.ts';
import {
  type Answer,
  breaksDown,
  emptiness,
  gradeOf,
  isBad,
  isEndless,
  smallestBad,
} from '../answers.ts';

/** It fails in so many positions of one kind, and in none of the `others`. */
export type PatternCause = { failures: number; others: number } & (
  { cause: 'no-move-when-lost' | 'without-search' } | { cause: 'one-side'; side: Mark }
);

/** With fewer, the failures may all be of one kind by chance. */
const FEWEST_FAILURES = 15;
const FEWEST_OTHERS = 40;
/** Only X fills the last cell, so a slip at the end of a game may also show on one side, though in fewer positions. */
const LEAST_ON_ONE_SIDE = 0.2;

const sideOf = ({ board }: Answer): Mark => position(board).turn;
const isLost = (answer: Answer): boolean =>
  forMark(analyse(answer.board).value, sideOf(answer)) < 0;

function whenLost(answers: Answer[]): PatternCause | null {
  const errors = answers.filter(breaksDown);
  const fits =
    errors.length >= FEWEST_FAILURES &&
    gradeOf(smallestBad(answers)!) === 'error' &&
    errors.every((one) => isLost(one) && !isEndless(one));
  const others = answers.filter((one) => !isLost(one)).length;
  return fits ? { cause: 'no-move-when-lost', failures: errors.length, others } : null;
}

function withoutSearch(answers: Answer[]): PatternCause | null {
  const failing = answers.filter(isBad);
  const others = answers.filter(({ searched }) => searched).length;
  const fits = others > answers.length / 2 && failing.every(({ searched }) => !searched);
  return fits ? { cause: 'without-search', failures: failing.length, others } : null;
}

function onOneSide(answers: Answer[]): PatternCause | null {
  const failing = answers.filter(isBad);
  const side = sideOf(failing[0]!);
  const others = answers.filter((one) => sideOf(one) === opponent(side)).length;
  const fits =
    failing.length >= Math.max(FEWEST_FAILURES, LEAST_ON_ONE_SIDE * (answers.length - others)) &&
    new Set(failing.map(emptiness)).size > 1 &&
    failing.every((one) => sideOf(one) === side && one.searched !== false);
  return fits ? { cause: 'one-side', side, failures: failing.length, others } : null;
}

/** For answers of which at least one is bad. */
export function patternIn(answers: Answer[]): PatternCause | null {
  const found = whenLost(answers) ?? withoutSearch(answers) ?? onOneSide(answers);
  return found && found.others >= FEWEST_OTHERS ? found : null;
}
