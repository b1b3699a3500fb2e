import type { Board } from '../../engine/games/tic-tac-toe/rules.ts';
import { type Answer, emptiness, isBad, severity, type WayIn } from '../answers.ts';
import type { RunnableGame } from '../hosts/game.ts';
import type { Program, ProgramError, Setting } from '../hosts/host.ts';
import { type Definition, holdsLine } from '../hosts/outline.ts';
import { fileAt, splitFiles } from '../intake/files.ts';
import { importsAmong, loadedBy } from '../intake/imports.ts';
import { ASKS_LEVEL, hasLevels, isHard, strengthOf } from '../level-words.ts';
import { MOST_STARTS, TRIES } from '../limits.ts';
import { sidesAmong } from '../positions.ts';
import type { Sides } from '../reading/adapter.ts';
import {
  type CallGraph,
  hasSearchName,
  looksLikeMinimax,
  SEARCH_NAME,
} from '../reading/call-graph.ts';
import type { Doubt } from '../reading/doubts.ts';
import { type MenuChoice, nameOfChoice } from './choices.ts';
import { everyGame, failedOpening } from './every-game.ts';
import { findSeats } from './menus.ts';
import { seedOfOtherSide } from './other-side.ts';
import { type Seat, seatBeforeStart, wayTo } from './seat.ts';
import { sitDown } from './sitting.ts';
import { choiceThatStalls } from './stalls.ts';

export interface ReadProgram {
  source: string;
  program: Program;
  graph: CallGraph;
  /** Once a function has been called: where it is. */
  setting?: Setting;
}

/** What came of playing a program's own game. */
export interface GamesPlayed {
  /** Fewest empty cells first. */
  answers: Answer[];
  sides: Sides;
  /** The file that was started, if there are several. */
  file: string | undefined;
  openings: WayIn[];
  /** The lines that were typed for the first cell and for the last. Absent if cells were clicked. */
  keys: [string[], string[]] | undefined;
  /** Every game was played to its end, with one seed at least, and every reply was seen. */
  isComplete: boolean;
  /** It may play a side that it was not seen to play. */
  mayPlayMore: boolean;
  doubts: Doubt[];
}

const levelIn = (choices: MenuChoice[]): MenuChoice | undefined =>
  choices.findLast(({ kind }) => kind === 'level');

/** Two controls with the same words, of which one may set the level of the other player. */
const isTwin = (a: MenuChoice | undefined, b: MenuChoice | undefined): boolean =>
  !!a && !!b && a.label === b.label && nameOfChoice(a) !== nameOfChoice(b);

function isAtHardest(choices: MenuChoice[]): boolean {
  if (levelIn(choices)?.mayNotHold) return false;
  const label = (levelIn(choices) ?? choices.at(-1))?.label ?? '';
  return isHard(label) || (!strengthOf(label) && ASKS_LEVEL.test(label));
}

/** A lesser level goes wrong by often moving without a search, so the hardest may not have been set. */
export function skipsItsSearch(answers: Answer[]): boolean {
  const unsearched = answers.filter(({ searched }) => !searched);
  return unsearched.some(isBad) && unsearched.length > answers.length / 10;
}

/** A poor game may be the one that was meant to be easy. */
function doubtsOf(results: Map<Seat, Answer[]>, source: string): Doubt[] {
  const poor = [...results].filter(([, answers]) => answers.some(isBad));
  const sound = [...results.keys()].filter((seat) => poor.every(([one]) => one !== seat));
  // A level at which it plays one side soundly is no easy one.
  const isAtItsBest = (choices: MenuChoice[]): boolean =>
    isAtHardest(choices) ||
    sound.some((seat) => levelIn(seat.choices)?.label === levelIn(choices)?.label);
  const mayBeEasy = ([{ choices }, answers]: [Seat, Answer[]]): boolean =>
    ((hasLevels(source) || !!levelIn(choices)) &&
      (!isAtItsBest(choices) || skipsItsSearch(answers))) ||
    (sound.length > 0 && choices.some(({ kind }) => kind === 'other')) ||
    sound.some((seat) => isTwin(levelIn(seat.choices), levelIn(choices)));
  return poor.length > 0 && poor.every(mayBeEasy) ? [{ doubt: 'level' }] : [];
}

/** One answer for each board, with every move that was made there and the way to the worst. */
function merged(all: Answer[]): Answer[] {
  const answers = new Map<Board, Answer>();
  for (const answer of all) {
    const known = answers.get(answer.board) ?? answer;
    const [worse, other] = severity(answer) > severity(known) ? [answer, known] : [known, answer];
    answers.set(answer.board, { ...worse, cells: [...new Set([...worse.cells, ...other.cells])] });
  }
  return [...answers.values()].sort((a, b) => emptiness(a) - emptiness(b));
}

const countOfMoves = (answers: Answer[]): number =>
  new Set(answers.map(({ board, cells }) => `${board} ${cells}`)).size;

function keysOf({ keypad }: Seat): GamesPlayed['keys'] {
  const [first, last] = [keypad[0]!, keypad[8]!].map((key) =>
    key.flatMap((action) => ('type' in action ? action.type : [])),
  );
  return first!.length > 0 ? [first!, last!] : undefined;
}

