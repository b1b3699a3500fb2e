// Russell and Norvig's textbook gives a game an `initial` state, and a `result` for each of a state's
// `actions`. Courses copy that, with states of every shape, so a position is reached by its moves.
import type { CallGraph } from './call-graph.ts';
import { membersOf } from './classes.ts';
import type { Slot } from './slots.ts';

/** The class that holds the rules in that way. Of several games, the one that is named for this. */
export function rulesClassOf(graph: CallGraph): string | undefined {
  const games = [...graph.lineages.keys()].filter((type) => {
    const members = membersOf(graph, type);
    return (
      ['actions', 'result'].every((method) => members.some(({ name }) => name === method)) &&
      members.some(({ assignments }) => assignments.some(({ name }) => name === 'initial'))
    );
  });
  return games.find((type) => /tic|ttt/i.test(type)) ?? games[0];
}

/** Python for the state of the position, given the name of the object with the rules. */
export const stateSlot = (name: string, game: string): Slot => ({
  name,
  isReplayed: true,
  fillings: [
    ({ inTurn }) =>
      `__import__("functools").reduce(${game}.result, [sorted(${game}.actions(${game}.initial))[i] for i in ${inTurn}], ${game}.initial)`,
  ],
});
