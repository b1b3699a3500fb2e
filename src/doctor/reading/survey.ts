// Looks at the loaded program, to find where it keeps its board and what else its search reads.
import type { Plain } from '../hosts/host.ts';
import type { Definition } from '../hosts/outline.ts';
import { withContainer } from './arrays.ts';
import {
  type BoardForm,
  cellNamesIn,
  formsOf,
  formsRead,
  kindOf,
  literalOf,
  partsOf,
} from './board-form.ts';
import { assignedTo } from './constants.ts';
import { DIALECTS } from './dialects.ts';
import { offersLevels } from './levels.ts';
import type { CallPlan, Planning } from './plan.ts';
import { declares, isInScope, isSetBy } from './scopes.ts';
import type { Slot } from './slots.ts';
import { BOARD_NAME, namesFreeCells, OTHER_LIST, storesIn, usageOf } from './usage.ts';
import { asRivals, lateSlot, variableSlot } from './variable-slots.ts';

/** A variable or field that holds the board. Without a form it holds none yet. */
export interface BoardPlace {
  path: string;
  form?: BoardForm;
}

export interface Survey {
  /** The likeliest first. */
  places: BoardPlace[];
  /** Each slot's name is the path of its variable. */
  variables: Slot[];
  /** Variables in which the search may leave its move. */
  outputs: string[];
  /** A name that the search uses, and for which there is only a stand-in. */
  missing: string | undefined;
}

/** Gives the value of an expression, once the plan's objects are made, or undefined if that fails. */
export type Inspect = (expression: string) => Plain | undefined;

const DEEPEST = 3;

