// Finds a way of calling under which the search is seen at work, and the sides that it plays.
import { type Mark, opponent } from '../../engine/game.ts';
import { watchingAdapter, type Way } from './adapter.ts';
import { DIALECTS } from './dialects.ts';
import { isLetter, isNamedMark } from './marks.ts';
import { type Filling, isPassedEach, MINE, type Slot, type Terms, THEIRS } from './slots.ts';
import { BOTH_SIDES, errorsIn, isSearching, soundSides, type Trial, tryWay } from './trial.ts';
import { type Sighting, watchSide } from './watch.ts';
import { type Judging, sidesWanted } from './judging.ts';

export interface SidesPlayed {
  trial: Trial;
  sides: Mark[];
  /** It played rightly, or was seen to take the board as it was meant. */
  isConfirmed: boolean;
}

const MOST_WATCHED = 8;

const markOf = ({ marks }: Way, side: Mark): string => marks[side === 'X' ? 0 : 1];

const termsFor = (side: Mark): Terms => ({
  board: '',
  empties: '',
  inTurn: '',
  callback: '',
  free: () => '',
  mine: side,
  theirs: opponent(side),
  byTurn: (ifX, ifO) => (side === 'X' ? ifX : ifO),
});

/** Whether anything that the function is given depends on whose turn it is. */
export const followsTurn = ({ fillings }: Way): boolean =>
  [...fillings.values()].some(
    (filling) => typeof filling === 'function' && filling(termsFor('X')) !== filling(termsFor('O')),
  );

/** A place for its own mark, in which the program itself passes now one and now the other. */
export const handedBothMarks = ({ fillings, marks }: Way): Slot | undefined =>
  [...fillings.keys()].find((slot) => fillings.get(slot) === MINE && isPassedEach(slot, marks));

/** For a way that plays one side: the same with its marks and flags following the turn. */
function forBothSides(way: Way, side: Mark): Way[] {
  const { true: yes, false: no } = DIALECTS[way.language].words;
  const own = markOf(way, side);
  const mark = (filling: Filling): Filling =>
    way.marks.includes(filling as string) ? (filling === own ? MINE : THEIRS) : filling;
  const flag = (filling: Filling): Filling => {
    if (filling !== yes && filling !== no) return filling;
    const other = filling === yes ? no : yes;
    return ({ byTurn }) => (side === 'X' ? byTurn(filling, other) : byTurn(other, filling));
  };
  // A demonstration shows one side of many. A game's own call shows the only one.
  const changed = (change: (filling: Filling) => Filling): Way => ({
    ...way,
    fillings: new Map(
      [...way.fillings].map(([slot, filling]) => [
        slot,
        slot.isFromDemo ? change(filling) : filling,
      ]),
    ),
  });
  // Letters name a side, and so do 1 and 2. With other marks, the program's own may stand for either,
  // unless the program itself hands over both.
  const namesSide =
    isLetter(own) || isNamedMark(own) || way.marks.includes('2') || !!handedBothMarks(way);
  const fixed = namesSide ? [] : [{ ...way, fixed: side }];
  return [...fixed, changed(mark), changed((filling) => flag(mark(filling))), changed(flag)];
}

export function sidesPlayed(ranked: Trial[], judging: Judging): SidesPlayed | undefined {
  const { task, prepare, symbols } = judging;
  const wanted = sidesWanted(judging);
  const attempt = (way: Way): Trial => tryWay(way, task, prepare, false);
  const seen = new Map<Way, Partial<Record<Mark, Sighting>>>();
  function sightingOf(trial: Trial, side: Mark): Sighting {
    const { way } = trial;
    if (!seen.has(way)) seen.set(way, {});
    return (seen.get(way)![side] ??= watchSide(trial, prepare(watchingAdapter(way)), side));
  }
  function plays(trial: Trial, side: Mark, named = symbols.anywhere): boolean {
    const { way, sides } = trial;
    if (errorsIn(sides[side].calls).some(({ kind }) => kind === 'hang')) return false;
    const sighting = sightingOf(trial, side);
    // Letters or pictures that the program itself names need less proof.
    const isNamed = way.marks.every(
      (mark) => named.includes(mark) && (isLetter(mark) || /^"\P{ASCII}/u.test(mark)),
    );
    return sighting === 'both' || (sighting === 'start' && isNamed);
  }
  const worthWatching = ranked
    .filter(({ sides }) =>
      wanted.some((side) => sides[side].right === 1 || isSearching(sides[side])),
    )
    // Past the first few, each pair of marks still gets its turn.
    .filter(
      ({ way }, at, all) =>
        at < MOST_WATCHED || all.findIndex((one) => one.way.marks === way.marks) === at,
    );
  // A search that runs on and on is very slow to watch.
  const watched = judging.budget.hangs > 0 ? worthWatching : worthWatching.slice(0, 2);
  const playedBy = (trial: Trial, named?: string[]): Mark[] =>
    wanted.filter(
      (side) =>
        // Even with the wrong marks, a search may be right on a few small boards.
        (trial.sides[side].right === 1 && sightingOf(trial, side) !== 'third-mark') ||
        (isSearching(trial.sides[side]) && plays(trial, side, named)),
    );
  // Best is a way under which the search is seen to place both marks.
  let trial =
    watched.find((one) => playedBy(one, []).length > 0) ??
    watched.find((one) => playedBy(one).length > 0);
  const wasSeen = !!trial;
  trial ??= watched[0];
  if (!trial) return undefined;
  trial = attempt(trial.way);
  // On more boards it may hang, or go wrong where it had been right by luck.
  const isConfirmed = wasSeen && playedBy(trial).length > 0;
  const mostLegal = Math.max(...wanted.map((side) => trial!.sides[side].legal));
  let sides = isConfirmed
    ? playedBy(trial)
    : wanted.filter((side) => trial!.sides[side].legal === mostLegal);
  // A function that is not told whose turn it is, and does not count the marks, most likely replies.
  const isTold =
    trial.way.fillings.size > 1 ||
    judging.inside.some(({ text }) => /count|sum\(|filter\(|% ?2/.test(text));
  if (!isConfirmed && !isTold && task === 'move') sides = sides.slice(0, 1);

  if (sides.length === 1 && wanted.length === 2) {
    const [side] = sides as [Mark];
    const { right } = trial.sides[side];
    const isNoWorse = (wider: Trial): boolean =>
      wider.sides[side].right >= right &&
      (wider.sides[opponent(side)].right === 1 ||
        (right < 1 &&
          wider.sides[opponent(side)].right > right - 0.3 &&
          plays(wider, opponent(side))));
    const wider = forBothSides(trial.way, side).map(attempt).find(isNoWorse);
    if (wider) [trial, sides] = [wider, [...BOTH_SIDES]];
  }
  // A search that counts the marks will move for either side, though its game only asks it for one.
  const own = sides.filter((side) => markOf(trial!.way, side) === judging.machineMark);
  const isOwnBetter = own.some(
    (side) => trial!.sides[side].right > trial!.sides[opponent(side)].right,
  );
  if (own.length > 0 && soundSides(trial).length < 2 && (isOwnBetter || !followsTurn(trial.way)))
    sides = own;
  // It may find the best move of one side, and then play that for the other.
  const placer = BOTH_SIDES.find((side) => markOf(trial!.way, side) === judging.placedMark);
  if (task === 'move' && placer && sides.length === 1 && isConfirmed) sides = [placer];
  return { trial, sides: judging.sides ? wanted : sides, isConfirmed };
}
