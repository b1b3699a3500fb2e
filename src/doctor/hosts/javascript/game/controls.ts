// The things to click on a page that are not its cells.
import { ASKS_LEVEL, isHard } from '../../../level-words.ts';
import type { Control } from '../../game.ts';
import { FOR_A_NUMBER, highestIn } from './clicking.ts';
import { hearsClicks } from './dom.ts';
import { elementsIn, firstClassOf, hasWord, wordsIn } from './elements.ts';
import { isHidden } from './styles.ts';

const LINKS_A_PAGE = /^[^:]+\.html?\b/;
const IS_CHOSEN = /^(?:active|selected|chosen|current)$/;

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

export function controlsOn(page: Document, cells: Element[]): Control[] {
  // A menu may have nine items by chance.
  const isInGrid = (element: Element): boolean =>
    cells.some((cell) => (cell.contains(element) ? !hasWord(element) : element.contains(cell)));
  const all = elementsIn(page.body).filter(isControl);
  return all
    .filter((one) => !one.hasAttribute('disabled') && !isInGrid(one) && !isHidden(one))
    .filter((one) => !all.some((other) => other !== one && one.contains(other)))
    .map((element) => ({
      click: pathOf(element),
      label: labelOf(element).slice(0, 60),
      value: ownNameOf(element),
    }));
}
