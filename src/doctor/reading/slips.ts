// Errors in Python that no way of calling could have caused, or cured.
import type { ProgramError } from '../hosts/host.ts';
import { type CallSite, type Definition, holdsLine } from '../hosts/outline.ts';
import { type CallGraph, namesOneFunction } from './call-graph.ts';

const MISCOUNTED = /^TypeError: (?:\w+\.)*(\w+)\(\) (?:takes .* given|missing \d+ required)/;
const MISCOUNTED_FOR_LIST = /^TypeError: (?:list|set)\.(\w+)\(\) takes exactly one argument/;
const NO_ATTRIBUTE = /^AttributeError: '(\w+)' object has no attribute '(\w+)'/;

/** With `*` or `**`, the text of a call does not say how many arguments it has. */
const maySpread = ({ given }: CallSite, caller: Definition): boolean =>
  given.some(({ text }) => text.startsWith('*')) || caller.text.includes('**');

/** A function of the program whose own call leaves out an argument. */
export function carelessCallerOf(graph: CallGraph, called: Definition): Definition | undefined {
  const { name, kind, parameters } = called;
  const needed = parameters.filter(({ fallback }) => !fallback).length;
  if (kind !== 'function' || !namesOneFunction(graph, name)) return undefined;
  return graph.callsOf(name).find(({ site, caller }) => {
    const isTest = /test/i.test(caller.name + caller.file);
    const count = site.given.length + Object.keys(site.keywords).length;
    return !!caller.name && !maySpread(site, caller) && !isTest && count < needed;
  })?.caller;
}

/** One of the program's functions calls another by its name, or a method of a list, with too many arguments or too few. */
function isMiscounted(graph: CallGraph, detail: string, caller: Definition): boolean {
  const ofList = MISCOUNTED_FOR_LIST.exec(detail)?.[1];
  const name = ofList ?? MISCOUNTED.exec(detail)?.[1];
  if (!name || !(ofList || namesOneFunction(graph, name))) return false;
  const sites = graph.callsOf(name).filter((one) => one.caller === caller);
  return sites.length > 0 && !sites.some(({ site }) => maySpread(site, caller));
}

/** It calls a method that none of its classes has, on an object whose class is all there. */
function lacksMethod(
  { definitions, lineages, callsOf }: CallGraph,
  detail: string,
  caller: Definition,
): boolean {
  const [, type = '', name] = NO_ATTRIBUTE.exec(detail) ?? [];
  const isDefined = (one: string): boolean => definitions.some(({ owner }) => owner === one);
  const isMade = callsOf(type).length > 0;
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
