// The parts of forms that domino lacks. A game's settings are often read through them.

const FIELDS = 'input, select, textarea, button';
const isSwitch = ({ type }: HTMLInputElement): boolean => type === 'radio' || type === 'checkbox';

const fieldsOf = (form: Element): HTMLInputElement[] => [
  ...form.querySelectorAll<HTMLInputElement>(FIELDS),
];

/** The field of that name or, for a group, a list whose value is that of the checked one. */
function fieldNamed(form: Element, wanted: string): object | undefined {
  const named = fieldsOf(form).filter(({ name, id }) => name === wanted || id === wanted);
  if (named.length < 2) return named[0];
  return Object.defineProperty(named, 'value', {
    get: () => named.find(({ checked }) => checked)?.value ?? '',
    set: (value) => named.forEach((one) => (one.checked = one.value === String(value))),
  });
}

function withFieldsOf<Holder extends object>(form: Element, holder: Holder): Holder {
  for (const name of fieldsOf(form).flatMap(({ name, id }) => [name, id]))
    if (name && !(name in holder))
      Object.defineProperty(holder, name, { get: () => fieldNamed(form, name) });
  return holder;
}

const OF_FORM: object & ThisType<Element> = {
  get elements() {
    return withFieldsOf(this, fieldsOf(this));
  },
  // domino does not keep a field's first value.
  reset() {},
};

const OF_INPUT: object & ThisType<HTMLInputElement> = {
  get valueAsNumber() {
    return parseFloat(this.value);
  },
};

const OF_SELECT: object & ThisType<HTMLSelectElement> = {
  // Without it, jQuery gives a list of values.
  type: 'select-one',
  get selectedOptions() {
    return [...this.options].filter(({ selected }) => selected);
  },
  add(option: Element) {
    this.appendChild(option);
  },
  get selectedIndex() {
    return Math.max(
      0,
      [...this.options].findIndex((one) => one.hasAttribute('selected')),
    );
  },
  set selectedIndex(index) {
    [...this.options].forEach((one, at) => one.toggleAttribute('selected', at === index));
  },
  get value() {
    return this.options[this.selectedIndex]?.value ?? '';
  },
  set value(value) {
    this.selectedIndex = [...this.options].findIndex((one) => one.value === String(value));
  },
};

const OF_OPTION: object & ThisType<HTMLOptionElement> = {
  get selected() {
    const list = this.closest('select');
    return list?.options[list.selectedIndex] === this;
  },
  set selected(isOn) {
    this.toggleAttribute('selected', isOn);
  },
};

/** What to add to each of domino's classes. */
export const FORM_PARTS: Record<string, object> = {
  HTMLFormElement: OF_FORM,
  HTMLInputElement: OF_INPUT,
  HTMLSelectElement: OF_SELECT,
  HTMLOptionElement: OF_OPTION,
};

export function uncheckRivals(radio: HTMLInputElement): void {
  if (radio.type !== 'radio' || !radio.checked || !radio.name) return;
  for (const other of radio.ownerDocument.querySelectorAll('input'))
    if (
      other !== radio &&
      other.name === radio.name &&
      other.closest('form') === radio.closest('form')
    )
      other.checked = false;
}

/** Gives a page that has just been read the names and the values that its forms start with. */
export function setUpForms(page: Document): void {
  const forms = [...page.querySelectorAll('form')];
  for (const form of forms) {
    withFieldsOf(form, form);
    for (const name of [form.name, form.id])
      if (name && !(name in forms)) Object.assign(forms, { [name]: form });
    if (form.name && !(form.name in page)) Object.assign(page, { [form.name]: form });
  }
  Object.defineProperty(page, 'forms', { value: forms });
  for (const slider of page.querySelectorAll<HTMLInputElement>('input[type=range]:not([value])'))
    slider.value = String(Math.round((Number(slider.min) + Number(slider.max || 100)) / 2));
}

/** The language's own cannot read a form of domino's. */
export class PageFormData extends FormData {
  constructor(form?: Element) {
    super();
    for (const field of form ? fieldsOf(form) : []) {
      const isSent = isSwitch(field)
        ? field.checked
        : !/^(?:submit|button|reset)$/.test(field.type);
      if (field.name && isSent && !field.disabled)
        this.append(field.name, field.value || (isSwitch(field) ? 'on' : ''));
    }
  }
}
