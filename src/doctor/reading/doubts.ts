import type { Mark } from '../../engine/game.ts';
import { AS_A_VALUE, type Called } from '../hosts/host.ts';
import { type CallSite, type Definition, holdsLine } from '../hosts/outline.ts';
import type { AnswerPlace } from './answer-places.ts';
import { partsOf } from './board-form.ts';
import { isLetter } from './marks.ts';
import { type Filling, isPassedEach, MINE, type Slot, THEIRS } from './slots.ts';
import {
  errorsIn,
  neverEnds,
  probesFor,
  type SideResult,
  soundSides,
  type Trial,
} from './trial.ts';
import type { Judging } from './judging.ts';
import { followsTurn, type SidesPlayed } from './sides-played.ts';

/** Why a bad result might come from the way of calling, and not from the program. */
export interface Doubt {
  doubt:
    | 'value'
    | 'depth-limit'
    | 'unconfirmed'
    | 'stand-in'
    | 'random'
    | 'clock'
    | 'side'
    | 'order'
    | 'either-mark'
    | 'other-turn'
    | 'off-board'
    | 'own-rules'
    | 'set-up'
    | 'zero'
    | 'stalls'
    | 'answer'
    | 'scores-only'
    | 'chooser'
    | 'level'
    | 'lines'
    | 'variant'
    | 'plays-on'
    | 'unlike-its-game'
    | 'other-search';
  name?: string;
  /** It falls if a call hangs even when it is given all the steps of the check. */
  unlessEndless?: true;
}

/** The rest of a loop with no body, which only pauses. */
const PAUSES = String.raw`[^\n;{:()]*(?:;?\s*\)\s*(?:;|\{\s*\})|:\s*pass\b)`;
/** As in `time.time() - start > limit`. The doctor's clock may give it less time than its own computer does. */
const WATCHES_CLOCK = new RegExp(
  String.raw`\b(?:time|perf_counter|monotonic|now)\(\)[^\n;{:]*[<>](?!${PAUSES})`,
);

/** React sets a state only for the next render, and its stand-in does so at once. */
const setsState = (run: Definition[]): boolean =>
  run
    .flatMap(({ calls }) => calls)
    .some(({ callee }) => /^set[A-Z]/.test(callee) && run.every(({ name }) => name !== callee));

/** What it asks only after its search, as to place the right mark, has no part in the move. */
function asksTurnFirst({ text, calls }: Definition, inside: Definition[]): boolean {
  const lineOf = ({ callee }: CallSite): number =>
    text.split('\n').findIndex((line) => line.includes(`${callee}(`));
  const searching = calls.filter(({ callee }) =>
    inside.some(({ name }) => name === callee.replace(/^\./, '')),
  );
  const isOfTurn = ({ callee }: CallSite): boolean => /player|turn|count/i.test(callee);
  const others = searching.filter((call) => !isOfTurn(call));
  const last = others.length > 0 ? Math.max(...others.map(lineOf)) : Infinity;
  return calls.some((call) => isOfTurn(call) && lineOf(call) <= last);
}

/** Whether the side on which it fails may be one that its game never asks it to play. */
function isOneSided({ way, sides }: Trial, { called, inside, hasCaller }: Judging): boolean {
  // Nearly every program plays O, and one that never does would do far worse than this.
  if (sides.O.right < 1 && sides.O.right > 0.6) return false;
  const knowsTurn = followsTurn(way) || inside.includes(called) || asksTurnFirst(called, inside);
  const given = [...way.fillings.values()];
  const mayPlayOne = hasCaller || sides.O.right === 1;
  return (
    (!knowsTurn && mayPlayOne) ||
    // What a caller puts in the fields of an object is not read.
    (hasCaller && called.parameters.some(({ keys }) => keys)) ||
    [...way.fillings].some(([slot, filling]) => slot.mayBeOneSided && filling !== null) ||
    // A person may choose a letter and still begin, and more than this variable may change with it.
    way.variables.some((slot) => way.fillings.get(slot) === MINE) ||
    // One mark follows the turn and the other stays, so that on one side the two are the same.
    ([MINE, THEIRS].filter((mark) => given.includes(mark)).length === 1 &&
      way.marks.some((mark) => isLetter(mark) && given.includes(mark)))
  );
}

/** A loop leaves its last try in a variable too, which is a legal move and a poor one. */
const isLeftOver = ({ way }: Trial, place: AnswerPlace): boolean =>
  way.plan.stopsEarly &&
  (place.kind === 'board' ||
    !/best|move|cho|pick|opt|mejor/i.test('row' in place ? place.row : place.path));

/** It gives an entry for each free cell, most likely with its score, and leaves the choice to its caller. */
function listsEveryMove({ calls }: SideResult, side: Mark, place: AnswerPlace): boolean {
  const probes = probesFor(side, 'move');
  const isWhole = (called: Called, at: number): boolean =>
    'value' in called && partsOf(partsOf(called.value)[0]?.[1]).length === probes[at]!.moves.length;
  return place.source === 0 && calls.length === probes.length && calls.every(isWhole);
}

/** Whether a search compares its depth with a name, as in `depth > strength`. */
export function limitsDepth({ name }: Slot, inside: Definition[]): boolean {
  const [depth, sign] = [String.raw`\b(?:depth|ply|level)\b`, String.raw`\s*(?:[<>]=?|===?)\s*`];
  const limit = String.raw`\b[\w.]*(?<!\w)${name.match(/\w+/g)?.at(-1)}\b`;
  const comparison = new RegExp(`${depth}${sign}${limit}|${limit}${sign}${depth}`, 'i');
  return inside.some(({ text }) => comparison.test(text));
}

