// What a program's text says, in a form that is the same for JavaScript and Python.

/** An expression, as far as it can tell what value something has. */
export type Expression = { text: string } & (
  | { kind: 'constant' | 'other' }
  | { kind: 'name' | 'member'; name: string }
  | { kind: 'choice'; options: Expression[] }
);

/** The texts of what `n += 1` and `n -= 1` assign, however they are spelled. */
export const [COUNTS_UP, COUNTS_DOWN] = ['++', '--'];

export interface CallSite {
  /** With a dot before it for a method, as in `.minimax`. */
  callee: string;
  given: Expression[];
  keywords: Record<string, Expression>;
}

export interface Parameter {
  name: string;
  fallback?: Expression | null | undefined;
  /** For one that is taken apart, as in `{ board, turn }`. */
  keys?: string[];
}

/** A function with a name. What a nameless one does counts for the function around it. */
export interface Definition {
  /** Empty for a file's top level. A class's constructor has the name of the class. */
  name: string;
  line: number;
  /** The name of its file, without folders or ending. An `index.js` or a `page.js` goes by its folder. */
  file: string;
  text: string;
  /** The class or object that it belongs to. */
  owner?: string | null | undefined;
  kind: 'function' | 'method' | 'static' | 'constructor';
  parameters: Parameter[];
  /** The outside names that it mentions, and its attributes, each with a dot before it. */
  uses: string[];
  /**
   * Each attribute that it reads straight from a name, as in `game.board`, and each `board[]`. To
   * import `minimax` from the file `ai` is to read `ai.minimax`.
   */
  reads: string[];
  calls: CallSite[];
  /** What it compares things with, and what it stores in a list: the marks and the blank are here. */
  symbols: Expression[];
  /** Everything that it gives a value to. A name of its own has no dot before it, nor an outside one. */
  assignments: { name: string; value: Expression }[];
  returnsValue: boolean;
}

export interface Outline {
  definitions: Definition[];
  /** The expressions that may make a board, such as `Array(9).fill('')`. */
  boards: string[];
  /** For each class, the classes that it extends. */
  bases: Record<string, string[]>;
}

export const holdsLine = (one: Definition, line: number): boolean =>
  line >= one.line && line < one.line + one.text.split('\n').length;

/** Whether a search seems to keep the scores of positions in a table. */
export const keepsTable = (search: Definition[]): boolean =>
  search.some(({ text }) => /cache|memo|transpos/i.test(text));
