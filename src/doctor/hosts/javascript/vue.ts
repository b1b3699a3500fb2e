// The parts of Vue that hold a program's own values and functions. Nothing is drawn.
import type { AnyNode, Program } from 'acorn';
import { full } from 'acorn-walk';
import { lastName } from './names.ts';

/** The class that stands for a component which is written as options, with `data` and `methods`. */
export const VUE_CLASS = 'VueComponent';
export const VUE_CLASS_MAKER = '$vueClassOf';

type Functions = Record<string, (...given: unknown[]) => unknown>;
interface VueOptions {
  data?: Record<string, unknown> | (() => object);
  methods?: Functions;
  computed?: Functions;
}

export const isVueOptions = (node: AnyNode | undefined): boolean =>
  node?.type === 'ObjectExpression' &&
  ['data', 'methods'].every((name) =>
    node.properties.some((part) => 'key' in part && lastName(part.key) === name),
  );

/** Code in which a component's options also make its class. No line moves. */
export function withVueClass(code: string, syntax: Program): string {
  let options: AnyNode | undefined;
  full(syntax, (node) => {
    if (isVueOptions(node) && node.end - node.start > (options ? options.end - options.start : 0))
      options = node;
  });
  if (!options) return code;
  const { start, end } = options;
  const made = `${VUE_CLASS} = ${VUE_CLASS_MAKER}(${code.slice(start, end)})`;
  return `${code.slice(0, start)}${made}${code.slice(end).trimEnd()}\n;var ${VUE_CLASS};`;
}

const { set } = Reflect;
const nothing = (): void => {};

export function vueClassOf({ data = {}, methods = {}, computed = {} }: VueOptions): unknown {
  class Component {
    constructor() {
      Object.assign(this, typeof data === 'function' ? data.call(this) : data);
    }
  }
  Object.assign(Component.prototype, methods, { $set: set, $emit: nothing, $forceUpdate: nothing });
  for (const [name, get] of Object.entries(computed))
    if (typeof get === 'function') Object.defineProperty(Component.prototype, name, { get });
  return Component;
}

const ref = (value: unknown): object => ({ value });

export const VUE = {
  set,
  ref,
  shallowRef: ref,
  reactive: (value: unknown) => value,
  toRaw: (value: unknown) => value,
  computed: (get: () => unknown) => Object.defineProperty({}, 'value', { get }),
};
