// Follows a name back to the values that the program gives it, by name alone and in any order.
import type { Definition, Expression, Parameter } from '../hosts/outline.ts';
import { isHard, strengthOf } from '../level-words.ts';
import type { CallGraph } from './call-graph.ts';

export interface KnownValues {
  constants: string[];
  /** The expressions that could not be followed. */
  others: string[];
}

const OF_A_PAGE = /^document\.|\btarget\.(?:value|id|dataset|\w*Text|textContent)\b/;

export function merged(all: KnownValues[]): KnownValues {
  const unite = (part: keyof KnownValues): string[] => [
    ...new Set(all.flatMap((one) => one[part])),
  ];
  return { constants: unite('constants'), others: unite('others') };
}

/** What each call from outside `within` passes for a parameter. Null where it passes nothing. */
export function argumentsFor(
  graph: CallGraph,
  { name }: Pick<Definition, 'name'>,
  parameter: Parameter,
  place: number,
  within: Definition[] = [],
): { given: Expression | null; caller: Definition }[] {
  return graph
    .callsOf(name)
    .filter(({ caller }) => !within.includes(caller))
    .map(({ site, caller }) => ({
      given: site.given[place] ?? site.keywords[parameter.name] ?? null,
      caller,
    }));
}

export function assignedTo(
  graph: CallGraph,
  name: string,
  among = graph.definitions,
  seen = new Set<unknown>(),
): KnownValues {
  return merged(
    among.flatMap((one) =>
      one.assignments
        .filter((found) => found.name === name)
        .map(({ value }) => valuesOf(graph, value, one, seen)),
    ),
  );
}

/** For a look-up by the level, as in `DEPTHS[level]`: the number that the table has for its hardest. */
function atHardestLevel({ definitions }: CallGraph, lookUp: string): string | undefined {
  const table = /^([\w.]+)\[.+\]$/.exec(lookUp)?.[1];
  const assignments = table ? definitions.flatMap((one) => one.assignments) : [];
  const isChosen = assignments.some(
    ({ value }) => value.text.startsWith(`${table}[`) && !/["']/.test(value.text),
  );
  const [hardest] = assignments
    .filter(({ name }) => isChosen && name === table!.replace(/.*\./, ''))
    .flatMap(({ value }) => [...value.text.matchAll(/[{,]\s*["']?(\w+)["']?\s*:\s*([^,}]+)/g)])
    .sort((a, b) => strengthOf(b[1]!) - strengthOf(a[1]!));
  const value = hardest?.[2]!.trim() ?? '';
  return /^[\d.]+$/.test(value) && isHard(hardest![1]!) ? value : undefined;
}

export function valuesOf(
  graph: CallGraph,
  expression: Expression,
  within: Definition,
  seen = new Set<unknown>(),
): KnownValues {
  const { text } = expression;
  if (seen.has(expression)) return merged([]);
  seen.add(expression);
  if (expression.kind === 'constant') return { constants: [text], others: [] };
  if (expression.kind === 'choice')
    return merged(expression.options.map((one) => valuesOf(graph, one, within, seen)));
  const hardest = atHardestLevel(graph, text);
  if (hardest) return { constants: [hardest], others: [] };
  // What a page's field holds has nothing to do with the program's own fields of that name.
  if (!('name' in expression) || OF_A_PAGE.test(text)) return { constants: [], others: [text] };

  const { kind, name } = expression;
  const place = kind === 'name' ? within.parameters.findIndex((one) => one.name === name) : -1;
  const parameter = within.parameters[place];
  if (parameter) {
    const passed = argumentsFor(graph, within, parameter, place).map(
      ({ given, caller }) => [given ?? parameter.fallback, caller] as const,
    );
    const found = merged(
      passed.flatMap(([given, caller]) => (given ? valuesOf(graph, given, caller, seen) : [])),
    );
    if (passed.length > 0) return found;
    return parameter.fallback
      ? valuesOf(graph, parameter.fallback, within, seen)
      : { constants: [], others: [text] };
  }
  const isOwn = kind === 'name' && !within.uses.includes(name) && !!within.name;
  // Another function's own variable of the same name is a different one.
  const sharers = graph.definitions.filter(
    (one) => kind === 'member' || !one.name || one.uses.includes(name),
  );
  const assigns = (one: Definition): boolean => one.assignments.some((it) => it.name === name);
  const among = isOwn ? [within] : sharers.some(assigns) ? sharers : graph.definitions;
  return among.some(assigns)
    ? assignedTo(graph, name, among, seen)
    : { constants: [], others: [text] };
}

/** A text as the outline spells its constants. */
export const doubleQuoted = (code: string): string => code.replaceAll("'", '"');
