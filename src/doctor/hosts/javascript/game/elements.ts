// What a person can tell of the elements of a page.

export function elementsIn(root: Element, found: Element[] = []): Element[] {
  found.push(root);
  for (let next = root.firstElementChild; next; next = next.nextElementSibling)
    elementsIn(next, found);
  return found;
}

export const wordsIn = (element: Element | null | undefined): string =>
  (element?.textContent ?? '').replace(/\s+/g, ' ').trim();

export const hasWord = (element: Element): boolean => /\p{L}{3}/u.test(wordsIn(element));

export const firstClassOf = (element: Element): string | undefined =>
  element.getAttribute('class')?.split(' ')[0];
