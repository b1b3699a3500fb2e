import type { Mark } from '../../engine/game.ts';
import type { Loaded, ProgramError } from '../hosts/host.ts';
import type { Definition } from '../hosts/outline.ts';
import type { Sides } from './adapter.ts';
import type { Symbols } from './marks.ts';
import { BOTH_SIDES } from './trial.ts';

export interface Judging {
  task: 'move' | 'score';
  prepare: (adapter: string) => Loaded;
  symbols: Symbols;
  called: Definition;
  /** The search and all that it calls. */
  inside: Definition[];
  /** The function is the search itself, and another one calls it to choose the move. */
  isInner: boolean;
  /** Another function calls it, so the program has a game of its own that may ask for one side only. */
  hasCaller: boolean;
  /** It will be tried again, and stopped once it has searched. */
  canStopEarly: boolean;
  /** It draws lots at the program's only level. */
  isGambling: boolean;
  /** Any lots that it draws only pick from a list, at the program's only level. */
  onlyPicks: boolean;
  /** Whether an error is the program's own, however it was called. */
  isSlip: (error: ProgramError) => boolean;
  /** Shared by all the functions of a program. */
  budget: { ways: number; hangs: number };
  machineMark: string | undefined;
  placedMark: string | undefined;
  /** The side or sides that the reader has chosen. */
  sides?: Sides | undefined;
}

export const sidesWanted = ({ sides = 'XO' }: Judging): Mark[] =>
  BOTH_SIDES.filter((side) => sides.includes(side));
