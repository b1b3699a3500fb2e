// A program's classes: what each inherits, and which one a function expects.
import type { CallSite, Definition, Outline } from '../hosts/outline.ts';
import type { CallGraph } from './call-graph.ts';
import type { KnownValues } from './constants.ts';

/** A folder may hold other games too, and one search may serve them all. */
export const OTHER_GAME = /connect|chess|checkers|othello|reversi|gomoku|^nim|ultimate|3d|4x4|5x5/i;

export function lineagesOf(
  definitions: Definition[],
  bases: Outline['bases'],
): CallGraph['lineages'] {
  const owners = definitions.flatMap(({ owner, kind }) =>
    owner && kind !== 'static' ? owner : [],
  );
  const basesOf = new Map(Object.entries(bases));
  function lineageOf(name: string): string[] {
    const found = new Set([name]);
    for (const one of found) for (const base of basesOf.get(one) ?? []) found.add(base);
    return [...found];
  }
  return new Map([...owners, ...basesOf.keys()].map((name) => [name, lineageOf(name)]));
}

/** Its own functions first, and then those that it inherits. */
export const membersOf = ({ definitions, lineages }: CallGraph, type: string): Definition[] =>
  (lineages.get(type) ?? [type]).flatMap((one) =>
    definitions.filter(({ owner, name }) => owner === one || name === one),
  );

export const constructorOf = (graph: CallGraph, type: string): Definition | undefined =>
  membersOf(graph, type).find(
    ({ name, kind }) => kind !== 'method' && (graph.lineages.get(type) ?? [type]).includes(name),
  );

/** A constructor's call of its base's, however it is spelled, as a plain call of that class. */
export function callOfBase(
  { lineages }: CallGraph,
  { name }: Definition,
  site: CallSite,
): CallSite | undefined {
  const base = lineages.get(name)?.[1];
  if (!base || !/^\.(?:super|__init__|call)$/.test(site.callee)) return undefined;
  return {
    ...site,
    callee: base,
    given: site.given.filter(({ text }) => !/^(?:self|this)$/.test(text)),
  };
}

/** The class itself, and all that inherit from it. */
export const heirsOf = ({ lineages }: CallGraph, type: string): string[] =>
  [...lineages].flatMap(([name, lineage]) => (lineage.includes(type) ? name : []));

/** Whether two classes have a base in common, as two kinds of player may. */
export const areKin = (
  { lineages }: CallGraph,
  type: string,
  other: string | null | undefined,
): boolean =>
  !!lineages
    .get(type)
    ?.some((base) => lineages.get(other ?? '')?.includes(base) && !/^(?:object|ABC)$/.test(base));

/** A class that the program only extends stands for the subclass that it makes. */
function classMadeFor(graph: CallGraph, type: string): string {
  return [type, ...heirsOf(graph, type)].find((name) => graph.callsOf(name).length > 0) ?? type;
}

/** The class to make for a method that leads to a search, which may be in only one of its subclasses. */
export function classToSearch(graph: CallGraph, owner: string, search: Definition[]): string {
  const searches = (type: string): boolean =>
    membersOf(graph, type).some((one) => search.includes(one));
  return classMadeFor(graph, [owner, ...heirsOf(graph, owner)].find(searches) ?? owner);
}

/** The program's class that some values are made from, as in `new Board(3)`. */
export const classMadeBy = ({ lineages }: CallGraph, { others }: KnownValues): string | undefined =>
  others
    .map((text) => /^(?:new )?(?:\w+\.)*(\w+)(?:\(|$)/.exec(text)?.[1] ?? '')
    .find((name) => lineages.has(name));

/** The program's class that has most of these attributes. */
export function classWith(graph: CallGraph, attributes: string[]): string | undefined {
  function share(type: string): number {
    const names = membersOf(graph, type).flatMap(({ name, assignments, kind, parameters }) => [
      name,
      ...(kind === 'method' ? [] : [...assignments, ...parameters].map((one) => one.name)),
    ]);
    return attributes.filter((name) => names.includes(name)).length;
  }
  const isHeir = (type: string, of: string): boolean => graph.lineages.get(type)!.includes(of);
  const isOtherGame = (type: string): number => Number(OTHER_GAME.test(type));
  const [best] = [...graph.lineages.keys()]
    .filter((type) => membersOf(graph, type).some(({ kind }) => kind !== 'static'))
    .filter((type) => share(type) * 2 >= attributes.length && share(type) > 0)
    .sort(
      (a, b) =>
        share(b) - share(a) ||
        isOtherGame(a) - isOtherGame(b) ||
        Number(isHeir(a, b)) - Number(isHeir(b, a)),
    );
  return best && classMadeFor(graph, best);
}
