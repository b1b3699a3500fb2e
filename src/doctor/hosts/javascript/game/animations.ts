// With no screen, an animation ends at once. A game may wait for that before it moves.

/** What a sound or an animation promises. */
export const PLAYED = {
  then: (next?: () => void): unknown => (next?.(), PLAYED),
  catch: (): unknown => PLAYED,
};

/** As `element.animate()` gives it. */
export function animationOf(element: Element): object {
  const soon = element.ownerDocument.defaultView!.setTimeout;
  const nothing = (): void => {};
  return {
    ...{ finished: PLAYED, play: nothing, pause: nothing, cancel: nothing, finish: nothing },
    addEventListener: (type: string, listener: () => void) => type === 'finish' && soon(listener),
    set onfinish(listener: () => void) {
      soon(listener);
    },
  };
}
