// Of all the things with nine cells that a game shows, finds those that are its board.
import type { GameNode } from '../../engine/games/tic-tac-toe/game-tree.ts';
import { type Board, type Cell, CELLS, emptyCells } from '../../engine/games/tic-tac-toe/rules.ts';
import { SYMMETRIES, type Symmetry } from '../../engine/games/tic-tac-toe/symmetry.ts';
import type { GameScene } from '../hosts/game.ts';
import { nodeAfter } from '../positions.ts';

interface Candidate {
  name: string;
  /** For each key, the place of its cell. */
  symmetry: Symmetry;
  /** How each cell looked before the first key. */
  before: string[];
}

/** A board of the program's, as seen through a keypad. */
export interface View extends Candidate {
  /** How the program's own mark has looked. */
  marks: Set<string>;
  /** How the person's has. */
  theirMarks: Set<string>;
  /** The cell that the program took, if it began. */
  opening: Cell | undefined;
}

/** A search that goes through the cells in order answers three first moves in cell 0, which `if (move)` drops. */
const MOST_STUCK = 3;

const framesOf = (
  { boards }: GameScene,
  { name, symmetry }: Omit<Candidate, 'before'>,
): string[][] => (boards[name] ?? []).map((frame) => symmetry.map((place) => frame[place - 1]!));

const changed = (frame: string[], { before }: Candidate): Cell[] =>
  CELLS.filter((cell) => frame[cell - 1] !== before[cell - 1]);

function filledNow(scene: GameScene, candidate: Candidate): Cell[] {
  const frame = framesOf(scene, candidate).at(-1);
  return frame ? changed(frame, candidate) : [];
}

/** The program's mark, if the key changed its own cell and one other. */
function replyMark(scene: GameScene, key: Cell, candidate: Candidate): string | undefined {
  const frame = framesOf(scene, candidate).at(-1);
  const cells = frame ? changed(frame, candidate) : [];
  const isPair = cells.length === 2 && cells.includes(key);
  return isPair ? frame![cells.find((cell) => cell !== key)! - 1] : undefined;
}

/** Whether nothing was thrown, and yet the board has no marks but those in `cells`. */
function isStuck(scene: GameScene, cells: Cell[], candidate: Candidate): boolean {
  const filled = filledNow(scene, candidate);
  return !scene.programError && filled.join() === cells.join();
}

/**
 * Presses each key as the first move. On a board, every key fills its own cell and draws one reply,
 * except the key of a cell that the program has opened with, and a few on which a faulty search fails.
 */
export function viewsOf(start: GameScene, press: (key: Cell) => GameScene): View[] {
  let left = Object.keys(start.boards).flatMap((name) =>
    SYMMETRIES.flatMap((symmetry) => {
      const before = framesOf(start, { name, symmetry }).at(-1);
      const tally = {
        marks: new Set<string>(),
        theirMarks: new Set<string>(),
        dead: [] as Cell[],
        stuck: [] as Cell[],
      };
      return before ? { name, symmetry, before, ...tally } : [];
    }),
  );
  // A menu is less likely to take the high numbers, so they find it out soonest.
  for (const key of [...CELLS].reverse()) {
    if (left.length === 0) break;
    const scene = press(key);
    for (const candidate of left) {
      const mark = replyMark(scene, key, candidate);
      if (mark === undefined)
        candidate[isStuck(scene, [key], candidate) ? 'stuck' : 'dead'].push(key);
      else {
        candidate.marks.add(mark);
        candidate.theirMarks.add(framesOf(scene, candidate).at(-1)![key - 1]!);
      }
    }
    left = left.filter(({ dead, stuck }) => dead.length < 2 && stuck.length <= MOST_STUCK);
  }
  const views = left.flatMap(({ dead, name, symmetry, before, marks, theirMarks }) => {
    const taken = CELLS.filter((cell) => marks.has(before[cell - 1]!));
    const fits = taken.length < 2 && dead.every((key) => key === taken[0]);
    return fits ? { name, symmetry, before, marks, theirMarks, opening: taken[0] } : [];
  });
  // What shows the program's opening knows more than what does not.
  const opening = views.find((view) => view.opening)?.opening;
  return views.filter((view) => view.opening === opening);
}

