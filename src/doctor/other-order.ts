// A function that places "X" is taken to move first, though many a game lets the person begin as "O".
import type { Patient } from './admit.ts';
import { emptiness, gradeOf, isBad } from './answers.ts';
import { freshAsker } from './check.ts';
import type { Loaded } from './hosts/host.ts';
import { positionsFor } from './positions.ts';
import { hasCaller } from './reading/call-graph.ts';
import type { Doubt } from './reading/doubts.ts';
import type { FirstOpinion } from './second-opinion.ts';

/** A function that goes wrong more often than this was not written to move second. */
const MOST_WRONG = 0.2;
/** What depends on the order is who fills the last cell, and that shows on small boards. */
const MOST_EMPTY = 6;

const exchanged = (board: string): string =>
  board.replace(/[XO]/g, (mark) => (mark === 'X' ? 'O' : 'X'));

/** For a game that could not be played: a doubt if the verdict turns on who begins in it. */
export function doubtOfOrder(
  { graph, setting }: Patient,
  loaded: Loaded,
  { task, sides, answers }: FirstOpinion,
): Doubt | undefined {
  if (task !== 'move' || sides !== 'X' || !hasCaller(graph, setting.beside)) return undefined;
  const ask = freshAsker(
    { ...loaded, call: (board, _, ...rest) => loaded.call(exchanged(board), 'X', ...rest) },
    task,
  );
  const failure = answers.find(isBad);
  const largest = Math.max(MOST_EMPTY, failure ? emptiness(failure) + 1 : 0);
  const positions = positionsFor('O').filter(({ moves }) => moves.length <= largest);
  let wrong = 0;
  for (const node of positions) {
    const answer = ask(node, 1);
    wrong += Number(isBad(answer));
    if (gradeOf(answer) === 'error' || wrong > (failure ? 0 : MOST_WRONG * positions.length))
      return undefined;
  }
  return failure || wrong > 0 ? { doubt: 'order' } : undefined;
}
