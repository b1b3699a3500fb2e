// The names that a browser gives a page's scripts.
import { jqueryFor } from '../jquery.ts';
import { DOM_CLASSES } from './dom.ts';
import { PageFormData } from './forms.ts';
import { computedStyleOf } from './styles.ts';

export type PageWindow = Record<string, unknown>;

interface Person {
  write: (text: unknown) => void;
  ask: (question?: unknown) => string;
  /** The board could be seen now. */
  look: () => void;
  /** For another page. */
  leave: (address: string) => void;
}

/** What a page takes over from the one that led to it. */
export interface Arrival {
  address: string;
  storage: { localStorage: object; sessionStorage: object };
}

export const firstArrival = (): Arrival => ({
  address: '',
  storage: { localStorage: createStorage(), sessionStorage: createStorage() },
});

function addLocation(window: PageWindow, address: string, { look, leave }: Person): void {
  const { search, hash } = new URL(address, 'file:///');
  const location = {
    ...{ hostname: '', pathname: '/', search, hash, reload: look, assign: leave, replace: leave },
    get href(): string {
      return `about:blank${search}`;
    },
    set href(to) {
      leave(to);
    },
  };
  Object.defineProperty(window, 'location', {
    get: () => location,
    set: leave,
    configurable: true,
  });
}

function createStorage(): object {
  const items: Record<string, string> = {};
  return Object.assign(items, {
    getItem: (key: string) => (Object.hasOwn(items, key) ? items[key] : null),
    setItem: (key: string, value: unknown) => void (items[key] = String(value)),
    removeItem: (key: string) => void delete items[key],
    clear() {},
  });
}

/** It takes a while to make, so that waits until a script first names it. */
export function addJquery(window: PageWindow, methods: string[]): () => JQueryStatic {
  let made: JQueryStatic | undefined;
  let isMaking = false;
  function get(): JQueryStatic {
    // While it is made, it looks for an earlier copy of itself.
    if (made || isMaking) return made!;
    isMaking = true;
    return (made = jqueryFor(window, methods));
  }
  for (const name of ['$', 'jQuery']) {
    const set = (value: unknown): unknown =>
      Object.defineProperty(window, name, { value, writable: true });
    Object.defineProperty(window, name, { get, set, configurable: true });
  }
  return get;
}

/** `inert` gives a stand-in. */
export function createWindow(
  page: Document,
  person: Person,
  inert: () => object,
  { address, storage }: Arrival,
): PageWindow {
  const { write, ask, look } = person;
  const say = (...parts: unknown[]): void =>
    write(
      `${parts
        .filter((part) => Object(part) !== part)
        .map(String)
        .join(' ')}\n`,
    );
  const window: PageWindow = {
    ...DOM_CLASSES,
    document: page,
    console: new Proxy({}, { get: () => say }),
    alert: (text: unknown) => (say(text), look()),
    prompt: ask,
    confirm: (question: unknown) => ask(`${question} (y/n)`) === 'y',
    ...storage,
    navigator: { userAgent: '', language: 'en', platform: '', vibrate() {} },
    Image: function () {
      return page.createElement('img');
    },
    Option: function (text = '', value = text) {
      return Object.assign(page.createElement('option'), { textContent: text, value });
    },
    FormData: PageFormData,
    URLSearchParams,
    getComputedStyle: computedStyleOf,
    matchMedia: () => ({ matches: false, addEventListener() {}, addListener() {} }),
    ...{ innerWidth: 600, innerHeight: 600, devicePixelRatio: 1, scrollX: 0, scrollY: 0 },
    ...{ pageXOffset: 0, pageYOffset: 0, scrollTo() {}, event: undefined, onload: null },
    addEventListener: page.addEventListener.bind(page),
    removeEventListener: page.removeEventListener.bind(page),
    dispatchEvent: page.dispatchEvent.bind(page),
  };
  addLocation(window, address, person);
  Object.defineProperty(page, 'defaultView', { value: window });
  Object.assign(page, { styleSheets: inert(), fonts: inert() });
  for (const element of page.querySelectorAll('[id]')) window[element.id] ??= element;
  return Object.assign(window, { window, self: window, globalThis: window });
}
