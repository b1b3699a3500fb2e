// The ways in which people are asked to give a move.
import { CELLS } from '../../engine/games/tic-tac-toe/rules.ts';
import type { PlayerAction, GameScene } from '../hosts/game.ts';
import { choicesOn, type MenuChoice } from './choices.ts';

/** What to type or click for each of the nine cells, in reading order. */
export type Keypad = PlayerAction[][];

const NEXT_LINE = '\n';

const typed = (spell: (row: number, column: number) => string): Keypad =>
  CELLS.map((cell) =>
    spell(Math.floor((cell - 1) / 3), (cell - 1) % 3)
      .split(NEXT_LINE)
      .map((type) => ({ type })),
  );

/** A board that is numbered upwards or by columns is one of these, turned or flipped. */
const TYPED: Keypad[] = [
  ...['123456789', '012345678'].map((keys) => typed((row, column) => keys[3 * row + column]!)),
  ...[' ', ',', ', ', NEXT_LINE, ''].flatMap((gap) =>
    [1, 0].map((from) => typed((row, column) => `${row + from}${gap}${column + from}`)),
  ),
  ...['ABC', 'abc'].flatMap((letters) => [
    ...['', ' ', NEXT_LINE].map((gap) =>
      typed((row, column) => letters[column]! + gap + (row + 1)),
    ),
    ...['', NEXT_LINE].map((gap) => typed((row, column) => row + 1 + gap + letters[column]!)),
  ]),
  ...['abcdefghi', 'qweasdzxc'].map((keys) => typed((row, column) => keys[3 * row + column]!)),
];

/** In some games the machine moves only when a button asks it to. */
const asksMachine = ({ label, kind }: MenuChoice): boolean =>
  /^\W*(?:(?:make|best|next) move|move|next|step)\W*$/i.test(label) ||
  (['opponent', 'turn'].includes(kind) &&
    !/\b(?:vs?|against|first|start\w*|player)\b/i.test(label));

export function keypadsAt(scene: GameScene): Keypad[] {
  if (scene.prompt !== undefined) return TYPED;
  const clicked = scene.grids.map((grid): Keypad => grid.map((click) => [{ click }]));
  const [button] = choicesOn(scene).filter(asksMachine);
  const asking = button && clicked[0]?.map((key) => [...key, button.action]);
  // In others it moves at the next click, wherever that falls.
  const twice = clicked[0]?.map((key) => [...key, ...key]);
  return [...clicked, asking, twice].filter((keypad) => !!keypad);
}
