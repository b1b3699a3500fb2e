import shared from 'lodash';

// lodash keeps the `Math.random` that it first sees, and each call of a program brings its own.
const ownMath = Object.create(Math, { random: { value: () => Math.random() } }) as Math;
const lodash = shared.runInContext({ Math: ownMath });

/** The real lodash, or one function of it, if that is what an import asks for. */
export function lodashFor(request: string): unknown {
  const [whole, part] = /^lodash(?:-es)?(?:[/.](\w+)(?:\.js)?)?$/.exec(request) ?? [];
  if (!whole) return undefined;
  if (!part) return lodash;
  return Object.entries(lodash).find(([name]) => name.toLowerCase() === part.toLowerCase())?.[1];
}