/** How many marks each view now shows. */
export const marksShown = (scene: GameScene, views: View[]): number[] =>
  views.flatMap((view) => {
    const frame = framesOf(scene, view).at(-1);
    if (!frame) return [];
    const { opening } = view;
    const others = changed(frame, view).filter((cell) => cell !== opening);
    return others.length + Number(!!opening && frame[opening - 1] === view.before[opening - 1]);
  });

/** A mark may gain a word, such as the class of a winning cell. */
const showsMark = (look: string, { marks }: View): boolean =>
  [...marks].some((mark) => mark.split(' ').every((word) => look.split(' ').includes(word)));

function replyIn(frame: string[], view: View, board: Board): Cell | undefined {
  const [empty, filled] = [emptyCells(board), changed(frame, view)];
  const isKept = (cell: Cell): boolean =>
    empty.includes(cell) || cell === view.opening || filled.includes(cell);
  if (!CELLS.every(isKept)) return undefined;
  const fresh = empty.filter((cell) => filled.includes(cell));
  // At the end of a game, every cell may be drawn anew.
  const found =
    fresh.length > 1 ? fresh.filter((cell) => showsMark(frame[cell - 1]!, view)) : fresh;
  return found.length === 1 ? found[0] : undefined;
}

/**
 * The cell that the program added to the board that it was `asked`, if all views that show one agree. A board may be wiped
 * when a game ends, so a move that ends it is also taken from an earlier frame.
 */
export function replyTo(asked: GameNode, scene: GameScene, views: View[]): Cell | undefined {
  const { board } = asked;
  const endsGame = (cell: Cell): boolean => nodeAfter(asked, cell).moves.length === 0;
  const seen = views.map((view) => framesOf(scene, view).map((one) => replyIn(one, view, board)));
  const now = seen.flatMap((replies) => replies.at(-1) ?? []);
  // Earlier frames may hold trial marks, so against a reply they count only in a view that was wiped.
  const mayTell = (view: View): boolean => now.length === 0 || marksShown(scene, [view])[0]! <= 1;
  const endings = seen
    .flatMap((replies, at) => (mayTell(views[at]!) && replies.findLast(Boolean)) || [])
    .filter(endsGame);
  // If the next game has begun, a view that keeps traces of this one would give its opening.
  const [reply, ...others] = new Set(endings.length > 0 && !now.some(endsGame) ? endings : now);
  return others.length === 0 ? reply : undefined;
}

/**
 * Whether it filled no empty cell, though it searched or put its mark over the person's `move`. A move
 * that ends the game does not count as missing, since an ending does much that may fail here.
 */
export function makesNoMove(asked: GameNode, move: Cell, scene: GameScene, views: View[]): boolean {
  function overwrites(view: View): boolean {
    const look = framesOf(scene, view).at(-1)?.[move - 1] ?? '';
    return view.marks.has(look) && !view.theirMarks.has(look);
  }
  if (!scene.searched && !views.some(overwrites)) return false;
  const filled = CELLS.filter((cell) => !asked.moves.includes(cell));
  const showsAsked = (view: View): boolean =>
    isStuck(
      scene,
      filled.filter((cell) => cell !== view.opening),
      view,
    );
  return asked.children.every(({ moves }) => moves.length > 0) && views.every(showsAsked);
}

/** In a well-known variant, a player has three marks, and a fourth takes the place of the oldest. */
export function losesOldest(moves: Cell[], scene: GameScene, views: View[]): boolean {
  function hasLost(view: View): boolean {
    const filled = filledNow(scene, view);
    const [oldest, ...others] = moves;
    return !filled.includes(oldest!) && others.every((cell) => filled.includes(cell));
  }
  return moves.length === 4 && views.every(hasLost);
}
