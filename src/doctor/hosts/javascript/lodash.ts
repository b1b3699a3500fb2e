import shared from 'lodash';

// lodash keeps the `Math.random` that it first sees, and each call of a program brings its own.
const ownMath = Object.create(Math, { random: { value: () => Math.random() } }) as Math;
const lodash = shared.runInContext({ Math: ownMath });

// A program may have been written for lodash 3. What has changed since must not pass for its fault.
const REMOVED =
  'all any collect compose contains detect findWhere include indexBy inject object pairs pluck select sortByOrder unique where';
const HAD_A_SECOND_ARGUMENT = [
  'first',
  'flatten',
  'last',
  'max',
  'min',
  'sample',
  'sum',
  'uniq',
] as const;

function refuse(name: string): never {
  throw new ReferenceError(`_.${name}, as lodash 3 has it, is not defined`);
}
const { clone, cloneDeep } = lodash;
Object.assign(lodash, {
  clone: (value: unknown, isDeep: unknown) => (isDeep === true ? cloneDeep : clone)(value),
  ...Object.fromEntries(REMOVED.split(' ').map((name) => [name, () => refuse(name)])),
});
for (const name of HAD_A_SECOND_ARGUMENT) {
  const own = lodash[name] as (list: unknown) => unknown;
  Object.assign(lodash, {
    [name]: (...given: unknown[]) => (given.length === 2 ? refuse(name) : own(given[0])),
  });
}

/** The real lodash, or one function of it, if that is what an import asks for. */
export function lodashFor(request: string): unknown {
  const [whole, part] =
    /^lodash(?:-es)?(?:(?:\/fp(?=\/clone))?[/.](\w+)(?:\.js)?)?$/.exec(request) ?? [];
  if (!whole) return undefined;
  if (!part) return lodash;
  return Object.entries(lodash).find(([name]) => name.toLowerCase() === part.toLowerCase())?.[1];
}
