import { opponent } from '../engine/game.ts';
import { gameTree } from '../engine/games/tic-tac-toe/game-tree.ts';
import { START } from '../engine/games/tic-tac-toe/position.ts';
import { type Board, type Cell, winner } from '../engine/games/tic-tac-toe/rules.ts';
import type { ReaderTrace } from '../runtime/trace/record-reader.ts';
import { type Answer, type Grade, gradeOf, isBad, isEndless, smallestBad } from './answers.ts';
import type { Cause } from './causes/diagnose.ts';
import type { GamesPlayed } from './playing/play-own-game.ts';
import { nodeAfter, positionsFor } from './positions.ts';
import type { Sides } from './reading/adapter.ts';
import type { Alternatives, CallReading } from './reading/describe.ts';
import type { Doubt } from './reading/doubts.ts';
import type { Obstacle, DoctorReport } from './reports.ts';

/** All that is known so far. It is built from reports, so it is whole even if the check is stopped. */
export interface Findings {
  stage: 'loading' | 'probing' | 'checking' | 'finished';
  adapter?: string;
  reading?: CallReading | undefined;
  alternatives?: Alternatives | undefined;
  /** The program's own search of its smallest failing board. */
  watched?: { board: Board; traced: ReaderTrace } | undefined;
  /** While its own game is being played, how many positions that has come to. */
  playing?: number | undefined;
  /** Its own game could not be played, so nothing bears out the way of calling. */
  isUnplayed?: boolean;
  /** In how many positions its own game gave it the side that was not called. */
  onOtherSide?: number | undefined;
  /** While the function is being tried on that side, how many positions that has come to. */
  tryingOtherSide?: number | undefined;
  /** Set if the answers come from its own game, and so are those to the positions that arise there. */
  played?: GamesPlayed | undefined;
  sides?: Sides;
  task?: 'move' | 'score';
  doubts?: Doubt[];
  total: number;
  answers: Map<Board, Answer>;
  /** For each grade, how many answers got it, and the one with the fewest empty cells. */
  graded: Partial<Record<Grade, { count: number; first: Answer }>>;
  cause?: Cause | null | undefined;
  stopped?: Obstacle | undefined;
}

export const noFindings = (): Findings => ({
  stage: 'loading',
  total: 0,
  answers: new Map(),
  graded: {},
});

/** It lasts while the game is being played, and so beyond a check that is stopped then. */
const DISPUTED: Doubt = { doubt: 'unlike-its-game' };
const UNEXPLAINED = { cause: undefined, watched: undefined };

const hasBadAnswer = ({ graded }: Findings): boolean => !!(graded.wrong ?? graded.error);

export function withReport(findings: Findings, report: DoctorReport): Findings {
  switch (report.type) {
    case 'started':
      return { ...findings, stage: 'probing' };
    case 'adapter':
      return {
        ...findings,
        adapter: report.adapter,
        reading: report.reading,
        alternatives: report.alternatives,
      };
    case 'trace':
      return { ...findings, watched: report };
    case 'playing': {
      const others = (findings.doubts ?? []).filter((doubt) => doubt !== DISPUTED);
      const doubts = report.isDisputed ? [...others, DISPUTED] : others;
      return { ...findings, stage: 'checking', playing: report.positions, doubts };
    }
    case 'other-side':
      return { ...findings, onOtherSide: report.positions };
    case 'trying-other-side':
      return { ...findings, tryingOtherSide: report.positions };
    case 'unplayed':
      return { ...findings, isUnplayed: true };
    case 'played': {
      const { played } = report;
      const { sides, doubts, answers } = played;
      const fresh = withReport(findings, { type: 'checking', sides, doubts, task: 'move' });
      const total = played.isComplete ? answers.length : 0;
      return {
        ...withReport(fresh, { type: 'answers', answers }),
        played,
        total,
        onOtherSide: undefined,
      };
    }
    case 'checking':
      return {
        ...findings,
        ...noFindings(),
        ...UNEXPLAINED,
        stage: 'checking',
        sides: report.sides,
        task: report.task,
        doubts: report.doubts,
        total: positionsFor(report.sides).length,
      };
    case 'cause':
      return { ...findings, cause: report.cause };
    case 'end':
      return { ...findings, stage: 'finished', stopped: report.stopped };
    case 'answers': {
      const [answers, graded] = [new Map(findings.answers), { ...findings.graded }];
      for (const answer of report.answers) {
        const grade = gradeOf(answer);
        answers.set(answer.board, answer);
        graded[grade] = {
          count: (graded[grade]?.count ?? 0) + 1,
          first: graded[grade]?.first ?? answer,
        };
      }
      // The cause of a delay is not that of the first mistake.
      const isWorse = !hasBadAnswer(findings) && report.answers.some(isBad);
      return { ...findings, answers, graded, ...(isWorse && UNEXPLAINED) };
    }
  }
}

