import { type CallSite, type Definition, holdsLine, type Outline } from '../hosts/outline.ts';
import { lineagesOf, OTHER_GAME } from './classes.ts';

export interface CallGraph {
  definitions: Definition[];
  /** These and every function that they lead to. */
  reach: (start: Definition[]) => Definition[];
  /** The places where a function is called, each with the function that it is in. */
  callsOf: (name: string) => { site: CallSite; caller: Definition }[];
  /** Each group of functions that call one another in a circle and looks like a search, likeliest first. */
  searches: Definition[][];
  /** For each class: itself, and then the classes that it inherits from. */
  lineages: Map<string, string[]>;
  /** The functions that the top levels lead to. */
  inUse: Definition[];
  /** The same, without the functions of the folder's other programs. */
  around: (definition: Definition) => CallGraph;
}

export const SEARCH_NAME =
  /min_?i?_?max|nega_?(?:max|scout)|alpha_?beta|^(?:max|min)(?:_?(?:val|score|play)\w*|imi[sz]e\w*)?$/i;
/** A second search, written to be compared with the full one. */
const LOOKS_LESS_FAR = /.(?:evaluation|heuristic|limited|cut_?off)/i;
/** `cells.reduce` is the list's own, even if the program has a function `reduce`. */
const OF_ANY_LIST =
  /^\.(?:map|filter|reduce|find|some|every|includes|push|pop|fill|sort|keys|get|set|count|index|append|remove)$/;
/** Whether it asks a person for something. */
export const waits = ({ uses, reads }: Definition): boolean =>
  reads.includes('event.get') || uses.some((use) => /^(?:input|raw_input|prompt)$/.test(use));

const takesBothExtremes = ({ text }: Definition): boolean =>
  /(?<![a-z])max|Max|MAX/.test(text) && /(?<![a-z])min|Min|MIN/.test(text);

export const hasSearchName = (circle: Definition[]): boolean =>
  circle.some(({ name }) => SEARCH_NAME.test(name));

/** As negamax and its kin do, which take only the larger of two scores. */
const swapsWindow = ({ text }: Definition): boolean => /- ?beta, ?- ?alpha/i.test(text);

export const looksLikeMinimax = (one: Definition): boolean =>
  SEARCH_NAME.test(one.name) || takesBothExtremes(one) || swapsWindow(one);

/** Whether anything calls a function, other than what it leads to itself. */
export function hasCaller({ reach, callsOf }: CallGraph, called: Definition): boolean {
  const reached = reach([called]);
  return callsOf(called.name).some(({ caller }) => !reached.includes(caller));
}

/** Whether exactly one function has this name, so that a call by that name must mean it. */
export const namesOneFunction = ({ definitions }: CallGraph, name: string): boolean =>
  definitions.filter((one) => one.name === name).length === 1;

const facesAPerson = ({ uses }: Definition): boolean =>
  uses.some((use) => /^\.?(?:input|raw_input|prompt|MOUSEBUTTON(?:DOWN|UP)|Button)$/.test(use));

/** A quick way to find things by name, with or without the dot of a method. */
function indexByName<Thing>(
  things: Thing[],
  nameOf: (thing: Thing) => string,
): (name: string) => Thing[] {
  const index = new Map<string, Thing[]>();
  const find = (name: string): Thing[] => index.get(name.replace(/^\./, '')) ?? [];
  for (const thing of things)
    index.set(nameOf(thing).replace(/^\./, ''), [...find(nameOf(thing)), thing]);
  return find;
}

const callsAmong = (definitions: Definition[]): CallGraph['callsOf'] =>
  indexByName(
    definitions.flatMap((caller) => caller.calls.map((site) => ({ site, caller }))),
    ({ site }) => site.callee,
  );

