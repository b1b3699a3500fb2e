// A page without a screen: domino's DOM, with the newer parts that learners' programs use.
import { domino } from '../domino.ts';
import { isStandIn } from '../stand-ins.ts';
import { animationOf, PLAYED } from './animations.ts';
import {
  childrenOf,
  countChange,
  elementsUnder,
  findersOver,
  matchersOver,
} from './collections.ts';
import { FORM_PARTS, setUpForms, uncheckRivals } from './forms.ts';
import { listeningOver } from './listeners.ts';

type Parts = (Node | string)[];

export const DOM_CLASSES = domino.impl;
/** With no layout, anything but a canvas is taken to be a square of this size, at the origin. */
const SIZE = 300;

export function sizeOf(element: Element): { width: number; height: number } {
  const { width, height } = element as HTMLCanvasElement;
  return element.tagName === 'CANVAS' && width && height
    ? { width, height }
    : { width: SIZE, height: SIZE };
}

function add<Owner>(
  name: string,
  parts: object & ThisType<Owner>,
  owner = DOM_CLASSES[name]!.prototype,
): void {
  for (const [key, part] of Object.entries(Object.getOwnPropertyDescriptors(parts)))
    if (!Object.hasOwn(owner, key))
      Object.defineProperty(owner, key, { ...part, enumerable: false });
}

function addListing(owner: object): void {
  const { forEach, entries, keys, values } = Array.prototype;
  add('', { forEach, entries, keys, values }, owner);
  if (!(Symbol.iterator in owner)) Object.defineProperty(owner, Symbol.iterator, { value: values });
}

/** domino tells a class of elements when one of its attributes has changed. */
function afterChangeOf<Changed>(
  owner: string,
  attribute: string,
  work: (element: Changed) => unknown,
): void {
  type Handlers = Record<string, (element: Changed, ...more: unknown[]) => void>;
  const prototype = DOM_CLASSES[owner]!.prototype as { _attributeChangeHandlers: Handlers };
  const [handlers, name] = [prototype._attributeChangeHandlers, '_attributeChangeHandlers'];
  const own: Handlers = Object.hasOwn(prototype, name) ? handlers : Object.create(handlers);
  const before = handlers[attribute];
  own[attribute] = (element, ...more) => {
    before?.(element, ...more);
    work(element);
  };
  prototype._attributeChangeHandlers = own;
}

function fragmentOf(parent: Element, parts: Parts): DocumentFragment {
  const { ownerDocument } = parent;
  const fragment = ownerDocument.createDocumentFragment();
  for (const part of parts)
    fragment.appendChild(typeof part === 'object' ? part : ownerDocument.createTextNode(part));
  return fragment;
}

function inserted(parent: Element, tag: string, at = -1): Element {
  return parent.insertBefore(parent.ownerDocument.createElement(tag), parent.children[at] ?? null);
}

