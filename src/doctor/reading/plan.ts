// What must be made and set before a function can be asked for a move.
import type { CodeLanguage } from '../../runtime/code-language.ts';
import type { Definition } from '../hosts/outline.ts';
import { boardsAmong, namesBoard } from './board-parameters.ts';
import { type CallGraph, waits } from './call-graph.ts';
import type { Entry } from './entries.ts';
import { areKin, classToSearch, classWith, constructorOf } from './classes.ts';
import { argumentsFor, assignedTo } from './constants.ts';
import { type Dialect, DIALECTS } from './dialects.ts';
import { lateFieldsOf, lateObjectsOf, RIVAL, setUpMethodOf } from './late-objects.ts';
import { argumentSlot, classPassedFor, ownArgument, singletonFor } from './own-arguments.ts';
import { DEPTH, type Fill, MINE, parameterSlot, type Slot } from './slots.ts';
import { rulesClassOf, stateSlot } from './textbook.ts';
import { usageOf } from './usage.ts';

/** Code, given the code for each slot. Null stands for an argument that is left out. */
export type Template = (fill: Fill) => string | null;

export interface PlannedObject {
  name: string;
  /** Its class, or else the program's own variable that holds it. */
  type: string;
  /** The arguments of its constructor, if it has to be made. */
  given: Template | undefined;
  /** It goes in a variable of the program's. */
  isShared: boolean;
  /** It is the other player, and gets whatever the object of this name gets, with the sides changed. */
  rivalOf?: string;
  /** Its constructor never ends: it starts the game, or lacks a file. */
  waits: boolean;
}

export const makingOf = (
  { name, type, given }: PlannedObject,
  { make }: Dialect,
  fill: Fill,
): string => `${name} = ${given ? make(type, given(fill)!) : type}`;

