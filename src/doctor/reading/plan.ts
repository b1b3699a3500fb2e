// What must be made and set before a function can be asked for a move.
import type { CodeLanguage } from '../../runtime/code-language.ts';
import type { Definition } from '../hosts/outline.ts';
import { type CallGraph, type Entry, waits } from './call-graph.ts';
import { classToSearch, classWith, constructorOf } from './classes.ts';
import { argumentsFor, assignedTo } from './constants.ts';
import { DIALECTS } from './dialects.ts';
import { argumentSlot, ownArgument } from './own-arguments.ts';
import { MINE, parameterSlot, type Slot } from './slots.ts';
import { BOARD_NAME, lateObjectsOf, OTHER_LIST, usageOf } from './usage.ts';

/** Code, given the code for each slot. Null stands for an argument that is left out. */
export type Template = (fill: (slot: Slot) => string | null) => string | null;

export interface PlannedObject {
  name: string;
  type: string;
  given: Template;
  /** It goes in a variable of the program's. */
  isShared: boolean;
  /** Its constructor starts the game, and so never ends. */
  waits: boolean;
}

export interface CallPlan {
  slots: Slot[];
  /** The objects to make first, in order. */
  objects: PlannedObject[];
  call: Template;
  /** The one among them whose method is called. */
  receiver?: string | undefined;
  stopsEarly: boolean;
  /** Whether the board is among the arguments. */
  takesBoard: boolean;
  /** Whether an argument is a record, made up from the fields that the function reads. */
  takesRecord: boolean;
  /** A name that the program does not use. */
  fresh: (name: string) => string;
}

export interface Planning {
  graph: CallGraph;
  entry: Entry;
  language: CodeLanguage;
  marks: string[];
  /** The values that a name may have, if it names a level of difficulty. */
  levelsOf: (name: string) => string[];
  task: 'move' | 'score';
}

const DEEPEST = 3;

/** `board_size` and `board_symbol` only speak of the board. */
const namesBoard = (name: string): boolean =>
  BOARD_NAME.test(name) && !/size|len|dim|(?:value|mark|symbol|piece|type)$/i.test(name);

