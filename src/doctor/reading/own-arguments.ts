// What the program's own calls say of one parameter.
import type { CallSite, Definition } from '../hosts/outline.ts';
import type { CallGraph } from './call-graph.ts';
import { classMadeBy } from './classes.ts';
import { argumentsFor, assignedTo, type KnownValues, merged, valuesOf } from './constants.ts';
import { DIALECTS } from './dialects.ts';
import { LEVEL_NAME } from './levels.ts';
import { DEPTH, type Filling, freeCellsIn, parameterSlot, type Slot, UNSET } from './slots.ts';
import type { Planning } from './plan.ts';
import { BOARD_NAME, namesFreeCells, usageOf } from './usage.ts';

/** The program's function that works a value out from the board, as in `minimax(board, depth_of(board))`. */
function helperOf(graph: CallGraph, own: KnownValues | undefined): string | undefined {
  const helpers = (own?.others ?? []).map((text) => {
    const [, name, given = ''] = /^([\w.]+)\(([\w.]+)\)$/.exec(text) ?? [];
    const isOwn = graph.definitions.some(
      (one) =>
        name === { function: one.name, static: `${one.owner}.${one.name}` }[one.kind as string],
    );
    return isOwn && BOARD_NAME.test(given) ? name : undefined;
  });
  return new Set(helpers).size === 1 ? helpers[0] : undefined;
}

/** Whether loops count up to it, whatever it is called. */
function isSideOfBoard(functions: Definition[], name: string): boolean {
  const word = String.raw`(?:this\.|self\.)?${name.replace(/\W/g, '')}`;
  const loop = new RegExp(String.raw`= *0; *\w+ *< *${word} *;|\brange\((?:0, *)?${word}\)`);
  return functions.some(({ text }) => loop.test(text));
}

const isUsedAsList = (graph: CallGraph, called: Definition, name: string): boolean =>
  usageOf(graph, [called], name).isList ||
  new RegExp(String.raw`\b(?:in|of) ${name}\b`).test(called.text);

/** As in `Player('X', 3)` and `Player('O', 5)`: the program gives each side a number of its own. */
function numberOfEachSide(
  graph: CallGraph,
  called: Definition,
  place: number,
): Filling | undefined {
  const parameter = called.parameters[place]!;
  const sites = graph.callsOf(called.name).map(({ site }) => site);
  const numbers = argumentsFor(graph, called, parameter, place).map(
    ({ given }) => given?.text ?? '',
  );
  const [ofX, ofO] = [/^"X"$/i, /^"O"$/i].map((mark) => {
    const hasMark = ({ given, keywords }: CallSite): boolean =>
      [...given, ...Object.values(keywords)].some(({ text }) => mark.test(text));
    return numbers[sites.findIndex(hasMark)] ?? '';
  }) as [string, string];
  const isOwn = sites.length === 2 && ofX !== ofO && [ofX, ofO].every((one) => /^\d+$/.test(one));
  return isOwn ? ({ byTurn }) => byTurn(ofX, ofO) : undefined;
}

