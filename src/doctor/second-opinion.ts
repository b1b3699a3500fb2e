// What calling a program has shown is put to its own game.
import { position } from '../engine/games/tic-tac-toe/position.ts';
import { type Answer, breaksDown, gradeOf, isBad, smallestBad, worstOf } from './answers.ts';
import { diagnose, UNSEEN } from './causes/diagnose.ts';
import { patternIn } from './causes/patterns.ts';
import type { Definition } from './hosts/outline.ts';
import { agree, mostlyAgree } from './playing/agreement.ts';
import {
  type GamesPlayed,
  type ReadProgram,
  playOwnGame,
  skipsItsSearch,
} from './playing/play-own-game.ts';
import type { Sides } from './reading/adapter.ts';
import type { Doubt } from './reading/doubts.ts';
import { isGambler } from './reading/gamblers.ts';
import { callerWithRules } from './reading/own-rules.ts';
import type { Report } from './reports.ts';

/** What calling the program has shown so far. */
export interface FirstOpinion {
  task: 'move' | 'score';
  sides: Sides;
  doubts: Doubt[];
  answers: Answer[];
}

/** Its games hold few positions, and a few failures would fit many a fault. */
const FEWEST_FAILURES = 15;
/** With fewer, it may not yet have come to the boards that were called. */
const FEWEST_TO_DISPUTE = 40;
const MILLISECONDS_BETWEEN_REPORTS = 200;

const isOfSides = ({ board }: Answer, { sides }: { sides: Sides }): boolean =>
  sides.includes(position(board).turn);

/** Whether the game so far is on course to overturn the calls, by playing worse, or soundly by other moves. */
function disputes({ answers: played }: GamesPlayed, { answers: called }: FirstOpinion): boolean {
  if (!called.some(isBad)) return worstOf(played) > worstOf(called);
  return played.length >= FEWEST_TO_DISPUTE && !played.some(isBad) && !agree(played, called);
}

/** With no `first` opinion, there are no calls whose answers those of the game would hide. */
export function playReporting(
  given: ReadProgram,
  report: Report,
  first?: FirstOpinion,
): GamesPlayed | undefined {
  let lastSent = 0;
  report({ type: 'playing', positions: 0 });
  const played = playOwnGame(given, (soFar) => {
    if (performance.now() - lastSent < MILLISECONDS_BETWEEN_REPORTS) return;
    const found = soFar();
    if (!first) report({ type: 'played', played: found });
    const isDisputed = !!first && disputes(found, first);
    report({ type: 'playing', positions: found.answers.length, isDisputed });
    lastSent = performance.now();
  });
  report({ type: 'playing', positions: undefined });
  if (!played) report({ type: 'unplayed' });
  const others = first && played?.answers.filter((answer) => !isOfSides(answer, first));
  if (others?.length) report({ type: 'other-side', positions: others.length });
  return played;
}

/** Whether enough of a game was seen for a verdict. */
export const decides = ({ isComplete, answers }: GamesPlayed): boolean =>
  isComplete || answers.some(isBad);

function giveVerdict(played: GamesPlayed, { source }: ReadProgram, report: Report): void {
  report({ type: 'played', played });
  if (played.answers.every((answer) => gradeOf(answer) === 'perfect')) return;
  const failures = played.answers.filter(isBad);
  // A move that never showed says nothing of what the search chose.
  const isTelling =
    failures.length === 0 ||
    (failures.length >= FEWEST_FAILURES &&
      failures.every(({ searched, illegal }) => searched && !illegal));
  const cause = isTelling
    ? diagnose(played.answers, { ...UNSEEN, source })
    : patternIn(played.answers);
  report({ type: 'cause', cause });
}

/** For a program that could not be called. Says whether its game could be played instead. */
export function judgeByGame(given: ReadProgram, report: Report): boolean {
  const played = playReporting(given, report);
  if (played) giveVerdict(played, given, report);
  return !!played;
}

/** Whether both are poor, in the same way and mostly by the same moves. */
function failAlike(played: Answer[], called: Answer[], task: FirstOpinion['task']): boolean {
  const [inGame, inCalls] = [played, called].map(smallestBad);
  if (!inGame || !inCalls || gradeOf(inGame) !== gradeOf(inCalls)) return false;
  return mostlyAgree(played, called, task === 'score');
}

/**
 * Either the game bears the calls out, and the check goes on with what is returned, or the verdict is
 * about the game, and has been reported.
 */
