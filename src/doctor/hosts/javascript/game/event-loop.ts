// Timers and promises that run when they are told to, on a clock of their own.
import { clocksOn, TIME_OF_A_READING } from '../clocks.ts';
import { createObservers } from './observers.ts';

type Work = (...given: unknown[]) => unknown;

export interface EventLoop {
  /** Puts work before any timer, as a promise does. */
  soon: (work: () => void) => void;
  /** Lets a few seconds pass. */
  settle: () => void;
  /** `setTimeout`, `Promise`, `Date` and their like. */
  globals: Record<string, unknown>;
  /** Runs the generator that an async function was turned into. */
  runAsync: (self: unknown, start: () => Generator<unknown>) => unknown;
}

/** Long enough for a computer's pause for thought, and too short for a limit on a person's turn. */
const WAIT = 4500;
const FRAME = 50;
const MOST_TASKS = 3000;

const isThenable = (value: unknown): value is PromiseLike<unknown> =>
  typeof value === 'object' && typeof (value as PromiseLike<unknown> | null)?.then === 'function';

function promisesOn(soon: EventLoop['soon']): PromiseConstructor {
  class Later {
    #outcome: { isKept: boolean; value: unknown } | undefined;
    #waiting: (() => void)[] = [];
    constructor(work: (resolve: Work, reject: Work) => void) {
      const end = (isKept: boolean, value: unknown): void => {
        this.#outcome ??= { isKept, value };
        this.#waiting.splice(0).forEach(soon);
      };
      const reject = (reason: unknown): void => end(false, reason);
      const resolve = (value: unknown): unknown =>
        isThenable(value) ? value.then(resolve, reject) : end(true, value);
      try {
        work(resolve, reject);
      } catch (error) {
        reject(error);
      }
    }
    static resolve = (value: unknown): Later =>
      value instanceof Later ? value : new Later((resolve) => resolve(value));
    static reject = (reason: unknown): Later => new Later((_, reject) => reject(reason));
    static all = (values: unknown[]): Later =>
      values.reduce<Later>(
        (list, one) =>
          list.then((done) => Later.resolve(one).then((value) => [...(done as []), value])),
        Later.resolve([]),
      );
    then(onKept?: Work, onBroken?: Work): Later {
      return new Later((resolve, reject) => {
        const go = (): void => {
          const { isKept, value } = this.#outcome!;
          const next = isKept ? onKept : onBroken;
          if (typeof next !== 'function') (isKept ? resolve : reject)(value);
          else resolve(new Later((give) => give(next(value))));
        };
        if (this.#outcome) soon(go);
        else this.#waiting.push(go);
      });
    }
    catch(onBroken: Work): Later {
      return this.then(undefined, onBroken);
    }
    finally(last: Work): Later {
      const end = (): Later => (last(), this);
      return this.then(end, end);
    }
  }
  return Later as never;
}

/** `attempt` runs each task and takes its error. `onPause` is called when the clock is about to jump. */
export function createEventLoop(
  attempt: (work: () => unknown) => void,
  onPause: () => void,
): EventLoop {
  const jobs: (() => void)[] = [];
  const timers = new Map<number, { at: number; work: () => unknown; isPause: boolean }>();
  let [now, count] = [0, 0];
  const soon = (work: () => void): void => void jobs.push(work);
  const Later = promisesOn(soon);
  const { MutationObserver, notify } = createObservers(soon);

  const timer =
    (repeats: boolean) =>
    (work: unknown, given?: unknown, ...values: unknown[]): number => {
      const [id, delay] = [(count += 1), Math.max(Number(given) || 0, repeats ? FRAME : 1)];
      const set = (): unknown => timers.set(id, { at: now + delay, work: go, isPause: !repeats });
      function go(): void {
        if (repeats) set();
        if (typeof work === 'function') work(...values);
      }
      set();
      return id;
    };
  const clear = (id: number): void => void timers.delete(id);

  function settle(): void {
    const until = now + WAIT;
    for (let tasks = 0; tasks < MOST_TASKS; tasks += 1) {
      for (let done = 0; done < MOST_TASKS; done += 1) {
        notify();
        if (jobs.length === 0) break;
        attempt(jobs.shift()!);
      }
      const [next] = [...timers].sort(([, a], [, b]) => a.at - b.at);
      if (!next || next[1].at > until) break;
      const [id, { at, work, isPause }] = next;
      if (isPause) onPause();
      timers.delete(id);
      now = Math.max(now, at);
      attempt(work);
    }
    now = Math.max(now, until);
  }

  const runAsync: EventLoop['runAsync'] = (self, start) =>
    new Later((resolve, reject) => {
      const running = start.call(self);
      function resume(how: 'next' | 'throw', given?: unknown): void {
        try {
          const { done, value } = running[how](given);
          if (done) return resolve(value);
          void Later.resolve(value).then(
            (result) => resume('next', result),
            (reason) => resume('throw', reason),
          );
        } catch (error) {
          reject(error);
        }
      }
      resume('next');
    });

  const globals = {
    setTimeout: timer(false),
    setInterval: timer(true),
    setImmediate: timer(false),
    clearTimeout: clear,
    clearInterval: clear,
    cancelAnimationFrame: clear,
    requestAnimationFrame(work: Work): number {
      timers.set((count += 1), { at: now + FRAME, work: () => work(now), isPause: false });
      return count;
    },
    queueMicrotask: soon,
    MutationObserver,
    Promise: Later,
    ...clocksOn(() => (now += TIME_OF_A_READING)),
  };
  return { soon, settle, globals, runAsync };
}
