import type { GameNode } from '../engine/games/tic-tac-toe/game-tree.ts';
import { position } from '../engine/games/tic-tac-toe/position.ts';
import { admit, isBlock, obstacleOf, type Patient } from './admit.ts';
import { type Answer, gradeOf, isBad, isEndless } from './answers.ts';
import { findCause } from './causes/find-cause.ts';
import { askFully, failureInGames, freshAsker } from './check.ts';
import { examineAnswers } from './driver-output.ts';
import { holdsBackAnyVerdict } from './findings.ts';
import type { Host } from './hosts/host.ts';
import { isDriverOutput } from './intake/driver-lines.ts';
import { STEPS_TO_TRACE } from './limits.ts';
import { positionsFor } from './positions.ts';
import type { Sides } from './reading/adapter.ts';
import { NUMPY } from './reading/arrays.ts';
import { callGraphOf } from './reading/call-graph.ts';
import { boardReaderFor } from './reading/watch.ts';
import type { DoctorRequest, Obstacle, Report } from './reports.ts';
import { checkRestOfGame, judgeByGame, secondOpinion } from './second-opinion.ts';

/** Signs that a program keeps something from one call to the next. */
const KEEPS = /cache|memo|table|=\s*\{\}|new Map|dict\(\)/i;
/** Boards with more empty cells than this take most of the time, so a cause is offered before them. */
const QUICK = 6;

function sidesIn(declared: unknown): Sides | '' {
  const text = String(declared ?? 'XO').toUpperCase();
  return ['X', 'O'].filter((mark) => text.includes(mark)).join('') as Sides | '';
}

/** With `mayPlay`, a bad or doubtful result is put to the program's own game before the check goes on. */
function checkAll(patient: Patient, mayPlay: boolean, report: Report): Obstacle | undefined {
  const { program, adapter, setting, judged, missing } = patient;
  if (!judged) report({ type: 'adapter', adapter });
  const loaded = program.prepare(adapter, setting);
  const failed = loaded.reset();
  if (failed) return obstacleOf(failed);
  const { task, sides: declared } = loaded.declared();
  let sides = sidesIn(declared) as Sides;
  if (!task || !sides) return { obstacle: 'adapter-incomplete' };
  let doubts = judged?.doubts ?? [];
  report({ type: 'checking', sides, task, doubts });

  let answers: Answer[] = [];
  let [sent, lastSent] = [0, 0];
  function send(): void {
    report({ type: 'answers', answers: answers.slice(sent) });
    [sent, lastSent] = [answers.length, performance.now()];
  }
  let watched: Answer | undefined;
  function explain(): void {
    const failure = answers.find(isBad) ?? answers.find((answer) => gradeOf(answer) === 'slow');
    if (!failure) return;
    report({ type: 'cause', cause: findCause(patient, task!, sides, answers) });
    if (failure === watched || failure.remembered) return;
    watched = failure;
    const { board, turn } = position(failure.board);
    const traced = loaded.trace(
      board,
      turn,
      STEPS_TO_TRACE,
      judged && boardReaderFor(judged.trial.way, turn),
    );
    report({ type: 'trace', board, traced });
  }

  const ask = freshAsker(loaded, task);
  function askAbout(positions: GameNode[]): Obstacle | undefined {
    for (const node of positions) {
      // After one call that does not end, the rest would take too long.
      if (isEndless(answers.at(-1))) break;
      const answer = askFully(ask, node);
      const { programError, touched = [] } = answer;
      const lacked = touched.includes(NUMPY) ? NUMPY : touched.length > 0 && missing;
      if (lacked) return { obstacle: 'missing', name: lacked };
      const isAdaptersFault = !judged && programError?.inAdapter && answers.length === 0;
      if (programError && (isBlock(programError) || isAdaptersFault))
        return obstacleOf(programError);
      answers.push(answer);
      if (performance.now() - lastSent > 100) send();
    }
    send();
    return undefined;
  }

  const isQuick = ({ moves }: GameNode): boolean => moves.length <= QUICK;
  for (const quick of [true, false]) {
    const stopped = askAbout(positionsFor(sides).filter((node) => isQuick(node) === quick));
    if (stopped) return stopped;
    const mayRemember = !quick && !answers.some(isBad) && KEEPS.test(patient.source);
    const late = mayRemember && failureInGames(loaded, task, sides);
    if (late) {
      answers.push(late);
      send();
    }
    explain();
    if (!mayPlay || late || !(answers.some(isBad) || doubts.some(holdsBackAnyVerdict))) continue;
    mayPlay = false;
    const opinion = secondOpinion(patient, { task, sides, doubts, answers }, report);
    if (opinion === 'by-game') return undefined;
    if (opinion.sides === sides && opinion.doubts.length + doubts.length === 0) continue;
    ({ sides, doubts } = opinion);
    answers = answers.filter(({ board }) => sides.includes(position(board).turn));
    [sent, watched] = [0, undefined];
    report({ type: 'checking', sides, task, doubts });
    send();
    explain();
  }
  if (mayPlay && !answers.some(isBad))
    checkRestOfGame(
      patient,
      { task, sides, doubts, answers },
      patient.graph.reach([setting.beside]),
      report,
    );
  return undefined;
}

/** Works out how to call a program, tries it on every position, and looks for the cause of any failure. */
export function examine(host: Host, request: DoctorRequest, report: Report): void {
  const { source, adapter, corrections = {} } = request;
  report({ type: 'started' });
  if (isDriverOutput(source)) return examineAnswers(request, report);
  const program = host.read(source);
  const given = { source, program, graph: callGraphOf(program.outline) };
  // A reader who says how to call the program wants to hear about that call.
  const mayPlay = [adapter, ...Object.values(corrections)].every((told) => told === undefined);
  const patient = admit(host, given, request, report);
  const stopped = 'obstacle' in patient ? patient : checkAll(patient, mayPlay, report);
  const isPlayed = !!stopped && mayPlay && judgeByGame(given, report);
  report({ type: 'end', ...(stopped && !isPlayed && { stopped }) });
}
