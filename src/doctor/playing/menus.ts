// Goes through a game's menus to its seats.
import { MOST_CHOICES, MOST_SEATS } from '../limits.ts';
import { type ChoiceKind, type MenuChoice, nameOfChoice } from './choices.ts';
import { clickMenu } from './clicked-menus.ts';
import { seatOfOtherSide } from './other-side.ts';
import { meetsSearch, type Seat, seatAt, sideAt, viewsAt } from './seat.ts';
import type { Reached, Sitting } from './sitting.ts';
import { answerMenu } from './typed-menus.ts';

/** `made` are the choices so far, and `seen` names what has been dealt with. `sit` and `choose` say whether they found a seat. */
export interface MenuWalk {
  sitting: Sitting;
  sit: (at: Reached, made: MenuChoice[]) => boolean;
  choose: (from: Reached, made: MenuChoice[], choice: MenuChoice, seen: Set<string>) => boolean;
  isOver: () => boolean;
}

/** If it was seen with either mark, to choose one does not decide who begins. */
function tookBothMarks(sitting: Sitting, seats: Seat[]): boolean {
  const marksAt = (seat: Seat): string[] => [...viewsAt(sitting, seat, 1)[0]!.marks];
  const [first = [], ...others] = seats.map(marksAt);
  return others.some((marks) => marks.every((mark) => !first.includes(mark)));
}

/** Whether only the choice of who begins sets two seats apart. A program may then play one of its sides by rules alone. */
function isOtherOrder(sitting: Sitting, seat: Seat, known: Seat): boolean {
  const rest = ({ choices }: Seat): string =>
    choices.map((choice) => (choice.kind === 'turn' ? 'turn' : nameOfChoice(choice))).join();
  return rest(seat) === rest(known) && sideAt(sitting, seat) !== sideAt(sitting, known);
}

/** `offersSides` says whether a menu let a person choose who begins, or a mark that may decide it. */
export function findSeats(
  sitting: Sitting,
  onSeat: (seat: Seat) => void,
): { seats: Seat[]; offersSides: boolean } {
  const seats: Seat[] = [];
  const unsearched: Seat[] = [];
  const kinds = new Set<ChoiceKind>();

  const goOn = (at: Reached, made: MenuChoice[], seen: Set<string>): boolean =>
    (at.scene.prompt === undefined ? clickMenu : answerMenu)(walk, at, made, seen);
  const walk: MenuWalk = {
    sitting,
    isOver: () => seats.length >= MOST_SEATS || sitting.isSpent(),
    sit(at, made) {
      const seat = !walk.isOver() && seatAt(sitting, at, made);
      if (!seat) return false;
      if (!meetsSearch(sitting, seat)) {
        unsearched.push(seat);
        return false;
      }
      seats.push(seat);
      sitting.withoutCounting(() => onSeat(seat));
      return true;
    },
    choose(from, made, choice, seen) {
      if (walk.isOver() || made.length >= MOST_CHOICES) return false;
      kinds.add(choice.kind);
      return goOn(sitting.after([...from.actions, choice.action], 1), [...made, choice], seen);
    },
  };

  goOn(sitting.after([], 1), [], new Set());
  const isOneSided = new Set(seats.map((seat) => sideAt(sitting, seat))).size === 1;
  // The last may have chosen the other side, in a game that takes notice only when it is restarted.
  const other =
    isOneSided &&
    (seatOfOtherSide(sitting, seats[0]!) ||
      (seats.length > 1 && seatOfOtherSide(sitting, seats.at(-1)!)) ||
      unsearched.find((seat) => isOtherOrder(sitting, seat, seats[0]!)));
  const offersSides = kinds.has('turn') || (kinds.has('mark') && !tookBothMarks(sitting, seats));
  return { seats: other ? [...seats, other] : seats, offersSides };
}