export interface CallPlan {
  slots: Slot[];
  /** The objects to make first, in order. */
  objects: PlannedObject[];
  /** The statements that then start them, or put one into a field of another. */
  links: string[];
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

/** Objects are made for the arguments of other objects, down to the depth `deepest`. Below it they get stand-ins. */
export function planCall(planning: Planning, deepest = DEEPEST): CallPlan {
  const { graph, entry, language, marks, levelsOf } = planning;
  const dialect = DIALECTS[language];
  const reach = graph.reach([entry.definition]);
  const rules = language === 'python' && rulesClassOf(graph);
  const taken = new Set(graph.definitions.flatMap(({ name, uses }) => [name, ...uses]));
  const fresh = (name: string): string => (taken.has(name) ? fresh(`${name}_`) : name);
  const plan: Omit<CallPlan, 'call'> = {
    slots: [],
    objects: [],
    links: [],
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

  /** With `isGuess`, the keys are only those that the function happens to read. */
  function record(keys: string[], isGuess = false): Template {
    plan.takesRecord = true;
    const isBoard = (key: string): boolean => namesBoard(key) || usageOf(graph, reach, key).isList;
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
          : slotted({
              ...parameterSlot(evidence, dialect, false, []),
              ...(isGuess && { isGuess }),
            }),
      ] as const;
    });
    return (fill) =>
      dialect.record(fields.map(([name, value]) => [name, value(fill) ?? dialect.words.null]));
  }

  /** Plans an object of a class, and gives its name. */
  function object(type: string, depth: number, shared?: string): string {
    const usual = type.replace(/^.*\./, '').replace(/^./, (first) => first.toLowerCase());
    // The adapter has variables of its own with these names.
    const name =
      shared ??
      plan.objects.find((made) => made.type === type)?.name ??
      fresh(usual.replace(/^(?:board|cells|turn|result)$/, '$&_object'));
    if (plan.objects.some((made) => made.name === name)) return name;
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
    const starter = setUpMethodOf(graph, type);
    if (starter) plan.links.push(`${name}.${starter.name}()`);
    const late = depth < deepest ? lateFieldsOf(graph, type, reach) : [];
    for (const [field, held] of late) {
      const isMutual = RIVAL.test(field) && areKin(graph, type, held);
      const inner = isMutual ? rivalOf(name) : object(held, depth + 1);
      plan.links.push(
        `${name}.${field} = ${inner}`,
        ...(isMutual ? [`${inner}.${field} = ${name}`] : []),
      );
    }
    return name;
  }

  /** A second object like one that is planned, for the other player. */
  function rivalOf(own: string): string {
    const [name, like] = [fresh('rival'), plan.objects.find((made) => made.name === own)];
    if (!like?.given) return own;
    const given: Template = (fill) => like.given!((slot) => fill(slot, true));
    if (!plan.objects.some((made) => made.name === name))
      plan.objects.push({ ...like, name, given, isShared: false, rivalOf: own });
    return name;
  }

  /** An object that the program makes once and for all. */
  function ownObject(variable: string): Template {
    const name = fresh(variable);
    plan.objects.push({ name, type: variable, given: undefined, isShared: false, waits: false });
    return () => name;
  }

  function argumentsOf(called: Definition, depth: number): Template {
    const { parameters } = called;
    const usages = parameters.map(({ name }) => usageOf(graph, [called], name));
    const { boardAt, namedLists } = boardsAmong(graph, called, usages);

    const types: string[] = [];
    const values = parameters.map((parameter, place): Template => {
      const { name, keys } = parameter;
      const { attributes } = usages[place]!;
      if (keys) return record(keys);
      if (rules && attributes.includes('result')) {
        const game = object(rules, depth);
        return () => game;
      }
      if (rules && depth === 0 && /state/i.test(name)) {
        plan.takesBoard = true;
        return slotted(stateSlot(name, object(rules, depth)));
      }
      // Such as a constructor's options, which the program itself may leave out.
      const isSpared = argumentsFor(graph, called, parameter, place).some(({ given }) => !given);
      if (depth > 0 && isSpared && attributes.length > 0) return () => null;
      // The program may make its board larger than it is by default.
      if (depth > 0 && parameter.fallback?.text === '3' && !DEPTH.test(name)) return () => '3';
      const passed = ownArgument(graph, called, place);
      if (passed && place !== boardAt) return () => passed;
      if (/callback$/i.test(name) || called.calls.some(({ callee }) => callee === name))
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
        return () => `${holder}.${view.name}()`;
      }
      const type =
        depth < deepest && (classWith(graph, attributes) ?? classPassedFor(graph, called, place));
      if (type && type !== called.name) {
        const made = object(type, depth);
        const isSecond =
          types.includes(type) || (RIVAL.test(name) && areKin(graph, type, entry.definition.owner));
        types.push(type);
        const meant = isSecond ? rivalOf(made) : made;
        return () => meant;
      }
      // An object to copy, which a first one does without.
      if (type && parameter.fallback) return () => null;
      const single = singletonFor(graph, called, place, attributes);
      if (single) return ownObject(single);
      const isText = attributes.every((one) => /^(?:to)?(?:lower|upper)|^name$|^value$/i.test(one));
      if (!isText && !usages[place]!.isList && !parameter.fallback && depth === 0)
        return record(attributes, true);
      if (place === boardAt) return board(name);
      // Such as a copy beside the original, which the program may need to be two lists.
      if (depth === 0 && namedLists.includes(place))
        return slotted({ name, fillings: [({ board: own }) => own], isGuess: true });
      return slotted(
        depth > 0 && !isText
          ? { name, fillings: [dialect.standIn, dialect.words.null, MINE] }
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
    owner && kind === 'method' ? object(classToSearch(graph, owner, entry.search), 0) : owner;
  const given = argumentsOf(definition, 0);
  // Python keeps a private method under its class's name.
  const spelled =
    language === 'python' && owner && /^__.*[^_]$/.test(name) ? `_${owner}${name}` : name;
  return {
    ...plan,
    receiver: receiver || undefined,
    call: (fill) => `${receiver ? `${receiver}.` : ''}${spelled}(${given(fill)})`,
  };
}
