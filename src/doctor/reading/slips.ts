// Errors in Python that no way of calling could have caused, or cured.
import type { ProgramError } from '../hosts/host.ts';
import { type Definition, holdsLine } from '../hosts/outline.ts';
import type { CallGraph } from './call-graph.ts';

const MISCOUNTED = /^TypeError: (?:\w+\.)*(\w+)\(\) (?:takes .* given|missing \d+ required)/;
const NO_ATTRIBUTE = /^AttributeError: '(\w+)' object has no attribute '(\w+)'/;

/** One of the program's functions calls another by its name, with too many arguments or too few. */
function isMiscounted(graph: CallGraph, detail: string, caller: Definition): boolean {
  const name = MISCOUNTED.exec(detail)?.[1];
  const isOnlyOne = graph.definitions.filter((one) => one.name === name).length === 1;
  const sites = graph.callsOf(name ?? '').filter((one) => one.caller === caller);
  const isSpread = sites.some(({ site }) => site.given.some(({ text }) => text.startsWith('*')));
  return isOnlyOne && sites.length > 0 && !isSpread && !caller.text.includes('**');
}

/** It calls a method that none of its classes has, on an object whose class is all there. */
function lacksMethod(
  { definitions, lineages }: CallGraph,
  detail: string,
  caller: Definition,
): boolean {
  const [, type = '', name] = NO_ATTRIBUTE.exec(detail) ?? [];
  const isDefined = (one: string): boolean => definitions.some(({ owner }) => owner === one);
  const isMade = definitions.some(({ calls }) =>
    calls.some(({ callee }) => callee.replace('.', '') === type),
  );
  const isGiven = definitions.some(
    (one) =>
      one.name === name ||
      one.uses.includes('setattr') ||
      one.assignments.some((field) => field.name === name),
  );
  const isCalled = caller.calls.some(({ callee }) => callee === `.${name}`);
  return !!lineages.get(type)?.every(isDefined) && isMade && isCalled && !isGiven;
}

/** `inside` is the search and all that it calls. */
export function isSlip(
  graph: CallGraph,
  inside: Definition[],
  { detail, line = 0 }: ProgramError,
): boolean {
  const caller = inside.findLast((one) => !!one.name && holdsLine(one, line));
  return !!caller && (isMiscounted(graph, detail, caller) || lacksMethod(graph, detail, caller));
}
