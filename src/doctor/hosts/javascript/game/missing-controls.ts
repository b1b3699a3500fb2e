// The radio buttons, lists and switches of a package that is not here, such as MUI or Ionic.

type Handler = (...given: unknown[]) => unknown;

const HEARS_CHANGE = /^on\w*Change$/;
/** Packages differ in whether they hand over an event or the bare value, and the handler shows which. */
const WANTS_EVENT = /\[native code\]|^[^(=]*\(\s*[{_]|^(?:[^(=]*\(\s*)?(?:e|evt?|\w*event)\b/i;

/** What each option stands for. An attribute would turn a number into text. */
const values = new WeakMap<Element, unknown>();

function optionAt(element: Element | null, control: Element): Element | null {
  const isFound = !element || element === control || values.has(element);
  return isFound ? element : optionAt(element.parentElement, control);
}

/** The props with which a plain box works as the control, or the option, that these describe. */
export function controlProps(
  props: Record<string, unknown>,
  hasChildren: boolean,
): Record<string, unknown> {
  const { name, value, checked } = props;
  const ref = (element: Element | null): void => void (element && values.set(element, value));
  const option = value === undefined ? {} : { ref };
  const handler = Object.entries(props).find(([prop]) => HEARS_CHANGE.test(prop))?.[1];
  const isSwitch = typeof checked === 'boolean';
  if (typeof handler !== 'function' || props.onClick || !(hasChildren || isSwitch)) return option;

  function onClick(click: Event): void {
    const control = click.currentTarget as Element;
    const chosen = optionAt(click.target as Element, control)!;
    if (!isSwitch && !values.has(chosen)) return;
    const group = control.closest('[data-name]')?.getAttribute('data-name');
    const target = { name: name ?? group, value: values.get(chosen), checked: !checked };
    const bare = values.has(chosen) ? target.value : target.checked;
    const event = { target, currentTarget: target, detail: target, preventDefault: () => {} };
    (handler as Handler)(...(WANTS_EVENT.test(String(handler)) ? [event, bare] : [bare]));
  }
  return { ...option, onClick };
}
