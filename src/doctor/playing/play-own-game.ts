import type { Board } from '../../engine/games/tic-tac-toe/rules.ts';
import { type Answer, emptiness, isBad, severity, type WayIn } from '../answers.ts';
import type { Program, ProgramError } from '../hosts/host.ts';
import { holdsLine } from '../hosts/outline.ts';
import { isHard, strengthOf } from '../level-words.ts';
import { sidesAmong } from '../positions.ts';
import type { Sides } from '../reading/adapter.ts';
import { type CallGraph, SEARCH_NAME } from '../reading/call-graph.ts';
import type { Doubt } from '../reading/doubts.ts';
import { ASKS_LEVEL, type MenuChoice, nameOfChoice } from './choices.ts';
import { everyGame } from './every-game.ts';
import { findSeats } from './menus.ts';
import { type Seat, sideAt, wayTo } from './seat.ts';
import { sitDown } from './sitting.ts';

export interface ReadProgram {
  source: string;
  program: Program;
  graph: CallGraph;
}

/** What came of playing a program's own game. */
export interface GamesPlayed {
  /** Fewest empty cells first. */
  answers: Answer[];
  sides: Sides;
  openings: WayIn[];
  /** The lines that were typed for the first cell and for the last. Absent if cells were clicked. */
  keys: [string[], string[]] | undefined;
  /** Every game was played to its end, and every reply was seen. */
  isComplete: boolean;
  /** It may play a side that it was not seen to play. */
  mayPlayMore: boolean;
  doubts: Doubt[];
}

const HAS_LEVELS = /\beasy|difficulty|f[aá]cil\b|dificu/i;

const levelIn = (choices: MenuChoice[]): MenuChoice | undefined =>
  choices.findLast(({ kind }) => kind === 'level');

/** Two controls with the same words, of which one may set the level of the other player. */
const isTwin = (a: MenuChoice | undefined, b: MenuChoice | undefined): boolean =>
  !!a && !!b && a.label === b.label && nameOfChoice(a) !== nameOfChoice(b);

function isAtHardest(choices: MenuChoice[]): boolean {
  const label = levelIn(choices)?.label ?? '';
  return isHard(label) || (!strengthOf(label) && ASKS_LEVEL.test(label));
}

/** A lesser level goes wrong by often moving without a search, so the hardest may not have been set. */
function skipsItsSearch(answers: Answer[]): boolean {
  const unsearched = answers.filter(({ searched }) => !searched);
  return unsearched.some(isBad) && unsearched.length > answers.length / 10;
}

/** A poor game may be the one that was meant to be easy. */
function doubtsOf(results: Map<Seat, Answer[]>, source: string): Doubt[] {
  const poor = [...results].filter(([, answers]) => answers.some(isBad));
  const sound = [...results.keys()].filter((seat) => poor.every(([one]) => one !== seat));
  const mayBeEasy = ([{ choices }, answers]: [Seat, Answer[]]): boolean =>
    (HAS_LEVELS.test(source) && (!isAtHardest(choices) || skipsItsSearch(answers))) ||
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

function keysOf({ keypad }: Seat): GamesPlayed['keys'] {
  const [first, last] = [keypad[0]!, keypad[8]!].map((key) =>
    key.flatMap((action) => ('type' in action ? action.type : [])),
  );
  return first!.length > 0 ? [first!, last!] : undefined;
}

/**
 * Plays every game against a program through its own page, window or console, if a way in is found.
 * A program that is seen to play no side but `knownSide` is left alone.
 */
export function playOwnGame(
  { program, graph, source }: ReadProgram,
  onProgress: (soFar: () => GamesPlayed) => void,
  knownSide?: Sides,
): GamesPlayed | undefined {
  const named = graph.searches.filter((circle) =>
    circle.some(({ name }) => SEARCH_NAME.test(name)),
  );
  const searches = (named.length > 0 ? named : graph.searches).flat();
  const inSearch = graph.reach(searches).filter(({ name }) => name);
  // Anywhere else, an error may come from a stand-in.
  const isItsFault = ({ kind, line = 0 }: ProgramError): boolean =>
    (kind === 'thrown' || kind === 'recursion') && inSearch.some((one) => holdsLine(one, line));

  for (const game of searches.length > 0 ? program.games(searches) : []) {
    const sitting = sitDown(game);
    const { seats, offersSides } = findSeats(sitting);
    if (seats.length === 0) continue;
    if (seats.every((seat) => sideAt(sitting, seat) === knownSide)) break;
    const results = new Map<Seat, Answer[]>();
    function summary(isComplete: boolean): GamesPlayed {
      const answers = merged([...results.values()].flat());
      const sides = sidesAmong(answers) as Sides;
      return {
        answers,
        sides,
        openings: [...results.keys()].map(wayTo),
        keys: keysOf(seats[0]!),
        isComplete,
        mayPlayMore: offersSides && sides !== 'XO',
        doubts: doubtsOf(results, source),
      };
    }
    let isComplete = true;
    for (const seat of seats) {
      results.set(seat, []);
      for (const answer of everyGame(sitting, seat, isItsFault)) {
        isComplete &&= !!answer;
        if (!answer) continue;
        results.get(seat)!.push(answer);
        onProgress(() => summary(false));
      }
    }
    return summary(isComplete && !sitting.hasHung());
  }
  return undefined;
}