/** `place` is where the answer is taken to be, and `isLegal` says whether legal moves were found there. */
export function doubtsOf(
  { trial, sides, isConfirmed }: SidesPlayed,
  { place, isLegal }: { place: AnswerPlace | undefined; isLegal: boolean },
  judging: Judging,
): Doubt[] {
  const { called, inside, task, canStopEarly, symbols, sides: chosen } = judging;
  const results = sides.map((side) => trial.sides[side]);
  const calls = results.flatMap((result) => result.calls);
  const fillings = [...trial.way.fillings];
  // A mark that is passed in just once is seen on the board when the search is watched.
  // A number that never changes, though, may be used as a count while the search places its own.
  const isSeen = (slot: Slot, filling: Filling): boolean =>
    (!slot.isGuess ||
      trial.way.marks.every(isLetter) ||
      (!trial.way.fixed && sides.length === 2)) &&
    filling === MINE &&
    fillings.filter(([, other]) => other === MINE).length === 1;
  // Past the first two, a value was reached by trying, and the program's text does not speak for it.
  const isGuessed = ([slot, filling]: [Slot, Filling]): boolean =>
    (!!slot.isGuess || slot.fillings.indexOf(filling) > 1) &&
    !isSeen(slot, filling) &&
    !(filling === null && slot.hasDefault);
  // A mark in a place where the program itself passes only other words, such as "human".
  const isMisplaced = ([{ passed = [] }, filling]: [Slot, Filling]): boolean =>
    (filling === MINE || filling === THEIRS) &&
    passed.length > 0 &&
    passed.every((one) => /^"\w\w/.test(one) && !trial.way.marks.includes(one));
  // Two variables that were given one mark may be those of the two players.
  const [, twin] = fillings.filter(
    ([slot, filling]) => filling === MINE && trial.way.variables.includes(slot),
  );
  const lacksRival = !fillings.some(([, filling]) => filling === THEIRS);
  const [guessed] =
    fillings.find(isGuessed) ?? fillings.find(isMisplaced) ?? (lacksRival ? twin : undefined) ?? [];
  const [limit] = fillings.find((one) => isGuessed(one) && limitsDepth(one[0], inside)) ?? [];
  const isInside = (line = 0): boolean =>
    [...(canStopEarly ? [] : [called]), ...inside].some((one) => holdsLine(one, line));
  const hasStrayError = errorsIn(calls).some(
    ({ kind, line, inAdapter }) =>
      inAdapter ||
      kind === 'input' ||
      !isInside(line) ||
      (kind === 'thrown' && trial.way.plan.objects.length > 0),
  );
  // If no call gets past something that is unset or of the wrong type, the game's own start may be
  // what sets it.
  const lacksItsStart =
    calls.every((one) => 'programError' in one) &&
    errorsIn(calls).some(({ detail }) => /undefined|null|NoneType|^TypeError/.test(detail));
  // A record that was made up may lack anything, and an object what its game would have set.
  const { takesRecord, objects } = trial.way.plan;
  const lacksAField = !isLegal && (takesRecord || objects.length > 0);
  // Players that are told their numbers will place any, though the rules may count on certain ones.
  const lacksItsMarks =
    objects.some(({ rivalOf }) => rivalOf) &&
    /^-?\d/.test(trial.way.marks[0]) &&
    !fillings.some(([slot]) => isPassedEach(slot, trial.way.marks));
  // A search that never ends cannot be watched, so the program's own words must do.
  const isPlainlyEndless =
    results.every(neverEnds) &&
    [...trial.way.marks, trial.way.form.blank].every((code) =>
      symbols.anywhere.includes(code as string),
    );
  const drawsLots =
    task === 'move' &&
    !judging.isGambling &&
    !(judging.onlyPicks && calls.every(({ searched }) => searched)) &&
    results.some(({ right }) => right < 1) &&
    calls.some(({ random }) => random) &&
    !inside.some(({ text }) => /random|shuffle/i.test(text));
  const leansOnStandIn =
    calls.some(({ touched }) => touched.includes(AS_A_VALUE)) ||
    (trial.dirty && setsState([called, ...inside]));
  // A cell that is taken may be a free one, counted in another way. And a move that is not on the
  // board may have been cleared from it, when it ended the game.
  const isAstray = ({ taken, legal }: SideResult): boolean =>
    taken > 0.1 || (canStopEarly && legal < 1 && place!.source > 0);

  const found: (Doubt | false | undefined)[] = [
    limit && { doubt: 'depth-limit', name: limit.name },
    guessed && guessed !== limit && { doubt: 'value', name: guessed.name },
    leansOnStandIn && { doubt: 'stand-in' },
    drawsLots && { doubt: 'random' },
    [called, ...inside].some(({ text }) => WATCHES_CLOCK.test(text)) && { doubt: 'clock' },
    (hasStrayError ||
      lacksItsStart ||
      lacksAField ||
      lacksItsMarks ||
      !(isConfirmed || isPlainlyEndless)) && {
      doubt: 'unconfirmed',
    },
    // It may only have been searching an empty board of its own, which outlasts a try.
    !isConfirmed && isPlainlyEndless && { doubt: 'unconfirmed', unlessEndless: true },
    (!place ||
      isLeftOver(trial, place) ||
      (isLegal && results.some(isAstray)) ||
      (task === 'move' &&
        sides.every((side) => listsEveryMove(trial.sides[side], side, place)))) && {
      doubt: 'answer',
    },
    !chosen &&
      sides.length === 2 &&
      soundSides(trial).length === 1 &&
      isOneSided(trial, judging) && { doubt: 'side' },
  ];
  return found.filter((doubt) => !!doubt);
}
