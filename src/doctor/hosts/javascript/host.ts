import type { Random } from '../../../engine/random.ts';
import { recordReader } from '../../../runtime/trace/record-reader.ts';
import type { Probe } from '../../../runtime/trace/trace.ts';
import { splitFiles } from '../../intake/files.ts';
import { STEPS_TO_START } from '../../limits.ts';
import type { Called, Host, Loaded, Program, Setting } from '../host.ts';
import { type CompiledUnits, compileUnits, SOURCE_NAME } from './compile.ts';
import { gamesOf } from './game/games.ts';
import { lotsFor } from './lots.ts';
import { outlineOf } from './outline.ts';
import { packagesOnPage } from './packages.ts';
import { asPagesLoadThem } from './page-scripts.ts';
import { unitsOf } from './units.ts';
import { plainOf, programErrorOf } from './values.ts';
import { createWorld, forgetStrayGlobals, type World } from './world.ts';

interface Adapter {
  sides: unknown;
  move: unknown;
  score: unknown;
}

const found = (name: string): string => `typeof ${name} === 'undefined' ? undefined : ${name}`;

function startAdapter(
  world: World,
  { home, bodies, declarers }: CompiledUnits,
  adapter: string,
  lines: number,
): Adapter {
  world.meter.steps = STEPS_TO_START;
  const scope = bodies.reduce((parent, body) => world.enter(body, parent), world.scopeOf(home));
  // The adapter may also name what another file declares, such as the class of the board.
  const foreign = [...new Set(adapter.match(/(?<![.\w$])[\w$]+/g))].filter(
    (name) =>
      declarers.has(name) &&
      declarers.get(name) !== home &&
      scope(`typeof ${name}`) === 'undefined',
  );
  const ending = `return { sides: ${found('doctorSides')}, move: ${found('doctorMove')}, score: ${found('doctorScore')} };`;
  const make = scope(
    `${'\n'.repeat(lines)}((${foreign}) => {{${adapter}\n;${ending}}})${SOURCE_NAME}`,
  );
  return (make as (...values: unknown[]) => Adapter)(
    ...foreign.map((name) => world.scopeOf(declarers.get(name)!)(name)),
  );
}

function load(
  compiled: (tracing: boolean) => CompiledUnits,
  adapter: string,
  lines: number,
  globals: Record<string, unknown>,
): Loaded {
  let world: World;
  let started: Adapter;

  function guarded(next: Random, steps: number, work: () => unknown): Called {
    const usual = Math.random;
    let random = false;
    Math.random = () => ((random = true), next());
    const { meter } = world;
    Object.assign(meter, { steps, searches: 0 }).touched.clear();
    const facts = (): Omit<Called, 'value'> => ({
      random,
      searched: meter.searches > 1,
      touched: [...meter.touched],
    });
    try {
      const value = work();
      return { ...facts(), value: plainOf(value) };
    } catch (error) {
      return { ...facts(), programError: programErrorOf(error, lines) };
    } finally {
      Math.random = usual;
    }
  }

  function reset(probe?: Probe): ReturnType<Loaded['reset']> {
    forgetStrayGlobals();
    const units = compiled(!!probe);
    world = createWorld(units.units, globals, probe);
    const ran = guarded(
      lotsFor(0, ''),
      STEPS_TO_START,
      () => void (started = startAdapter(world, units, adapter, lines)),
    );
    if (!('programError' in ran)) return null;
    const isSyntax = ran.programError.detail.startsWith('SyntaxError');
    return isSyntax
      ? { ...ran.programError, kind: 'syntax', line: undefined, inAdapter: true }
      : ran.programError;
  }

  const call: Loaded['call'] = (board, turn, seed, steps) =>
    guarded(lotsFor(seed, board), steps, () =>
      ((started.move ?? started.score) as (...given: string[]) => unknown)(board, turn),
    );

  return {
    reset: () => reset(),
    declared: () => ({
      sides: started.sides,
      task:
        typeof started.move === 'function'
          ? 'move'
          : typeof started.score === 'function'
            ? 'score'
            : null,
    }),
    call,
    trace(board, turn, steps, readBoard, needsVariables = true) {
      const readers = needsVariables ? { readBoard } : { readBoard, copy: () => ({}) };
      let recorder = recordReader(readers);
      // What the top level runs is not part of the trace.
      const probe = new Proxy({} as Probe, { get: (_, name: keyof Probe) => recorder.probe[name] });
      if (reset(probe)) return { problem: 'no-tree' };
      recorder = recordReader(readers);
      call(board, turn, 1, steps);
      return recorder.finish();
    },
  };
}

function read(source: string): Program {
  const { units, unread } = unitsOf(asPagesLoadThem(splitFiles(source)));
  const { nodes, ...outline } = outlineOf(units);
  const lines = source.split('\n').length + 1;
  const globals = packagesOnPage(source);
  const made = new Map<Setting, CompiledUnits[]>();
  return {
    outline,
    unread,
    games: (searches) => gamesOf(source, outline, searches),
    prepare(adapter, setting) {
      if (!made.has(setting)) made.set(setting, []);
      const compiled = (tracing: boolean): CompiledUnits =>
        (made.get(setting)![Number(tracing)] ??= compileUnits(
          units,
          nodes.get(setting.beside)!,
          setting,
          tracing,
        ));
      return load(compiled, adapter, lines, globals);
    },
  };
}

/** It evaluates what it is given, so outside tests it runs only in the sandbox. */
export const javascriptHost: Host = { language: 'typescript', read };
