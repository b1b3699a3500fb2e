// What a person sees on a page: its grids of nine, and the other things to click.
import { CELLS } from '../../../../engine/games/tic-tac-toe/rules.ts';
import { ASKS_LEVEL, isHard } from '../../../level-words.ts';
import type { Control } from '../../game.ts';
import { FOR_A_NUMBER, highestIn } from './clicking.ts';
import { hearsClicks, sizeOf } from './dom.ts';
import { isHidden } from './styles.ts';

export interface Target {
  element: Element;
  x?: number;
  y?: number;
}

export interface Screen {
  boards: Record<string, string[]>;
  grids: string[][];
  controls: Control[];
}

const LINKS_A_PAGE = /^[^:]+\.html?\b/;
const MOST_GRIDS = 5;
/** Clicks this share of a canvas apart hit every cell of a centred board that is at least half as wide. */
const WITHIN_A_MARGIN = 0.22;
const MOST_LEVELS = 4;
/** One for each mark, one for an empty cell, and one to spare. */
const MOST_TEXTS = 4;
/** A class that says where a cell lies would make every mark look different. */
const PLACE = /\d|top|bottom|left|right|middle|cent[er]|row|col|border|^[tblr]{1,2}$/i;
const IS_CHOSEN = /^(?:active|selected|chosen|current)$/;

function elementsIn(root: Element, found: Element[] = []): Element[] {
  found.push(root);
  for (let next = root.firstElementChild; next; next = next.nextElementSibling)
    elementsIn(next, found);
  return found;
}

const wordsIn = (element: Element | null | undefined): string =>
  (element?.textContent ?? '').replace(/\s+/g, ' ').trim();

const hasWord = (element: Element): boolean => /\p{L}{3}/u.test(wordsIn(element));

/** Nine parts of a page may lie side by side by chance, but cells have no room for a sentence, and say much the same. */
function areWordy(elements: Element[]): boolean {
  const texts = elements.map(wordsIn);
  const kinds = new Set(texts.map((text) => text.replace(/\d/g, '')));
  return (
    texts.some(({ length }) => length > 24) || (elements.some(hasWord) && kinds.size > MOST_TEXTS)
  );
}

const tagOf = ({ tagName }: Element): string => tagName;
const firstClassOf = (element: Element): string | undefined =>
  element.getAttribute('class')?.split(' ')[0];

/** As in `cell1` to `cell9`. */
const seriesOf = ({ id }: Element): string | undefined =>
  /\d/.test(id) ? id.replace(/\d+/g, '#') : undefined;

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

/**
 * Nine elements with one tag, or one first class, equally far below one parent. Either name may be
 * lost as the page changes, so a grid is given under both. Among others like them, their ids may
 * set them apart.
 */
export function gridsOn(page: Document): Map<string, Element[]> {
  const grids = new Map<string, Element[]>();
  const all = elementsIn(page.body).filter(({ tagName }) => tagName !== 'OPTION');
  for (const kindOf of [tagOf, firstClassOf, seriesOf]) {
    const taken = new Set(kindOf === seriesOf ? [...grids.values()].flat() : []);
    let parents: (Element | null)[] = all;
    for (let level = 1; level <= MOST_LEVELS; level += 1) {
      parents = parents.map((one) => one?.parentElement ?? null);
      const groups = new Map<Element, Record<string, Element[]>>();
      for (const [at, element] of all.entries()) {
        const [parent, kind] = [parents[at], kindOf(element)];
        if (!parent || !kind || taken.has(element)) continue;
        if (!groups.has(parent)) groups.set(parent, {});
        (groups.get(parent)![`${level} ${kind}`] ??= []).push(element);
      }
      for (const [parent, own] of groups)
        for (const [kind, cells] of Object.entries(own)) {
          if (cells.length !== 9 || areWordy(cells)) continue;
          const name = `${parent.tagName}#${parent.id} ${kind}`;
          grids.set(grids.has(name) ? name + grids.size : name, cells);
          for (const cell of cells) taken.add(cell);
        }
    }
  }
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
      // Such as `filled-1`, which its look leaves out.
      [`${name} classes`, cells.map((cell) => cell.getAttribute('class') ?? '')],
    ]),
  );

function labelOf(element: Element): string {
  const { id, ownerDocument } = element;
  const told = (...names: string[]): string =>
    names.flatMap((name) => element.getAttribute(name) || []).join(' ');
  const label = [...ownerDocument.querySelectorAll('label')].find(
    (one) => (id && one.getAttribute('for') === id) || one.contains(element),
  );
  const list = element.closest('select');
  if (element.matches(FOR_A_NUMBER))
    return `${wordsIn(label) || told('id', 'name')} ${highestIn(element)}`;
  if (list) {
    const option = told('label') || wordsIn(element);
    return /\p{L}/u.test(option) ? option : `${list.id || list.name} ${option}`;
  }
  const words = wordsIn(element) || wordsIn(label) || told('value', 'aria-label', 'title', 'alt');
  return (
    words ||
    `${told('id', 'name', 'class')} ${element.firstElementChild?.getAttribute('class') ?? ''}`.replace(
      /[-_]/g,
      ' ',
    )
  ).trim();
}

