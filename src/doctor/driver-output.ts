// For a program that the doctor cannot run: its reader runs a driver at home, and brings the answers.
import type { GameNode } from '../engine/games/tic-tac-toe/game-tree.ts';
import { type Answer, gradeOf, isBad } from './answers.ts';
import { diagnose, UNSEEN } from './causes/diagnose.ts';
import { DRIVER_LINE } from './intake/driver-lines.ts';
import { positionsFor, sidesAmong } from './positions.ts';
import type { Sides } from './reading/adapter.ts';
import type { DoctorRequest, Report } from './reports.ts';

export const positionsFile = (): string =>
  positionsFor('XO')
    .map(({ board, turn }) => `${board} ${turn}\n`)
    .join('');

export function examineAnswers({ source, corrections }: DoctorRequest, report: Report): void {
  const given = new Map(
    [...source.matchAll(DRIVER_LINE)].map(([, board, move]) => [board!, move!]),
  );
  const asked = positionsFor(corrections?.sides ?? 'XO').filter(({ board }) => given.has(board));
  const isLegal =
    (from: number) =>
    ({ board, moves }: GameNode): boolean =>
      moves.includes(Number(given.get(board)) + 1 - from);
  // A driver counts cells from 0, but a program's own count from 1 is plain to see.
  const from = Number(asked.every(isLegal(1)) && !asked.every(isLegal(0)));
  if (asked.filter(isLegal(from)).length <= asked.length / 2)
    return report({ type: 'end', stopped: { obstacle: 'no-answers' } });

  const answers = asked.map((node): Answer => {
    const { board } = node;
    const move = given.get(board)!;
    return isLegal(from)(node)
      ? { board, cells: [Number(move) + 1 - from] }
      : { board, cells: [], illegal: { value: /^-?\d+$/.test(move) ? Number(move) : move } };
  });
  const sides = sidesAmong(answers) as Sides;
  // It may have been asked for a side that it never plays.
  const isLopsided =
    sides === 'XO' && !corrections?.sides && sidesAmong(answers.filter(isBad)).length === 1;
  report({ type: 'checking', sides, task: 'move', doubts: isLopsided ? [{ doubt: 'side' }] : [] });
  report({ type: 'answers', answers });
  if (answers.some((answer) => gradeOf(answer) !== 'perfect'))
    report({ type: 'cause', cause: diagnose(answers, UNSEEN) });
  report({ type: 'end' });
}
