// Learns from a program how it is called.
import type { CodeLanguage } from '../../runtime/code-language.ts';
import type { Called, Program, ProgramError, Setting } from '../hosts/host.ts';
import { isHard, isWeak } from '../level-words.ts';
import type { Sides } from './adapter.ts';
import { NUMPY } from './arrays.ts';
import { partsOf } from './board-form.ts';
import { type CallGraph, hasSearchName } from './call-graph.ts';
import { entriesOf, type Entry } from './entries.ts';
import { alwaysGambles, onlyPicksByLot } from './gamblers.ts';
import { type Judged, judgeWays } from './judge-ways.ts';
import { levelsFor } from './levels.ts';
import {
  isTurnedRound,
  machineMarkOf,
  type MarkPair,
  markPairsOf,
  placedMarkOf,
  symbolsOf,
} from './marks.ts';
import { carelessCallerOf, isSlip } from './slips.ts';
import { BOTH_SIDES, errorsIn, soundSides, type Trial } from './trial.ts';
import { waysToCall } from './ways.ts';

/** What the reader has put right. A function is known by its line. */
export interface Corrections {
  line?: number | undefined;
  sides?: Sides | undefined;
  marks?: MarkPair | undefined;
}

export interface Learned {
  entry: Entry;
  setting: Setting;
  pairs: MarkPair[];
  /** A name that the search uses and the program does not have. */
  missing: string | undefined;
  /** Without a judgement, the best try, from which the reader can start. */
  found: Judged | Trial | undefined;
  /** A function that leads to this one, and that mostly gave legal moves, but poor ones. */
  passedOver?: string;
}

const MOST_FUNCTIONS = 12;
/** Once they are spent, each function that is left gets only its likeliest few. */
const MOST_WAYS_IN_ALL = 500;
/** A try that hangs, or nearly does, takes as long as hundreds of others. After these, a function gets only one way. */
const MOST_HANGS = 60;

export const settingOf = (
  graph: CallGraph,
  { definition, search, stopsEarly = false }: Entry,
): Setting => ({
  beside: definition,
  stopsEarly,
  searches: search,
  traced: graph
    .reach([definition])
    .filter((one) => graph.reach([one]).some((reached) => search.includes(reached))),
});

export const isJudged = (found: Learned['found']): found is Judged => !!found && 'trial' in found;

export const trialOf = (found: Learned['found']): Trial | undefined =>
  isJudged(found) ? found.trial : found;

const isSound = (found: Learned['found']): boolean => isJudged(found) && found.sound;

const returnsMoves = ({ trial, place, sides }: Judged): boolean =>
  place.source === 0 &&
  BOTH_SIDES.every((side) => !sides.includes(side) || trial.sides[side].legal === 1);

const isSettled = (found: Learned['found']): boolean =>
  isSound(found) || (isJudged(found) && found.doubts.length === 0);

/** A sound search behind such a function does not make the program sound. */
const gamblesAtHardest = (found: Learned['found']): boolean =>
  isJudged(found) &&
  found.doubts.some(({ doubt }) => doubt === 'random') &&
  [...found.trial.way.fillings.values()].some((one) => typeof one === 'string' && isHard(one));

function callsIn(found: Learned['found']): Called[] {
  const trial = trialOf(found);
  return BOTH_SIDES.flatMap((side) => trial?.sides[side].calls ?? []);
}

const hasSearched = (found: Learned['found']): boolean =>
  callsIn(found).some(({ searched }) => searched);

/** Stopped after its search, it had taken nothing from that, so it may misread what the search gives. */
function keepsNothing({ entry, found }: Learned): boolean {
  const kept = callsIn(found).flatMap((one) =>
    'value' in one && one.searched ? partsOf(partsOf(one.value)[0]?.[1]) : [],
  );
  return !!entry.stopsEarly && kept.length > 0 && kept.every(([, value]) => value === null);
}

