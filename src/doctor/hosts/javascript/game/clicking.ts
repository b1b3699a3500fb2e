// What a browser does when a person clicks.
import { fire } from './dom.ts';

/** Turns the text of an attribute such as `onclick` into a function. */
export type Compile = (code: string) => EventListener;

const HANDLERS = ['click', 'mousedown', 'mouseup', 'change', 'input', 'submit', 'load'];
const LEAVES_BLANK = /\bleave\b.{0,40}\b(?:blank|empty)\b/i;
const bound = new WeakMap<Element, Record<string, string>>();

/** The input that a click on a label goes on to. */
function controlOf(element: Element): Element | null | undefined {
  const label = element.closest('label');
  const named = label?.getAttribute('for');
  return named ? element.ownerDocument.getElementById(named) : label?.querySelector('input');
}

/** For an element and all that an event from it may reach. */
export function bindAttributes(target: Element, compile: Compile): void {
  const reached = [controlOf(target) ?? []].flat();
  for (let next: Element | null = target; next; next = next.parentElement) reached.push(next);
  for (const element of reached)
    for (const type of HANDLERS) {
      const code = element.getAttribute(`on${type}`);
      const own = element as unknown as Record<string, unknown>;
      const known = bound.get(element) ?? {};
      // domino makes an empty function of the attribute. A script may since have replaced that.
      const isUntouched = code !== null && !/\w/.test(String(own[`on${type}`]));
      if (!isUntouched || known[type] === code) continue;
      own[`on${type}`] = compile(code);
      bound.set(element, { ...known, [type]: code });
    }
}

export const FOR_A_NUMBER = 'input[type=range], input[type=number]';
export const highestIn = (field: Element): string => field.getAttribute('max') ?? '100';

function changed(element: Element): void {
  fire(element, 'input');
  fire(element, 'change');
}

function press(element: Element, facts: object): void {
  const input = element as HTMLInputElement;
  const isSwitch = element.matches('input[type=radio], input[type=checkbox]');
  const wasOn = input.checked;
  if (isSwitch) input.checked = input.type === 'radio' || !wasOn;
  const form = element.closest('form');
  if (!fire(element, 'click', facts)) return;
  if (isSwitch && input.checked !== wasOn) changed(element);
  const submits = element.closest(
    'button:not([type=button]):not([type=reset]), input[type=submit]',
  );
  if (form && submits) fire(form, 'submit');
  const address = element.closest('a')?.getAttribute('href');
  if (address) element.ownerDocument.defaultView!.location.assign(address);
  const control = !isSwitch && controlOf(element);
  if (control) press(control, facts);
}

export function clickOn(element: Element, x = 0, y = 0): void {
  if (element.closest('button[disabled], input[disabled]')) return;
  const list = element.closest('select');
  if (list) {
    list.selectedIndex = [...list.options].indexOf(element as HTMLOptionElement);
    return changed(list);
  }
  if (element.matches(FOR_A_NUMBER)) {
    (element as HTMLInputElement).value = highestIn(element);
    return changed(element);
  }
  const places = ['client', 'offset', 'page', 'layer'].flatMap((kind) => [
    [`${kind}X`, x],
    [`${kind}Y`, y],
  ]);
  const facts = { ...Object.fromEntries(places), x, y, button: 0, which: 1, srcElement: element };
  for (const type of ['mousemove', 'pointerdown', 'mousedown', 'pointerup', 'mouseup'])
    fire(element, type, facts);
  press(element, facts);
}

/** A form may refuse to start a game until the players have names, unless it says that one may be left blank. Says whether anything was typed. */
export function fillInNames(page: Document): boolean {
  const fields = page.querySelectorAll<HTMLInputElement>('input[type=text], input:not([type])');
  if (fields.length >= 9) return false;
  const named = LEAVES_BLANK.test(page.body.textContent) ? [...fields].slice(0, -1) : [...fields];
  const empty = named.filter(({ value }) => !value);
  for (const field of empty) {
    field.value = `Player${named.indexOf(field) + 1}`;
    changed(field);
  }
  return empty.length > 0;
}
