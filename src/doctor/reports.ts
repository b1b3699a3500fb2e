import type { ReaderTrace } from '../runtime/trace/record-reader.ts';
import type { Answer } from './answers.ts';
import type { Cause } from './causes/diagnose.ts';
import type { ProgramError } from './hosts/host.ts';
import type { GamesPlayed } from './playing/play-own-game.ts';
import type { Sides } from './reading/adapter.ts';
import type { Alternatives, CallReading } from './reading/describe.ts';
import type { Doubt } from './reading/doubts.ts';
import type { Corrections } from './reading/learn.ts';

export interface DoctorRequest {
  source: string;
  /** The reader's own. Without it, one is worked out. */
  adapter?: string | undefined;
  corrections?: Corrections | undefined;
}

/** Why there is no verdict. None of these says that the program plays badly. */
export type Obstacle =
  | { obstacle: 'unreadable' | 'blocked' | 'adapter'; programError: ProgramError }
  | { obstacle: 'unknown'; programError?: ProgramError | undefined }
  | { obstacle: 'missing'; name: string }
  | { obstacle: 'no-function' | 'adapter-incomplete' | 'no-answers' };

/** What an examination reports while it lasts. */
export type DoctorReport =
  | { type: 'started' }
  | {
      type: 'adapter';
      adapter: string;
      reading?: CallReading | undefined;
      alternatives?: Alternatives;
    }
  /**
   * Its own game is being played, and has come to so many positions. Without them, that is over.
   * With `isDisputed`, it has so far played otherwise than the calls.
   */
  | { type: 'playing'; positions: number | undefined; isDisputed?: boolean }
  /** Its own game gave it a side that the calls did not, in so many positions. */
  | { type: 'other-side'; positions: number }
  /** The function is being tried on that side, and has come to so many positions. Without them, that is over. */
  | { type: 'trying-other-side'; positions: number | undefined }
  /** No way into its own game was found. */
  | { type: 'unplayed' }
  /** This, like `checking`, takes the place of all the answers so far. */
  | { type: 'played'; played: GamesPlayed }
  | { type: 'checking'; sides: Sides; task: 'move' | 'score'; doubts: Doubt[] }
  | { type: 'answers'; answers: Answer[] }
  | { type: 'cause'; cause: Cause | null }
  | { type: 'trace'; board: string; traced: ReaderTrace }
  | { type: 'end'; stopped?: Obstacle };

export type Report = (report: DoctorReport) => void;
