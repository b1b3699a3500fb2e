// The marks and the blank, from what the search compares and stores.
import type { CodeLanguage } from '../../runtime/code-language.ts';
import type { Definition } from '../hosts/outline.ts';
import { strengthOf } from '../level-words.ts';
import type { BoardForm, BoardLayout } from './board-form.ts';
import type { CallGraph } from './call-graph.ts';
import { assignedTo, doubleQuoted, valuesOf } from './constants.ts';
import { DIALECTS } from './dialects.ts';
import { MACHINE } from './slots.ts';

/** The marks of the side that starts and of the other, as code. */
export type MarkPair = readonly [x: string, o: string];

export const isLetter = (mark: string): boolean => /^"[xo]"$/i.test(mark);

/** Such as `Player.X`. */
export const isNamedMark = (mark: string): boolean => /^\w+\.[xo]$/i.test(mark);

/** The program's O is then the side that starts. */
export const isTurnedRound = ([x]: MarkPair): boolean => /^"o"$|\.o$/i.test(x);

const USUAL_MARKS: MarkPair[] = [
  ['"X"', '"O"'],
  ['"x"', '"o"'],
  ['"X"', '"0"'],
  ['1', '-1'],
  ['1', '2'],
  ['0', '1'],
];
const STORES_TRUTH = /\] ?= ?(\w+) *[;\n][^]*[(,] ?(!|not )\1 ?[,)]/;
const BLANK = /^(?:"\W?"|"[_ebn]"|0|null|None|undefined)$|empty|none|blank|free/i;

const NAMES = {
  x: /^(?:(?:player|mark|cell)_?)?(?:x|cross)(?:_?(?:player|mark|piece|value))?$/i,
  o: /^(?:(?:player|mark|cell)_?)?(?:o|nought|circle)(?:_?(?:player|mark|piece|value))?$/i,
  blank: /^(?:empty|blank)(?:_?(?:cell|square|space|value))?$/i,
};

export interface Symbols {
  /** The constants that the search compares and stores. */
  inSearch: string[];
  /** Every constant that the program gives to a name or a function. */
  anywhere: string[];
  /** What the search switches between, as in `mark === 1 ? 4 : 1`, or a stored `!mark`. */
  switched: MarkPair[];
  /** Numbers that go by the name of a mark, as in `PLAYER_X = 2`, or of the blank. */
  named: Partial<Record<keyof typeof NAMES, string>>;
}

function namedNumbers({ definitions }: CallGraph): Symbols['named'] {
  const numbers = definitions
    .flatMap(({ name, assignments }) => (name ? [] : assignments))
    .filter(({ value }) => /^-?\d+$/.test(value.text));
  return Object.fromEntries(
    Object.entries(NAMES).flatMap(([role, pattern]) =>
      numbers.filter(({ name }) => pattern.test(name)).map(({ value }) => [role, value.text]),
    ),
  );
}

