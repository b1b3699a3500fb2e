// Clicks through a page's or a window's settings until a game can begin.
import { isHard, isUnbeatable, strengthOf } from '../level-words.ts';
import { MOST_CHOICES } from '../limits.ts';
import {
  type ChoiceKind,
  choicesOn,
  hardestOf,
  isOrder,
  isPerson,
  listOf,
  type MenuChoice,
  nameOfChoice,
  namesPerson,
  startsAgain,
} from './choices.ts';
import type { MenuWalk } from './menus.ts';
import type { Reached, Sitting } from './sitting.ts';

/** Settings are made in this order, and the game is started last. */
const ORDER: ChoiceKind[] = ['opponent', 'size', 'level', 'mark', 'turn', 'start'];
const MOST_OF_A_KIND = 4;

/** One button may step through the levels. This gives each of its labels, with where it shows. */
function stepsOf(
  sitting: Sitting,
  start: Reached,
  first: MenuChoice,
): { at: Reached; choice: MenuChoice }[] {
  const steps = [{ at: start, choice: first }];
  for (const { at } of steps) {
    const next = sitting.after([...at.actions, first.action], 1);
    const choice = choicesOn(next.scene).find(
      ({ action }) => JSON.stringify(action) === JSON.stringify(first.action),
    );
    if (choice?.label === first.label) return steps;
    const isNew = choice && steps.every((step) => step.choice.label !== choice.label);
    if (isNew && steps.length < MOST_CHOICES) steps.push({ at: next, choice });
  }
  // If it never comes round again, what follows may be another button on another screen.
  return steps.every(({ choice }) => choice.kind === 'level') ? steps : steps.slice(0, 1);
}

/** A lone mark with one button beside it is one of a pair, whatever picture the other has. */
function withOtherMark(offered: MenuChoice[], marks: MenuChoice[]): MenuChoice[] {
  const beside = offered.filter((one) => one !== marks[0] && listOf(one) === listOf(marks[0]!));
  const isPair = marks.length === 1 && beside.length === 1 && beside[0]!.kind === 'other';
  return isPair ? [...marks, { ...beside[0]!, kind: 'mark' }] : marks;
}

/** One word that follows "Hard" in the same list may be a harder level, whatever it is called. */
function levelBeyond(offered: MenuChoice[], hardest: MenuChoice): MenuChoice | undefined {
  const next = offered[offered.indexOf(hardest) + 1];
  const isBeside = next?.kind === 'other' && listOf(next) === listOf(hardest);
  return isBeside && !isUnbeatable(hardest.label) && /^\p{L}+$/u.test(next.label)
    ? { ...next, kind: 'level' }
    : undefined;
}

/** Whether a choice puts one mark on a board, as "Computer" does if it means who begins. */
function opensGame(sitting: Sitting, at: Reached, { action }: MenuChoice): boolean {
  const { boards } = sitting.after([...at.actions, action], 1).scene;
  return Object.entries(at.scene.boards).some(([name, frames]) => {
    const [before, now] = [frames.at(-1), boards[name]?.at(-1)];
    return before?.filter((cell, place) => now && cell !== now[place]).length === 1;
  });
}

/** A choice that opens the game, or takes other settings off the screen as "New game (vs CPU)" does, waits for them. */
function kindToChoose(
  sitting: Sitting,
  at: Reached,
  offered: MenuChoice[],
): ChoiceKind | undefined {
  const firsts = ORDER.flatMap((kind) => offered.find((choice) => choice.kind === kind) ?? []);
  const settings = firsts.filter(({ kind }) => kind !== 'start');
  function keepsOthers(choice: MenuChoice): boolean {
    const { action, kind } = choice;
    if (opensGame(sitting, at, choice)) return false;
    const left = choicesOn(sitting.after([...at.actions, action], 1).scene);
    return settings.every(
      (other) => other.kind === kind || left.some((one) => one.kind === other.kind),
    );
  }
  return ((settings.length > 1 && settings.find(keepsOthers)) || firsts[0])?.kind;
}