/** Whether the calls are being put to a further test, which may yet overturn them. */
export const isBeingConfirmed = ({ playing, tryingOtherSide }: Findings): boolean =>
  (playing ?? tryingOtherSide) !== undefined;

/** The sides on which it was checked, by calls or in its own game. */
export const sidesChecked = ({ sides, onOtherSide }: Findings): Sides | undefined =>
  onOtherSide ? 'XO' : sides;

/** The smallest board on which it gives up a result or breaks down, or failing that, delays. */
export function smallestFailure({ graded }: Findings): Answer | undefined {
  return smallestBad(Object.values(graded).map(({ first }) => first)) ?? graded.slow?.first;
}

/** A wrong way of calling seldom makes a program play well, so most doubts count only against a bad result. */
export const holdsBackAnyVerdict = ({ doubt }: Doubt): boolean =>
  [
    'chooser',
    'other-search',
    'depth-limit',
    'order',
    'either-mark',
    'other-turn',
    'off-board',
    'own-rules',
    'zero',
    'stalls',
    'unlike-its-game',
  ].includes(doubt);

/** The doubts that stand between the findings and a verdict. */
export function openDoubts(findings: Findings): Doubt[] {
  const { doubts = [], graded } = findings;
  return doubts
    .filter(({ unlessEndless }) => !(unlessEndless && isEndless(graded.error?.first)))
    .filter((doubt) => hasBadAnswer(findings) || holdsBackAnyVerdict(doubt));
}

/** Null where the findings support none: `perfect` and `slow` are claims about every position. */
export function verdictOf(findings: Findings): Grade | null {
  if (findings.stopped || openDoubts(findings).length > 0) return null;
  const failure = smallestFailure(findings);
  const grade = failure ? gradeOf(failure) : 'perfect';
  // Moves stand by themselves, however long its game then takes to play. Good scores may yet be misused.
  const isCalled =
    findings.stage === 'finished' || (isBeingConfirmed(findings) && findings.task === 'move');
  const complete = isCalled && findings.total > 0 && findings.answers.size === findings.total;
  return complete || grade === 'wrong' || grade === 'error' ? grade : null;
}

/** A shortest game from the empty board that the program loses, made only of moves that it gave. */
export function gameThatBeats({
  answers,
  sides = 'XO',
}: Findings): { side: 'X' | 'O'; moves: Cell[] } | null {
  const games = (['O', 'X'] as const)
    .filter((side) => sides.includes(side))
    .flatMap((side) => {
      const reached = new Map([[gameTree(START), [] as Cell[]]]);
      for (const [node, moves] of reached) {
        if (winner(node.board) === opponent(side)) return { side, moves };
        for (const cell of node.turn === side
          ? (answers.get(node.board)?.cells ?? [])
          : node.moves) {
          const child = nodeAfter(node, cell);
          if (!reached.has(child)) reached.set(child, [...moves, cell]);
        }
      }
      return [];
    });
  return games.sort((a, b) => a.moves.length - b.moves.length)[0] ?? null;
}
