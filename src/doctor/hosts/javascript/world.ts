// One start of a program whose search is to be called: inert stand-ins for all that it expects.
import { STEPS_TO_START } from '../../limits.ts';
import type { Probe } from '../../../runtime/trace/trace.ts';
import { clocksOn, TIME_OF_A_READING } from './clocks.ts';
import { JQUERY, meansJquery } from './jquery.ts';
import { type CompiledScope, createModules, type Modules } from './modules.ts';
import { P5, REACT, Settled, standIn } from './stand-ins.ts';
import { Interruption } from './values.ts';
import { VUE, VUE_CLASS_MAKER, vueClassOf } from './vue.ts';

export interface World extends Modules {
  /** What the running call has done so far. */
  meter: { steps: number; searches: number; touched: Set<string> };
}

const SILENT = new Proxy({}, { get: () => () => {} });
/** In milliseconds, and about what a step takes in a browser. */
const TIME_OF_A_STEP = 0.00001;

/** Time goes by the steps that are taken. */
function clocksOf(meter: World['meter']): Record<string, unknown> {
  let [now, left] = [0, 0];
  return clocksOn(() => {
    now += TIME_OF_A_READING + Math.max(0, left - meter.steps) * TIME_OF_A_STEP;
    left = meter.steps;
    return now;
  });
}

export function createWorld(
  units: CompiledScope[],
  globals: Record<string, unknown>,
  probe?: Probe,
): World {
  const meter = { steps: 0, searches: 0, touched: new Set<string>() };
  const provided = { ...clocksOf(meter), ...globals };

  function $step(line: number): void {
    if ((meter.steps -= 1) < 0) throw new Interruption({ kind: 'hang', detail: '', line });
  }
  function use(name: string): void {
    meter.touched.add(name);
    if (modules.isLoading()) $step(0);
  }
  const asks = (detail: string) => (): never => {
    // A loop that catches this and asks again soon runs out of steps.
    meter.steps = Math.min(meter.steps, 100);
    throw new Interruption({ kind: 'input', detail });
  };
  /** While the program loads, time stands still. In a call, what is put off happens at once. */
  const soon = (work: unknown, _?: unknown, ...given: unknown[]): unknown =>
    !modules.isLoading() && typeof work === 'function' && work(...given);
  const library = (name: string, real: object): object => Object.assign(standIn(name, use), real);

  /** An AngularJS controller keeps its board and its functions here. */
  const angularScope = { $apply: soon, $watch: () => {}, $on: () => {} };

  function outsider(name: string): unknown {
    if (Object.hasOwn(provided, name)) return provided[name];
    if (name === 'console') return SILENT;
    if (name === 'Promise') return Settled;
    if (name === 'prompt') return asks(name);
    if (name === 'setTimeout' || name === '$timeout') return soon;
    if (name === '$scope') return angularScope;
    if (name === 'process') return library(name, { nextTick: soon, argv: [], env: {} });
    if (name === 'React') return library(name, REACT);
    if (name === 'Vue') return library(name, VUE);
    if (name === VUE_CLASS_MAKER) return vueClassOf;
    if (name === '$' || name === 'jQuery') return library(name, JQUERY);
    return Object.hasOwn(P5, name) ? P5[name] : standIn(name, use);
  }

  const modules = createModules(units, {
    tools: (unit) => ({
      $step,
      $search(line: number) {
        // A game or a demonstration that the top level starts is not wanted.
        if (modules.isLoading()) throw new Interruption({ kind: 'hang', detail: '', line });
        meter.searches += 1;
        $step(line);
      },
      $top(place: number, work: () => unknown) {
        const steps = meter.steps;
        try {
          meter.steps = STEPS_TO_START;
          if (!unit.stopped.has(place)) return work();
        } catch (error) {
          if (error instanceof Interruption) unit.stopped.add(place);
        } finally {
          meter.steps = steps;
        }
        return standIn('', () => {});
      },
      $await: Settled.unwrap,
      $probe: probe,
    }),
    outsider,
    library(request) {
      if (/prompt-sync|readline-sync/.test(request)) return () => asks(request);
      if (meansJquery(request)) return library(request, JQUERY);
      return library(request, /^p?react/.test(request) ? REACT : request === 'vue' ? VUE : {});
    },
    global: (code) => (0, eval)(code),
    self: () => standIn('this', use),
  });
  return { ...modules, meter };
}

const GLOBALS = new Set(Object.keys(globalThis));

/** The variables that programs never declared, and that so became globals. */
export const strayGlobals = (): string[] =>
  Object.keys(globalThis).filter((name) => !GLOBALS.has(name));

export function forgetStrayGlobals(): void {
  for (const name of strayGlobals()) Reflect.deleteProperty(globalThis, name);
}