/** Who calls whom, by name alone. A use of `.name` may be any function of that name. */
export function callGraphOf(
  { definitions, bases }: Outline,
  isSameProgram: (line: number, other: number) => boolean = () => true,
): CallGraph {
  const isReached = (use: string, { name, kind, owner }: Definition): boolean =>
    !!name && (use === `.${name}` || (use === name && (!owner || kind === 'constructor')));
  const definitionsNamed = indexByName(definitions, ({ name }) => name);
  const topLevels = definitions.filter(({ name }) => !name);
  const lineages = lineagesOf(definitions, bases);
  const inherits = (heir: Definition['owner'], base: Definition['owner']): boolean =>
    !!lineages.get(heir ?? '')?.includes(base ?? '');
  /** Of namesakes in several files, a bare name means the one beside it, or else the one imported. */
  function meantBy(use: string, from: Definition): Definition[] {
    const holders = from.reads.filter((read) => read.endsWith(use));
    const isOfList = ({ owner, file }: Definition): boolean =>
      OF_ANY_LIST.test(use) && !owner && !holders.includes(file + use);
    const named = definitionsNamed(use).filter(
      (to) => isReached(use, to) && !isOfList(to) && isSameProgram(from.line, to.line),
    );
    // `self.minimax` is a method, whatever plain function has its name, and of its own class if that has one.
    if (
      use.startsWith('.') &&
      holders.length > 0 &&
      holders.every((one) => /^(?:self|this)\./.test(one))
    ) {
      const methods = named.filter(({ owner }) => owner);
      const own = methods.filter(
        ({ owner }) => inherits(from.owner, owner) || inherits(owner, from.owner),
      );
      if (methods.length > 0) return own.length > 0 ? own : methods;
    }
    const imports = topLevels.flatMap(({ file, reads }) => (file === from.file ? reads : []));
    const beside = named.filter(({ file }) => file === from.file);
    const imported = named.filter(({ file }) => imports.includes(`${file}.${use}`));
    return (!use.startsWith('.') && [beside, imported].find(({ length }) => length > 0)) || named;
  }
  /** Of namesakes in several classes, only those that take so many arguments. */
  function calledAt({ callee, given }: CallSite, from: Definition): Definition[] {
    const named = meantBy(callee, from);
    const fitting = named.filter(({ parameters }) => parameters.length >= given.length);
    return fitting.length > 0 ? fitting : named;
  }
  const isOuterParameter = (use: string, inner: Definition): boolean =>
    definitions.some(
      (outer) => outer.parameters.some(({ name }) => name === use) && holdsLine(outer, inner.line),
    );
  /** `game.is_full()` reads from the file `game`, though that may have a function `game`. */
  const isModule = (use: string, { reads, file }: Definition): boolean =>
    use !== file &&
    reads.some((read) => read.startsWith(`${use}.`)) &&
    definitions.some((one) => one.file === use && one.name === use && !one.owner);
  const callees = new Map(
    definitions.map((from) => {
      // An attribute that is only read, as in `result.score`, is no call of a function `score`.
      const uses = from.uses.filter(
        (use) => !use.startsWith('.') && !isOuterParameter(use, from) && !isModule(use, from),
      );
      const passed = from.calls.flatMap(({ given }) =>
        given.flatMap((one) =>
          one.kind === 'member' && /^(?:this|self)\.\w+$/.test(one.text) ? `.${one.name}` : [],
        ),
      );
      const meant = new Set([
        ...[...new Set([...uses, ...passed])].flatMap((use) => meantBy(use, from)),
        ...from.calls.flatMap((site) => calledAt(site, from)),
      ]);
      return [from, definitions.filter((to) => meant.has(to))];
    }),
  );

  function reach(start: Definition[]): Definition[] {
    const found = new Set(start);
    for (const one of found) for (const next of callees.get(one)!) found.add(next);
    return [...found];
  }

  const callsOf = callsAmong(definitions);

  const below = new Map(definitions.map((one) => [one, new Set(reach(callees.get(one)!))]));
  const circles: Definition[][] = [];
  for (const one of definitions) {
    if (!below.get(one)!.has(one) || circles.flat().includes(one)) continue;
    // A function that calls itself by name is a search by itself, whatever else shares its name.
    const circle = definitions.filter(
      (other) => below.get(one)!.has(other) && below.get(other)!.has(one),
    );
    const hasNamesakes = circle.some(
      ({ name, owner }) =>
        name !== one.name && definitions.some((twin) => twin.name === name && twin.owner !== owner),
    );
    const isAlone =
      SEARCH_NAME.test(one.name) &&
      callees.get(one)!.includes(one) &&
      (circle.length > 4 || (hasNamesakes && circle.filter(looksLikeMinimax).length === 1));
    circles.push(isAlone ? [one] : circle);
  }

  const inUse = reach(topLevels);
  // To export a function is a use of it too, but counts for less than a call.
  const isCalledBy = (caller: Definition, circle: Definition[]): boolean =>
    !circle.includes(caller) &&
    caller.calls.some(({ callee }) => meantBy(callee, caller).some((one) => circle.includes(one)));
  const isInUse = (circle: Definition[]): number =>
    Number(inUse.includes(circle[0]!)) + Number(definitions.some((one) => isCalledBy(one, circle)));
  // A folder may hold several programs, and the one to judge is the one that a person plays against.
  const facing = new Set(definitions.filter(facesAPerson).map(({ file }) => file));
  const isBesideAPerson = ([first]: Definition[]): number => Number(facing.has(first!.file));
  function promise(circle: Definition[]): number {
    const some = (test: (one: Definition) => boolean): number => Number(circle.some(test));
    return (
      (3 * Number(hasSearchName(circle)) || some(looksLikeMinimax)) +
      some(({ text }) => /max|min|best|score|sort|<|(?<!=)>/i.test(text)) +
      some(({ returnsValue }) => returnsValue) +
      some(({ name }) => callsOf(name).some(({ caller }) => !circle.includes(caller))) / 2 -
      // A method `copy` seems to call itself when it copies a list.
      some(({ name }) => /^_*(?:copy|clone)_*$/.test(name)) / 4 -
      (3 * some(({ name }) => LOOKS_LESS_FAR.test(name))) / 4 -
      4 * some(waits) -
      Number(OTHER_GAME.test(circle[0]!.file))
    );
  }
  const inMain = reach(topLevels.filter(({ file }) => /^(?:__)?main/i.test(file)));
  const promises = new Map(circles.map((circle) => [circle, promise(circle)]));
  const isLiveSearch = (circle: Definition[]): boolean =>
    inUse.includes(circle[0]!) && circle.some(looksLikeMinimax) && promises.get(circle)! >= 3.5;
  const merits = new Map(
    circles.map((circle) => [
      circle,
      [
        // A search that was given up may have the better name.
        Number(isLiveSearch(circle)),
        promises.get(circle)!,
        isInUse(circle),
        isBesideAPerson(circle) +
          2 * Number(inMain.includes(circle[0]!) && inMain.some(facesAPerson)),
        Number(SEARCH_NAME.test(circle[0]!.file)),
      ],
    ]),
  );
  const ahead = (a: Definition[], b: Definition[]): number =>
    merits
      .get(b)!
      .map((merit, at) => merit - merits.get(a)![at]!)
      .find(Boolean) ?? 0;
  const likely = circles.filter((circle) => promises.get(circle)! >= 2).sort(ahead);
  // A tree may be built by a constructor, and leave the scores to its other methods.
  const searches =
    likely.length > 0
      ? likely
      : circles.filter((circle) => !circle.some(waits) && reach(circle).some(takesBothExtremes));

  const graphOf = (some: Definition[]): CallGraph => ({
    definitions: some,
    reach,
    inUse,
    callsOf: callsAmong(some),
    searches: searches.filter(([first]) => some.includes(first!)),
    lineages: lineagesOf(some, bases),
    around: ({ line }) => graphOf(some.filter((one) => isSameProgram(line, one.line))),
  });
  return graphOf(definitions);
}
