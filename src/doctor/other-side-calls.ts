// A function that always places one mark may be given the other side too, by a game that lets either begin.
import { opponent } from '../engine/game.ts';
import type { Patient } from './admit.ts';
import { type Answer, isBad, isEndless, worstOf } from './answers.ts';
import { askFully, freshAsker } from './check.ts';
import { QUICK } from './limits.ts';
import { agree } from './playing/agreement.ts';
import type { GamesPlayed } from './playing/play-own-game.ts';
import { positionsFor } from './positions.ts';
import { finalAdapter } from './reading/adapter.ts';
import type { Judged } from './reading/judge-ways.ts';
import type { Report } from './reports.ts';
import type { FirstOpinion } from './second-opinion.ts';

/** The side that begins comes to few positions, and the function is already known to be the right one. */
const FEWEST_ALIKE = 10;
const POSITIONS_BETWEEN_REPORTS = 100;

/**
 * The way to call it on both sides, if it then makes its game's moves on the other side, and does
 * worse on boards which those games never reach.
 */
export function worseOnOtherSide(
  { judged, program, setting }: Patient,
  { task, sides, answers }: FirstOpinion,
  played: GamesPlayed | undefined,
  report: Report,
): Judged | undefined {
  if (!judged || task !== 'move' || sides === 'XO' || played?.sides !== 'XO') return undefined;
  if (played.answers.some(isBad)) return undefined;
  const way = { ...judged.trial.way, fixed: sides };
  const ask = freshAsker(program.prepare(finalAdapter(way, judged.place, 'XO'), setting), task);
  const called: Answer[] = [];
  for (const node of positionsFor(opponent(sides)).filter(({ moves }) => moves.length <= QUICK)) {
    if (called.length % POSITIONS_BETWEEN_REPORTS === 0)
      report({ type: 'trying-other-side', positions: called.length });
    called.push(askFully(ask, node));
    if (isEndless(called.at(-1))) break;
  }
  report({ type: 'trying-other-side', positions: undefined });
  const isWorse = worstOf(called) > worstOf(answers) && agree(played.answers, called, FEWEST_ALIKE);
  return isWorse ? { ...judged, sides: 'XO', trial: { ...judged.trial, way } } : undefined;
}
