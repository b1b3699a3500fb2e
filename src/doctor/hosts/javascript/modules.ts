// Runs a program's files, and lets them import one another.
import { packageFor } from './packages.ts';

/** Evaluates code inside a scope of the program. */
export type Scope = (code: string) => unknown;

/** A rewritten top level, as a function of the names that it does not define. */
export interface CompiledScope {
  name: string;
  outside: string[];
  source: string;
  /** The statements that were stopped on the first start. Later starts leave them out. */
  stopped: Set<number>;
  /** The file, if any, that each import has been found to mean. */
  imported: Map<string, CompiledScope | undefined>;
}

export const TOOLS = [
  '$step',
  '$search',
  '$top',
  '$await',
  '$export',
  '$default',
  '$link',
  '$probe',
  'require',
  'module',
  'exports',
];

/** What a program finds around it. */
export interface Environment {
  /** Those of `TOOLS` that have nothing to do with imports. */
  tools: (unit: CompiledScope) => Record<string, unknown> & {
    $top: (place: number, work: () => unknown) => unknown;
  };
  outsider: (name: string) => unknown;
  /** What an import of a package gives. */
  library: (request: string) => unknown;
  /** The scope that every file runs in, and what `this` is there. */
  global: Scope;
  self: () => unknown;
}

export interface Modules {
  scopeOf: (unit: CompiledScope) => Scope;
  exportsOf: (unit: CompiledScope) => object;
  /** Runs the body of a function inside `parent`, as if it were a top level. */
  enter: (body: CompiledScope, parent: Scope) => Scope;
  /** Reads every import again. */
  link: () => void;
  isLoading: () => boolean;
}

/** The file that an import means: the one whose path ends most like it. */
export function fileMeantBy<File extends { name: string }>(
  request: string,
  from: { name: string },
  units: File[],
): File | undefined {
  if (!/^\.|\//.test(request)) return undefined;
  const words = (path: string): string[] =>
    path
      .replace(/\.(?:[cm]?[jt]sx?|vue)$/, '')
      .replace(/(?<=.)\/(?:index)?$/, '')
      .split('/')
      .reverse();
  const wanted = words(new URL(request, `file:///${from.name}`).pathname);
  const likeness = ({ name }: File): number => {
    const own = words(encodeURI(name));
    return [...own, ''].findIndex((word, at) => !word || word !== wanted[at]);
  };
  return units
    .filter((unit) => unit !== from && likeness(unit) > 0)
    .sort((a, b) => likeness(b) - likeness(a))[0];
}

/** Two files may import each other, and then a name is not ready when it is first asked for. */
function attempt(get: () => unknown): unknown {
  try {
    return get();
  } catch {
    return undefined;
  }
}

export function createModules(units: CompiledScope[], around: Environment): Modules {
  const modules = new Map<CompiledScope, { exports: object; scope?: Scope }>();
  const links: (() => void)[] = [];
  const readEarly = new Set<CompiledScope>();
  let loading = 0;

  function run(unit: CompiledScope, parent: Scope, module: { exports: object }): Scope {
    const [files, own] = [unit.imported, around.tools(unit)];
    const tools: Record<string, unknown> = {
      ...own,
      $top(place: number, work: () => unknown) {
        // A file that imported this one before it had run sees each name as soon as it is set.
        if (readEarly.has(unit)) link();
        return own.$top(place, work);
      },
      $export(getters: Record<string, () => unknown>) {
        for (const [name, get] of Object.entries(getters))
          Object.defineProperty(module.exports, name, {
            enumerable: true,
            get: () => attempt(get),
          });
      },
      $default: (exported: object) => ('default' in exported ? exported.default : exported),
      $link: (link: () => void) => (links.push(link), link()),
      require(request: string) {
        if (!files.has(request)) files.set(request, fileMeantBy(request, unit, units));
        const file = files.get(request);
        return file ? moduleOf(file).exports : (packageFor(request) ?? around.library(request));
      },
      module,
      exports: module.exports,
    };
    const start = parent(unit.source) as (...given: unknown[]) => Scope;
    loading += 1;
    try {
      return start.call(
        around.self(),
        ...TOOLS.map((name) => tools[name]),
        ...unit.outside.map(around.outsider),
      );
    } finally {
      loading -= 1;
    }
  }

  function moduleOf(unit: CompiledScope): { exports: object; scope?: Scope } {
    if (!modules.has(unit)) {
      const module: { exports: object; scope?: Scope } = { exports: {} };
      modules.set(unit, module);
      module.scope = run(unit, around.global, module);
      // Two files may import each other, and then one of them was read before it had run.
      if (readEarly.has(unit)) link();
    } else if (!modules.get(unit)!.scope) readEarly.add(unit);
    return modules.get(unit)!;
  }

  const link = (): void => links.forEach((one) => one());

  return {
    scopeOf: (unit) => moduleOf(unit).scope!,
    exportsOf: (unit) => moduleOf(unit).exports,
    enter: (body, parent) => run(body, parent, { exports: {} }),
    link,
    isLoading: () => loading > 0,
  };
}
