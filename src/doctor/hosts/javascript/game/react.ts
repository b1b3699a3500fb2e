// React, played by Preact, which has the same components and hooks.
import { type Context, options } from 'preact';
import compat from 'preact/compat';
import { isStandIn } from '../stand-ins.ts';
import { controlProps } from './missing-controls.ts';

type ClassParts = { getInitialState?: () => object; getDefaultProps?: () => object };
type Props = Record<string, unknown> | null;

/** To draw takes far longer than a step, so a component that never stops drawing is ended sooner. */
const STEPS_AN_ELEMENT = 4000;

export interface ReactKit {
  /** Serves as `react`, `react-dom` and `react-dom/client`. */
  library: object;
  /** Shows a component inside its providers, unless the program has shown one itself. */
  show: (component: unknown, providers: () => unknown[]) => void;
  /** Preact outlives a round, so nothing of this one may be left in its queues. */
  close: () => void;
}

/** React takes any collection for a list of children, and Preact only an array. */
function shownAs(child: unknown): unknown {
  if (isStandIn(child)) return '*';
  const isCollection = typeof child === 'object' && !!child && Symbol.iterator in child;
  return isCollection && !Array.isArray(child) ? [...(child as Iterable<unknown>)] : child;
}

/** A component from a package that is not here becomes a plain box round what it is given. */
function elementOf(type: unknown, props: Props, children: unknown[]): unknown {
  const isMissing = isStandIn(type) || type === undefined;
  const given = Object.entries(props ?? {}).flatMap(([name, value]): [string, unknown][] => {
    if (typeof type === 'function' && !isMissing) return [[name, value]];
    // A class from a style sheet is a stand-in too.
    if (isStandIn(value) || (name === 'style' && Array.isArray(value))) return [];
    if (!isMissing || /^(?:on[A-Z]|key$|className$|id$|src$|children$)/.test(name))
      return [[name === 'onPress' ? 'onClick' : name, value]];
    if (name === 'element' || (name === 'label' && typeof value === 'string')) children.push(value);
    return Object(value) === value ? [] : [[`data-${name.replace(/\W/g, '')}`, String(value)]];
  });
  const shown = children.map(shownAs);
  return compat.createElement(
    (isMissing ? 'div' : type) as 'div',
    { ...Object.fromEntries(given), ...(isMissing && controlProps(props ?? {}, shown.length > 0)) },
    ...(shown as []),
  );
}

/** How components were made before JavaScript had classes. */
function createClass({ getInitialState, getDefaultProps, ...members }: ClassParts): unknown {
  class Made extends compat.Component {
    static override defaultProps = getDefaultProps?.() ?? {};
    constructor(props: object) {
      super(props);
      for (const [name, member] of Object.entries(members))
        Reflect.set(this, name, typeof member === 'function' ? member.bind(this) : member);
      this.state = getInitialState?.call(this) ?? {};
    }
    render = (): null => null;
  }
  return Made;
}

export function createReact(
  page: Document,
  soon: (work: () => void) => void,
  inert: () => object,
  spend: (steps: number) => void,
): ReactKit {
  let isAlone = false;
  const roots: Element[] = [];
  const queued = new Set<() => void>();
  function later(work: () => void): void {
    queued.add(work);
    soon(() => queued.delete(work) && work());
  }
  Object.assign(options, { debounceRendering: later, requestAnimationFrame: later });

  const missing: unknown[] = [];
  function createElement(type: unknown, props: Props, ...children: unknown[]): unknown {
    spend(STEPS_AN_ELEMENT);
    if (!isStandIn(type)) return elementOf(type, props, children);
    // Like components get like classes, as a package such as styled-components would give them.
    if (!missing.includes(type)) missing.push(type);
    return elementOf(type, { className: `part${missing.indexOf(type)}`, ...props }, children);
  }

  function render(tree: never, place?: Element | null): void {
    roots.push(place ?? page.body.appendChild(page.createElement('div')));
    compat.render(tree, roots.at(-1)!);
  }
  const createRoot = (place: Element): object => ({ render: (tree: never) => render(tree, place) });
  function useContext(context: Context<unknown>): unknown {
    const value = compat.useContext(context);
    return isAlone ? (value ?? inert()) : value;
  }
  const quietly = (work: () => unknown): void => {
    try {
      work();
    } catch {
      // The program has been stopped, so any of its code throws.
    }
  };

  return {
    library: {
      ...compat,
      ...{ createElement, createClass, render, createRoot, useContext },
      PropTypes: inert(),
    },
    show(component, providers) {
      if (roots.length > 0) return;
      isAlone = true;
      const wrap = (inner: unknown, provider: unknown): unknown =>
        createElement(provider, null, inner);
      render(providers().reduce(wrap, createElement(component, null)) as never);
    },
    close() {
      for (const root of roots) quietly(() => compat.unmountComponentAtNode(root));
      for (const work of queued) quietly(() => queued.delete(work) && work());
    },
  };
}
