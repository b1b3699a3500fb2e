// A program that runs its own game, with the doctor in the player's chair.
import type { ProgramError } from './host.ts';

/** A line to type, or something to click, named so that it is found again after a fresh start. */
export type PlayerAction = { type: string } | { click: string };

/** Something to click other than a cell, with the words that a person would see on it. */
export interface Control {
  click: string;
  label: string;
  /** What the program itself calls it. */
  value?: string;
}

/** What the program did after the last action, and what it now waits for. */
export interface GameScene {
  /**
   * Each thing with nine cells, on the screen or in a variable, under a name that lasts. For each, what
   * it looked like whenever a person could have seen it, oldest first and the present last. A cell may
   * be any text, as long as it changes when a mark is put there.
   */
  boards: Record<string, string[][]>;
  /** If it waits for a typed line: all that it has written since the last one, the question included. */
  prompt?: string | undefined;
  /** Groups of nine things to click, each in reading order, the likeliest first. */
  grids: string[][];
  controls: Control[];
  /** Whether a search ran after the last action. */
  searched: boolean;
  /** Whether it has drawn a random number since it started. */
  random: boolean;
  /** The first error after the last action. To end, or to wait for a person, is none. */
  programError?: ProgramError | undefined;
}

export interface Round {
  actions: PlayerAction[];
  seed: number;
  /** For each action, and for the start. */
  steps: number;
  /** After the last action, stop as soon as a search begins. This makes it cheap to look about. */
  untilSearch: boolean;
}

export interface RunnableGame {
  /** Starts the program afresh, and does the actions in order. The same round gives the same scene. */
  (round: Round): GameScene;
  /** The file that is started, if the program has several. */
  file?: string;
}
