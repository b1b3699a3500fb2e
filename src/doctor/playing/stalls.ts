// A game may offer to let its program begin, and then never start.
import { choicesOn, listOf, type MenuChoice } from './choices.ts';
import { type Seat, sideAt, viewsAt } from './seat.ts';
import type { Sitting } from './sitting.ts';
import { marksShown } from './views.ts';

/**
 * A choice of mark or of turn that leads to no seat, and with which in its place the way to this seat
 * ends at an empty board on which nobody can move.
 */
export function choiceThatStalls(sitting: Sitting, seats: Seat[]): MenuChoice | undefined {
  const [seat] = seats as [Seat];
  const { choices, keypad } = seat;
  const isClicked = choices.every(({ action }) => 'click' in action);
  if (!isClicked || seats.some((one) => sideAt(sitting, one) === 'X')) return undefined;
  const views = viewsAt(sitting, seat, 1);
  const taken = seats.flatMap((one) => one.choices.map(({ label }) => label));
  const actions = choices.map(({ action }) => action);

  function stalls(other: MenuChoice, place: number): boolean {
    const start = sitting.after(actions.with(place, other.action), 1);
    const pressed = keypad.map((key) => sitting.after([...start.actions, ...key], 1));
    return [start, ...pressed].every(({ scene }) => {
      const marks = marksShown(scene, views);
      // An error may come from a stand-in.
      return !scene.programError && marks.length === views.length && !marks.some(Boolean);
    });
  }

  return choices.flatMap((choice, place) =>
    choicesOn(sitting.after(actions.slice(0, place), 1).scene)
      .filter((one) => ['mark', 'turn'].includes(one.kind) && one.kind === choice.kind)
      .filter((one) => listOf(one) === listOf(choice) && !taken.includes(one.label))
      .filter((one) => stalls(one, place)),
  )[0];
}
