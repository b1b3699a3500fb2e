import { type GameNode, gameTree } from '../../engine/games/tic-tac-toe/game-tree.ts';
import { START } from '../../engine/games/tic-tac-toe/position.ts';
import type { Cell } from '../../engine/games/tic-tac-toe/rules.ts';
import { type Answer, isBad } from '../answers.ts';
import type { GameScene, PlayerAction } from '../hosts/game.ts';
import type { ProgramError } from '../hosts/host.ts';
import { TRIES_TO_OPEN } from '../limits.ts';
import { nodeAfter } from '../positions.ts';
import { watchLines } from './plays-on.ts';
import { type Seat, viewsAt, wayTo } from './seat.ts';
import type { Reached, Sitting } from './sitting.ts';
import { losesOldest, makesNoMove, marksShown, replyTo } from './views.ts';

/** `unseen`: it may have moved, but not so that it showed. `over`: it did not even search. `variant`: it took a mark away. `plays-on`: lines do not end its games. */
type NoReply = 'unseen' | 'over' | 'variant' | 'plays-on';

/**
 * Makes every move that a person could make from a seat, and gives the program's answer to each
 * position that arises.
 */
export function* everyGame(
  sitting: Sitting,
  seat: Seat,
  seed: number,
  isItsFault: (error: ProgramError) => boolean,
): Generator<Answer | NoReply> {
  const way = wayTo(seat);
  const views = viewsAt(sitting, seat, seed);
  // By lot it may have asked something else, or have begun in a way that hides its mark.
  if (views.length === 0) return;
  const seen = new Set<GameNode>();
  const press = (actions: PlayerAction[], move: Cell): Reached =>
    sitting.after([...actions, ...seat.keypad[move - 1]!], seed);
  const lines = watchLines((actions, move) => press(actions, move).scene, views);

  /** A reply that was misread leaves the real game elsewhere, so that few moves from here get an answer that fits. */
  function goesOn(node: GameNode, actions: PlayerAction[]): boolean {
    const open = node.moves.filter((move) => nodeAfter(node, move).moves.length > 1);
    function isAnswered(move: Cell): boolean {
      const asked = nodeAfter(node, move);
      const { scene } = press(actions, move);
      return (
        !!(replyTo(asked, scene, views) ?? scene.programError) ||
        makesNoMove(asked, move, scene, views)
      );
    }
    let needed = Math.ceil(open.length / 2);
    return needed === 0 || open.some((move) => isAnswered(move) && (needed -= 1) === 0);
  }

  function* from(
    node: GameNode,
    actions: PlayerAction[],
    moves: Cell[],
  ): Generator<Answer | NoReply> {
    for (const move of node.moves) {
      const asked = nodeAfter(node, move);
      if (asked.moves.length === 0 && sitting.mayBeVariant)
        lines.tryLine(asked.board, actions, move);
      if (asked.moves.length === 0 || seen.has(asked) || sitting.hasHung()) continue;
      seen.add(asked);
      const next = press(actions, move);
      const { programError, random, searched } = next.scene;
      const route = { ...way, moves: [...moves, move] };
      const facts = { board: asked.board, random, searched, route };
      const reply = replyTo(asked, next.scene, views);
      const isPoor = reply && isBad({ ...facts, cells: [reply] });
      if (isPoor && !goesOn(nodeAfter(asked, reply), next.actions)) yield 'unseen';
      else if (reply) {
        yield { ...facts, cells: [reply] };
        yield* from(nodeAfter(asked, reply), next.actions, route.moves);
      } else if (losesOldest(route.moves, next.scene, views)) yield 'variant';
      else if (programError && isItsFault(programError))
        yield { ...facts, cells: [], programError };
      else if (makesNoMove(asked, move, next.scene, views))
        yield { ...facts, cells: [], illegal: { value: null } };
      // With one cell left there is nothing to choose.
      else if (asked.moves.length > 1) yield searched || programError ? 'unseen' : 'over';
    }
  }

  const [{ opening }, root] = [views[0]!, gameTree(START)];
  const { actions, scene } = sitting.after(seat.actions, seed);
  const { random, searched } = scene;
  if (opening)
    yield {
      board: root.board,
      cells: [opening],
      random,
      searched,
      route: { ...way, moves: [] },
    };
  yield* from(opening ? nodeAfter(root, opening) : root, actions, []);
  if (lines.areIgnored()) yield 'plays-on';
}

/** An opening that is drawn by lot may throw on a rare draw. A stand-in would have spoiled every draw alike. */
export function failedOpening(sitting: Sitting, seat: Seat, answers: Answer[]): Answer[] {
  const opening = answers.find(({ board }) => board === START.board);
  const sceneOf = (seed: number): GameScene => sitting.after(seat.actions, seed).scene;
  if (!opening?.random || opening.searched || sceneOf(1).programError) return [];
  const views = viewsAt(sitting, seat, 1);
  // A mark that is put past the end of a list makes it look like a board that counts from 1.
  function isShownEverywhere(scene: GameScene): boolean {
    const counts = marksShown(scene, views);
    return counts.length > 0 && counts.every((count) => count === 1);
  }
  for (let seed = 2; seed <= TRIES_TO_OPEN; seed += 1) {
    const scene = sceneOf(seed);
    const { programError } = scene;
    if (programError?.kind === 'thrown' && !isShownEverywhere(scene))
      return [{ ...opening, cells: [], programError }];
  }
  return [];
}
