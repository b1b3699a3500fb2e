// The forms in which programs keep a board, read from a value and written as code.
import type { CodeLanguage } from '../../runtime/code-language.ts';
import type { Plain } from '../hosts/host.ts';
import type { Definition } from '../hosts/outline.ts';
import { DIALECTS } from './dialects.ts';

/** `padded` has an unused cell in front, `keyed` is a dictionary, and `tuples` is nested. */
export type BoardLayout = 'flat' | 'nested' | 'string' | 'tuple' | 'tuples' | 'padded' | 'keyed';

export interface BoardForm {
  layout: BoardLayout;
  /** The empty cell as code, or how an empty cell holds its own number. */
  blank: string | { from: number; isText: boolean };
  keys?: string[];
  /** Code for what the unused cell holds, which a count of the empty cells may rely on. */
  pad?: string | undefined;
  /** For cells that are objects, the way to the mark in each, such as `.value`. */
  field?: string;
  /** For each such cell, code for its other fields, such as `id: 4`. */
  fields?: string[][];
  /** For a numpy array, the type of its cells, such as `float64`. */
  dtype?: string;
}

export const partsOf = (value: Plain | undefined): [string, Plain][] =>
  typeof value === 'object' && value
    ? Object.entries(value).filter(([key]) => !key.startsWith('#'))
    : [];
export const kindOf = (value: Plain | undefined): Plain | undefined =>
  typeof value === 'object' ? value?.['#'] : undefined;

/** A value as code, if it is a simple one. */
export function literalOf(value: Plain | undefined, language: CodeLanguage): string | undefined {
  const { words } = DIALECTS[language];
  if (value === null || typeof value === 'boolean') return words[`${value}`];
  if (typeof value === 'object') return value['##'] as string | undefined;
  return typeof value === 'string' ? JSON.stringify(value) : value?.toString();
}

