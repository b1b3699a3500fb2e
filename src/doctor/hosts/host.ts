import type { CodeLanguage } from '../../runtime/code-language.ts';
import type { BoardReader } from '../../runtime/trace/board-in.ts';
import type { ReaderTrace } from '../../runtime/trace/record-reader.ts';
import type { RunnableGame } from './game.ts';
import type { Definition, Outline } from './outline.ts';

/**
 * A value from the program. A container maps the text that reaches each part, such as `[0]` or
 * `.row`, to that part. Under `#` is its kind, if that is `tuple`, `function`, `stand-in` or `symbol`; a symbol,
 * such as a member of an enumeration, has its spelling under `##`.
 */
export type Plain = string | number | boolean | null | { [access: string]: Plain };

export interface ProgramError {
  kind: 'syntax' | 'thrown' | 'name' | 'recursion' | 'hang' | 'input';
  detail: string;
  line?: number | undefined;
  /** No line of the program was running. */
  inAdapter?: boolean | undefined;
}

/** Among the names of the stand-ins that were used: one was taken for a number, a text or a truth. */
export const AS_A_VALUE = '#value';

export type Called = ({ value: Plain } | { programError: ProgramError }) & {
  random: boolean;
  /** Whether the search was entered more than once. */
  searched: boolean;
  /** The names of the stand-ins that were used. */
  touched: string[];
};

export interface Loaded {
  /** Runs the program's top level and the adapter again, so that it remembers nothing. */
  reset: () => ProgramError | null;
  /** What the adapter sets out. */
  declared: () => { sides: unknown; task: 'move' | 'score' | null };
  /** A step is a turn of a loop or a call. They are counted, so that no result depends on a clock. */
  call: (board: string, turn: string, seed: number, steps: number) => Called;
  /** Starts afresh, and records one call. Its variables are slow to copy, and only the stepper needs them. */
  trace: (
    board: string,
    turn: string,
    steps: number,
    read?: BoardReader,
    needsVariables?: boolean,
  ) => ReaderTrace;
}

export interface Setting {
  /** The adapter runs where this function is defined, so it sees the names that the function sees. */
  beside: Definition;
  /**
   * That function returns its variables as soon as it has searched. So its move can be had even if it
   * goes on to draw it, or to play the rest of the game.
   */
  stopsEarly: boolean;
  /** The functions that call themselves, and the ones to trace besides. */
  searches: Definition[];
  traced: Definition[];
}

/** A program in one language. Everything else in the doctor works on any. */
export interface Program {
  outline: Outline;
  /** A file that could not be read, and is left out. */
  unread?: ProgramError | null | undefined;
  prepare: (adapter: string, setting: Setting) => Loaded;
  /** One for each page or file that may start a game, the likeliest first. */
  games: (searches: Definition[]) => RunnableGame[];
}

export interface Host {
  language: CodeLanguage;
  read: (source: string) => Program;
}

export const isProgramError = (found: object): found is ProgramError => 'kind' in found;
