import type { Way } from './adapter.ts';
import { NUMPY } from './arrays.ts';
import {
  hangsIn,
  isSearching,
  neverEnds,
  type SideResult,
  soundSides,
  type Trial,
  tryWay,
} from './trial.ts';
import { type Judging, sidesWanted } from './judging.ts';

/** The ways that are tried for one function. */
const MOST_WAYS = 250;
/** A function is given up if none of its first ways gets it to search or to move. */
const MOST_IDLE_WAYS = 60;
/** Once one side plays rightly, the further ways that are tried in case both do. */
const MORE_WAYS = 25;

const FEW_WAYS = 4;

/** It takes the time of a whole search, and other ways are likely to end the same. */
const isFutile = (result: SideResult): boolean =>
  neverEnds(result) || result.calls.some((one) => one.searched && one.touched.includes(NUMPY));

/** Tries ways until one plays rightly, and gives the trials with the most promising first. */
export function rankWays(ways: Iterable<Way>, judging: Judging): Trial[] {
  const { task, prepare } = judging;
  const wanted = sidesWanted(judging);
  const soundCount = (trial: Trial): number =>
    soundSides(trial).filter((side) => wanted.includes(side)).length;
  const trials: Trial[] = [];
  let left = Math.max(MORE_WAYS, Math.min(MOST_WAYS, judging.budget.ways));
  for (const way of ways) {
    const trial = tryWay(way, task, prepare, true);
    trials.push(trial);
    const cost = wanted.some((side) => isFutile(trial.sides[side])) ? 10 : 1;
    judging.budget.ways -= cost;
    const hangs = hangsIn([...trial.sides.X.calls, ...trial.sides.O.calls]);
    judging.budget.hangs -= Math.max(hangs, Number(trial.isHeavy));
    left = Math.min(left - cost, soundCount(trial) > 0 ? MORE_WAYS : Infinity);
    const isHopeless =
      trials.length === MOST_IDLE_WAYS &&
      !trials.some((one) =>
        wanted.some((side) => isSearching(one.sides[side]) || one.sides[side].legal > 0),
      );
    if (soundCount(trial) === wanted.length || left <= 0 || isHopeless) break;
    // It may have gone on to a new game, which stopping it early will prevent.
    const runsOn = judging.canStopEarly && hangs > 0 && trials.length >= FEW_WAYS;
    if (judging.budget.hangs <= 0 || runsOn) break;
  }

  // Bad play must not choose between ways, or the doctor would see faults that suit it. So they are
  // ranked by whether they search and give legal moves, and then stay in the order of their evidence.
  const promise = (trial: Trial): number =>
    10 * soundCount(trial) +
    // Of ways that all fail, one that got as far as a missing part of numpy says most.
    Number(trial.sides.O.calls.some(({ touched }) => touched.includes(NUMPY))) / 2 +
    Math.max(
      ...wanted.map(
        (side) =>
          Number(isSearching(trial.sides[side])) * (1 + Number(trial.sides[side].legal > 0)),
      ),
    );
  return trials.sort((a, b) => promise(b) - promise(a));
}
