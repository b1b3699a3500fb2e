// What joins a store of Redux or of zustand to components. The packages that do so would need React itself.
import type { ComponentType } from 'preact';
import { createContext, createElement, useContext, useSyncExternalStore } from 'preact/compat';
import { bindActionCreators, type Store } from 'redux';
import { combine, subscribeWithSelector } from 'zustand/middleware';
import { immer } from 'zustand/middleware/immer';
import { createStore, type StateCreator } from 'zustand/vanilla';
import { itself } from '../stand-ins.ts';

type Fields = Record<string, unknown>;
type Selector = (state: never, props?: Fields) => unknown;
type Watched = { getState: () => unknown; subscribe: (listener: () => void) => () => void };

/** Draws again after any change, which is more often than need be and shows the same. */
function useStore(store: Watched, select: Selector = (state) => state): unknown {
  return select(useSyncExternalStore(store.subscribe, store.getState) as never);
}

const Provided = createContext<Store>(undefined as never);
const useProvided = (): Store => useContext(Provided);

function connect(fromState?: Selector, actions?: Selector | object): unknown {
  return (component: ComponentType<Fields>) => (props: Fields) => {
    const store = useProvided();
    const { dispatch } = store;
    const read = useStore(store, (state) => fromState?.(state, props));
    const bound =
      typeof actions === 'function'
        ? actions(dispatch as never, props)
        : actions && bindActionCreators(actions as never, dispatch);
    return createElement(component, { ...props, ...(read as Fields), ...(bound ?? { dispatch }) });
  };
}

/** Redux Toolkit's templates call `useSelector.withTypes()`. */
const typed = (hook: object): object => Object.assign(hook, { withTypes: () => hook });

const REACT_REDUX = {
  Provider: ({ store, children }: { store: Store; children: never }) =>
    createElement(Provided.Provider, { value: store }, children),
  connect,
  useStore: typed(useProvided),
  useDispatch: typed(() => useProvided().dispatch),
  useSelector: typed((select: Selector) => useStore(useProvided(), select)),
};

function create(fill?: StateCreator<unknown>): unknown {
  // TypeScript has `create<State>()(fill)`.
  if (!fill) return create;
  const store = createStore(fill);
  return Object.assign((select?: Selector) => useStore(store, select), store);
}

export const STORES = new Map<string, object>([
  ['react-redux', REACT_REDUX],
  ['zustand', { create, createStore, useStore, default: create }],
  [
    'zustand/middleware',
    {
      combine,
      subscribeWithSelector,
      devtools: itself,
      persist: itself,
      createJSONStorage: itself,
    },
  ],
  ['zustand/middleware/immer', { immer }],
]);
