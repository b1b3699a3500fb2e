// Tells a board in a numpy array from one in lists. The two differ in what a slice or a copy shares,
// so to pass one for the other could hide a fault, or make one.
import { CELLS } from '../../engine/games/tic-tac-toe/rules.ts';
import type { CodeLanguage } from '../../runtime/code-language.ts';
import type { Definition } from '../hosts/outline.ts';
import type { BoardForm } from './board-form.ts';
import type { Inspect } from './survey.ts';

/** Among the names of the stand-ins that were used: numpy was used in a way that is not modelled. */
export const NUMPY = 'numpy';

/** What a list cannot do: `board[row, column]`, `board.shape`, or `(board == 0).any()`. */
const NEEDS_AN_ARRAY =
  /\w\[[\w:-]+, ?[\w:-]+\]|\.(?:shape|T|flat)\b|\.(?:flatten|ravel|reshape|diagonal|tobytes)\(|(?:where|nonzero|\bnp\.(?:all|any|sum))\(\(?[\w.]+ ?[=!]=|[\w'"] ?\)\.(?:all|any|sum)\(/;

/**
 * The forms that were read from an expression's value, with what that value does not show: that it is
 * an array, or a dictionary whose keys are those of a list.
 */
export function withContainer(
  forms: BoardForm[],
  expression: string,
  inspect: Inspect,
  language: CodeLanguage,
): BoardForm[] {
  if (language !== 'python' || forms.length === 0) return forms;
  const found = inspect(
    `(lambda it: isinstance(it, dict) or str(getattr(it, "dtype", "")))(${expression})`,
  );
  return forms.map((form) =>
    found === true && form.layout === 'flat'
      ? { ...form, layout: 'keyed', keys: CELLS.map((cell) => String(cell - 1)) }
      : { ...form, ...(typeof found === 'string' && found && { dtype: found }) },
  );
}

/** An array of numbers holds no letters. */
export const canHold = ({ dtype }: BoardForm, mark: string): boolean =>
  !mark.startsWith('"') || !/^(?:u?int|float|bool)/.test(dtype ?? '');

function asArray(form: BoardForm): BoardForm[] {
  if (form.layout !== 'flat' && form.layout !== 'nested') return [];
  const blank = typeof form.blank === 'string' ? form.blank : form.blank.isText ? '"1"' : '0';
  const dtype = /^-?\d+$/.test(blank) ? 'int64' : blank.startsWith('"') ? '<U1' : 'object';
  return [{ ...form, dtype }];
}

/** The forms to try in Python: those of the program's `own` boards, and then guesses of the same kind. */
export function listsOrArrays(
  own: BoardForm[],
  guessed: BoardForm[],
  reach: Definition[],
): BoardForm[] {
  const arrays = own.filter(({ dtype }) => dtype);
  // The lists that are written inside `np.array(...)` are no board of their own.
  const lists = own.filter(
    ({ dtype, layout, blank }) =>
      !dtype && !arrays.some((array) => array.layout === layout && array.blank === blank),
  );
  if (arrays.length > 0) return [...arrays, ...lists, ...guessed.flatMap(asArray)];
  const needsArray = reach.some(({ text }) => NEEDS_AN_ARRAY.test(text));
  return [
    ...lists,
    ...(needsArray ? guessed.flatMap((form) => [...asArray(form), form]) : guessed),
  ];
}