export function surveyProgram(
  { graph, entry, language, marks, levelsOf, task }: Planning,
  plan: CallPlan,
  inspect: Inspect,
): Survey {
  const reach = graph.reach([entry.definition]);
  const inSearch = graph.reach(entry.search);
  const uses = new Set(reach.flatMap((one) => one.uses));
  const found: Survey = { places: [], variables: [], outputs: [], missing: undefined };
  const changers = graph.definitions.filter(({ kind }) => kind !== 'constructor');

  /** Whether the search calls it or reads from it. */
  const isNeeded = (name: string): boolean =>
    !graph.definitions.some(({ parameters }) => parameters.some((one) => one.name === name)) &&
    inSearch.some(
      ({ calls, reads }) =>
        calls.some(({ callee }) => callee === name) ||
        reads.some((read) => read.startsWith(`${name}.`) && !/\.inf$/i.test(read)),
    );

  /** Whether a search that is given its board hands this on to another function. */
  const isBesideItsBoard = (name: string): boolean =>
    entry.search.some(
      ({ parameters, calls }) =>
        parameters.some((one) => BOARD_NAME.test(one.name)) &&
        calls.some(({ given }) => given.some(({ text }) => text === name)),
    );

  const isObject = (name: string): boolean => plan.objects.some((made) => made.name === name);
  const isStoredIn = (name: string): boolean =>
    !OTHER_LIST.test(name) && inSearch.some(({ text }) => storesIn(text, name));
  const late: Slot[] = [];
  const isOnlyRead = (name: string): boolean =>
    inSearch.some(({ uses }) => uses.includes(name) || uses.includes(`.${name}`)) &&
    !isSetBy([entry.definition, ...inSearch], name);

  /** Such as a count of the nodes searched, which is set, added to or printed, and never looked at. */
  function isTally(name: string): boolean {
    const word = String.raw`\b${name.replace(/\W/g, '')}\b`;
    const idle = new RegExp(
      String.raw`${word} *(?:\+\+|\+= *1\b|= *[\w.]*${word} *\+ *1\b|=(?!=))|^\s*(?:global|nonlocal|print|console)\b.*|(?:^|\s)(?:// |# ).*`,
      'gm',
    );
    const isIdleIn = (functions: Definition[]): boolean =>
      isSetBy(functions, name) &&
      !functions.some(({ text }) => new RegExp(word).test(text.replace(idle, '')));
    return isIdleIn(inSearch) || isIdleIn(reach);
  }

  /** What a search works out, stores and never looks at is there for its caller, whatever its name. */
  const isLeftBehind = (name: string): boolean =>
    isTally(name) &&
    entry.search.some(({ assignments }) =>
      assignments.some(
        ({ name: set, value }) =>
          set === name && value.kind !== 'constant' && !/\+|--/.test(value.text),
      ),
    );

  /** A field that only leads to one of the plan's objects, which is looked at by its own name. */
  const isAnotherObject = (path: string, value: Plain): boolean =>
    plan.objects.length > 1 &&
    partsOf(value).some(([access]) => access.startsWith('.')) &&
    inspect(
      DIALECTS[language].isAmong(
        path,
        plan.objects.map(({ name }) => name),
      ),
    ) === true;

  function look(path: string, name: string, value: Plain, depth: number): void {
    if (kindOf(value) === 'function' || (depth > 0 && isAnotherObject(path, value))) return;
    const forms = withContainer(formsRead(value, language, reach), path, inspect, language);
    const isStandIn = kindOf(value) === 'stand-in';
    const isEmpty =
      value === null ||
      (typeof value === 'object' && !literalOf(value, language) && partsOf(value).length === 0);
    const { isList, attributes } = usageOf(graph, inSearch, name);
    const isAssigned = graph.definitions.some(({ assignments }) =>
      assignments.some((one) => one.name === name),
    );

    // To supply it would hide a slip: it is another function's own, or the board under a wrong name.
    if (depth === 0 && (isStandIn || value === null) && !isInScope(graph, reach, name)) {
      const isHandedOn = isStandIn && isBesideItsBoard(name);
      const isBoard = BOARD_NAME.test(name) && (isList || isHandedOn);
      if (isAssigned || (isBoard && (plan.takesBoard || isHandedOn))) {
        if (isBoard && isStandIn) found.missing ??= name;
        return;
      }
    }

    const free = namesFreeCells(name) && cellNamesIn(value, language);
    if (free) found.variables.push({ name: path, fillings: [(terms) => terms.free(free), null] });
    else if (forms.length > 0) found.places.push(...forms.map((form) => ({ path, form })));
    else if (
      isEmpty &&
      !graph.lineages.has(name) &&
      (BOARD_NAME.test(name) ? isList || attributes.length === 0 : isStoredIn(name))
    )
      found.places.push({ path });
    else if (isStandIn && depth === 0 && isNeeded(name)) found.missing ??= name;
    else if (!isEmpty && !literalOf(value, language)) {
      for (const [access, part] of depth < DEEPEST ? partsOf(value) : []) {
        // Python keeps a private field under its class's name.
        const field = /^\.(?:_[A-Z]\w*?(?=__))?(.+)|^\[['"](\w+)/
          .exec(access)
          ?.slice(1)
          .find(Boolean);
        if (
          field &&
          (uses.has(`.${field}`) || access.startsWith('[') || formsOf(part, language).length > 0)
        )
          look(path + access, field, part, depth + 1);
      }
    } else if (isAssigned) {
      if (/move|choice|best|pos|index/i.test(name) || isLeftBehind(name)) found.outputs.push(path);
      // What a constructor alone sets is already as the program would have it.
      // A top level's second assignment is in a handler that has no name.
      const isChanged = (value === null ? graph.definitions : changers).some(
        ({ name: changer, assignments }) =>
          assignments.filter((one) => one.name === name).length >
          Number(!changer && value !== null && !isStandIn),
      );
      const evidence = {
        name,
        own: assignedTo(graph, name),
        passedOn: [],
        levels: levelsOf(name),
        meetsNine: graph.definitions.some(({ text }) =>
          new RegExp(String.raw`\b${name.replace(/\W/g, '')}\s*[=!<>]=*\s*(?:9\b|[\w.]+ ?\*)`).test(
            text,
          ),
        ),
        marks,
        forBothSides: task === 'score',
      };
      // A search's own variable may have the name of a field.
      const setters = inSearch.filter((one) => depth === 0 || !declares(one, name));
      // Such as a loop's counter that was never declared.
      const isScratch = (value === null || isStandIn) && isSetBy(setters, name);
      const isAnswer =
        value === null && found.outputs.includes(path) && isSetBy([entry.definition], name);
      const slot =
        !isTally(name) &&
        (isChanged || offersLevels(name, evidence.levels)) &&
        !isScratch &&
        !isAnswer &&
        variableSlot(
          evidence,
          DIALECTS[language],
          isStandIn ? undefined : literalOf(value, language),
        );
      const isLate = value === null && isOnlyRead(name);
      // What is only written to, such as figures for a display, cannot be the cause of a bad move.
      const root = path.split(/[.[]/)[0]!;
      const isShown =
        depth > 0 &&
        !isObject(root) &&
        !reach.some(({ reads }) => reads.some((read) => read.startsWith(root)));
      const isConstant = (): boolean =>
        language !== 'python' && depth === 0 && inspect(`(${path} = ${path}, 0)`) !== 0;
      if (isShown || (slot && isConstant())) return;
      if (slot) found.variables.push({ ...slot, name: path });
      else if (isLate) late.push({ ...lateSlot(evidence), name: path });
    }
  }

  const functions = graph.definitions.filter(({ owner }) => !owner).map(({ name }) => name);
  const free = [...uses].filter((name) => !name.startsWith('.') && !functions.includes(name));
  const { owner, kind } = entry.definition;
  for (const name of new Set([
    ...plan.objects.flatMap((made) => (made.rivalOf ? [] : made.name)),
    ...(owner && kind === 'static' ? [owner] : []),
    ...free,
  ])) {
    const value = inspect(name);
    const isKnown =
      isObject(name) ||
      graph.definitions.some(({ assignments }) => assignments.some((one) => one.name === name));
    // A name that only a function of the program would have defined has no value yet.
    if (value !== undefined || isKnown) look(name, name, value ?? null, 0);
    // Nor has a field that is first set when a game starts.
    const holder = isObject(name)
      ? /^(?:self|this)\./
      : new RegExp(`^${name.replace(/\W/g, '')}\\.`);
    const unset = reach
      .filter((one) => !isObject(name) || one.owner === owner)
      .flatMap(({ reads }) => reads.filter((read) => holder.test(read)))
      .map((read) => read.replace(holder, ''))
      .filter((field) => !graph.definitions.some((one) => one.name === field));
    const isHolder = isObject(name)
      ? name === plan.receiver
      : graph.definitions.some((one) => one.owner === name);
    for (const field of isHolder ? new Set(unset) : [])
      if (!(`.${field}` in Object(value)) && (inspect(`${name}.${field}`) ?? null) === null)
        look(`${name}.${field}`, field, null, 1);
  }
  const rank = ({ path, form }: BoardPlace): number =>
    2 * Number(BOARD_NAME.test(path.replace(/.*\./, ''))) +
    Number(!!form) +
    Number(typeof form?.blank === 'string') +
    Number(plan.objects.some(({ name }) => path.startsWith(name)));
  found.variables = asRivals(found.variables);
  // These may be made of the marks, so they come after them.
  found.variables.push(...late);
  found.places.sort((a, b) => rank(b) - rank(a));
  return found;
}
