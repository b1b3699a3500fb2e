// The groups of nine on a page, which may be its board.
import { CELLS } from '../../../../engine/games/tic-tac-toe/rules.ts';
import { hearsClicks, sizeOf } from './dom.ts';
import { elementsIn, firstClassOf, hasWord, wordsIn } from './elements.ts';

export interface Target {
  element: Element;
  x?: number;
  y?: number;
}

const MOST_GRIDS = 5;
/** Clicks this share of a canvas apart hit every cell of a centred board that is at least half as wide. */
const WITHIN_A_MARGIN = 0.22;
const MOST_LEVELS = 4;
/** One for each mark, one for an empty cell, and one to spare. */
const MOST_TEXTS = 4;
/** A class that says where a cell lies would make every mark look different. */
const PLACE = /\d|top|bottom|left|right|middle|cent[er]|row|col|border|^[tblr]{1,2}$/i;

/** Nine parts of a page may lie side by side by chance, but cells have no room for a sentence, and say much the same. */
function areWordy(elements: Element[]): boolean {
  const texts = elements.map(wordsIn);
  const kinds = new Set(texts.map((text) => text.replace(/\d/g, '')));
  return (
    texts.some(({ length }) => length > 24) || (elements.some(hasWord) && kinds.size > MOST_TEXTS)
  );
}

const tagOf = ({ tagName }: Element): string => tagName;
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

export const boardsOn = (page: Document, grids = gridsOn(page)): Record<string, string[]> =>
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

/** Each group of nine places to click, by name. Those that listen for clicks come first. */
export function keypadsOn(page: Document, grids: Map<string, Element[]>): Map<string, Target>[] {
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
