import { analyse } from '../../src/engine/games/tic-tac-toe/analyse.ts';
import { emptyCells, isOver, place } from '../../src/engine/games/tic-tac-toe/rules.ts';
import { SYMMETRIES, transform } from '../../src/engine/games/tic-tac-toe/symmetry.ts';

const SEARCH = { name: 'minimax', line: 10, text: '\n\n' };
const graph = { definitions: [], searches: [[SEARCH]], reach: (start) => start };
export const perfect = (board) => analyse(board).best[0];

/** A console game that stores its board under `symmetry`, and answers with `reply`. */
export function consoleGame({
  reply,
  symmetry = SYMMETRIES[0],
  from = 1,
  begins = false,
  shows,
  ends = isOver,
}) {
  return ({ actions }) => {
    const [mine, theirs] = begins ? 'XO' : 'OX';
    let board = begins ? place('.........', reply('.........'), mine) : '.........';
    let [searched, programError] = [begins, undefined];
    for (const { type } of actions) {
      const cell = /^\d$/.test(type) ? Number(type) + 1 - from : 0;
      searched = emptyCells(board).includes(cell) && !ends(board);
      if (!searched) continue;
      board = place(board, cell, theirs);
      const answer = ends(board) ? undefined : reply(board);
      if (typeof answer === 'object') programError = answer;
      else if (answer) board = place(board, answer, mine);
    }
    const stored = transform(board, symmetry);
    const boards = { board: (shows?.(stored) ?? [stored]).map((frame) => [...frame]) };
    const rest = { grids: [], controls: [], random: false };
    return { boards, prompt: 'Your move:', searched, programError, ...rest };
  };
}

export const programWith = (game, source = '') => ({
  source,
  graph,
  program: { games: () => [game] },
});