export function symbolsOf(graph: CallGraph, reach: Definition[]): Symbols {
  const inSearch = reach.flatMap((one) =>
    one.symbols.flatMap((symbol) => valuesOf(graph, symbol, one).constants),
  );
  const mentioned = graph.definitions.flatMap(({ symbols, assignments, calls }) => [
    ...symbols,
    ...assignments.map(({ value }) => value),
    ...calls.flatMap(({ given }) => given),
  ]);
  const anywhere = mentioned
    .flatMap((one) => (one.kind === 'choice' ? one.options : one))
    .filter(({ kind }) => kind === 'constant');
  const quoted = graph.definitions.flatMap(({ text }) =>
    [...text.matchAll(/(['"])([^'"\\\n]{0,12})\1/g)].map((found) => `"${found[2]}"`),
  );
  const switches = [
    /=== ?(?<o>\d|['"]\w+['"]) ?\? ?(?<x>\d|['"]\w+['"]) ?: ?\k<o>(?!\w)/g,
    /(?<!\w)(?<x>\d|['"]\w+['"]) if \S+ == (?<o>\d|['"]\w+['"]) else \k<o>(?!\w)/g,
  ];
  return {
    switched: [
      ...reach
        .flatMap(({ text }) => switches.flatMap((pattern) => [...text.matchAll(pattern)]))
        .map(({ groups }): MarkPair => [doubleQuoted(groups!.x!), doubleQuoted(groups!.o!)])
        .filter((pair) => pair.some((mark) => Number(mark) > 2 || /^"\w\w/.test(mark))),
      ...reach.flatMap(({ text }): MarkPair[] => {
        const [, not] = STORES_TRUTH.exec(text)?.slice(1) ?? [];
        return not ? [not === '!' ? ['false', 'true'] : ['False', 'True']] : [];
      }),
    ],
    named: namedNumbers(graph),
    inSearch: [...new Set(inSearch)],
    anywhere: [...new Set([...anywhere.map(({ text }) => text), ...quoted])],
  };
}

/** The mark that the program gives its machine once and for all, as in `const AI = "O"`. */
export function machineMarkOf(graph: CallGraph, reach: Definition[]): string | undefined {
  const marks = reach
    .flatMap(({ uses }) => uses.map((use) => use.replace('.', '')))
    .filter((name) => MACHINE.test(name))
    .map((name) => assignedTo(graph, name))
    .filter(({ constants, others }) => constants.length === 1 && others.length === 0)
    .map(({ constants }) => constants[0]!)
    .filter(isLetter);
  // Beside a `bot`, `me` is the person.
  return new Set(marks).size === 1 ? marks[0] : undefined;
}

/** `board[move] = mark` or `place(move, mark)`, with the cell and the mark. */
const PLACING =
  /\[(.+)\] *= *([^\s=;]+);?$|(?:move|place|mark|put|set|play)\w*\((.+), *([^\s,]+)\);?$/i;

/** The letter that the program always puts in the cell that one of these functions has chosen. */
export function placedMarkOf({ definitions }: CallGraph, names: string[]): string | undefined {
  const choosing = new RegExp(
    String.raw`^(.*?\w)\W*= *(?:[\w.]+\.)?(?:${names.join('|').replaceAll('$', '\\$')})\(`,
  );
  const wordsIn = (code = ''): string[] => code.match(/\w+/g) ?? [];
  const placed = definitions.flatMap(({ text }) =>
    text.split('\n').flatMap((line, at, lines) => {
      const chosen = wordsIn(choosing.exec(line)?.[1]);
      if (chosen.length === 0) return [];
      const placings = lines
        .slice(at + 1)
        .map((next) => PLACING.exec(next.replace(/\s(?:\/\/|#).*/, '').trim())?.filter(Boolean));
      const placing = placings.find((one) =>
        wordsIn(one?.[1]).some((name) => chosen.includes(name)),
      );
      return placing ? doubleQuoted(placing[2]!) : [];
    }),
  );
  return new Set(placed).size === 1 && isLetter(placed[0]!) ? placed[0] : undefined;
}

/** The pairs that might be the marks, the best supported first. */
export function markPairsOf({ inSearch, anywhere, switched, named }: Symbols): MarkPair[] {
  const has = (list: string[], pair: MarkPair): number =>
    pair.filter((mark) => list.includes(mark)).length;
  // Such as two emoji, two words or two members of an enumeration.
  const emoji = anywhere.filter((one) => /^"\P{ASCII}{1,2}"$/u.test(one));
  const odd = [...new Set([...inSearch, ...emoji, ...anywhere.filter(isNamedMark)])]
    .filter(
      (one) =>
        /^"|^[A-Za-z]\w*\.\w+$/.test(one) &&
        !isLetter(one) &&
        !strengthOf(one) &&
        !/^"[\x20-\x2f_e]?"$|empty|none|blank|free|tie|draw|win|won|progress|^Number/i.test(one),
    )
    .sort((a, b) => Number(/\.X$/i.test(b)) - Number(/\.X$/i.test(a)))
    .sort((a, b) => Number(isNamedMark(b)) - Number(isNamedMark(a)))
    .slice(0, 4);
  const familyOf = (mark: string): string => (mark.startsWith('"') ? '' : mark.split('.')[0]!);
  const own = odd
    .flatMap((x, at) => odd.slice(at + 1).map((o): MarkPair => [x, o]))
    .filter(([x, o]) => familyOf(x) === familyOf(o));
  const support = (pair: MarkPair): number =>
    pair[0].startsWith('"') || own.includes(pair)
      ? 2 * has(inSearch, pair) +
        3 * Number(pair.every(isNamedMark)) +
        has(anywhere, pair) -
        (own.includes(pair) && pair.every((mark) => /^"[ -~]/.test(mark)) ? 3.6 : 0)
      : 1 + has(inSearch, pair) / 2 + has(anywhere, pair) / 4 - Number(pair[0] === '0') / 2;
  // Letters go before numbers that the search never mentions.
  const rank = (pair: MarkPair): number =>
    Math.max(support(pair), pair === USUAL_MARKS[0] ? 1.55 : 0);
  const pairs = [...USUAL_MARKS, ...own]
    .filter((pair) => rank(pair) > 0)
    .sort((a, b) => rank(b) - rank(a));
  const areLetters = pairs[0]!.every((mark) => isLetter(mark) && inSearch.includes(mark));
  const { x, o } = named;
  const isUnusual =
    x && o && x !== o && !pairs.some((pair) => pair.includes(x) && pair.includes(o));
  pairs.splice(Number(areLetters), 0, ...(isUnusual ? [[x, o] as const] : switched.slice(0, 1)));
  return pairs.flatMap(([x, o]): MarkPair[] => [
    [x, o],
    [o, x],
  ]);
}

/** The forms to try when the program makes no board of its own. */
export function guessedForms(
  { inSearch, named }: Symbols,
  reach: Definition[],
  language: CodeLanguage,
): BoardForm[] {
  const text = reach.map((one) => one.text).join();
  const isNested = /\w\]\s*\[\w|\w\[\w+, ?\w+\]|\brows?\b/.test(text);
  const isString = /\)\s*\+\s*\w+(?:\(\w+\))?\s*\+\s*\w+\.s|\[:\w+\]\s*\+\s*\w/.test(text);
  const layouts: BoardLayout[] = isString
    ? ['string', 'flat', 'nested']
    : isNested
      ? ['nested', 'flat', 'string']
      : ['flat', 'nested', 'string'];
  if (language === 'python') layouts.push('tuple', 'tuples');
  const mentioned = inSearch
    .filter((one) => BLANK.test(one) || /^"\P{ASCII}"$/u.test(one))
    .sort((a, b) => Number(a === '0') - Number(b === '0'));
  // As in `board[i].player = ""`, where each cell is an object.
  const field = /\](\.\w+) = (?:""|''|null)/.exec(text)?.[1];
  const usual = ['""', '" "', DIALECTS[language].words.null, '0', '"."', '"-"', '"_"'];
  if (language !== 'python' && /\] = undefined/.test(text)) mentioned.unshift('undefined');
  if (/\] ?===? ?-1\b/.test(text) && /\] ?= ?-1\b/.test(text) && !/\] ?===? ?0\b/.test(text))
    mentioned.unshift('-1');
  if (named.blank) mentioned.unshift(named.blank);
  const numbered = { from: 0, isText: false };
  // As in `board[move] = move`, which takes a move back.
  const restored = /\[(\w+)\]\s*=\s*\1\b/.test(text) ? [numbered] : [];
  const blanks = [
    ...new Set([...restored, ...mentioned, numbered, ...usual, { from: 1, isText: true }]),
  ];
  return layouts
    .flatMap((layout, row) =>
      blanks.map((blank, column) => ({ layout, blank, rank: 2 * row + column })),
    )
    .filter(({ layout, blank }) => layout !== 'string' || /^".+"$/.test(String(blank)))
    .sort((a, b) => a.rank - b.rank)
    .map(({ layout, blank }) => ({
      layout,
      blank,
      ...(field && language !== 'python' && { field }),
    }));
}
