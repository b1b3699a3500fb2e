// Goes through a game's menus to the places where a person can play against its search.
import type { Cell } from '../../engine/games/tic-tac-toe/rules.ts';
import type { PlayerAction } from '../hosts/game.ts';
import { MOST_SEATS, ROUNDS_TO_SIT } from '../limits.ts';
import {
  type MenuChoice,
  hardestOf,
  isHard,
  isOrder,
  isPerson,
  startsAgain,
  type ChoiceKind,
  kindOfChoice,
} from './choices.ts';
import { type Keypad, keypadsAt } from './keypads.ts';
import { answersTo, asksForMove, offersAnswers, questionIn } from './questions.ts';
import type { Reached, Sitting } from './sitting.ts';
import { type View, viewsOf } from './views.ts';

export interface Seat {
  choices: MenuChoice[];
  /** The choices, with each "press Enter" between them. */
  actions: PlayerAction[];
  keypad: Keypad;
}

/** Settings are made in this order, and the game is started last. */
const ORDER: ChoiceKind[] = ['opponent', 'size', 'level', 'mark', 'turn', 'start'];
const MOST_CHOICES = 7;
const MOST_OF_A_KIND = 4;
const NONSENSE = { type: '?' };

export function viewsAt(sitting: Sitting, { actions, keypad }: Seat, seed: number): View[] {
  const start = sitting.after(actions, seed);
  const press = (key: Cell): Reached =>
    sitting.after([...start.actions, ...keypad[key - 1]!], seed);
  return viewsOf(start.scene, (key) => press(key).scene);
}

const nameOf = ({ action, label }: MenuChoice): string => JSON.stringify([action, label]);

const choicesAt = ({ scene }: Reached): MenuChoice[] =>
  scene.controls.map(({ click, label }) => ({
    action: { click },
    label,
    kind: kindOfChoice(label),
  }));