/** A parameter that takes a simple value. */
export function argumentSlot(
  { graph, entry, language, marks, levelsOf, task }: Planning,
  called: Definition,
  place: number,
): Slot {
  const parameter = called.parameters[place]!;
  const inside = graph.reach(entry.search);
  const ofEachSide =
    DEPTH.test(parameter.name) &&
    !inside.includes(called) &&
    numberOfEachSide(graph, called, place);
  if (ofEachSide) return { name: parameter.name, fillings: [ofEachSide] };
  const sites = argumentsFor(
    graph,
    called,
    parameter,
    place,
    inside.includes(called) ? inside : [],
  );
  // Beside a call that sets a limit, one that leaves it out passes the default, which may be higher.
  const isLimit = /depth|limit/i.test(parameter.name) && sites.some(({ given }) => given);
  const passed = sites.flatMap(({ given, caller }) => {
    const value = given ?? (isLimit && parameter.fallback);
    return value ? { given: value, caller } : [];
  });
  if (passed.some(({ given }) => given === parameter.fallback && UNSET.test(given.text)))
    return { name: parameter.name, fillings: [null] };
  const own =
    sites.length > 0
      ? merged(passed.map(({ given, caller }) => valuesOf(graph, given, caller)))
      : undefined;
  const passedOn = argumentsFor(graph, called, parameter, place).flatMap(({ given, caller }) =>
    given && entry.search.includes(caller) ? given.text : [],
  );
  const evidence = {
    name: parameter.name,
    own,
    passedOn,
    marks,
    levels: levelsOf(parameter.name),
    forBothSides: task === 'score',
  };
  const slot = parameterSlot(
    evidence,
    DIALECTS[language],
    !!parameter.fallback,
    passed.map(({ given }) => given.text),
  );
  // What a constructor is given matters only if the search reads it.
  const kept = called.assignments.filter(({ value }) => value.text === parameter.name);
  const isIdle =
    called !== entry.definition &&
    kept.length > 0 &&
    !graph
      .reach([entry.definition])
      .some(({ uses }) => kept.some(({ name }) => uses.includes(`.${name}`)));
  // Such as one that only the other players of its kind need.
  const mentions =
    called.text.split(new RegExp(String.raw`(?<![\w$])${parameter.name.replace(/\W/g, '')}\b`))
      .length - 1;
  const isUnread = mentions === 1 && !/\b(?:arguments|locals)\b/.test(called.text);
  const isLabel = called !== entry.definition && /^"[^"]{2,}"$/.test(own?.constants[0] ?? '');
  const settled = { name: slot.name, fillings: slot.fillings.slice(0, 1) };
  if (isIdle || (isUnread && slot.isGuess)) return settled;
  if (isLabel && !LEVEL_NAME.test(parameter.name)) return { ...settled, passed: own!.constants };
  const names = [parameter.name, ...kept.map(({ name }) => name)];
  if (slot.isGuess && names.some((name) => isSideOfBoard(graph.reach([entry.definition]), name)))
    return { ...slot, fillings: [...new Set(['3', '9', ...slot.fillings])] };
  const helper = helperOf(graph, own);
  if (helper && !slot.mayBeOneSided && slot.isGuess)
    return { name: slot.name, fillings: [({ board }) => `${helper}(${board})`] };
  if (namesFreeCells(parameter.name) && slot.isGuess && isUsedAsList(graph, called, parameter.name))
    return { ...slot, fillings: freeCellsIn(DIALECTS[language]) };
  return { ...slot, passed: own?.constants, isFromDemo: sites.every(({ caller }) => !caller.name) };
}

/** What the program itself passes, if that is one of its functions, a part of its page or an empty list. */
export function ownArgument(
  graph: CallGraph,
  called: Definition,
  place: number,
): string | undefined {
  const parameter = called.parameters[place]!;
  // The caller's own variable may have the name of a function, and then does not lead to it.
  const isFunction = (text: string, caller: Definition): boolean =>
    caller.uses.includes(text) &&
    graph.reach([caller]).some(({ name, kind }) => name === text && kind === 'function');
  const isOfPage = (text: string): boolean =>
    assignedTo(
      graph,
      text,
      graph.definitions.filter(({ name }) => !name),
    ).others.some((one) => /^(?:document\.|\$\(|pygame\.)/.test(one));
  const sites = argumentsFor(graph, called, parameter, place, [called]);
  const passed = sites.find(
    ({ given, caller }) =>
      given?.text === '[]' ||
      (given?.kind === 'name' && (isFunction(given.text, caller) || isOfPage(given.text))),
  );
  // However the caller comes by a static method, its class leads to it too.
  const method = graph.definitions.find(
    ({ name, kind }) =>
      kind === 'static' &&
      sites.some(({ given }) => given?.kind === 'member' && given.name === name),
  );
  return passed?.given?.text ?? (method && `${method.owner}.${method.name}`);
}

/** The class of what the program passes for a parameter, if that is always an object of its own. */
export function classPassedFor(
  graph: CallGraph,
  called: Definition,
  place: number,
): string | undefined {
  const parameter = called.parameters[place]!;
  const passed = merged(
    argumentsFor(graph, called, parameter, place, [called]).flatMap(({ given, caller }) =>
      given ? valuesOf(graph, given, caller) : [],
    ),
  );
  const isAlways = passed.others.every((text) => classMadeBy(graph, { ...passed, others: [text] }));
  return isAlways && passed.constants.length === 0 ? classMadeBy(graph, passed) : undefined;
}

/** The variable that the program passes for a parameter, if that holds an object with methods and no class. */
export function singletonFor(
  graph: CallGraph,
  called: Definition,
  place: number,
  attributes: string[],
): string | undefined {
  const isMadeAtTop = (variable: string): boolean =>
    graph.definitions.some(
      ({ name, assignments }) =>
        !name && assignments.some((one) => one.name === variable && one.value.kind === 'other'),
    );
  if (!graph.definitions.some(({ name }) => attributes.includes(name))) return undefined;
  return argumentsFor(graph, called, called.parameters[place]!, place, [called]).find(
    ({ given }) => given?.kind === 'name' && isMadeAtTop(given.name),
  )?.given?.text;
}
