// A game may let its program take the other side in ways that no words give away.
import { analyse } from '../../engine/games/tic-tac-toe/analyse.ts';
import { type GameNode, gameTree } from '../../engine/games/tic-tac-toe/game-tree.ts';
import { START } from '../../engine/games/tic-tac-toe/position.ts';
import type { Cell } from '../../engine/games/tic-tac-toe/rules.ts';
import type { GameScene, PlayerAction } from '../hosts/game.ts';
import { TRIES_TO_BEGIN } from '../limits.ts';
import { nodeAfter } from '../positions.ts';
import { choicesOn, isPerson, listOf, type MenuChoice, nameOfChoice } from './choices.ts';
import { meetsSearch, type Seat, seatAt, sideAt, viewsAt } from './seat.ts';
import type { Reached, Sitting } from './sitting.ts';
import { marksShown, replyTo } from './views.ts';

type Candidate = { at: Reached; choices: MenuChoice[]; isRematch?: boolean };
type Player = (node: GameNode) => Cell;

const MOST_TRIED = 6;
const AGAIN: MenuChoice = { action: { type: 'y' }, label: 'y', kind: 'start' };

/** "Human" has been tried as the one who begins. Before "Computer", it would leave a game half set up. */
const mayChangeSide = ({ kind, label }: MenuChoice): boolean =>
  kind !== 'level' && kind !== 'unwanted' && !isPerson(label);

/** With no mark chosen, a game would be only half set up. */
const mayReplace = (choice: MenuChoice, taken: MenuChoice | undefined): boolean =>
  !!taken && mayChangeSide(taken) && (taken.kind !== 'mark' || listOf(taken) === listOf(choice));

/** The way to a seat, with one more thing clicked, or with one in the place of another. */
function* variations(sitting: Sitting, { choices }: Seat): Generator<Candidate> {
  const reached = (made: MenuChoice[]): Reached =>
    sitting.after(
      made.map(({ action }) => action),
      1,
    );
  const taken = choices.map(nameOfChoice);
  for (let place = 0; place <= choices.length; place += 1) {
    const [before, rest] = [choices.slice(0, place), choices.slice(place)];
    const untried = choicesOn(reached(before).scene).filter(
      (one) => mayChangeSide(one) && !taken.includes(nameOfChoice(one)),
    );
    for (const choice of untried.slice(0, MOST_TRIED))
      for (const ending of mayReplace(choice, rest[0]) ? [rest, rest.slice(1)] : [rest]) {
        const made = [...before, { ...choice, kind: 'turn' as const }, ...ending];
        yield { at: reached(made), choices: made };
      }
  }
}

/** Who begins the next game may depend on how this one ended, so one is played carelessly and one well. */
const PLAYERS: Player[] = [({ moves }) => moves[0]!, ({ board }) => analyse(board).best[0]!];

/** The actions of one game, if its end is seen. */
function oneGame(sitting: Sitting, seat: Seat, player: Player): PlayerAction[] | undefined {
  const views = viewsAt(sitting, seat, 1);
  const { opening } = views[0]!;
  let node = opening ? nodeAfter(gameTree(START), opening) : gameTree(START);
  let { actions } = seat;
  while (node.moves.length > 0) {
    const move = player(node);
    const asked = nodeAfter(node, move);
    const next = sitting.after([...actions, ...seat.keypad[move - 1]!], 1);
    actions = next.actions;
    if (asked.moves.length === 0) break;
    const reply = replyTo(asked, next.scene, views);
    if (!reply) return undefined;
    node = nodeAfter(asked, reply);
  }
  return actions;
}

/** Many games let the two take turns to begin. */
function* rematches(sitting: Sitting, seat: Seat, player: Player): Generator<Candidate> {
  const played = oneGame(sitting, seat, player);
  if (!played) return;
  const end = sitting.after(played, 1);
  yield { at: end, choices: seat.choices, isRematch: true };
  const offered = end.scene.prompt === undefined ? choicesOn(end.scene) : [AGAIN];
  const isStart = ({ kind }: MenuChoice): number => Number(kind === 'start');
  const likeliest = offered.filter(mayChangeSide).sort((a, b) => isStart(b) - isStart(a));
  for (const { action } of likeliest.slice(0, MOST_TRIED))
    yield {
      at: sitting.after([...end.actions, action], 1),
      choices: seat.choices,
      isRematch: true,
    };
}

export function seatOfOtherSide(sitting: Sitting, known: Seat): Seat | undefined {
  const side = sideAt(sitting, known);
  const views = viewsAt(sitting, known, 1);
  const isClicked = known.choices.every(({ action }) => 'click' in action);
  const afterGames = PLAYERS.map((player) => rematches(sitting, known, player));
  for (const candidates of [isClicked ? variations(sitting, known) : [], ...afterGames])
    for (const { at, choices, isRematch = false } of candidates) {
      if (sitting.isSpent()) return undefined;
      // To try a seat takes nine searches, so the board must first look as it would there.
      if (!marksShown(at.scene, views).includes(side === 'O' ? 1 : 0)) continue;
      const seat = seatAt(sitting, at, choices);
      if (seat && meetsSearch(sitting, seat) && sideAt(sitting, seat) !== side)
        return { ...seat, isRematch };
    }
  return undefined;
}

/** Who begins may be drawn by lot. This is a seed with which it falls the other way. */
export function seedOfOtherSide(sitting: Sitting, seat: Seat): number | undefined {
  const sceneOf = (seed: number): GameScene => sitting.after(seat.actions, seed).scene;
  if (!sceneOf(1).random) return undefined;
  const views = viewsAt(sitting, seat, 1);
  const marks = sideAt(sitting, seat) === 'O' ? 1 : 0;
  // To wait for an opening search on each seed would take minutes.
  const opensAgain = (seed: number): boolean =>
    marks === 0 && sitting.startsSearch(seat.actions, seed);
  for (let seed = 2; seed <= TRIES_TO_BEGIN; seed += 1)
    if (!opensAgain(seed) && marksShown(sceneOf(seed), views).includes(marks)) return seed;
  return undefined;
}