export function planCall(planning: Planning): CallPlan {
  const { graph, entry, language, marks, levelsOf } = planning;
  const dialect = DIALECTS[language];
  const taken = new Set(graph.definitions.flatMap(({ name, uses }) => [name, ...uses]));
  const fresh = (name: string): string => (taken.has(name) ? fresh(`${name}_`) : name);
  const plan: Omit<CallPlan, 'call'> = {
    slots: [],
    objects: [],
    takesBoard: false,
    takesRecord: false,
    stopsEarly: !!entry.stopsEarly,
    fresh,
  };

  function slotted(slot: Slot): Template {
    plan.slots.push(slot);
    return (fill) => fill(slot);
  }

  function board(name: string): Template {
    plan.takesBoard = true;
    const asState: Slot['fillings'] = /state|상태/i.test(name)
      ? [({ board: own, mine }) => dialect.tuple([own, mine])]
      : [];
    return slotted({ name, fillings: [({ board: own }) => own, ...asState] });
  }

  function record(keys: string[]): Template {
    plan.takesRecord = true;
    const isBoard = (key: string): boolean =>
      BOARD_NAME.test(key) || usageOf(graph, graph.reach([entry.definition]), key).isList;
    const fields = keys.map((name) => {
      const own = assignedTo(graph, name);
      const evidence = {
        name,
        own: own.constants.length > 0 ? own : undefined,
        passedOn: [],
        levels: levelsOf(name),
        marks,
        forBothSides: true,
      };
      return [
        name,
        name === keys.find(isBoard)
          ? board('')
          : slotted(parameterSlot(evidence, dialect, false, [])),
      ] as const;
    });
    return (fill) =>
      dialect.record(fields.map(([name, value]) => [name, value(fill) ?? dialect.words.null]));
  }

  function object(type: string, depth: number, shared?: string): Template {
    const usual = type.replace(/^.*\./, '').replace(/^./, (first) => first.toLowerCase());
    // The adapter has variables of its own with these names.
    const name =
      shared ??
      plan.objects.find((made) => made.type === type)?.name ??
      fresh(usual.replace(/^(?:board|cells|turn|result)$/, '$&_object'));
    if (plan.objects.some((made) => made.name === name)) return () => name;
    const maker = constructorOf(graph, type);
    // A constructor that is inherited from a package shows only in how it is called.
    const parameters = (graph.callsOf(type)[0]?.site.given ?? []).map(() => ({ name: '' }));
    const given = argumentsOf(maker ?? { ...entry.definition, name: type, parameters }, depth + 1);
    // Two classes may each be given the other, and then the inner one has been made already.
    if (!plan.objects.some((made) => made.name === name))
      plan.objects.push({
        name,
        type,
        given,
        isShared: !!shared,
        waits: !!maker && graph.reach([maker]).some(waits),
      });
    return () => name;
  }

  function argumentsOf(called: Definition, depth: number): Template {
    const { parameters } = called;
    const usages = parameters.map(({ name }) => usageOf(graph, [called], name));
    const isList = (at: number): boolean =>
      usages[at]!.isList && !OTHER_LIST.test(parameters[at]!.name);
    const isNamed = (at: number): boolean => namesBoard(parameters[at]!.name);
    const isGivenBoard = (at: number): boolean =>
      argumentsFor(graph, called, parameters[at]!, at).some(
        ({ given }) => !!given && 'name' in given && namesBoard(given.name),
      );
    const places = [...parameters.keys()];
    const boardAt =
      places.find((at) => isList(at) && isNamed(at)) ??
      places.find(isNamed) ??
      places.find(isList) ??
      places.find(isGivenBoard);

    const values = parameters.map((parameter, place): Template => {
      const { name, keys } = parameter;
      const { attributes } = usages[place]!;
      if (keys) return record(keys);
      // Such as a constructor's options, which the program itself may leave out.
      const isSpared = argumentsFor(graph, called, parameter, place).some(({ given }) => !given);
      if (depth > 0 && isSpared && attributes.length > 0) return () => null;
      const passed = ownArgument(graph, called, place);
      if (passed && place !== boardAt) return () => passed;
      if (called.calls.some(({ callee }) => callee === name))
        return slotted({ name, fillings: [({ callback }) => callback] });
      // As in `search(game.snapshot())`: a method gives a record with just these fields.
      const view = graph.definitions.find(
        (one) =>
          one.kind === 'method' &&
          one.returnsValue &&
          one.parameters.length === 0 &&
          attributes.length > 1 &&
          attributes.every((key) => one.assignments.some((field) => field.name === key)),
      );
      if (view?.owner && depth === 0) {
        const holder = object(view.owner, depth);
        return (fill) => `${holder(fill)}.${view.name}()`;
      }
      const type = depth < DEEPEST && classWith(graph, attributes);
      if (type && type !== called.name) return object(type, depth);
      const isText = attributes.every((one) => /^(?:to)?(?:lower|upper)|^name$|^value$/i.test(one));
      if (!isText && !usages[place]!.isList && !parameter.fallback && depth === 0)
        return record(attributes);
      if (place === boardAt) return board(name);
      return slotted(
        depth > 0 && !isText
          ? { name, fillings: [dialect.words.null, MINE] }
          : argumentSlot(planning, called, place),
      );
    });

    return (fill) => {
      const given = values.map((value) => value(fill));
      const gap = given.indexOf(null);
      const written = given
        .slice(0, given.findLastIndex((one) => one !== null) + 1)
        .flatMap((one, at) => {
          if (language !== 'python') return one ?? 'undefined';
          return one === null ? [] : gap >= 0 && at > gap ? `${parameters[at]!.name}=${one}` : one;
        });
      return written.join(', ');
    };
  }

  const { definition } = entry;
  const { owner, kind, name } = definition;
  for (const [variable, type] of lateObjectsOf(graph, definition)) object(type, 0, variable);
  const receiver =
    owner &&
    (kind === 'method' ? object(classToSearch(graph, owner, entry.search), 0) : () => owner);
  const given = argumentsOf(definition, 0);
  // Python keeps a private method under its class's name.
  const spelled =
    language === 'python' && owner && /^__.*[^_]$/.test(name) ? `_${owner}${name}` : name;
  return {
    ...plan,
    receiver: receiver ? receiver(() => null)! : undefined,
    call: (fill) => `${receiver ? `${receiver(fill)}.` : ''}${spelled}(${given(fill)})`,
  };
}
