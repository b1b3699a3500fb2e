// `MutationObserver`, which some games use to learn that a mark has been placed.

export interface Observers {
  MutationObserver: unknown;
  /** Tells each observer whose elements now look otherwise. It learns which, and not how. */
  notify: () => void;
}

export function createObservers(soon: (work: () => void) => void): Observers {
  const active = new Set<Observer>();

  class Observer {
    readonly #onChange: (records: object[], observer: Observer) => void;
    readonly #watched = new Map<Element, { look: () => string; last: string }>();

    constructor(onChange: (records: object[], observer: Observer) => void) {
      this.#onChange = onChange;
    }
    observe(target: Element, { attributes, childList }: MutationObserverInit = {}): void {
      const look = (): string =>
        (attributes ? (target.cloneNode() as Element).outerHTML : '') +
        (childList ? target.innerHTML : '');
      this.#watched.set(target, { look, last: look() });
      active.add(this);
    }
    disconnect(): void {
      this.#watched.clear();
    }
    notify(): void {
      const records = [...this.#watched].flatMap(([target, watch]) => {
        const before = watch.last;
        watch.last = watch.look();
        return watch.last === before ? [] : { target };
      });
      if (records.length > 0) soon(() => this.#onChange(records, this));
    }
  }

  return { MutationObserver: Observer, notify: () => active.forEach((one) => one.notify()) };
}