/** `offersSides` says whether any menu let a person choose a mark, or who begins. */
export function findSeats(sitting: Sitting): { seats: Seat[]; offersSides: boolean } {
  const seats: Seat[] = [];
  let offersSides = false;
  const isOver = (): boolean =>
    seats.length >= MOST_SEATS || sitting.rounds() > ROUNDS_TO_SIT || sitting.hasHung();

  /** A first reply may be known by heart, so the second is looked at too. */
  function meetsSearch({ actions, keypad }: Seat): boolean {
    const firsts = keypad.map((key) => sitting.after([...actions, ...key], 1));
    const second = (first: Reached): boolean =>
      keypad.some((key) => sitting.startsSearch([...first.actions, ...key]));
    return firsts.some(({ scene }) => scene.searched) || firsts.slice(0, 2).some(second);
  }

  function sit({ actions, scene }: Reached, choices: MenuChoice[]): boolean {
    const seat = keypadsAt(scene)
      .map((keypad) => ({ choices, actions, keypad }))
      .find((one) => !isOver() && viewsAt(sitting, one, 1).length > 0);
    return !!seat && meetsSearch(seat) && seats.push(seat) > 0;
  }

  function choose(
    from: Reached,
    made: MenuChoice[],
    choice: MenuChoice,
    seen: Set<string>,
  ): boolean {
    if (isOver() || made.length >= MOST_CHOICES) return false;
    offersSides ||= choice.kind === 'mark' || choice.kind === 'turn';
    return goOn(sitting.after([...from.actions, choice.action], 1), [...made, choice], seen);
  }

  function answer(at: Reached, made: MenuChoice[], seen: Set<string>): boolean {
    const prompt = at.scene.prompt!;
    const question = JSON.stringify([questionIn(prompt), answersTo(prompt).map(nameOf)]);
    // Asked again, it did not like the last answer. Only names may be asked for twice.
    if (seen.has(question) && offersAnswers(prompt)) return false;
    const isMenu = !asksForMove(prompt) && offersAnswers(prompt);
    // A question that takes any answer would start a long search for every key.
    const maySit = (): boolean =>
      (asksForMove(prompt) || !sitting.startsSearch([...at.actions, NONSENSE])) && sit(at, made);
    if (!isMenu && maySit()) return true;
    if (seen.has(question) || (asksForMove(prompt) && !offersAnswers(prompt))) return false;

    const asked = new Set([...seen, question]);
    function say(choice: MenuChoice): boolean {
      const { type } = choice.action as { type: string };
      const spellings = new Set([type, type.toLowerCase(), type.toUpperCase()]);
      return [...spellings].some((one) =>
        choose(at, made, { ...choice, action: { type: one } }, asked),
      );
    }
    const answers = answersTo(prompt);
    const isOneEnough = !offersAnswers(prompt) || answers.some(({ kind }) => kind === 'level');
    const found = isOneEnough ? answers.some(say) : answers.filter(say).length > 0;
    return found || (isMenu && maySit());
  }

  /** One button may step through the levels. This gives each of its labels, with where it shows. */
  function stepsOf(start: Reached, first: MenuChoice): { at: Reached; choice: MenuChoice }[] {
    const steps = [{ at: start, choice: first }];
    for (const { at } of steps) {
      const next = sitting.after([...at.actions, first.action], 1);
      const choice = choicesAt(next).find(
        ({ action }) => JSON.stringify(action) === JSON.stringify(first.action),
      );
      if (choice?.label === first.label) return steps;
      const isNew = choice && steps.every((step) => step.choice.label !== choice.label);
      if (isNew && steps.length < MOST_CHOICES) steps.push({ at: next, choice });
    }
    // If it never comes round again, what follows may be another button on another screen.
    return steps.every(({ choice }) => choice.kind === 'level') ? steps : steps.slice(0, 1);
  }

  function click(at: Reached, made: MenuChoice[], seen: Set<string>): boolean {
    const offered = choicesAt(at).filter((choice) => !seen.has(nameOf(choice)));
    const kind = ORDER.find((one) => offered.some((choice) => choice.kind === one));
    if (!kind && sit(at, made)) return true;

    const group = offered.filter((choice) => choice.kind === (kind ?? 'other'));
    const passed = new Set([...seen, ...group.map(nameOf)]);
    const take = (choice: MenuChoice): boolean => choose(at, made, choice, passed);
    const pass = (): boolean => !isOver() && click(at, made, passed);
    if (!kind) return group.slice(0, 2 * MOST_OF_A_KIND).some(take);
    if (kind === 'level' && group.length > 1) return hardestOf(group).some(take) || pass();
    if (kind === 'level') {
      const steps = stepsOf(at, group[0]!);
      if (steps.length === 1)
        return isHard(group[0]!.label) ? take(group[0]!) || pass() : pass() || take(group[0]!);
      const choices = steps.map(({ choice }) => choice);
      const [hardest] = hardestOf(choices);
      const clicks = (choices.indexOf(hardest!) + Number(isOrder(hardest!.label))) % steps.length;
      const done = new Set([...seen, ...choices.map(nameOf)]);
      return click(steps[clicks]!.at, [...made, ...choices.slice(0, clicks)], done);
    }
    // A new level may need a new game. Otherwise, to start again may only undo what was chosen.
    if (group.every(({ label }) => startsAgain(label)) && made.at(-1)?.kind !== 'level')
      return pass() || group.some(take);
    const options = group.slice(0, MOST_OF_A_KIND);
    // "Computer" beside "Human" may be the opponent, or the one who begins.
    const person = kind === 'opponent' && offered.find(({ label }) => isPerson(label));
    if (person) {
      passed.add(nameOf(person));
      const both = [options.some(take), take({ ...person, kind: 'turn' })];
      return both.includes(true) || pass();
    }
    if (kind !== 'mark' && kind !== 'turn') return options.some(take) || pass();
    // To leave a lone switch as it is, is a choice too.
    const taken = options.filter(take).length;
    return (taken < 2 && pass()) || taken > 0;
  }

  const goOn = (at: Reached, made: MenuChoice[], seen: Set<string>): boolean =>
    (at.scene.prompt === undefined ? click : answer)(at, made, seen);

  goOn(sitting.after([], 1), [], new Set());
  return { seats, offersSides };
}
