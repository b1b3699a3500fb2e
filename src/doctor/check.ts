import { type GameNode, gameTree } from '../engine/games/tic-tac-toe/game-tree.ts';
import { START } from '../engine/games/tic-tac-toe/position.ts';
import { type Answer, type Ask, askerOf, emptiness, gradeOf, plainAsker } from './answers.ts';
import type { Called, Loaded } from './hosts/host.ts';
import { patienceFor, TRIES, TRIES_TO_OPEN } from './limits.ts';
import { nodeAfter } from './positions.ts';
import type { Sides } from './reading/adapter.ts';

/** Asks each question of a program that has just started, so that every failure can be reproduced. */
export function freshAsker(loaded: Loaded, task: 'move' | 'score'): Ask {
  const scores = new Map<string, Called>();
  return askerOf(task, (node, seed) => {
    const known = scores.get(node.board + seed);
    if (known) return known;
    loaded.reset();
    const called = loaded.call(node.board, node.turn, seed, patienceFor(node));
    if (task === 'score') scores.set(node.board + seed, called);
    return called;
  });
}

/** A program that draws lots is asked several times, with different seeds. */
export function askFully(ask: Ask, node: GameNode): Answer {
  const answer = ask(node, 1);
  const tries = answer.searched || node.moves.length < 8 ? TRIES : TRIES_TO_OPEN;
  for (let seed = 2; answer.random && seed <= tries && gradeOf(answer) !== 'error'; seed += 1) {
    const again = ask(node, seed);
    Object.assign(answer, again, {
      random: true,
      cells: [...new Set([...answer.cells, ...again.cells])],
    });
  }
  return answer;
}

/** Plays every game against the program without restarting it, for faults in what it keeps between moves. */
export function failureInGames(
  loaded: Loaded,
  task: 'move' | 'score',
  sides: Sides,
): Answer | undefined {
  const ask = plainAsker(loaded, task, patienceFor);
  const failures: Answer[] = [];
  for (const side of sides) {
    const seen = new Set<GameNode>();
    function play(node: GameNode): void {
      if (seen.has(node) || node.moves.length === 0) return;
      seen.add(node);
      if (node.turn !== side) return node.children.forEach(play);
      const answer = ask(node, 1);
      if (gradeOf(answer) === 'wrong') failures.push({ ...answer, remembered: true });
      else if (answer.cells[0]) play(nodeAfter(node, answer.cells[0]));
    }
    loaded.reset();
    play(gameTree(START));
  }
  return failures.sort((a, b) => emptiness(a) - emptiness(b))[0];
}