const attributeFor = (key: string | symbol): string =>
  `data-${String(key).replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;

const keyFor = (attribute: string): string | [] =>
  attribute.startsWith('data-')
    ? attribute.slice(5).replace(/-([a-z])/g, (_, letter: string) => letter.toUpperCase())
    : [];

function complete(): void {
  const sample = domino.createDocument('<p>', true);
  const { children, classList } = sample.body;
  const lists = [children, classList, sample.getElementsByTagName('p')];
  for (const list of lists) addListing(Object.getPrototypeOf(list));
  for (const over of [findersOver, matchersOver])
    add('HTMLElement', over(DOM_CLASSES.Element!.prototype as Element));
  add<Element>('HTMLElement', {
    get children() {
      return childrenOf(this);
    },
  });
  afterChangeOf('Element', 'class', countChange);
  afterChangeOf('HTMLInputElement', 'checked', uncheckRivals);
  for (const [name, parts] of Object.entries(FORM_PARTS)) add(name, parts);

  // domino takes any key that a style lacks for the name of a property, even one of Vue's symbols.
  const has = (base: object, key: PropertyKey): boolean => typeof key === 'symbol' || key in base;
  Object.setPrototypeOf(Object.getPrototypeOf(sample.body.style), new Proxy({}, { has }));

  add<Node>('Node', listeningOver(sample.body));

  // A picture that was fetched, or made by a package, is a stand-in.
  const { appendChild } = sample.body;
  add<Element>('Element', {
    appendChild(child: Node) {
      return appendChild.call(
        this,
        isStandIn(child) ? this.ownerDocument.createElement('img') : child,
      );
    },
  });

  const parent: object & ThisType<Element> = {
    append(...parts: Parts) {
      this.appendChild(fragmentOf(this, parts));
    },
    prepend(...parts: Parts) {
      this.insertBefore(fragmentOf(this, parts), this.firstChild);
    },
    replaceChildren(...parts: Parts) {
      this.textContent = '';
      this.append(...parts);
    },
  };
  add('Element', parent);
  add('DocumentFragment', parent);
  // Such as the copy of a template. It is in no page, so its list cannot follow one.
  add<DocumentFragment>('DocumentFragment', {
    get children() {
      return elementsUnder(this);
    },
    get firstElementChild() {
      return this.children[0] ?? null;
    },
    getElementById(id: string) {
      return this.querySelector(`[id="${id}"]`) ?? null;
    },
  });
  const nothing = (): void => {};
  const measures = ['offset', 'client'].flatMap((kind) => [`${kind}Width`, `${kind}Height`]);
  for (const name of measures)
    Object.defineProperty(DOM_CLASSES.Element!.prototype, name, {
      get(this: Element) {
        return sizeOf(this)[name.endsWith('Width') ? 'width' : 'height'];
      },
    });
  add<Element>('Element', {
    get dataset() {
      return new Proxy(
        {},
        {
          get: (_, key) => this.getAttribute(attributeFor(key)) ?? undefined,
          has: (_, key) => this.hasAttribute(attributeFor(key)),
          ownKeys: () => this.getAttributeNames().flatMap(keyFor),
          getOwnPropertyDescriptor: (_, key) => {
            const value = this.getAttribute(attributeFor(key));
            return value === null ? undefined : { value, enumerable: true, configurable: true };
          },
          set: (_, key, value) => (this.setAttribute(attributeFor(key), String(value)), true),
          deleteProperty: (_, key) => (this.removeAttribute(attributeFor(key)), true),
        },
      );
    },
    getBoundingClientRect() {
      const { width, height } = sizeOf(this);
      return { x: 0, y: 0, left: 0, top: 0, right: width, bottom: height, width, height };
    },
    getClientRects() {
      return [this.getBoundingClientRect()];
    },
    animate() {
      return animationOf(this);
    },
    insertRow(at?: number) {
      return inserted(this, 'tr', at);
    },
    insertCell(at?: number) {
      return inserted(this, 'td', at);
    },
    deleteRow(at: number) {
      [...this.querySelectorAll('tr')].at(at)?.remove();
    },
    get cellIndex() {
      return [...this.parentElement!.children].indexOf(this);
    },
    get rowIndex() {
      return [...this.closest('table')!.querySelectorAll('tr')].indexOf(this as never);
    },
    ...{
      offsetLeft: 0,
      offsetTop: 0,
      getTotalLength: () => SIZE,
      checkValidity: () => true,
      reportValidity: () => true,
    },
    ...{
      focus: nothing,
      blur: nothing,
      scrollIntoView: nothing,
      scrollTo: nothing,
      select: nothing,
      setCustomValidity: nothing,
    },
    ...{ play: () => PLAYED, pause: nothing, load: nothing },
  });
}

let isComplete = false;

export function createDocument(html: string): Document {
  if (!isComplete) complete();
  isComplete = true;
  const page = domino.createDocument(html, true);
  add('', findersOver(Object.getPrototypeOf(page)), page);
  setUpForms(page);
  return page;
}

export function fire(target: Node, type: string, facts: object = {}): boolean {
  const event = new Event(type, { bubbles: true, cancelable: true });
  const window = (target.ownerDocument ?? (target as Document)).defaultView!;
  // A script may have a function of its own by that name.
  if (typeof window.event !== 'function') Object.assign(window, { event });
  return target.dispatchEvent(
    Object.defineProperties(event, Object.getOwnPropertyDescriptors(facts)),
  );
}

/** Whether the node itself listens for a click, in any of the ways that a page can. */
export function hearsClicks(element: Element | Document): boolean {
  const { _listeners, _handlers } = element as unknown as Record<string, Record<string, unknown>>;
  return ['click', 'mousedown', 'mouseup', 'pointerdown', 'pointerup'].some(
    (type) =>
      _listeners?.[type] ||
      _handlers?.[type] ||
      ('tagName' in element && element.hasAttribute(`on${type}`)),
  );
}
