// The functions that might be asked for a move, the likeliest first.
import type { Definition } from '../hosts/outline.ts';
import { isUnbeatable } from '../level-words.ts';
import { type CallGraph, waits } from './call-graph.ts';
import { alwaysGambles } from './gamblers.ts';
import { callerWithRules } from './own-rules.ts';

/** A function that might choose the move, with the search that it leads to. */
export interface Entry {
  definition: Definition;
  search: Definition[];
  /** As in `Setting`. */
  stopsEarly?: boolean;
}

const CHOOSES = /move|best|play|choose|pick|turn|ai\b|comp/i;

/**
 * For each search: the functions that call it, then the search itself, then those one step further
 * out. A caller comes first because its own code shows how the search is meant to be called.
 */
export function entriesOf(graph: CallGraph): Entry[] {
  const { definitions, searches, callsOf } = graph;
  const isPlain = (one: Definition): boolean =>
    !!one.name &&
    one.kind !== 'constructor' &&
    !graph.lineages.has(one.name) &&
    !graph.reach([one]).some(waits);
  const rank = ({ name, returnsValue }: Definition): number =>
    (isUnbeatable(name) ? 3 : 2 * Number(/best|optimal|hard/i.test(name))) +
    Number(CHOOSES.test(name)) +
    Number(returnsValue) -
    4 * Number(/click|easy|medium|normal|random|test|hint/i.test(name));
  // One that nothing calls may be a draft.
  const isChooserInUse = (one: Definition): number =>
    Number(graph.inUse.includes(one) && rank(one) > 0);
  const callersOf = (called: Definition[], mayBe = isPlain): Definition[] =>
    definitions
      .filter((one) => mayBe(one) && !called.includes(one) && !/^test[_A-Z]/.test(one.name))
      .filter((one) =>
        called.some(
          ({ name }) =>
            callsOf(name).some(({ caller }) => caller === one) || one.uses.includes(name),
        ),
      )
      .filter((one) => graph.reach([one]).some((reached) => called.includes(reached)))
      .sort((a, b) => isChooserInUse(b) - isChooserInUse(a) || rank(b) - rank(a));

  if (searches.length === 0)
    return definitions
      .filter((one) => isPlain(one) && CHOOSES.test(one.name))
      .sort((a, b) => rank(b) - rank(a))
      .map((definition) => ({ definition, search: [] }));
  return searches.flatMap((search) => {
    const callers = callersOf(search).filter((one) => !searches.flat().includes(one));
    const isCalled = ({ name }: Definition): boolean =>
      callsOf(name).some(({ caller }) => !search.includes(caller));
    const members = search.filter(({ name, kind }) => name && kind !== 'constructor');
    const own = members.some(isCalled) ? members.filter(isCalled) : members;
    const further = callersOf(callers).filter((one) => !search.includes(one));
    const gamblers = further.filter((one) => alwaysGambles(graph, one));
    const withRules = callers.map((caller) => callerWithRules(graph, caller));
    const ruling = further.filter((one) => withRules.includes(one));
    const all = [...new Set([...gamblers, ...ruling, ...callers, ...own, ...further])];
    // A function that is given the board can be called. One inside it, which uses that board, cannot.
    const needsOuter = (one: Definition): number =>
      Number(
        further.some(
          (outer) =>
            outer !== one &&
            outer.text.includes(one.text) &&
            outer.parameters.some(({ name }) => search.some(({ uses }) => uses.includes(name))),
        ),
      );
    // One that goes on to ask for the next move can still be stopped before it does.
    const onward = callersOf(search, (one) => !!one.name && !isPlain(one) && !waits(one));
    return [...all.sort((a, b) => needsOuter(a) - needsOuter(b)), ...onward].flatMap(
      (definition) => [
        ...(onward.includes(definition) ? [] : [{ definition, search }]),
        ...([...callers, ...onward].includes(definition)
          ? [{ definition, search, stopsEarly: true }]
          : []),
      ],
    );
  });
}
