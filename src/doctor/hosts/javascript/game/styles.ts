// Style sheets are not read, so all that is known of an element's look is what it says of itself.

const HIDING_CLASS = /(?:^|\s)(?:hidden|hide|d-none)(?:\s|$)/;

function displayOf(element: Element): string {
  const own = /display: ?([\w-]+)/.exec(element.getAttribute('style') ?? '')?.[1];
  return own ?? (HIDING_CLASS.test(element.getAttribute('class') ?? '') ? 'none' : 'block');
}

/** An input may be hidden behind a label that stands for it. */
export function isHidden(element: Element | null): boolean {
  if (!element) return false;
  const isOff =
    displayOf(element) === 'none' ||
    /visibility: ?hidden/.test(element.getAttribute('style') ?? '') ||
    element.hasAttribute('hidden');
  return (isOff && element.tagName !== 'INPUT') || isHidden(element.parentElement);
}

/** jQuery shows only what this says is not displayed. */
export function computedStyleOf(element: HTMLElement): object {
  const valueOf = (name: string): string =>
    name === 'display' ? displayOf(element) : element.style.getPropertyValue(name);
  const known = { display: displayOf(element), getPropertyValue: valueOf };
  return new Proxy(known, {
    get: (_, key) => Reflect.get(key in known ? known : element.style, key),
  });
}
