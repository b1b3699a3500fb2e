// One round: hands the program its actions, and takes the scene when they are used up.
import type { Random } from '../../../../engine/random.ts';
import type { PlayerAction, Round, GameScene } from '../../game.ts';
import type { ProgramError } from '../../host.ts';
import { lotsFor } from '../lots.ts';
import { Interruption, programErrorOf } from '../values.ts';
import { boardsOn, gridsOn } from './grids.ts';
import { screenOf } from './screen.ts';
import { createShortcuts, type Notes, type Shortcuts } from './shortcuts.ts';
import { boardsIn } from './variables.ts';

const PROMPT_LENGTH = 1500;
const MOST_LOOKS = 60;
/** No game ends before a person's second move. */
const FEWEST_MOVES = 2;

export class Session {
  scene: GameScene | undefined;
  /** The steps left for this action. */
  steps: number;
  /** The steps that the last action took. */
  spent = 0;
  /** What the searches returned after the last action. */
  notes: Notes = [];
  readonly dice: { draws: number; draw: () => number };
  readonly shortcuts: Shortcuts;
  /** For each place, a way to read each of its variables. */
  readonly watched = new Map<string, () => [string, unknown][]>();
  readonly #round: Round;
  readonly #page: Document;
  readonly #notesFor: (done: number) => Notes | undefined;
  readonly #frames: GameScene['boards'] = {};
  /** The grids as the last action found them, and how they looked. */
  #before: { grids: Map<string, Element[]>; boards: Record<string, string[]> } | undefined;
  #lots: Random;
  #done = 0;
  #looks = 0;
  #written = '';
  #searched = false;
  #error: ProgramError | undefined;

  constructor(round: Round, page: Document, notesFor: (done: number) => Notes | undefined) {
    this.#lots = lotsFor(round.seed, '');
    this.dice = { draws: 0, draw: () => ((this.dice.draws += 1), this.#lots()) };
    this.shortcuts = createShortcuts(this.dice);
    [this.#round, this.#page, this.#notesFor, this.steps] = [round, page, notesFor, round.steps];
    this.notes = this.shortcuts.begin(notesFor(0));
  }

  get #isLast(): boolean {
    return this.#done === this.#round.actions.length;
  }

  readonly step = (line: number): void => {
    if ((this.steps -= 1) < 0) this.stop({ kind: 'hang', detail: '', line });
  };

  /** For work outside the program. Its next step finds out whether that was too much. */
  readonly spend = (steps: number): void => void (this.steps -= steps);

  readonly search = (line: number): void => {
    this.step(line);
    if (this.#searched) return;
    this.#searched = true;
    if (this.#round.untilSearch && this.#isLast) this.stop();
  };

  readonly write = (text: unknown): void => {
    if (this.#isLast && !this.shortcuts.isSearching())
      this.#written = (this.#written + String(text)).slice(-PROMPT_LENGTH);
  };

  /** A person could see the board now. */
  readonly look = (): void => {
    if (!this.#isLast || this.scene || this.shortcuts.isSearching()) return;
    if ((this.#looks += 1) <= MOST_LOOKS) this.#keep(boardsOn(this.#page));
  };

  readonly ask = (question: unknown = ''): string => {
    this.write(question);
    for (;;) {
      const action = this.next(true) ?? this.stop();
      if ('type' in action) return action.type;
    }
  };

  /** Runs some of the program, and notes its first error. */
  readonly attempt = (work: () => unknown): unknown => {
    try {
      return this.scene ? undefined : work();
    } catch (error) {
      if (this.#isLast) this.#error ??= programErrorOf(error, Infinity);
      return undefined;
    }
  };

  /** The next action. If there is none, it takes the scene. */
  next(waitsForLine: boolean): PlayerAction | undefined {
    if (this.#isLast) this.#takeScene(waitsForLine);
    if (this.scene) return undefined;
    this.#done += 1;
    const { seed, actions } = this.#round;
    this.#lots = lotsFor(seed, JSON.stringify(actions.slice(0, this.#done)));
    [this.steps, this.#searched] = [this.#round.steps, false];
    this.notes = this.shortcuts.begin(this.#notesFor(this.#done));
    if (this.#isLast && this.#done >= FEWEST_MOVES) {
      const grids = gridsOn(this.#page);
      this.#before = { grids, boards: boardsOn(this.#page, grids) };
    }
    return actions[this.#done - 1];
  }

  /** Whatever catches this meets it again at its next step. */
  stop(programError?: ProgramError): never {
    this.#error = programError ?? this.#error;
    this.#takeScene(false);
    throw new Interruption({ kind: 'input', detail: '' });
  }

  #keep(onScreen: Record<string, string[]>): void {
    const variables = [...this.watched.values()].flatMap((read) => read());
    for (const [name, cells] of Object.entries({ ...onScreen, ...boardsIn(variables) })) {
      const frames = (this.#frames[name] ??= []);
      if (frames.at(-1)?.join('\n') !== cells.join('\n')) frames.push(cells);
    }
  }

  /** A page may take its board away as soon as the last move is on it. */
  #boardsTakenAway(): Record<string, string[]> {
    if (!this.#before) return {};
    const { grids, boards } = this.#before;
    const gone = new Map([...grids].filter(([, [first]]) => !this.#page.body.contains(first!)));
    const gainedTwo = ([name, cells]: [string, string[]]): boolean =>
      cells.filter((cell, at) => cell !== boards[name]![at]).length === 2;
    return Object.fromEntries(Object.entries(boardsOn(this.#page, gone)).filter(gainedTwo));
  }

  #takeScene(waitsForLine: boolean): void {
    if (this.scene) return;
    const { boards, grids, controls } = screenOf(this.#page);
    // A search that was cut off has left its trial marks behind.
    if (!this.shortcuts.isSearching()) this.#keep({ ...this.#boardsTakenAway(), ...boards });
    [this.spent, this.steps] = [this.#round.steps - this.steps, -1];
    this.scene = {
      boards: this.#frames,
      prompt: waitsForLine ? this.#written : undefined,
      grids,
      controls,
      searched: this.#searched,
      random: this.dice.draws > 0,
      programError: this.#error,
    };
  }
}
