import { forMark } from '../../engine/game.ts';
import { gameTree } from '../../engine/games/tic-tac-toe/game-tree.ts';
import { position } from '../../engine/games/tic-tac-toe/position.ts';
import { SYMMETRIES, transform } from '../../engine/games/tic-tac-toe/symmetry.ts';
import type { Call } from '../../runtime/trace/trace.ts';
import type { Patient } from '../admit.ts';
import { type Answer, gradeOf } from '../answers.ts';
import { askFully, failureInGames, freshAsker } from '../check.ts';
import type { Definition } from '../hosts/outline.ts';
import { STEPS_TO_TRACE } from '../limits.ts';
import type { Sides } from '../reading/adapter.ts';
import { boardReaderFor } from '../reading/watch.ts';
import { type Cause, diagnose } from './diagnose.ts';
import { experiment } from './experiments.ts';
import { repairsOf } from './repairs.ts';
import { deepestIn, symptomIn } from './symptoms.ts';

const RETRIED = 40;
/** So many of them are also tried turned and flipped. */
const TURNED = 5;
/** The searches that are watched are spread over the smallest failures. */
const [WATCHED, SMALLEST] = [12, 240];

/** Whether what it gives for a move nearly always has the sign of the position's score. */
function areScores(answers: Answer[]): boolean {
  const agreeing = answers.filter(({ board, cells, illegal }) => {
    const given = illegal ? illegal.value : cells[0]! - 1;
    const { score, turn } = gameTree(position(board));
    return typeof given === 'number' && Math.sign(given) === Math.sign(forMark(score, turn));
  });
  return answers.some(({ illegal }) => illegal) && agreeing.length > 0.95 * answers.length;
}

/** Its own searches of some failing boards. There are none if any of them cannot be followed. */
function tracesOf({ program, adapter, setting, judged }: Patient, failing: Answer[]): Call[] {
  const loaded = program.prepare(adapter, setting);
  // A search that was cut off would seem to have stopped early.
  const smallest = failing.slice(0, SMALLEST).filter((one) => !one.programError && !one.remembered);
  const gap = Math.ceil(smallest.length / WATCHED);
  const traces: Call[] = [];
  for (const answer of smallest.filter((_, at) => at % gap === 0)) {
    const { board, turn } = position(answer.board);
    const read = judged && boardReaderFor(judged.trial.way, turn);
    const traced = loaded.trace(board, turn, STEPS_TO_TRACE, read, false);
    if (!('trace' in traced) || traced.trace.state !== board) return [];
    traces.push(traced.trace);
  }
  return traces;
}

/** Gathers the clues, which for some causes means running altered copies of the program. */
export function findCause(
  patient: Patient,
  task: 'move' | 'score',
  sides: Sides,
  answers: Answer[],
): Cause | null {
  const { host, source, adapter, setting, judged } = patient;

  function cures(altered: string, retried: Answer[]): boolean {
    const program = host.read(altered);
    const twin = ({ name, line }: Definition): Definition[] =>
      program.outline.definitions.filter((one) => one.name === name && one.line === line);
    const [beside] = twin(setting.beside);
    const copy =
      beside &&
      program.prepare(adapter, {
        ...setting,
        beside,
        searches: setting.searches.flatMap(twin),
        traced: [],
      });
    if (!copy || copy.reset()) return false;
    if (retried[0]!.remembered) return !failureInGames(copy, task, sides);
    const ask = freshAsker(copy, task);
    function isCured(answer: Answer, board = answer.board): boolean {
      const grade = gradeOf(askFully(ask, gameTree(position(board))));
      return grade === 'perfect' || (grade === 'slow' && gradeOf(answer) !== 'slow');
    }
    // A change that only breaks ties the other way moves a failure to the board's mirror image.
    const isCuredAllRound = (answer: Answer): boolean =>
      SYMMETRIES.every((symmetry) => isCured(answer, transform(answer.board, symmetry)));
    return retried.every((one) => isCured(one)) && retried.slice(0, TURNED).every(isCuredAllRound);
  }

  return diagnose(answers, {
    source,
    dirty: !!judged?.trial.dirty,
    scoresAsMoves: task === 'move' && areScores(answers),
    searches: setting.searches.length > 0,
    watch: (failing) => symptomIn(tracesOf(patient, failing)),
    deepest: (failing) => deepestIn(tracesOf(patient, failing)),
    repair(failing) {
      const retried = failing.slice(0, RETRIED);
      const repair = repairsOf(source, host.language).find((one) => cures(one.source, retried));
      return repair ? { cause: repair.cause, line: repair.line, cured: retried.length } : null;
    },
    experiment(failing) {
      const retried = failing
        .filter(({ programError }) => programError?.kind !== 'hang')
        .slice(0, RETRIED);
      const cause =
        retried.length > 0 &&
        experiment(source, setting.searches, host.language, (altered) => cures(altered, retried));
      return cause ? { ...cause, cured: retried.length } : null;
    },
  });
}
