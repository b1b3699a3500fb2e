// Finds the pages and files that may start a game, and compiles what each one loads.
import { type SourceFile, splitFiles } from '../../../intake/files.ts';
import { IS_MODULE } from '../../../intake/imports.ts';
import type { Definition } from '../../outline.ts';
import { BUILT_IN, compileScope } from '../compile.ts';
import { jqueryMethodsIn } from '../jquery.ts';
import { TOOLS } from '../modules.ts';
import { declaredBy, unknownNames } from '../names.ts';
import { packagesOnPage } from '../packages.ts';
import { asPagesLoadThem, filesNamed, SCRIPT_SOURCE } from '../page-scripts.ts';
import { isPage, unitsOf } from '../units.ts';
import { HOOKS, madeLive } from './made-live.ts';
import type { Start } from './play-round.ts';
import { withoutVueSyntax } from './vue-files.ts';

const HAS_COMPONENT = /^export default\b[^]*\/>|\/>[^]*^export default\b/m;
/** A file that puts an application on its page starts it, even if another imports something from it. */
const MOUNTS = /\b(?:ReactDOM\.render|createRoot|createApp)\(/;
const IMPORT = /(?:\bfrom|\bimport|\brequire\()\s*["']([^"']+)["']/g;

const OF_WINDOW = /\bwindow\.([\w$]+)(\s*(?:\?\?|\|\|)?=(?!=))?/g;

/** What a program needs and never puts on `window` itself, by a bare name or as in `window.AudioContext`. */
function expectedOnWindow(source: string, bare: string[]): string[] {
  const uses = [...source.matchAll(OF_WINDOW)];
  const set = uses.flatMap(([, name, assignment]) => (assignment ? name! : []));
  // A program that asks whether there are workers can do without them.
  const read = uses.map(([, name]) => name!).filter((name) => name !== 'Worker');
  return [...bare, ...read].filter((name) => !set.includes(name));
}

/** A page, if there is one, and the files that run first. */
type Opening = { page?: SourceFile | undefined; files: SourceFile[] };

const textOf = ({ files }: Opening): string => files.map(({ text }) => text).join('\n');
const baseName = (path: string): string => path.replace(/[?#].*/, '').replace(/.*\//, '');

/** A page that keeps a game's settings, or puts them in a link, and then leads to the game. */
function isMenuFor(menu: Opening, game: Opening): boolean {
  const name = baseName(game.page!.name);
  const setsUp = /Storage\.setItem/.test(textOf(menu)) || textOf(menu).includes(`${name}?`);
  const reads = /Storage\.getItem|location\.search/.test(textOf(game));
  return !!name && menu !== game && textOf(menu).includes(name) && setsUp && reads;
}

/** The likeliest first, and then every page, for links to lead to. */
function openingsOf(files: SourceFile[], searches: Definition[]): [Opening[], Opening[]] {
  const pages = files.filter(isPage);
  const scripts = files.filter((file) => !pages.includes(file));
  const named = (from: SourceFile, pattern: RegExp, prefix: string): SourceFile[] =>
    filesNamed(from, pattern, prefix, scripts);
  function reach(first: SourceFile[]): SourceFile[] {
    const found = new Set(first);
    for (const file of found) for (const next of named(file, IMPORT, '')) found.add(next);
    return [...found];
  }
  const holdsSearch = ({ text }: SourceFile): boolean =>
    searches.some(({ line }) => !!text.split('\n')[line - 1]?.trim());
  const searchesFrom = (first: SourceFile[]): boolean => reach(first).some(holdsSearch);

  const imported = files.flatMap((file) => named(file, IMPORT, ''));
  const plain = scripts.filter(({ text }) => !IS_MODULE.test(text));
  const roots = scripts.filter(
    (file) => !plain.includes(file) && (!imported.includes(file) || MOUNTS.test(file.text)),
  );
  const all = pages.map((page) => ({ page, files: [page, ...named(page, SCRIPT_SOURCE, './')] }));
  const linked = all.filter((opening) => searchesFrom(opening.files));
  // Opened by itself, a game's page would lack its settings.
  const entrances = new Set(
    linked.map(
      (game) =>
        all.find(
          (menu) =>
            isMenuFor(menu, game) && (!linked.includes(menu) || /index/.test(menu.page.name)),
        ) ?? game,
    ),
  );
  // A bundler, or a site such as CodePen, joins a script to a page that does not name it.
  const loose = [...roots.map((root) => [root]), plain]
    .filter((first) => searchesFrom(first))
    .filter((first) => !linked.some((opening) => first.every((one) => opening.files.includes(one))))
    .sort((a, b) => reach(b).length - reach(a).length);
  // The whole application may wait for a router or a login, and its game not.
  const components = scripts
    .filter(
      (file) =>
        !roots.includes(file) && (HAS_COMPONENT.test(file.text) || file.name.endsWith('.vue')),
    )
    .filter((file) => [file, ...named(file, IMPORT, '')].some(holdsSearch))
    .map((file) => [file]);
  const page = pages.find(({ name }) => /index/.test(name)) ?? pages[0];
  // With no router, all of an application's pages would show at once.
  const ahead = scripts.some(({ text }) => text.includes('react-router')) ? 0 : 2;
  const firsts = [...loose.slice(0, ahead), ...components.slice(0, 2), ...loose.slice(ahead)];
  const joined = firsts.map((first) => ({ page, files: page ? [page, ...first] : first }));
  return [ahead ? [...entrances, ...joined] : [...joined, ...entrances], all];
}

/** Each is compiled when it is first wanted. */
export function startsOf(
  source: string,
  definitions: Definition[],
  searches: Definition[],
): { file: string; getStart: () => Start }[] {
  const all = asPagesLoadThem(splitFiles(source)).map(withoutVueSyntax);
  const [openings, pages] = openingsOf(all, searches);
  const compiled = new Map<Opening, Start>();
  function startOf(opening: Opening): Start {
    if (!compiled.has(opening)) compiled.set(opening, compile(opening));
    return compiled.get(opening)!;
  }
  function compile({ page, files }: Opening): Start {
    const isLoaded = (file: SourceFile): boolean =>
      files.includes(file) || (IS_MODULE.test(file.text) && !isPage(file));
    const read = unitsOf(all.filter(isLoaded)).units;
    const outside = read.map(({ syntax }) =>
      unknownNames(syntax).filter((one) => !TOOLS.includes(one)),
    );
    // The language's own names are passed in, since to look them up on `window` is slow.
    const isPassed = (name: string): boolean =>
      BUILT_IN.test(name) && !/^(?:arguments|eval)$/.test(name);
    const units = read.map((unit, at) =>
      compileScope(
        unit.name,
        madeLive(unit, definitions, searches),
        [...HOOKS, ...outside[at]!.filter(isPassed)],
        searches,
        false,
      ),
    );
    const place = read.findIndex(({ code }) => !IS_MODULE.test(code));
    const names = (read[place]?.syntax.body ?? [])
      .filter(
        (node) => node.type === 'FunctionDeclaration' || ('kind' in node && node.kind === 'var'),
      )
      .flatMap(declaredBy);
    const isEntry = ({ name }: { name: string }): boolean =>
      files.some((file) => file.name === name);
    return {
      html: page?.text.replace(/<script\b[^]*?<\/script\s*>|<style\b[^]*?<\/style>/gi, '') ?? '',
      fetched: packagesOnPage(page?.text ?? ''),
      jqueryMethods: jqueryMethodsIn(source),
      units,
      entries: [...new Set([...units.slice(place, place + 1), ...units.filter(isEntry)])],
      pageAt(address) {
        const other = pages.find(
          (one) => one.page !== page && baseName(one.page!.name) === baseName(address),
        );
        return other && startOf(other);
      },
      shared: units[place] && { unit: units[place], names },
      unknown: expectedOnWindow(
        source,
        outside.flat().filter((name) => !BUILT_IN.test(name)),
      ).filter((name) => !names.includes(name)),
    };
  }
  return openings.map((opening) => ({
    file: opening.files.at(pages.includes(opening) ? 0 : -1)!.name,
    getStart: () => startOf(opening),
  }));
}
