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

const oneKeyEach = (keys: ArrayLike<string>): Keypad =>
  typed((row, column) => keys[3 * row + column]!);

const rowsAndColumns = (gap: string): Keypad[] =>
  [1, 0].map((from) => typed((row, column) => `${row + from}${gap}${column + from}`));

/** A board that is numbered upwards or by columns is one of these, turned or flipped. */
const TYPED: Keypad[] = [
  ...['123456789', '012345678'].map(oneKeyEach),
  ...[' ', ',', ', ', NEXT_LINE, ''].flatMap(rowsAndColumns),
  ...['ABC', 'abc'].flatMap((letters) => [
    ...['', ' ', ',', NEXT_LINE].map((gap) =>
      typed((row, column) => letters[column]! + gap + (row + 1)),
    ),
    ...['', ',', NEXT_LINE].map((gap) => typed((row, column) => row + 1 + gap + letters[column]!)),
  ]),
  ...['abcdefghi', 'qweasdzxc'].map(oneKeyEach),
];

const KEY = String.raw`['"]([^'"\n]{1,12})['"]\s*:[^,{}\n]+`;
const NINE_KEYS = new RegExp(String.raw`\{\s*(?:${KEY},\s*){8}${KEY},?\s*\}`, 'g');

/** A board may be a dictionary, whose keys a person types, as in `top-L`. */
export const keypadsNamedIn = (source: string): Keypad[] =>
  (source.match(NINE_KEYS) ?? []).slice(0, 2).map((text) => {
    const keys = [...text.matchAll(new RegExp(KEY, 'g'))].map(([, key]) => key!);
    return oneKeyEach(keys);
  });

/** A question may show how to join a row and a column, as in `x:y`. */
function keypadsShownIn(prompt: string): Keypad[] {
  const gap = /\b(?:[xr\d]|row)([:;./-])(?:[yc\d]\b|col)/i.exec(prompt)?.[1];
  return gap ? rowsAndColumns(gap) : [];
}

/** In some games the machine moves only when a button asks it to. */
const asksMachine = ({ label, kind }: MenuChoice): boolean =>
  /^\W*(?:(?:make|best|next) move|move|next|step)\W*$/i.test(label) ||
  (['opponent', 'turn'].includes(kind) &&
    !/\b(?:vs?|against|first|start\w*|player)\b/i.test(label));

/** `named` are those that the program's text suggests. */
export function keypadsAt(scene: GameScene, named: Keypad[]): Keypad[] {
  if (scene.prompt !== undefined) return [...TYPED, ...named, ...keypadsShownIn(scene.prompt)];
  const clicked = scene.grids.map((grid): Keypad => grid.map((click) => [{ click }]));
  const [button] = choicesOn(scene).filter(asksMachine);
  const asking = button && clicked[0]?.map((key) => [...key, button.action]);
  // In others it moves at the next click, wherever that falls.
  const twice = clicked[0]?.map((key) => [...key, ...key]);
  return [...clicked, asking, twice].filter((keypad) => !!keypad);
}
