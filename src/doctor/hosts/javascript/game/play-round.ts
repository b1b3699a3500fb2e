// Loads a page or a script as a browser or Node would, and does a round's actions to it.
import type { Round } from '../../game.ts';
import { BUILT_IN } from '../compile.ts';
import { meansJquery } from '../jquery.ts';
import { type CompiledScope, createModules, type Scope } from '../modules.ts';
import { isStandIn, standIn } from '../stand-ins.ts';
import { forgetStrayGlobals, strayGlobals } from '../world.ts';
import { bindAttributes, clickOn, fillInNames } from './clicking.ts';
import { createDocument, fire } from './dom.ts';
import { createEventLoop } from './event-loop.ts';
import { guardListeners } from './listeners.ts';
import { addP5 } from './p5.ts';
import { createReact } from './react.ts';
import { isControlName, targetNamed } from './screen.ts';
import { Session } from './session.ts';
import type { Notes } from './shortcuts.ts';
import { STORES } from './stores.ts';
import { createTerminal } from './terminal.ts';
import { createVue } from './vue.ts';
import { addJquery, type Arrival, createWindow, firstArrival } from './window.ts';

/** One way to start a program. */
export interface Start {
  html: string;
  /** What the page's script tags would have fetched. */
  fetched: Record<string, unknown>;
  units: CompiledScope[];
  /** The files to run, in order. */
  entries: CompiledScope[];
  /** The scope that a page's plain scripts share, and the names that they give to `window`. */
  shared: { unit: CompiledScope; names: string[] } | undefined;
  /** The names that it uses and never declares. */
  unknown: string[];
  jqueryMethods: string[];
  /** The program's other page that a link leads to. */
  pageAt: (address: string) => Start | undefined;
}

