// What a program finds in place of a page, a library or a file that it was not given.

import { AS_A_VALUE } from '../host.ts';

const STAND_IN = Symbol('stand-in');

export const isStandIn = (value: unknown): boolean =>
  typeof value === 'function' && STAND_IN in value;

/** Accepts any use and does nothing. `onUse` hears the name of what it stands for. */
export function standIn(name: string, onUse: (name: string) => void): never {
  const stored = new Map<unknown, unknown>();
  const another = (): never => (onUse(name), standIn(name, onUse));
  // React draws again and again if what a hook gives is never the same twice.
  const parts = new Map<string, never>();
  function part(key: string): never {
    if (!parts.has(key)) parts.set(key, standIn(name, onUse));
    return (onUse(name), parts.get(key)!);
  }
  const proxy: object = new Proxy(function () {}, {
    has: (_, key) => key === STAND_IN || key === 'prototype',
    set: (_, key, value) => !!stored.set(key, value),
    get(target, key) {
      if (stored.has(key)) return stored.get(key);
      if (key === 'prototype') return target.prototype;
      if (key === Symbol.toPrimitive) return () => (onUse(AS_A_VALUE), '');
      // Enough for `const [a, b] = …`, and an end for a loop.
      if (key === Symbol.iterator) return () => [another(), another()].values();
      // Compiled TypeScript looks for `this.__assign` and the like, before it makes its own.
      return typeof key === 'symbol' || key.startsWith('__') ? undefined : part(key);
    },
    apply: (_, __, given) => (given.length > 0 ? another() : part('()')),
    // A class of the program's that extends it must still get its own methods.
    construct: (_, __, made) => (made === proxy ? another() : Object.create(made.prototype)),
  });
  return proxy as never;
}

/** A promise that never waits, so that a move which is handed over later is there at once. */
export class Settled {
  value: unknown;
  constructor(work: (resolve: (value: unknown) => void, reject: () => void) => void) {
    work(
      (value) => (this.value = Settled.unwrap(value)),
      () => {},
    );
  }
  static unwrap = (value?: unknown): unknown => (value instanceof Settled ? value.value : value);
  static resolve = (value: unknown): Settled => new Settled((resolve) => resolve(value));
  static all = (values: unknown[]): Settled => Settled.resolve(values.map(Settled.unwrap));
  then(next: (value: unknown) => unknown): Settled {
    return Settled.resolve(next(this.value));
  }
  catch(): this {
    return this;
  }
}

/** Setting a list changes the first one in place, which is where a move is then looked for. */
function useState(first: unknown): [unknown, (next: unknown) => void] {
  const state = typeof first === 'function' && !isStandIn(first) ? first() : first;
  function set(given: unknown): void {
    const next = typeof given === 'function' && !isStandIn(given) ? given(state) : given;
    if (Array.isArray(state) && Array.isArray(next)) state.splice(0, Infinity, ...next);
  }
  return [state, set];
}

class Component {
  state: object = {};
  props: unknown;
  constructor(props: unknown = {}) {
    this.props = props;
  }
  setState(next: object): void {
    Object.assign(this.state, typeof next === 'function' ? next(this.state) : next);
  }
}

export const itself = (value: unknown): unknown => value;

/** The parts of React that hold a program's own values and functions. */
export const REACT = {
  useState,
  useRef: (current: unknown) => ({ current }),
  useMemo: (make: () => unknown) => make(),
  useReducer: (_: unknown, state: unknown) => [state, () => {}],
  useCallback: itself,
  memo: itself,
  Component,
  PureComponent: Component,
};

const ofList =
  (pick: (...values: number[]) => number) =>
  (...values: (number | number[])[]) =>
    pick(...values.flat());

/** A test for a win may draw the line that it finds. */
const DRAWING = ['line', 'stroke', 'strokeWeight', 'noStroke', 'noFill'];

/** The functions of p5 that a search may use, or a game to work out where a click fell. */
export const P5: Record<string, unknown> = {
  ...Object.fromEntries(DRAWING.map((name) => [name, () => {}])),
  min: ofList(Math.min),
  max: ofList(Math.max),
  floor: Math.floor,
  ceil: Math.ceil,
  round: Math.round,
  abs: Math.abs,
  sqrt: Math.sqrt,
  pow: Math.pow,
  constrain: (value: number, low: number, high: number) => Math.max(low, Math.min(high, value)),
  map: (value: number, from: number, to: number, low: number, high: number) =>
    low + ((value - from) / (to - from)) * (high - low),
  int: (value: unknown) => Math.trunc(Number(value)),
  random(first: number | unknown[] = 1, last?: number): unknown {
    if (Array.isArray(first)) return first[Math.floor(Math.random() * first.length)];
    return last === undefined ? Math.random() * first : first + Math.random() * (last - first);
  },
};
