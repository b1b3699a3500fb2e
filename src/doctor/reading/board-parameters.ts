// Which of a function's parameters take the board.
import type { Definition } from '../hosts/outline.ts';
import type { CallGraph } from './call-graph.ts';
import { argumentsFor } from './constants.ts';
import { ownArgument } from './own-arguments.ts';
import { BOARD_NAME, namesFreeCells, OTHER_LIST, type Usage } from './usage.ts';

/** `board_size` and `board_symbol` only speak of the board. */
export const namesBoard = (name: string): boolean =>
  BOARD_NAME.test(name) && !/size|len|dim|(?:value|mark|symbol|piece|type)$/i.test(name);

/** The place of the likeliest, and of all that are both named and used as a board is. */
export function boardsAmong(
  graph: CallGraph,
  called: Definition,
  usages: Usage[],
): { boardAt: number | undefined; namedLists: number[] } {
  const { parameters } = called;
  const isList = (at: number): boolean =>
    usages[at]!.isList &&
    !OTHER_LIST.test(parameters[at]!.name) &&
    ownArgument(graph, called, at) !== '[]';
  const isNamed = (at: number): boolean => namesBoard(parameters[at]!.name);
  const isGivenBoard = (at: number): boolean =>
    argumentsFor(graph, called, parameters[at]!, at).some(
      ({ given }) => !!given && 'name' in given && namesBoard(given.name),
    );
  const places = [...parameters.keys()].filter((at) => !namesFreeCells(parameters[at]!.name));
  const lists = places.filter(isList);
  const namedLists = lists.filter(isNamed);
  const boardAt = namedLists[0] ?? places.find(isNamed) ?? lists[0] ?? places.find(isGivenBoard);
  return { boardAt, namedLists };
}