/** As in `value="hard"`, `data-mode="ai"`, `onclick="start('easy')"` or `id="startButton"`. */
function ownNameOf(element: Element): string {
  const data = [...element.attributes].find(({ name }) =>
    /^data-(?:mode|level|diff\w*|value|player|symbol|mark)$/.test(name),
  );
  const argument = /\(['"](\w+)['"]\)/.exec(element.getAttribute('onclick') ?? '')?.[1];
  const name = element.getAttribute('value') || data?.value || argument || element.id;
  return name.replace(/(?<=[a-z])(?=[A-Z])|[-_]/g, ' ');
}

const pathOf = (element: Element): string =>
  element.parentElement
    ? `${pathOf(element.parentElement)}/${[...element.parentElement.children].indexOf(element)}`
    : '';

/** Each group of nine places to click, by name. Those that listen for clicks come first. */
function keypadsOn(page: Document, grids: Map<string, Element[]>): Map<string, Target>[] {
  const hears = (cells: Element[]): number => Number(cells.some(hearsClicks));
  const ofElements = [...grids]
    .filter(([, [first]], at, all) => all.findIndex(([, cells]) => cells[0] === first) === at)
    .sort(([, a], [, b]) => hears(b) - hears(a))
    .map(([name, cells]) => new Map(cells.map((element, at) => [`${name} ${at}`, { element }])));
  const ofCanvases = [...page.getElementsByTagName('canvas')].flatMap((element, index) => {
    const { width, height } = sizeOf(element);
    const side = Math.min(width, height);
    const spread = (across: number, down: number, gap = 1 / 3): Map<string, Target> =>
      new Map(
        CELLS.map((cell) => {
          const x = Math.round(across * (0.5 + gap * (((cell - 1) % 3) - 1)));
          const y = Math.round(down * (0.5 + gap * (Math.floor((cell - 1) / 3) - 1)));
          return [`canvas ${index} ${x} ${y}`, { element, x, y }];
        }),
      );
    // A board may fill a canvas, or a square of it with some words beside, or have a margin all round.
    const whole = width === height ? [] : [spread(width, height)];
    return [spread(side, side), ...whole, spread(width, height, WITHIN_A_MARGIN)];
  });
  return [...ofElements, ...ofCanvases].slice(0, MOST_GRIDS);
}

/** One of a few like things with words on them, in something that listens for clicks. */
function isAmongOptions({ parentElement: parent, tagName }: Element): boolean {
  if (!parent || !/^(?:DIV|LI|A|TD)$/.test(tagName)) return false;
  // A list may fill the thing that listens.
  const holder = tagName === 'LI' && !hearsClicks(parent) ? parent.parentElement : parent;
  if (!holder || !hearsClicks(holder)) return false;
  const [first, ...others] = [...parent.children].filter((one) => one.tagName === tagName);
  const kindOf = (one: Element): string => firstClassOf(one)?.replace(IS_CHOSEN, '') ?? '';
  const isAlike = (one: Element): boolean => kindOf(one) === kindOf(first!) && !!wordsIn(one);
  return others.length > 0 && others.every(isAlike);
}

/** A game may wire up its settings only once it has been started. */
function isHeard(element: Element): boolean {
  const { parentElement, ownerDocument, tagName } = element;
  if (hearsClicks(element) || tagName === 'FORM' || element.matches('a[href*=".htm"]')) return true;
  return parentElement ? isHeard(parentElement) : hearsClicks(ownerDocument);
}

function isControl(element: Element): boolean {
  const { tagName, type, checked } = element as HTMLInputElement;
  if (type === 'number') return ASKS_LEVEL.test(labelOf(element));
  // A click would only undo it.
  if (type === 'checkbox' && checked && isHard(labelOf(element))) return false;
  if (tagName === 'INPUT') return /^(?:radio|checkbox|button|submit|range)$/.test(type);
  if (tagName === 'A' && LINKS_A_PAGE.test(element.getAttribute('href') ?? '')) return true;
  if (tagName === 'SELECT' || tagName === 'CANVAS') return false;
  // One listener may serve several things below it, and then only their look gives them away.
  const isButton =
    tagName === 'BUTTON' ||
    element.getAttribute('role') === 'button' ||
    /(?:^|[\s_-])(?:btn|button)(?:\s|$)/.test(element.getAttribute('class') ?? '');
  return (
    (isButton && isHeard(element)) ||
    tagName === 'OPTION' ||
    hearsClicks(element) ||
    isAmongOptions(element)
  );
}

/** A control is named by its path from the top of the page. */
export const isControlName = (name: string): boolean => name.startsWith('/');

export function targetNamed(page: Document, name: string): Target | undefined {
  if (!isControlName(name))
    return keypadsOn(page, gridsOn(page))
      .find((keypad) => keypad.has(name))
      ?.get(name);
  let element: Element | undefined = page.documentElement;
  for (const place of name.split('/').slice(1)) element = element?.children[Number(place)];
  return element && { element };
}

export function screenOf(page: Document): Screen {
  const grids = gridsOn(page);
  const cells = [...grids.values()].flat();
  // A menu may have nine items by chance.
  const isInGrid = (element: Element): boolean =>
    cells.some((cell) => (cell.contains(element) ? !hasWord(element) : element.contains(cell)));
  const all = elementsIn(page.body).filter(isControl);
  const controls = all
    .filter((one) => !one.hasAttribute('disabled') && !isInGrid(one) && !isHidden(one))
    .filter((one) => !all.some((other) => other !== one && one.contains(other)))
    .map((element) => ({
      click: pathOf(element),
      label: labelOf(element).slice(0, 60),
      value: ownNameOf(element),
    }));
  return {
    boards: boardsOn(page, grids),
    grids: keypadsOn(page, grids).map((keypad) => [...keypad.keys()]),
    controls,
  };
}
