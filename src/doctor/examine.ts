import { admit, obstacleOf, type Patient } from './admit.ts';
import { isBad } from './answers.ts';
import { beginCalls } from './calls.ts';
import { failureInGames } from './check.ts';
import { examineAnswers } from './driver-output.ts';
import { holdsBackAnyVerdict } from './findings.ts';
import type { Host } from './hosts/host.ts';
import { isDriverOutput } from './intake/driver-lines.ts';
import { splitFiles } from './intake/files.ts';
import { sameProgramIn } from './intake/imports.ts';
import { QUICK } from './limits.ts';
import { worseOnOtherSide } from './other-side-calls.ts';
import type { GamesPlayed } from './playing/play-own-game.ts';
import { positionsFor } from './positions.ts';
import type { Sides } from './reading/adapter.ts';
import { callGraphOf } from './reading/call-graph.ts';
import type { Doubt } from './reading/doubts.ts';
import type { DoctorRequest, Obstacle, Report } from './reports.ts';
import {
  checkRestOfGame,
  decides,
  judgeByGame,
  playReporting,
  secondOpinion,
} from './second-opinion.ts';
import { doubtOfSetUp, doubtWithoutGame } from './unplayed-game.ts';

/** Signs that a program keeps something from one call to the next. */
const KEEPS = /cache|memo|table|=\s*\{\}|new Map|dict\(\)/i;

function sidesIn(declared: unknown): Sides | '' {
  const text = String(declared ?? 'XO').toUpperCase();
  return ['X', 'O'].filter((mark) => text.includes(mark)).join('') as Sides | '';
}

/** With `mayPlay`, a bad or doubtful result is put to the program's own game before the check goes on. */
function checkAll(patient: Patient, mayPlay: boolean, report: Report): Obstacle | undefined {
  const { program, adapter, setting, judged } = patient;
  if (!judged) report({ type: 'adapter', adapter });
  const loaded = program.prepare(adapter, setting);
  const failed = loaded.reset();
  if (failed) return obstacleOf(failed);
  const { task, sides: declared } = loaded.declared();
  const sides = sidesIn(declared);
  if (!task || !sides) return { obstacle: 'adapter-incomplete' };
  const setUp = mayPlay ? doubtOfSetUp(patient) : undefined;
  const start = { task, sides, doubts: judged?.doubts ?? [] };
  const calls = beginCalls(patient, loaded, start, report, setUp);
  const { opinion } = calls;
  const isSound = (): boolean => !opinion.answers.some(isBad);
  function doubtAlso(doubt: Doubt | false | undefined): void {
    if (!doubt || opinion.doubts.some((one) => one.doubt === doubt.doubt)) return;
    calls.revise({ ...opinion, doubts: [...opinion.doubts, doubt] });
  }
  const showsSides = (played: GamesPlayed | undefined): boolean =>
    !!played && (decides(played) || opinion.sides.includes(played.sides));
  function playGame(): GamesPlayed | undefined {
    const played = playReporting(patient, report, opinion);
    doubtAlso(!showsSides(played) && doubtWithoutGame(patient, loaded, opinion));
    return played;
  }

  for (const quick of [true, false]) {
    const stopped = calls.ask(
      positionsFor(opinion.sides).filter(({ moves }) =>
        quick ? moves.length <= QUICK : moves.length > QUICK,
      ),
    );
    if (stopped) return stopped;
    const mayRemember = !quick && isSound() && KEEPS.test(patient.source);
    const late = mayRemember && failureInGames(loaded, task, opinion.sides);
    if (late) calls.add(late);
    calls.explain();
    if (!mayPlay || late || (isSound() && !opinion.doubts.some(holdsBackAnyVerdict))) continue;
    mayPlay = false;
    const played = playGame();
    const doubts = opinion.doubts.filter((doubt) => doubt !== setUp || !showsSides(played));
    const second = secondOpinion(patient, { ...opinion, doubts }, played, report);
    if (second === 'by-game') return undefined;
    const hasDoubts = second.doubts.length + opinion.doubts.length > 0;
    if (second.sides !== opinion.sides || hasDoubts) calls.revise(second);
  }
  if (!mayPlay || !isSound()) return undefined;
  const played = playGame();
  const wider = worseOnOtherSide(patient, opinion, played, report);
  if (wider) return checkAll(patient.calledAs!(wider), false, report);
  const called = patient.graph.reach([setting.beside]);
  doubtAlso(checkRestOfGame(patient, opinion, played, called, report));
  return undefined;
}

/** Works out how to call a program, tries it on every position, and looks for the cause of any failure. */
export function examine(host: Host, request: DoctorRequest, report: Report): void {
  const { source, adapter, corrections = {} } = request;
  report({ type: 'started' });
  if (isDriverOutput(source)) return examineAnswers(request, report);
  const program = host.read(source);
  const given = {
    source,
    program,
    graph: callGraphOf(program.outline, sameProgramIn(splitFiles(source))),
  };
  // A reader who says how to call the program wants to hear about that call.
  const mayPlay = [adapter, ...Object.values(corrections)].every((told) => told === undefined);
  const patient = admit(host, given, request, report);
  const stopped = 'obstacle' in patient ? patient : checkAll(patient, mayPlay, report);
  const isPlayed = !!stopped && mayPlay && judgeByGame(given, report);
  report({ type: 'end', ...(stopped && !isPlayed && { stopped }) });
}