export function clickMenu(
  walk: MenuWalk,
  at: Reached,
  made: MenuChoice[],
  seen: Set<string>,
): boolean {
  const { sitting, sit, choose, isOver } = walk;
  const offered = choicesOn(at.scene).filter((choice) => !seen.has(nameOfChoice(choice)));
  const kind = kindToChoose(sitting, at, offered);
  if (!kind && sit(at, made)) return true;

  const alike = offered.filter((choice) => choice.kind === (kind ?? 'other'));
  const group = kind === 'mark' ? withOtherMark(offered, alike) : alike;
  const passed = new Set([...seen, ...group.map(nameOfChoice)]);
  const take = (choice: MenuChoice): boolean => choose(at, made, choice, passed);
  const pass = (): boolean => !isOver() && clickMenu(walk, at, made, passed);
  if (!kind) {
    // "Two players" may say how things stand, on a switch that changes them.
    const switches = offered.filter(
      (choice) => choice.kind === 'unwanted' && namesPerson(choice.label),
    );
    const flip = (choice: MenuChoice): boolean =>
      choose(at, made, choice, new Set([...passed, nameOfChoice(choice)]));
    return group.slice(0, 2 * MOST_OF_A_KIND).some(take) || switches.some(flip);
  }
  if (kind === 'level' && group.length > 1) {
    const hardest = hardestOf(group);
    // Each player may have a list of levels, and only one of them is the machine's.
    const twins = hardest.filter(({ label }) => label === hardest[0]!.label);
    const beyond = levelBeyond(offered, hardest[0]!);
    const goesBeyond = (): boolean => {
      const next = sitting.after([...at.actions, hardest[0]!.action], 1);
      return choose(
        next,
        [...made, hardest[0]!],
        beyond!,
        new Set([...passed, nameOfChoice(beyond!)]),
      );
    };
    // Such as a switch for an imperfect player, which is best left alone.
    if (strengthOf(hardest[0]!.label) === 1) return pass() || hardest.some(take);
    if (twins.length === 2) return twins.filter(take).length > 0 || pass();
    return (!!beyond && goesBeyond()) || hardest.some(take) || pass();
  }
  if (kind === 'level') {
    const steps = stepsOf(sitting, at, group[0]!);
    // A slider's label ends in its highest value.
    const goesUp = isHard(group[0]!.label) || /\d$/.test(group[0]!.label);
    if (steps.length === 1) return goesUp ? take(group[0]!) || pass() : pass() || take(group[0]!);
    const choices = steps.map(({ choice }) => choice);
    const [hardest] = hardestOf(choices);
    const clicks = (choices.indexOf(hardest!) + Number(isOrder(hardest!.label))) % steps.length;
    const done = new Set([...seen, ...choices.map(nameOfChoice)]);
    return clickMenu(walk, steps[clicks]!.at, [...made, ...choices.slice(0, clicks)], done);
  }
  // A new level may need a new game. Otherwise, to start again may only undo what was chosen.
  const last = made.at(-1);
  if (group.every(({ label }) => startsAgain(label)) && last?.kind !== 'level')
    return pass() || group.some(take);
  const options = group.slice(0, MOST_OF_A_KIND);
  if (kind === 'start' && last?.kind === 'level') {
    const unsure = made.with(-1, { ...last, mayNotHold: true });
    return options.some(take) || (!isOver() && clickMenu(walk, at, unsure, passed));
  }
  // Each player may have a "Human" and a "Computer" of its own, and then one of each is chosen.
  const persons = kind === 'opponent' ? offered.filter(({ label }) => isPerson(label)) : [];
  function seatMachine(machine: MenuChoice, place: number): boolean {
    const other: MenuChoice = { ...persons[1 - place]!, kind: 'turn' };
    const next = sitting.after([...at.actions, other.action], 1);
    const done = new Set([...passed, ...persons.map(nameOfChoice)]);
    return choose(next, [...made, other], machine, done);
  }
  const arePairs =
    persons.length === 2 && group.length === 2 && group[0]!.label === group[1]!.label;
  if (arePairs && group.filter(seatMachine).length > 0) return true;
  // "Computer" beside "Human" may be the opponent, or the one who begins.
  const [person] = persons;
  if (person) {
    passed.add(nameOfChoice(person));
    const both = [options.some(take), take({ ...person, kind: 'turn' })];
    return both.includes(true) || pass();
  }
  const maySetSide =
    kind === 'mark' ||
    kind === 'turn' ||
    (kind === 'opponent' && opensGame(sitting, at, options[0]!));
  if (!maySetSide) return options.some(take) || pass();
  // To leave a lone switch as it is, is a choice too.
  const taken = options.filter(take).length;
  return (taken < 2 && pass()) || taken > 0;
}
