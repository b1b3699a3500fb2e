// A function may take its search's move or leave it, by lot.
import type { Definition } from '../hosts/outline.ts';
import { hasLevels, isWeak } from '../level-words.ts';
import type { CallGraph } from './call-graph.ts';

/** As in `Math.random() < 0.2`, or the same by way of a variable. */
const TOSSES = /rand\w*\([^()\n]*\) *[<>]=? *[\d.]+|(\w+) *=.*rand\w*\([^]*\b\1 *[<>]=? *[\d.]+/i;
/** A random number that is compared with anything, or added to it. */
const WEIGHS_A_LOT =
  /(?:rand|uniform|gauss)\w*\([^()\n]*\) *[-+<>]|[-+<>]=? *\(*[\w.]*(?:rand|uniform|gauss)|(\w+) *=.*rand\w*\([^]*\b\1 *[<>]/i;
const NAMES_A_LEVEL = /easy|medium|hard|difficult|level|mode/i;

/** Whether it draws such lots whatever the level. */
export const isGambler = ({ text, file, name }: Definition): boolean =>
  TOSSES.test(text) && !NAMES_A_LEVEL.test(text) && !isWeak(file + name);

const hasOneLevel = ({ definitions }: CallGraph): boolean =>
  !definitions.some(({ text, uses }) => hasLevels(`${text} ${uses.join(' ')}`));

/** With no levels anywhere, the lots of a gambler that is in use are plainly a part of the program's play. */
export const alwaysGambles = (graph: CallGraph, one: Definition): boolean =>
  isGambler(one) && graph.callsOf(one.name).length > 0 && hasOneLevel(graph);

/** Whether its lots can only pick from a list, as they do to break a tie. No setting can then make it play better. */
export const onlyPicksByLot = (graph: CallGraph, one: Definition): boolean =>
  hasOneLevel(graph) && !graph.reach([one]).some(({ text }) => WEIGHS_A_LOT.test(text));

const MOVE = String.raw`\w*(?:move|cell|pos|index|spot|square|choice|row|col)\w*`;
/** Python's `randint` takes in both its ends, and to round takes in the number that is multiplied by. */
const ONE_TOO_MANY = [
  String.raw`(?:random\.)?randint\((?:0, *[39]|1, *10)\)`,
  String.raw`Math\.round\(Math\.random\(\) *\* *[39]\)`,
  String.raw`Math\.floor\(Math\.random\(\) *\* *10\)`,
];
const DRAWS_OFF_BOARD = new RegExp(String.raw`\b${MOVE} *= *(?:${ONE_TOO_MANY.join('|')})`, 'i');

/** Whether it draws a move from more numbers than the board has cells, rows or columns. */
export const drawsOffBoard = ({ text }: Definition): boolean => DRAWS_OFF_BOARD.test(text);
