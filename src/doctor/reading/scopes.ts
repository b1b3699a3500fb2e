// Which functions set a name, and which can see it.
import { type Definition, holdsLine } from '../hosts/outline.ts';
import type { CallGraph } from './call-graph.ts';

/** A constructor does not count: to name a class is enough to reach it. Nor does `const { mark } = this`. */
export const isSetBy = (functions: Definition[], name: string): boolean =>
  functions.some(
    ({ kind, assignments }) =>
      kind !== 'constructor' &&
      assignments.some(
        (one) => one.name === name && !(one.value.kind === 'member' && one.value.text === name),
      ),
  );

/** Whether it has a variable of its own by that name, in JavaScript. */
export const declares = ({ text }: Definition, name: string): boolean =>
  new RegExp(String.raw`\b(?:var|let|const) ${name.replace(/\W/g, '')}\b`).test(text);

/** Whether the program ever gives a name a value in a place where `users` would find it. */
export function isInScope({ definitions }: CallGraph, users: Definition[], name: string): boolean {
  const isShared = (one: Definition): boolean =>
    !one.name ||
    one.uses.includes(name) ||
    ['window', 'globalThis', 'global'].some((holder) => one.reads.includes(`${holder}.${name}`));
  const isAround = (one: Definition): boolean =>
    users.some((user) => user !== one && user.uses.includes(name) && holdsLine(one, user.line));
  return definitions.some(
    (one) =>
      [...one.assignments, ...one.parameters].some((set) => set.name === name) &&
      (isShared(one) || isAround(one)),
  );
}