export function secondOpinion(
  given: ReadProgram,
  first: FirstOpinion,
  played: GamesPlayed | undefined,
  report: Report,
): Pick<FirstOpinion, 'sides' | 'doubts'> | 'by-game' {
  if (!played) return first;
  const isSure = first.doubts.length === 0;
  const isPlayed = (answer: Answer): boolean => isOfSides(answer, played);
  const isCovered = [...played.sides].every((side) => first.sides.includes(side));

  const isBorneOut = first.task === 'move' && agree(played.answers, first.answers);
  const isUnsettled =
    !played.answers.some(isBad) &&
    first.answers.some((answer) => !isPlayed(answer) && isBad(answer));
  // It fails on a side that its game was never seen to give it.
  if (played.mayPlayMore && isUnsettled && (isBorneOut || isSure))
    return { ...first, doubts: [...first.doubts, { doubt: 'side' }] };
  if (isBorneOut) {
    if (played.mayPlayMore && isSure) return first;
    if (isCovered) return { sides: played.sides, doubts: played.doubts };
  }
  // Only the calls can show the fault in the code.
  if (isSure && failAlike(played.answers, first.answers.filter(isPlayed), first.task)) return first;
  if (!decides(played))
    return agree(played.answers, first.answers, 0)
      ? first
      : { ...first, doubts: [...first.doubts, { doubt: 'unlike-its-game' }] };
  giveVerdict(played, given, report);
  return 'by-game';
}

/** A function that leads to the one that was called, and that takes it or leaves it by lot at its only level. A namesake is another player. */
function gamblerOver({ graph }: ReadProgram, called: Definition[]): Definition | undefined {
  return graph
    .callsOf(called[0]!.name)
    .map(({ caller }) => caller)
    .find(
      (caller) => !called.includes(caller) && isGambler(caller) && caller.name !== called[0]!.name,
    );
}

/** No easy level searches and then makes no move, or owes its mistakes to a lot that seldom comes up. */
function isUnlikeAnEasyLevel(answers: Answer[]): boolean {
  const failures = answers.filter(isBad);
  return (
    failures.some((one) => one.searched && breaksDown(one)) ||
    (failures.every(({ random, searched }) => random && !searched) && !skipsItsSearch(answers))
  );
}

/**
 * A function that played soundly may be only a part of its game, which may also take the other side,
 * draw some moves by lot, or mishandle what it is given. `called` is that function and then all that it
 * leads to. This gives a doubt that the game could not settle.
 */
export function checkRestOfGame(
  given: ReadProgram,
  first: FirstOpinion,
  played: GamesPlayed | undefined,
  called: Definition[],
  report: Report,
): Doubt | undefined {
  const [inGame, inCalls] = [worstOf(played?.answers ?? []), worstOf(first.answers)];
  // Too little of it was seen for a verdict, but enough to show that the calls were too kind.
  if (played && !decides(played) && inGame > inCalls) return { doubt: 'unlike-its-game' };
  const stalling = played?.doubts.find(({ doubt }) => doubt === 'stalls');
  if (stalling) return stalling;
  const isEasy = played?.doubts.some(({ doubt }) => doubt === 'level');
  if (isEasy && isUnlikeAnEasyLevel(played!.answers)) return { doubt: 'unlike-its-game' };
  // The calls say nothing of a side that they did not take.
  const failsElsewhere = played?.answers.some(
    (answer) => isBad(answer) && !isOfSides(answer, first),
  );
  // A game that only forgets to stop is still the one that the function serves.
  const mayBeAnother = played?.doubts.some(({ doubt }) => doubt !== 'plays-on');
  if (!played || !decides(played) || (mayBeAnother && !failsElsewhere)) {
    const gambler = gamblerOver(given, called);
    return gambler && { doubt: 'chooser', name: gambler.name };
  }
  const wasMistaken =
    !played.mayPlayMore && first.sides !== 'XO' && !played.sides.includes(first.sides);
  // Such as a game that takes a win before it asks the function, or that asks another.
  const doesBetter = inGame < inCalls && !agree(played.answers, first.answers, 0);
  // Its rules may do harm on boards that its games never reach, so only those games are vouched for.
  const hasOwnRules = !!callerWithRules(given.graph, called[0]!);
  if (wasMistaken || doesBetter || hasOwnRules || inGame > inCalls)
    giveVerdict(played, given, report);
  return undefined;
}