const FOREIGN = /firebase|supabase|socket|axios|fetch\(/i;

/** A script that is not a module sees every property of `window` as a variable. */
const inWindow = (0, eval)('(function () { with (this) return eval(arguments[0]); })') as Scope;

function readable(getters: Record<string, () => unknown>, place: string): [string, unknown][] {
  return Object.entries(getters).flatMap(([name, get]): [string, unknown][] => {
    try {
      return [[`${place}:${name}`, get()]];
    } catch {
      // Its declaration has not run yet.
      return [];
    }
  });
}

type NotesFor = (done: number) => Notes | undefined;
/** The page was left for another, after so many actions. */
type Departure = { to: Start; address: string; done: number };

function playPage(
  { html, fetched, units, entries, shared, unknown, jqueryMethods, pageAt }: Start,
  round: Round,
  notesFor: NotesFor,
  arrival: Arrival,
): Session | Departure {
  let address = '';
  const leave = (to: unknown): void => void (address = String(to));
  const page = createDocument(html);
  const session = new Session(round, page, notesFor);
  const { attempt, look, shortcuts } = session;
  guardListeners(page, attempt);
  function use(name: string): void {
    session.step(0);
    // A search that leans on a stand-in is no longer the program's own.
    if (shortcuts.isSearching()) session.stop({ kind: 'name', detail: name });
  }
  const inert = (name = ''): object => standIn(name, use);
  const loop = createEventLoop(attempt, look);
  const react = createReact(page, loop.soon, inert, session.spend);
  const terminal = createTerminal(session.write, session.ask, loop.globals.Promise as never);
  const window = Object.assign(
    createWindow(page, { ...session, leave }, inert, arrival),
    loop.globals,
  );
  const startSketch = unknown.includes('createCanvas') ? addP5(window, page, inert) : undefined;
  const jquery = addJquery(window, jqueryMethods);
  const vue = createVue(window, units, attempt);
  Object.assign(window, {
    ...fetched,
    React: react.library,
    ReactDOM: react.library,
    process: { ...terminal.process, nextTick: loop.soon },
  });

  const hooks: Record<string, unknown> = {
    ...vue.hooks,
    $keep: shortcuts.$keep,
    $known: shortcuts.$known,
    $async: loop.runAsync,
    $same: (value: unknown) => value,
    $look: look,
    $relink: (value: unknown) => (modules.link(), value),
    $watch: (place: string, getters: Record<string, () => unknown>) =>
      session.watched.set(place, () => readable(getters, place)),
  };
  const packages: Record<string, object> = {};
  const modules = createModules(units, {
    tools: () => ({
      $step: session.step,
      $search: session.search,
      $top: (_: number, work: () => unknown) => attempt(work),
      $await: (value: unknown) => value,
    }),
    outsider: (name) => hooks[name] ?? window[name] ?? Reflect.get(globalThis, name),
    library(request) {
      if (/^react(?:-dom(?:\/client)?)?$/.test(request)) return react.library;
      if (/^vue$|\/vue(?:\.esm[\w.-]*)?\.js$/.test(request)) return vue.library();
      return meansJquery(request)
        ? jquery()
        : (STORES.get(request) ??
            terminal.library(request) ??
            (packages[request] ??= inert(request)));
    },
    global: inWindow.bind(window),
    self: () => window,
  });
  const compile = (code: string): EventListener =>
    (shared ? modules.scopeOf(shared.unit) : inWindow.bind(window))(
      `(function (event) {${code}\n})`,
    ) as EventListener;

  /** Those that need no server. A framework such as Next would put them round its page. */
  const providers = (): unknown[] =>
    units
      .filter(({ source }) => /createContext/.test(source) && !FOREIGN.test(source))
      .flatMap((unit) => Object.values(modules.exportsOf(unit)))
      .filter((one) => typeof one === 'function' && !isStandIn(one) && /Provider$/.test(one.name));

  function load(): void {
    if (unknown.includes('Vue')) window.Vue = vue.library();
    for (const name of unknown)
      if (!(name in window))
        window[name] = BUILT_IN.test(name) ? Reflect.get(globalThis, name) : inert(name);
    for (const unit of entries) attempt(() => modules.scopeOf(unit));
    for (const name of shared?.names ?? []) {
      const scope = modules.scopeOf(shared!.unit);
      const [get, set] = scope(`[() => ${name}, ($value) => (${name} = $value)]`) as (() => void)[];
      Object.defineProperty(window, name, { get: get!, set: set!, configurable: true });
    }
    attempt(() => bindAttributes(page.body, compile));
    attempt(() => fire(page, 'DOMContentLoaded'));
    attempt(() => fire(page, 'load'));
    for (const owner of [window, page.body as unknown as typeof window])
      attempt(() => (owner.onload as (() => void) | null)?.());
    if (startSketch) attempt(startSketch);
    const main = (modules.exportsOf(entries.at(-1)!) as { default?: unknown }).default;
    const isComponent = typeof main === 'function' && !isStandIn(main) && /^[A-Z]/.test(main.name);
    if (isComponent && entries.at(-1)!.source.includes('.createElement('))
      attempt(() => react.show(main, providers));
    if (!isStandIn(main) && Object(main).template) attempt(() => vue.show(main));
  }

  function click(name: string): void {
    const { element, x, y } = targetNamed(page, name) ?? {};
    if (!element) return;
    bindAttributes(element, compile);
    // A component learns of what was typed only when it is drawn again.
    if (isControlName(name) && fillInNames(page)) loop.settle();
    clickOn(element, x, y);
    // What is typed may count only once the button beside it is pressed.
    const beside = element.nextElementSibling;
    if (!element.matches('[type=number]') || !beside?.matches('button')) return;
    bindAttributes(beside, compile);
    clickOn(beside);
  }

  const usual = Math.random;
  forgetStrayGlobals();
  Math.random = session.dice.draw;
  // Preact asks for the document by its global name.
  Object.defineProperty(globalThis, 'document', { value: page, configurable: true });
  session.watched.set('', () =>
    strayGlobals().map((name) => [name, Reflect.get(globalThis, name)]),
  );
  try {
    attempt(load);
    for (let done = 0; ; done += 1) {
      loop.settle();
      // A page that sends a person away unasked might send them round and round.
      const to = done > 0 && address && pageAt(address);
      if (to) return { to, address, done };
      address = '';
      const action = session.next(terminal.isListening());
      if (!action) return session;
      attempt(() => ('type' in action ? terminal.give(action.type) : click(action.click)));
    }
  } finally {
    react.close();
    Math.random = usual;
    Reflect.deleteProperty(globalThis, 'document');
    forgetStrayGlobals();
  }
}

export function playRound(
  start: Start,
  round: Round,
  notesFor: NotesFor,
  arrival = firstArrival(),
): Session {
  const ended = playPage(start, round, notesFor, arrival);
  if (ended instanceof Session) return ended;
  const { to, address, done } = ended;
  const rest = { ...round, actions: round.actions.slice(done) };
  return playRound(to, rest, (later) => notesFor(done + later), { ...arrival, address });
}
