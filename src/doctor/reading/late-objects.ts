// The objects that a search needs, and that its program makes only when a game starts.
import type { Definition } from '../hosts/outline.ts';
import { type CallGraph, waits } from './call-graph.ts';
import { classMadeBy, classWith, constructorOf, membersOf } from './classes.ts';
import { assignedTo } from './constants.ts';
import { usageOf } from './usage.ts';

/** A name for the other player. */
export const RIVAL = /opp|enemy|other|rival|foe|advers/i;
/** These are meant to be empty until the search or the game has something to put there. */
const STARTS_EMPTY = /win|won|parent|prev|last|best|next|child|result|over|root|move/i;
const NOTHING = /^(?:None|null|undefined)$/;

/** The variables that a function needs, and that get an object only when a game starts, with its class. */
export function lateObjectsOf(graph: CallGraph, definition: Definition): Map<string, string> {
  const reach = graph.reach([definition]);
  const isClass = (name: string): boolean => graph.definitions.some(({ owner }) => owner === name);
  const made = graph.definitions.flatMap((maker) =>
    maker.assignments.flatMap(({ name, value }) => {
      const type = /^(?:new )?(\w+)\(/.exec(value.text)?.[1];
      return type && isClass(type) ? { name, type, maker } : [];
    }),
  );
  const late = made.filter(
    ({ name, type, maker }) =>
      name !== type &&
      maker.uses.includes(name) &&
      reach.some(({ uses }) => uses.includes(name)) &&
      made.every((other) => other.name !== name || !!other.maker.name),
  );
  return new Map(late.map(({ name, type }) => [name, type]));
}

/** The same for the fields of a class, such as a player's board or its opponent. */
export function lateFieldsOf(
  graph: CallGraph,
  type: string,
  reach: Definition[],
): Map<string, string> {
  const members = membersOf(graph, type);
  const isMaker = ({ kind, name }: Definition): boolean =>
    kind === 'constructor' || graph.lineages.has(name);
  const fieldsIn = ({ text }: Definition): string[] =>
    text.match(/(?<=\b(?:self|this)\.)\w+(?=(?::[^=\n]+)? *=[^=])/g) ?? [];
  const making = graph.reach(members.filter(isMaker)).filter((one) => members.includes(one));
  const startsSet = (field: string): boolean =>
    making.some(({ assignments, parameters }) =>
      assignments.some(({ name, value }) => {
        const { fallback } = parameters.find((one) => one.name === value.text) ?? {};
        return name === field && !NOTHING.test((fallback ?? value).text);
      }),
    );
  const working = reach.filter((one) => !isMaker(one));
  const late = [...new Set(members.flatMap(fieldsIn))].filter(
    (field) =>
      !STARTS_EMPTY.test(field) &&
      !startsSet(field) &&
      working.some(({ uses }) => uses.includes(`.${field}`)) &&
      !working.some((one) => fieldsIn(one).includes(field)),
  );
  return new Map(
    late.flatMap((field) => {
      const { attributes } = usageOf(graph, working, field);
      const made =
        classMadeBy(graph, assignedTo(graph, field, members)) ?? classWith(graph, attributes);
      return made && (made !== type || RIVAL.test(field)) ? [[field, made]] : [];
    }),
  );
}

/** The method that does a constructor's work, in a class that has none. */
export function setUpMethodOf(graph: CallGraph, type: string): Definition | undefined {
  if (constructorOf(graph, type)) return undefined;
  return membersOf(graph, type).find(
    (one) =>
      /^(?:start|reset|init|set_?up|new_?game)/i.test(one.name) &&
      one.parameters.every(({ fallback }) => fallback) &&
      !graph
        .reach([one])
        .some((reached) => waits(reached) || graph.searches.flat().includes(reached)),
  );
}
