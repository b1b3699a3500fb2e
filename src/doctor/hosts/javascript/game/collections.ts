// Lists of elements as a browser has them. domino's do not follow the page, and show their workings as keys.

const { forEach, entries, keys, values } = Array.prototype;

/** An `HTMLCollection` or a `NodeList`. Only its places are keys. */
function listOf(current: () => Element[]): object {
  const methods = {
    ...{ forEach, entries, keys, values, [Symbol.iterator]: values },
    item: (at: number) => current()[at] ?? null,
  };
  const isPlace = (key: string | symbol): boolean =>
    key === 'length' || (typeof key === 'string' && /^\d/.test(key));
  const holderOf = (key: string | symbol): object => (isPlace(key) ? current() : methods);
  return new Proxy(methods, {
    get: (_, key) => Reflect.get(holderOf(key), key),
    has: (_, key) => key in holderOf(key),
    ownKeys: () => Object.keys(current()),
    getOwnPropertyDescriptor: (_, key) =>
      key === 'length' ? undefined : Reflect.getOwnPropertyDescriptor(current(), key),
  });
}

type Root = Element | Document;
/** domino counts the changes to a page's tree here. */
type Counted = Document & { modclock: number };

const pageOf = (root: Root): Counted => (root.ownerDocument ?? root) as Counted;

/** For a change that domino does not count, such as that of a class. */
export const countChange = (element: Element): number => (pageOf(element).modclock += 1);

const liveLists = new WeakMap<Root, Map<string, object>>();

/** It is looked for again only after a change, since a search may ask for it at every node. */
function liveList(root: Root, name: string, find: () => ArrayLike<Element>): object {
  if (!liveLists.has(root)) liveLists.set(root, new Map());
  const known = liveLists.get(root)!;
  let [found, time] = [[] as Element[], -1];
  function current(): Element[] {
    const { modclock } = pageOf(root);
    if (time !== modclock) [found, time] = [Array.from(find()), modclock];
    return found;
  }
  if (!known.has(name)) known.set(name, listOf(current));
  return known.get(name)!;
}

/** Unlike domino, a browser takes `[data-row = "1"]`, and closes what is left open, as in `[data-cell`. */
const tidied = (selector: string): string =>
  String(selector)
    .replace(/\[\s*([\w-]+)\s*([~|^$*]?=)\s*/g, '[$1$2')
    .replace(/\[[^\]]*$/, '$&]')
    .replace(/\([^)]*$/, '$&)');

/** Methods to put in front of those that domino's `base` has. */
export const findersOver = (base: Root): object & ThisType<Root> => ({
  getElementsByClassName(name: string) {
    return liveList(this, `.${name}`, () => base.getElementsByClassName.call(this, name));
  },
  getElementsByTagName(name: string) {
    return liveList(this, name, () => base.getElementsByTagName.call(this, name));
  },
  querySelector(selector: string) {
    return base.querySelector.call(this, tidied(selector)) ?? null;
  },
  querySelectorAll(selector: string) {
    const found = Array.from(base.querySelectorAll.call(this, tidied(selector)));
    return listOf(() => found);
  },
});

export const elementsUnder = (parent: Node): Element[] =>
  Array.from(parent.childNodes).filter((node): node is Element => node.nodeType === 1);

export const childrenOf = (parent: Element): object =>
  liveList(parent, '>', () => elementsUnder(parent));

/** The same, for those that only an element has. */
export const matchersOver = (base: Element): object & ThisType<Element> => ({
  matches(selector: string) {
    return base.matches.call(this, tidied(selector));
  },
  closest(selector: string) {
    return base.closest.call(this, tidied(selector));
  },
});
