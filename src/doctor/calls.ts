// Puts positions to a program through its adapter, and reports the answers as they come.
import type { GameNode } from '../engine/games/tic-tac-toe/game-tree.ts';
import { position } from '../engine/games/tic-tac-toe/position.ts';
import { isBlock, obstacleOf, type Patient } from './admit.ts';
import { type Answer, breaksDown, emptiness, gradeOf, isBad, isEndless } from './answers.ts';
import { findCause } from './causes/find-cause.ts';
import { askFully, freshAsker } from './check.ts';
import type { Loaded, Setting } from './hosts/host.ts';
import { STEPS_TO_TRACE } from './limits.ts';
import { NUMPY } from './reading/arrays.ts';
import type { Doubt } from './reading/doubts.ts';
import { boardReaderFor } from './reading/watch.ts';
import type { Obstacle, Report } from './reports.ts';
import type { FirstOpinion } from './second-opinion.ts';

const MILLISECONDS_BETWEEN_REPORTS = 100;
const MISSES_MOVE: Doubt = { doubt: 'answer' };

export interface Calls {
  /** All that they have shown so far. */
  opinion: FirstOpinion;
  ask: (positions: GameNode[]) => Obstacle | undefined;
  add: (answer: Answer) => void;
  /** Reports the likely cause of the smallest failure, and the search of its board. */
  explain: () => void;
  /** Goes on with other sides or doubts, and reports afresh the answers that still count. */
  revise: (revised: Pick<FirstOpinion, 'sides' | 'doubts'>) => void;
}

/** If the doctor's own adapter fails to read a move after a search, the program has not thrown: it gave none. */
function asNoMove(answer: Answer): Answer {
  const { programError, ...rest } = answer;
  const isUnread = programError?.inAdapter && programError.kind === 'thrown' && answer.searched;
  return isUnread ? { ...rest, illegal: { value: null } } : answer;
}

/**
 * With one cell left there is nothing to search, so its game may fill that cell in some other way.
 * So may the rest of a function that was stopped early. And an adapter that breaks down has looked for
 * the move in a place that is not always there.
 */
const mayMissItsMove = (errors: Answer[], { stopsEarly }: Setting): boolean =>
  errors.every((one) => one.illegal && (stopsEarly || emptiness(one) === 1)) ||
  errors.some((one) => one.programError?.inAdapter && !one.searched);

/** The doubt `ifBad` is raised with the first bad answer, so that nothing is blamed meanwhile. */
export function beginCalls(
  patient: Patient,
  loaded: Loaded,
  start: Omit<FirstOpinion, 'answers'>,
  report: Report,
  ifBad?: Doubt,
): Calls {
  const { judged, missing } = patient;
  const { task } = start;
  const opinion: FirstOpinion = { ...start, answers: [] };
  const askOne = freshAsker(loaded, task);
  let [sent, lastSent] = [0, 0];
  let watched: Answer | undefined;
  let missesMove = false;

  function send(): void {
    report({ type: 'answers', answers: opinion.answers.slice(sent) });
    [sent, lastSent] = [opinion.answers.length, performance.now()];
  }

  function obstacleIn({ programError, touched = [] }: Answer): Obstacle | undefined {
    const lacked = touched.includes(NUMPY) ? NUMPY : touched.length > 0 && missing;
    if (lacked) return { obstacle: 'missing', name: lacked };
    const isAdaptersFault = !judged && programError?.inAdapter && opinion.answers.length === 0;
    return programError && (isBlock(programError) || isAdaptersFault)
      ? obstacleOf(programError)
      : undefined;
  }

  /** A search that outlasted every try, and now ends badly, has most likely searched an empty board of its own. */
  const ignoresItsBoard = (answer: Answer): boolean =>
    opinion.answers.length === 0 &&
    opinion.doubts.some(({ unlessEndless }) => unlessEndless) &&
    isBad(answer) &&
    !isEndless(answer);

  /** The doubt comes with the first error that raises it, so that nothing is blamed meanwhile. */
  function weighErrors(): void {
    const errors = opinion.answers.filter(breaksDown);
    if (mayMissItsMove(errors, patient.setting) === missesMove) return;
    missesMove = !missesMove;
    const others = opinion.doubts.filter((doubt) => doubt !== MISSES_MOVE);
    restate({ ...opinion, doubts: missesMove ? [...others, MISSES_MOVE] : others });
  }

  function ask(positions: GameNode[]): Obstacle | undefined {
    for (const node of positions) {
      // After one call that does not end, the rest would take too long.
      if (isEndless(opinion.answers.at(-1))) break;
      const asked = askFully(askOne, node);
      const answer = judged ? asNoMove(asked) : asked;
      const obstacle = obstacleIn(answer);
      if (obstacle) return obstacle;
      if (ignoresItsBoard(answer)) return { obstacle: 'unknown' };
      if (ifBad && isBad(answer)) {
        restate({ ...opinion, doubts: [...opinion.doubts, ifBad] });
        ifBad = undefined;
      }
      opinion.answers.push(answer);
      if (judged && breaksDown(answer)) weighErrors();
      if (performance.now() - lastSent > MILLISECONDS_BETWEEN_REPORTS) send();
    }
    send();
    return undefined;
  }

  function explain(): void {
    const { answers, sides } = opinion;
    const failure = answers.find(isBad) ?? answers.find((answer) => gradeOf(answer) === 'slow');
    if (!failure) return;
    report({ type: 'cause', cause: findCause(patient, task, sides, answers) });
    if (failure === watched || failure.remembered) return;
    watched = failure;
    const { board, turn } = position(failure.board);
    const read = judged && boardReaderFor(judged.trial.way, turn);
    report({ type: 'trace', board, traced: loaded.trace(board, turn, STEPS_TO_TRACE, read) });
  }

  function restate({ sides, doubts }: Pick<FirstOpinion, 'sides' | 'doubts'>): void {
    const answers = opinion.answers.filter(({ board }) => sides.includes(position(board).turn));
    Object.assign(opinion, { sides, doubts, answers });
    [sent, watched] = [0, undefined];
    report({ type: 'checking', sides, task, doubts });
    send();
  }

  const revise: Calls['revise'] = (revised) => (restate(revised), explain());

  report({ type: 'checking', ...start });
  return { opinion, ask, add: (answer) => (opinion.answers.push(answer), send()), explain, revise };
}