/** The nine cells of a value, if it has the shape of a board. */
export function nineCellsOf(
  value: Plain | undefined,
): (Pick<BoardForm, 'layout' | 'keys'> & { cells: Plain[] }) | null {
  if (typeof value === 'string')
    return value.length === 9 ? { layout: 'string', cells: [...value] } : null;
  const parts = partsOf(value);
  const cells = parts.map(([, cell]) => cell);
  const isTuple = kindOf(value) === 'tuple';
  if (!parts.every(([key], at) => key === `[${at}]`)) {
    const keys = parts.map(([key]) =>
      key.startsWith('.') ? `"${key.slice(1)}"` : key.slice(1, -1),
    );
    const order = [...keys.keys()].sort(
      (a, b) => Number(keys[a]!.replace(/['"]/g, '')) - Number(keys[b]!.replace(/['"]/g, '')) || 0,
    );
    return parts.length === 9
      ? {
          layout: 'keyed',
          keys: order.map((at) => keys[at]!),
          cells: order.map((at) => cells[at]!),
        }
      : null;
  }
  if (parts.length === 9) return { layout: isTuple ? 'tuple' : 'flat', cells };
  if (parts.length === 10) return { layout: 'padded', cells: cells.slice(1) };
  const rows = cells.map((row) => partsOf(row).map(([, cell]) => cell));
  if (rows.length !== 3 || rows.some(({ length }) => length !== 3)) return null;
  return { layout: isTuple ? 'tuples' : 'nested', cells: rows.flat() };
}

const keyOf = (access: string): string => access.replace(/^\.|^\[|\]$/g, '');

function blankOf(cells: Plain[], language: CodeLanguage): BoardForm['blank'] | undefined {
  const literals = cells.map((cell) => literalOf(cell, language));
  if (literals.includes(undefined)) return undefined;
  const others = cells.flatMap((cell, at) => (/^[XO]$/i.test(String(cell)) ? [] : { cell, at }));
  for (const from of [0, 1])
    if (others.length > 1 && others.every(({ cell, at }) => String(cell) === String(at + from)))
      return { from, isText: typeof others[0]!.cell === 'string' };
  const kinds = [...new Set(others.map(({ at }) => literals[at]!))];
  return kinds.length === 1
    ? kinds[0]
    : kinds.length <= 3
      ? kinds.find((kind) => /^(?:0|null|None|"\W?")$/.test(kind))
      : undefined;
}

/** The ways in which a value may be an empty or a begun board. */
export function formsOf(value: Plain | undefined, language: CodeLanguage): BoardForm[] {
  const found = nineCellsOf(value);
  if (!found) return [];
  const { cells, ...shape } = found;
  const blank = blankOf(cells, language);
  const pad = shape.layout === 'padded' ? literalOf(partsOf(value)[0]![1], language) : undefined;
  if (blank !== undefined) return [{ ...shape, blank, pad }];
  return partsOf(cells[0]).flatMap(([field]) => {
    const inner = blankOf(
      cells.map((cell) => Object(cell)[field]),
      language,
    );
    const fields = cells.map((cell) =>
      partsOf(cell).flatMap(([access, part]) => {
        const code = access !== field && literalOf(part, language);
        return code ? `${keyOf(access)}: ${code}` : [];
      }),
    );
    return typeof inner === 'string' ? { ...shape, blank: inner, field, fields } : [];
  });
}

/** Of those, only the ways in which some functions read it. */
export const formsRead = (
  value: Plain | undefined,
  language: CodeLanguage,
  reach: Definition[],
): BoardForm[] =>
  formsOf(value, language).filter(
    ({ field }) =>
      !field?.startsWith('.') ||
      field.includes('__') ||
      reach.some(({ uses }) => uses.includes(field)),
  );

/** Code for each item of a list that names the nine cells in order, by number or by row and column. */
export function cellNamesIn(
  value: Plain | undefined,
  language: CodeLanguage,
): string[] | undefined {
  const found = nineCellsOf(value);
  if (found?.layout !== 'flat') return undefined;
  const names = found.cells.map((cell) => {
    const pair = partsOf(cell).flatMap(([key, part]) => (/^\[[01]\]$/.test(key) ? `${part}` : []));
    if (pair.length !== 2) return literalOf(cell, language) ?? '';
    return kindOf(cell) === 'tuple' ? DIALECTS[language].tuple(pair) : `[${pair.join(', ')}]`;
  });
  const digits = names.map((name) => name.replace(/\D/g, ''));
  return digits.every((one, at) => one > (digits[at - 1] ?? '')) ? names : undefined;
}

/** The empty cell at place `i`. */
export function blankCode({ blank }: BoardForm, language: CodeLanguage, place = 'i'): string {
  if (typeof blank === 'string') return blank;
  const number =
    place === 'i' ? `i${blank.from ? ' + 1' : ''}` : String(Number(place) + blank.from);
  return !blank.isText ? number : place === 'i' ? DIALECTS[language].text(number) : `"${number}"`;
}

const asArray = ({ dtype }: BoardForm, lists: string): string =>
  dtype ? `__import__("numpy").array(${lists}, dtype="${dtype}")` : lists;

/** A new board, from code for each of its cells. */
export function boardCode(form: BoardForm, given: string[], language: CodeLanguage): string {
  const { layout, keys, pad = '"#"', field, fields, dtype } = form;
  const isTuple = language === 'python' && layout.startsWith('tuple');
  const list = (items: string[]): string =>
    isTuple ? `(${items.join(', ')})` : `[${items.join(', ')}]`;
  const cells = given.map((cell, at) =>
    field ? `{ ${[...(fields?.[at] ?? []), `${keyOf(field)}: ${cell}`].join(', ')} }` : cell,
  );
  if (layout === 'string') return cells.join(' + ').replaceAll('" + "', '');
  if (layout === 'keyed') return `{ ${keys!.map((key, at) => `${key}: ${cells[at]}`).join(', ')} }`;
  if (layout === 'nested' || layout === 'tuples')
    return asArray(form, list([0, 3, 6].map((first) => list(cells.slice(first, first + 3)))));
  const unused = dtype ? blankCode(form, language, '-1') : pad;
  return asArray(form, list(layout === 'padded' ? [unused, ...cells] : cells));
}

/** A new board, from the name of a list of its cells. */
export function boardFrom(form: BoardForm, cells: string, language: CodeLanguage): string {
  const isPython = language === 'python';
  const slice = (from: number): string =>
    isPython ? `${cells}[${from}:${from + 3}]` : `${cells}.slice(${from}, ${from + 3})`;
  if (form.layout === 'flat' && !form.field)
    return asArray(form, `[${isPython ? '*' : '...'}${cells}]`);
  if (form.layout === 'nested' && !form.field)
    return asArray(form, `[${[0, 3, 6].map(slice).join(', ')}]`);
  if (form.layout === 'string') return isPython ? `"".join(${cells})` : `${cells}.join("")`;
  return boardCode(
    form,
    Array.from({ length: 9 }, (_, at) => `${cells}[${at}]`),
    language,
  );
}

/** Cell `i` of a board. */
export function cellCode(
  { layout, keys, field = '' }: BoardForm,
  board: string,
  language: CodeLanguage,
): string {
  if (layout === 'nested' || layout === 'tuples')
    return `${board}[${DIALECTS[language].third}][i % 3]${field}`;
  const key = layout === 'keyed' ? `[${keys!.join(', ')}][i]` : layout === 'padded' ? 'i + 1' : 'i';
  return `${board}[${key}]${field}`;
}

export const canChange = ({ layout }: BoardForm): boolean =>
  !['string', 'tuple', 'tuples'].includes(layout);