/** It may choose some moves by rules of its own, unless it is an easy level. */
function movesPoorly({ entry, found }: Learned): boolean {
  const trial = trialOf(found);
  if (!trial || isWeak(entry.definition.name) || soundSides(trial).length > 0) return false;
  const isRuled = ({ searched, random }: Called): boolean => !searched && !random;
  return BOTH_SIDES.some(
    (side) => trial.sides[side].legal > 0.6 && trial.sides[side].calls.some(isRuled),
  );
}

/** The first error that a way of calling met, if it met one. */
export function errorIn(found: Learned['found']): ProgramError | undefined {
  return errorsIn(callsIn(found))[0];
}

export function learnCall(
  program: Program,
  folder: CallGraph,
  language: CodeLanguage,
  corrections: Corrections,
): Learned | undefined {
  const all = entriesOf(folder);
  const choosersOf = ({ search }: Entry): Entry[] =>
    all.filter((one) => one.search === search && !search.includes(one.definition));

  const isInUse = ({ search }: Entry): boolean => folder.inUse.includes(search[0]!);

  const budget = { ways: MOST_WAYS_IN_ALL, hangs: MOST_HANGS };
  function learn(entry: Entry, task: 'move' | 'score'): Learned {
    const graph = folder.around(entry.definition);
    const setting = settingOf(graph, entry);
    const prepare = (adapter: string): ReturnType<Program['prepare']> =>
      program.prepare(adapter, setting);
    const symbols = symbolsOf(graph, graph.reach([entry.definition]));
    const pairs = markPairsOf(symbols);
    const levelsOf = (name: string): string[] =>
      levelsFor(graph, graph.reach([entry.definition]), name, symbols.anywhere);
    const planning = { graph, entry, language, task, levelsOf, marks: pairs.slice(0, 4).flat() };
    const { waysWith, playedWith, missing } = waysToCall({
      planning,
      program,
      prepare,
      symbols,
      marks: pairs[0]!,
    });
    const sides = task === 'move' ? corrections.sides : undefined;
    const namedCallers = graph
      .callsOf(entry.definition.name)
      .filter(({ caller }) => caller.name && !entry.search.includes(caller)).length;
    const inside = graph.reach(entry.search);
    const judging = {
      task,
      prepare,
      symbols,
      sides,
      called: entry.definition,
      inside,
      isInner:
        entry.search.includes(entry.definition) && choosersOf(entry).length + namedCallers > 0,
      hasCaller: graph.definitions.some(
        (one) => one !== entry.definition && graph.reach([one]).includes(entry.definition),
      ),
      canStopEarly:
        !entry.stopsEarly &&
        all.some((one) => one.definition === entry.definition && one.stopsEarly),
      isGambling: alwaysGambles(graph, entry.definition),
      onlyPicks: onlyPicksByLot(graph, entry.definition),
      isSlip: (error: ProgramError) => isSlip(graph, inside, error),
      budget,
      placedMark: placedMarkOf(
        graph,
        (entry.stopsEarly ? entry.search : [entry.definition]).map(({ name }) => name),
      ),
      machineMark: machineMarkOf(graph, graph.reach([entry.definition])),
    };
    const judge = (some: MarkPair[]): Learned['found'] => judgeWays(waysWith(some), judging);

    const usual = corrections.marks
      ? [corrections.marks]
      : pairs.filter((pair) => !isTurnedRound(pair));
    let found = judge(usual);
    if (!isSound(found)) {
      const played = judgeWays(playedWith(usual.slice(0, 4)), judging);
      if (isSound(played) || (isSettled(played) && !isSettled(found))) found = played;
    }
    if (!isSound(found) && !corrections.marks && pairs.slice(0, 2).some(isTurnedRound)) {
      const turned = judge(pairs.slice(0, 2).filter(isTurnedRound));
      // With the marks exchanged, one side may do well by luck. If both do, O starts its games.
      const startsWithO = isJudged(turned) && turned.sound && turned.sides === 'XO';
      const isBetter =
        !isSettled(found) && isSettled(turned) && (isSound(turned) || !isJudged(found));
      if (startsWithO || isBetter) found = turned;
    }
    const isRefused = callsIn(found).some(({ touched }) => touched.includes(NUMPY));
    return { entry, setting, pairs, missing: isRefused ? NUMPY : missing, found };
  }

  const entries = all
    .filter(({ definition }) => definition.line === (corrections.line ?? definition.line))
    .slice(0, MOST_FUNCTIONS);
  const scorers = entries.filter(({ definition, search }) => search.includes(definition));
  const attempts: Learned[] = [];
  for (const [task, among] of [
    ['move', entries],
    ['score', scorers],
  ] as const)
    for (const entry of among) {
      // Every function that leads to this search would lack the same thing, and a game's loop is no substitute.
      const lacking = attempts.filter(({ missing }) => missing).map((one) => one.entry.search);
      if (lacking.includes(entry.search) || (lacking.length > 0 && !hasSearchName(entry.search)))
        continue;
      // Once a function has played one side rightly, only one that does better can take its place.
      // Nor does a part of a function, which is all that runs if it is stopped early, answer for the whole.
      const isAnswered = (one: Learned): boolean =>
        one.entry.search === entry.search &&
        isJudged(one.found) &&
        (soundSides(one.found.trial).length > 0 ||
          (task === 'move' &&
            one.entry.definition === entry.definition &&
            returnsMoves(one.found)));
      const isMatched = attempts.some(isAnswered);
      const attempt = learn(entry, task);
      const { found } = attempt;
      // A search that the program itself starts, and that failed, is not made good by another.
      const rival = attempts.find(
        (one) =>
          one.entry.search !== entry.search &&
          ((!!one.found && hasSearchName(one.entry.search)) ||
            (isInUse(one.entry) && !isInUse(entry))),
      );
      const choosers = choosersOf(entry);
      attempts.push(attempt);
      if (!isJudged(found) || (isMatched && !found.sound)) continue;
      if (rival) found.doubts.push({ doubt: 'other-search', name: rival.entry.definition.name });
      // However well it plays when it is called rightly, the program's own game may never get that far.
      const careless =
        language === 'python' &&
        carelessCallerOf(folder.around(entry.definition), entry.definition);
      if (careless && !corrections.line)
        found.doubts.push({ doubt: 'chooser', name: careless.name });
      const misreader = attempts.find((one) => choosers.includes(one.entry) && keepsNothing(one));
      if (task === 'move' && misreader && !choosers.includes(entry) && !corrections.line)
        found.doubts.push({ doubt: 'chooser', name: misreader.entry.definition.name });
      const ruled = attempts.find(
        (one) =>
          one.entry.definition !== entry.definition &&
          folder.reach([one.entry.definition]).includes(entry.definition) &&
          movesPoorly(one),
      );
      if (ruled) attempt.passedOver = ruled.entry.definition.name;
      if (task === 'score' && choosers.length > 0 && !corrections.line) {
        // One that searched and gave no move may be at fault itself, however good the scores are.
        const failed = attempts.some(
          (one) => choosers.includes(one.entry) && hasSearched(one.found),
        );
        const { name } = choosers[0]!.definition;
        found.doubts.push({ doubt: failed ? 'chooser' : 'scores-only', name });
      }
      if (isSettled(found))
        return (
          attempts.find((one) => choosers.includes(one.entry) && gamblesAtHardest(one.found)) ??
          attempts.find((one) => task === 'score' && choosers.length > 0 && isJudged(one.found)) ??
          attempt
        );
    }
  return (
    attempts.find(({ found }) => isJudged(found)) ??
    attempts.find(({ missing }) => missing) ??
    attempts.find(({ found }) => found) ??
    attempts[0]
  );
}
