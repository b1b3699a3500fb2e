// What a browser does for event listeners, and domino does not.

type Attempt = (work: () => unknown) => unknown;

const ATTEMPTS = new WeakMap<Node, Attempt>();
const GUARDED = new WeakMap<EventListener, EventListener>();
const ONCE = new WeakMap<Node, WeakMap<EventListener, EventListener>>();

/** A listener's error goes to `attempt`. It stops neither the other listeners nor whatever sent the event. */
export const guardListeners = (page: Document, attempt: Attempt): void =>
  void ATTEMPTS.set(page, attempt);

function guarded(listener: EventListener): EventListener {
  if (typeof listener !== 'function') return listener;
  if (!GUARDED.has(listener))
    GUARDED.set(listener, function (this: Node, event) {
      return ATTEMPTS.get(this.ownerDocument ?? this)?.(() => listener.call(this, event));
    });
  return GUARDED.get(listener)!;
}

const capturing = (options?: EventListenerOptions): boolean =>
  typeof options === 'object' ? !!options?.capture : !!options;

/** To go in place of domino's own two methods. */
export const listeningOver = ({
  addEventListener,
  removeEventListener,
}: Node): object & ThisType<Node> => ({
  addEventListener(type: string, listener: EventListener, options?: AddEventListenerOptions) {
    const captures = capturing(options);
    if (!options?.once) return addEventListener.call(this, type, guarded(listener), captures);
    if (!ONCE.has(this)) ONCE.set(this, new WeakMap());
    const known = ONCE.get(this)!;
    const once: EventListener = (event) => {
      this.removeEventListener(type, listener, captures);
      guarded(listener).call(this, event);
    };
    if (!known.has(listener)) known.set(listener, once);
    addEventListener.call(this, type, known.get(listener)!, captures);
  },
  removeEventListener(type: string, listener: EventListener, options?: EventListenerOptions) {
    for (const one of [guarded(listener), ONCE.get(this)?.get(listener) ?? listener])
      removeEventListener.call(this, type, one, capturing(options));
  },
});
