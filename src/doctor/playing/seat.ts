// A place where a person can play against a program's search.
import type { Cell } from '../../engine/games/tic-tac-toe/rules.ts';
import type { WayIn } from '../answers.ts';
import type { PlayerAction } from '../hosts/game.ts';
import type { MenuChoice } from './choices.ts';
import { type Keypad, keypadsAt } from './keypads.ts';
import type { Reached, Sitting } from './sitting.ts';
import { type View, viewsOf } from './views.ts';

export interface Seat {
  choices: MenuChoice[];
  /** The choices, with each "press Enter" between them. */
  actions: PlayerAction[];
  keypad: Keypad;
  /** The actions hold one whole game, and this is the next. */
  isRematch?: boolean;
}

export const wayTo = ({ choices, isRematch }: Seat): WayIn => ({
  choices: choices.map(({ label }) => label),
  ...(isRematch && { isRematch }),
});

export function viewsAt(sitting: Sitting, { actions, keypad }: Seat, seed: number): View[] {
  const start = sitting.after(actions, seed);
  const press = (key: Cell): Reached =>
    sitting.after([...start.actions, ...keypad[key - 1]!], seed);
  return viewsOf(start.scene, (key) => press(key).scene);
}

/** The side that the program takes. */
export const sideAt = (sitting: Sitting, seat: Seat): 'X' | 'O' =>
  viewsAt(sitting, seat, 1)[0]!.opening ? 'X' : 'O';

/** Its first replies may be known by heart, so later ones are looked at too. Or the whole game is searched before it begins. */
export function meetsSearch(sitting: Sitting, { actions, keypad }: Seat): boolean {
  const firsts = keypad.map((key) => sitting.after([...actions, ...key], 1));
  const second = (first: Reached): boolean =>
    keypad.some((key) => sitting.startsSearch([...first.actions, ...key]));
  const later = (keys: Keypad): boolean =>
    keys.some((_, at) => sitting.startsSearch([...actions, ...keys.slice(0, at + 1).flat()]));
  const searchesAhead = (): boolean =>
    [[], actions].some((done) => sitting.after(done, 1).scene.searched);
  return (
    firsts.some(({ scene }) => scene.searched) ||
    firsts.slice(0, 2).some(second) ||
    searchesAhead() ||
    [keypad, [...keypad].reverse()].some(later)
  );
}

/** The seat here, if a game can begin in which something replies. */
export function seatAt(
  sitting: Sitting,
  { actions, scene }: Reached,
  choices: MenuChoice[],
): Seat | undefined {
  return keypadsAt(scene, sitting.namedKeypads)
    .map((keypad) => ({ choices, actions, keypad }))
    .find((one) => !sitting.isSpent() && viewsAt(sitting, one, 1).length > 0);
}

/** The same seat without a last click on "Start", if a game on the same side has begun by then. */
export function seatBeforeStart(sitting: Sitting, seat: Seat): Seat | undefined {
  const last = seat.choices.at(-1);
  if (last?.kind !== 'start' || !('click' in last.action) || seat.isRematch) return undefined;
  const before = sitting.after(seat.actions.slice(0, -1), 1);
  const earlier = seatAt(sitting, before, seat.choices.slice(0, -1));
  const isAlike =
    earlier && meetsSearch(sitting, earlier) && sideAt(sitting, earlier) === sideAt(sitting, seat);
  return isAlike ? earlier : undefined;
}