export function searchesToWatch(graph: CallGraph): Definition[] {
  // The likeliest may be the only one in use, whatever it is called.
  // So may one that stands alone. A circle of turns also speaks of minimax, but leads to it.
  const standsAlone = (circle: Definition[]): boolean =>
    circle.some(looksLikeMinimax) &&
    !graph.searches.some((other) => other !== circle && graph.reach(circle).includes(other[0]!));
  const isOnlyOneInUse = (circle: Definition[]): boolean =>
    graph.searches.every((one) => (one === circle) === graph.inUse.includes(one[0]!));
  const named = graph.searches.some(hasSearchName)
    ? graph.searches.filter(
        (circle, at) =>
          at === 0 || hasSearchName(circle) || standsAlone(circle) || isOnlyOneInUse(circle),
      )
    : [];
  // A search may keep a stack of its own, and so never call itself.
  const looping = graph.definitions.filter(
    ({ name, owner, text }) =>
      SEARCH_NAME.test(owner ?? name) &&
      name !== owner &&
      !graph.lineages.has(name) &&
      /\bwhile\b/.test(text),
  );
  return [named.flat(), graph.searches.flat(), looping].find(({ length }) => length > 0) ?? [];
}

/** A folder may hold several games. Only one that loads the function that was called can bear it out. */
function gamesToTry(
  { program, source, setting }: ReadProgram,
  searches: Definition[],
): RunnableGame[] {
  const games = searches.length > 0 ? program.games(searches) : [];
  const files = splitFiles(source);
  const imports = importsAmong(files);
  const home = setting && fileAt(source, setting.beside.line);
  const loadsIt = ({ file }: RunnableGame): number => {
    const loaded = loadedBy(
      files.filter(({ name }) => name === file),
      imports,
    );
    return Number(loaded.some(({ name }) => name === home));
  };
  return games.sort((a, b) => loadsIt(b) - loadsIt(a)).slice(0, MOST_STARTS);
}

/** Plays every game against a program through its own page, window or console, if a way in is found. */
export function playOwnGame(
  given: ReadProgram,
  onProgress: (soFar: () => GamesPlayed) => void,
): GamesPlayed | undefined {
  const { graph, source } = given;
  const searches = searchesToWatch(graph);
  const inSearch = graph.reach(searches).filter(({ name }) => name);
  // Anywhere else, an error may come from a stand-in.
  const isItsFault = ({ kind, line = 0 }: ProgramError): boolean =>
    (kind === 'thrown' || kind === 'recursion') && inSearch.some((one) => holdsLine(one, line));

  function playThrough(game: RunnableGame): GamesPlayed | undefined {
    const sitting = sitDown(game, source);
    const results = new Map<Seat, Answer[]>();
    let [offersSides, sawAll, isCovered] = [false, true, false];
    const ownRules = new Set<'lines' | 'variant' | 'plays-on'>();
    function summary(): GamesPlayed {
      const answers = merged([...results.values()].flat());
      const sides = sidesAmong(answers) as Sides;
      const seats = [...results.keys()];
      return {
        answers,
        sides,
        file: game.file,
        openings: seats.map(wayTo),
        keys: keysOf(seats[0]!),
        isComplete: isCovered && sawAll && !sitting.hasHung(),
        mayPlayMore: offersSides && sides !== 'XO',
        doubts: [...doubtsOf(results, source), ...[...ownRules].map((doubt) => ({ doubt }))],
      };
    }
    /** Says whether another seed may show more. Random numbers may only be for the confetti. */
    function play(seat: Seat, seed: number): boolean {
      const answers = results.get(seat) ?? [];
      const known = countOfMoves(answers);
      results.set(seat, answers);
      for (const answer of everyGame(sitting, seat, seed, isItsFault)) {
        // If its games end where these would go on, its keys may lie otherwise, as in a spiral.
        if (answer === 'over' && keysOf(seat)) ownRules.add('lines');
        if (answer === 'variant' || answer === 'plays-on') ownRules.add(answer);
        sawAll &&= typeof answer !== 'string' || answer === 'plays-on';
        if (typeof answer === 'string') continue;
        answers.push(answer);
        onProgress(summary);
      }
      return answers.some(({ random }) => random) && countOfMoves(answers) > known;
    }

    // Each seat is played as soon as it is found, since to find the next may take many long searches.
    const mayShowMore = new Set<Seat>();
    const begun = new Set<Seat>();
    const failsAt = (seat: Seat): boolean => results.get(seat)!.some(isBad);
    function begin(seat: Seat): void {
      if (begun.has(seat)) return;
      begun.add(seat);
      if (play(seat, 1)) mayShowMore.add(seat);
      // With no style sheets, a button that starts another kind of game is not hidden.
      const earlier = failsAt(seat) && seatBeforeStart(sitting, seat);
      if (!earlier) return;
      begin(earlier);
      const worse = failsAt(earlier) ? earlier : seat;
      results.delete(worse);
      mayShowMore.delete(worse);
    }
    const found = findSeats(sitting, begin);
    if (found.seats.length === 0) return undefined;
    offersSides = found.offersSides;
    found.seats.forEach(begin);
    for (const seat of [...results.keys()]) {
      const seed = summary().sides !== 'XO' && seedOfOtherSide(sitting, seat);
      if (seed) play(seat, seed);
    }
    isCovered = true;
    const hasFailed = (): boolean => [...results.values()].flat().some(isBad);
    for (let seed = 2; seed <= TRIES && !hasFailed(); seed += 1)
      for (const seat of mayShowMore) if (!play(seat, seed)) mayShowMore.delete(seat);
    for (const [seat, answers] of results) answers.push(...failedOpening(sitting, seat, answers));
    const played = summary();
    const stalling = !hasFailed() && choiceThatStalls(sitting, found.seats);
    if (stalling) played.doubts.push({ doubt: 'stalls', name: stalling.label });
    return played;
  }

  let variant: GamesPlayed | undefined;
  for (const game of gamesToTry(given, searches)) {
    const played = playThrough(game);
    if (played?.doubts.some(({ doubt }) => doubt === 'variant')) variant ??= played;
    else if (played) return played;
  }
  return variant;
}
