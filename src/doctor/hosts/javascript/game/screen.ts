// What a person sees on a page: its grids of nine, and the other things to click.
import type { Control } from '../../game.ts';
import { hearsClicks, sizeOf } from './dom.ts';

export interface Target {
  element: Element;
  x?: number;
  y?: number;
}

export interface Screen {
  boards: Record<string, string[]>;
  grids: string[][];
  controls: Control[];
  targets: Map<string, Target>;
}

const MOST_GRIDS = 4;
const MOST_LEVELS = 4;
const CONTROLS =
  'button, option, [role=button], input[type=radio], input[type=checkbox], input[type=button], input[type=submit], input[type=range]';
/** A class that says where a cell lies would make every mark look different. */
const PLACE = /\d|top|bottom|left|right|middle|cent[er]|row|col|border|^[tblr]{1,2}$/i;

const elementsIn = (root: Element): Element[] => [root, ...root.querySelectorAll('*')];
const wordsIn = (element: Element | null | undefined): string =>
  (element?.textContent ?? '').replace(/\s+/g, ' ').trim();

const lookOf = (cell: Element): string =>
  elementsIn(cell)
    .flatMap((part) => [
      part.tagName,
      ...[...part.classList].filter((name) => !PLACE.test(name)),
      ...[...part.attributes].flatMap(({ name, value }) =>
        /^(?:src|alt|value|style|href|data-)/.test(name) && !/^\W*(?:\d\W*)+$/.test(value)
          ? value
          : [],
      ),
    ])
    .join(' ') + wordsIn(cell);

/** Nine alike elements, equally far below one parent. A grid's name lasts while the page changes. */
function gridsOn(page: Document): Map<string, Element[]> {
  const groups = new Map<Element, Map<string, Element[]>>();
  for (const element of page.body.querySelectorAll('*')) {
    let above = element.parentElement;
    for (let level = 1; above && level <= MOST_LEVELS; level += 1, above = above.parentElement) {
      if (!groups.has(above)) groups.set(above, new Map());
      const own = groups.get(above)!;
      for (const kind of [element.tagName, `.${element.classList[0]}`])
        if (!own.get(level + kind)?.push(element)) own.set(level + kind, [element]);
    }
  }
  const grids = new Map<string, Element[]>();
  const found = [...groups].flatMap(([above, own]) =>
    [...own]
      .filter(([, cells]) => cells.length === 9 && cells[0]!.tagName !== 'OPTION')
      .map(([kind, cells]) => ({ name: `${above.tagName}#${above.id}>${kind}`, cells })),
  );
  for (const { name, cells } of found.sort((a, b) =>
    a.name.split('>')[1]!.localeCompare(b.name.split('>')[1]!),
  ))
    if (![...grids.values()].some(([first]) => first === cells[0]))
      grids.set(grids.has(name) ? name + grids.size : name, cells);
  return grids;
}

export const boardsOn = (page: Document, grids = gridsOn(page)): Screen['boards'] =>
  Object.fromEntries(
    [...grids].flatMap(([name, cells]) => [
      [
        `${name} words`,
        cells.map((cell) => wordsIn(cell) + ((cell as HTMLInputElement).value ?? '')),
      ],
      [`${name} look`, cells.map(lookOf)],
    ]),
  );

/** Style sheets are not read, so this knows only what the element says of itself. */
function isHidden(element: Element | null): boolean {
  if (!element) return false;
  const { display, visibility } = (element as HTMLElement).style ?? {};
  const byClass = [...element.classList].some((name) => /^(?:hidden|hide|d-none)$/.test(name));
  const isOff = display === 'none' || visibility === 'hidden' || (!display && byClass);
  const isSwitch = element.tagName === 'INPUT';
  return (
    (!isSwitch && (isOff || element.hasAttribute('hidden'))) || isHidden(element.parentElement)
  );
}

function labelOf(element: Element): string {
  const { id, ownerDocument } = element;
  const told = (...names: string[]): string =>
    names.flatMap((name) => element.getAttribute(name) || []).join(' ');
  const label = [...ownerDocument.querySelectorAll('label')].find(
    (one) => (id && one.getAttribute('for') === id) || one.contains(element),
  );
  const list = element.closest('select');
  if (element.matches('[type=range]'))
    return `${wordsIn(label) || told('id', 'name')} ${told('max')}`;
  if (list)
    return /\p{L}/u.test(wordsIn(element))
      ? wordsIn(element)
      : `${list.id || list.name} ${wordsIn(element)}`;
  const words = wordsIn(element) || wordsIn(label) || told('value', 'aria-label', 'title', 'alt');
  return (
    words ||
    `${told('id', 'name', 'class')} ${element.firstElementChild?.getAttribute('class') ?? ''}`.replace(
      /[-_]/g,
      ' ',
    )
  ).trim();
}

const pathOf = (element: Element): string =>
  element.parentElement
    ? `${pathOf(element.parentElement)}/${[...element.parentElement.children].indexOf(element)}`
    : '';

export function screenOf(page: Document): Screen {
  const targets = new Map<string, Target>();
  const named = (name: string, target: Target): string => (targets.set(name, target), name);
  const found = gridsOn(page);
  const hears = (cells: Element[]): number => Number(cells.some(hearsClicks));
  const grids = [...found]
    .sort(([, a], [, b]) => hears(b) - hears(a))
    .map(([name, cells]) => cells.map((element, at) => named(`${name} ${at}`, { element })));
  for (const [index, element] of [...page.querySelectorAll('canvas')].entries()) {
    const { width, height } = sizeOf(element);
    const side = Math.min(width, height);
    // A board may fill a canvas, or a square of it with some words beside.
    for (const [across, down] of width === height
      ? [[side, side]]
      : [
          [side, side],
          [width, height],
        ])
      grids.push(
        Array.from({ length: 9 }, (_, at) => {
          const [x, y] = [
            (across! * ((at % 3) + 0.5)) / 3,
            (down! * (Math.floor(at / 3) + 0.5)) / 3,
          ];
          return named(`canvas ${index} ${x} ${y}`, { element, x, y });
        }),
      );
  }

  const cells = [...found.values()].flat();
  const isInGrid = (element: Element): boolean =>
    cells.some((cell) => cell.contains(element) || element.contains(cell));
  const isControl = (element: Element): boolean =>
    element.matches(CONTROLS) || (hearsClicks(element) && !element.matches('select, canvas'));
  const controls = elementsIn(page.body)
    .filter(
      (one) => isControl(one) && !one.hasAttribute('disabled') && !isHidden(one) && !isInGrid(one),
    )
    .filter((one) => ![...one.querySelectorAll('*')].some(isControl))
    .map((element) => ({
      click: named(pathOf(element), { element }),
      label: labelOf(element).slice(0, 60),
    }));
  return { boards: boardsOn(page, found), grids: grids.slice(0, MOST_GRIDS), controls, targets };
}
