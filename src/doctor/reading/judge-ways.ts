// Picks the way in which a function is meant to be called, and says how sure that is.
import { type Mark, opponent } from '../../engine/game.ts';
import type { Sides, Way } from './adapter.ts';
import { type AnswerPlace, RETURNED } from './answer-places.ts';
import { partsOf } from './board-form.ts';
import { type SideResult, soundSides, type Trial, tryWay } from './trial.ts';
import { type Doubt, doubtsOf } from './doubts.ts';
import type { Judging } from './judging.ts';
import { rankWays } from './rank-ways.ts';
import { sidesPlayed } from './sides-played.ts';

export interface Judged {
  trial: Trial;
  place: AnswerPlace;
  sides: Sides;
  /** It played rightly on every position that was tried. */
  sound: boolean;
  doubts: Doubt[];
  /** It always stops at a slip, before it could come to anything that is missing here. */
  slips?: true;
}

/** Whether the calls that did not break down mostly gave a legal move. */
function mostlyMoves({ calls, legal }: SideResult): boolean {
  const ended = calls.filter((one) => 'value' in one).length;
  return ended > 1 && legal * calls.length > 0.6 * ended;
}

/** A function that never gives a legal move is blamed only if it plainly has none to give. */
function placeOfNoMove(
  trial: Trial,
  side: Mark,
  { called, inside }: Judging,
): AnswerPlace | undefined {
  const results = trial.sides[side].calls.flatMap((one) =>
    'value' in one ? [partsOf(one.value)[0]![1]] : [],
  );
  const isNone = results.every(
    (result) => result === null || (result === -1 && !inside.includes(called)),
  );
  const isNumber = results.every((result) => typeof result === 'number');
  const isPlain =
    results.length === 0 ||
    (called.returnsValue && (isNone || (isNumber && /move/i.test(called.name))));
  return isPlain ? RETURNED : undefined;
}

/** A search may never get as far as calling itself, for a slip that stops it on every board. */
function judgedBySlip(ranked: Trial[], judging: Judging): Judged | undefined {
  const { task, prepare, isSlip, sides = 'O' } = judging;
  const alwaysSlips = (trial: Trial): boolean =>
    trial.sides.O.calls.every((one) => 'programError' in one && isSlip(one.programError));
  const first = task === 'move' && ranked.find(alwaysSlips);
  const trial = first && tryWay(first.way, task, prepare, false);
  return trial && alwaysSlips(trial)
    ? { trial, place: RETURNED, sides, sound: false, doubts: [], slips: true }
    : undefined;
}

/** Without a judgement, it gives the best trial. */
export function judgeWays(ways: Iterable<Way>, judging: Judging): Judged | Trial | undefined {
  const { task } = judging;
  const ranked = rankWays(ways, judging);
  const played = sidesPlayed(ranked, judging);
  if (!played) return judgedBySlip(ranked, judging) ?? ranked[0];
  const { trial, sides } = played;
  // A function such as `min_value` scores for one side only, and so serves the other's moves.
  if (task === 'score' && sides.length < 2 && soundSides(trial).length === 0) return trial;

  const { sides: results } = trial;
  const sound = sides.every((side) => results[side].right === 1);
  const isLegal = sides.some((side) => mostlyMoves(results[side]));
  const place = isLegal
    ? trial.place
    : task === 'move'
      ? placeOfNoMove(trial, sides[0]!, judging)
      : ({ source: 0, kind: 'score', path: '', forSide: 'X' } as const);
  if (!place && !trial.place) return trial;
  // Most searches give a score, which must not be taken for a bad move.
  const isMover = sides.some((side) => results[side].legal > 0.9);
  if (task === 'move' && judging.isInner && !isMover) return trial;

  const doubts = doubtsOf(played, { place, isLegal }, judging);
  // There is nothing to ask about.
  if (!isLegal && doubts.some(({ unlessEndless }) => !unlessEndless)) return trial;
  return {
    trial,
    place: place ?? trial.place!,
    sides: (['X', 'O'] as const)
      .filter((side) => sides.includes(task === 'score' ? opponent(side) : side))
      .join('') as Sides,
    sound,
    doubts,
  };
}
