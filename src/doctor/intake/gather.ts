// Makes one program of the files that a reader has chosen or dropped.
import { MOST_BYTES, MOST_FILES, MOST_BYTES_TO_SIFT } from '../limits.ts';
import { bytesIn, isPythonName, isSourceName, joinFiles, type SourceFile } from './files.ts';
import { importsAmong, IS_MODULE, isPageName, loadedBy } from './imports.ts';
import { decodeSource, outOfNotebook, type SourceProblem } from './read-source.ts';

/** A style sheet has `minmax(0, 1fr)`. */
const SEARCH = /(?:min_?i?_?max|nega(?:max|scout)|alpha_?beta)\w* ?\((?![\w.]+, ?\dfr)/i;
const DEFINES_SEARCH =
  /\b(?:function|def|const) \w*(?:min_?i?_?max|nega(?:max|scout)|alpha_?beta)/i;
/** In JavaScript: as a function, a method or an arrow. */
const HOLDS_SEARCH =
  /(?:min_?i?_?max|nega(?:max|scout)|alpha_?beta)\w* ?(?:= ?)?\([^()]+\)(?:: [^{=\n]+)? ?(?:=> ?)?\{/i;
const CHOOSER = /(?:best_?move|max_?val\w*|maximi[sz]e)\w* ?\(/i;
const BUNDLED = /__webpack_require__|webpackJsonp|parcelRequire|^.{5000}/m;
const OF_TESTS =
  /\/(?:_*tests?_*|specs?|jasmine[^/]*|cypress|e2e)\/|(?:^|\/)(?:test_\w+|\w+_tests?|tests|conftest)\.py$/i;
const HOLDS_TESTS = /^(?:import|from) (?:unittest|pytest)\b[^]*\bdef test/m;
const BUILT = /(?:^|\/)(?:dist|build)\//;
/** As in `vendor/dialog.js`, `knockout-3.1.0.js`, or a bundler's `assets/index.a174dab9.js`. */
const LIBRARY =
  /\/(?:vendors?|bower_components)\/|-\d+\.\d+\.\d+[^/]*$|\/assets\/index[.-][\w-]{8}\.js$/i;
/** As in `@license AngularJS v1.6.4`, in its first comment. */
const HAS_BANNER = /^\s*\/\*(?:!|\*[\s*]*@license )[\s*]*[\w. ]+ v\d+\.\d+\.\d+/;
const HAS_NO_ENDING = /(?:^|\/)(?!licen[cs]e$|readme$|\w+file$)[^./]+$/i;
const OTHER_LANGUAGE = /\.(?:java|c|cc|cpp|cs|go|rs|kt|swift)$/i;
/** Folders and files that are not the reader's own work. */
export const NOT_OWN =
  /(?:^|\/)(?:node_modules|\.\w[^/]*|__pycache__|venv|site-packages)\/|\.min\.js$|\.d\.ts$|(?:^|\/)(?:p5|jquery|bootstrap)[^/]*\.js$|\.(?:test|spec)\./i;

export interface ChosenFile {
  name: string;
  content: Blob;
}

export interface Gathered {
  source: string;
  /** The files with a search of their own that are no part of it, such as the same game in another language. */
  leftOut: string[];
  /** If the same game in Python is among those, its files, which the reader may have meant. */
  inPython: ChosenFile[];
}

/** Scripts on a page share their names, so each goes before those that need it. */
function inLoadingOrder(files: SourceFile[]): SourceFile[] {
  const pages = files
    .filter(({ name }) => isPageName(name))
    .map(({ text }) => text)
    .join();
  const placeOnPage = ({ name }: SourceFile): number =>
    pages.indexOf(name.replace(/.*\//, '')) >>> 0;
  function timesNeeded(file: SourceFile): number {
    const declared = file.text.match(/(?<=^(?:const|let|var|class) )[\w$]+/gm) ?? [];
    const needs = (other: SourceFile): boolean =>
      other !== file && declared.some((name) => other.text.includes(name));
    return files.filter(needs).length;
  }
  const needed = new Map(files.map((file) => [file, timesNeeded(file)]));
  return [...files].sort(
    (a, b) => placeOnPage(a) - placeOnPage(b) || needed.get(b)! - needed.get(a)!,
  );
}

const fits = (files: SourceFile[]): boolean => bytesIn(joinFiles(files)) <= MOST_BYTES;

/**
 * The files that define a search, and those that they import. While there is room, also those that
 * call or import it, which show what it is asked to play. With no search, all of them.
 */
function neededBySearch(all: SourceFile[]): SourceFile[] {
  const searching = all.filter(({ text }) => SEARCH.test(text));
  if (searching.length === 0) return all;
  // Such as a table of positions, which the search itself may never read.
  const files = all.filter((file) => searching.includes(file) || fits([file]));
  const imports = importsAmong(files);
  const defining = searching.filter(({ text }) => DEFINES_SEARCH.test(text));
  const callers = files.filter((file) => imports.get(file)!.some((one) => searching.includes(one)));
  const [leanest = []] = (defining.length > 0 ? defining : searching)
    .map((file) => loadedBy([file], imports))
    .sort((a, b) => joinFiles(a).length - joinFiles(b).length);
  let kept = leanest;
  for (const file of [...defining, ...searching, ...callers]) {
    const wider = [loadedBy([file], imports), [file]].map((more) => [
      ...new Set([...kept, ...more]),
    ]);
    kept = wider.find(fits) ?? kept;
  }
  return kept;
}

/**
 * Tests, libraries and what a bundler has made are read only if the search is nowhere else. The page
 * beside a bundle is read if there is no other, since it is often written by hand.
 */
function withoutByproducts(files: SourceFile[]): SourceFile[] {
  const hasPage = files.some(({ name }) => isPageName(name) && !BUILT.test(name));
  const isByproduct = ({ name, text }: SourceFile): boolean =>
    OF_TESTS.test(name) ||
    (HOLDS_TESTS.test(text) && !DEFINES_SEARCH.test(text)) ||
    (hasPage && BUILT.test(name)) ||
    (/\.js$/i.test(name) && (BUNDLED.test(text) || HAS_BANNER.test(text) || LIBRARY.test(name)));
  const written = files.filter((file) => !isByproduct(file));
  const hasCode = written.some(({ text }) => /\b(?:function|def|class)\b|=>/.test(text));
  const searchesIn = (some: SourceFile[]): boolean => some.some(({ text }) => SEARCH.test(text));
  return searchesIn(written) || (hasCode && !searchesIn(files)) ? written : files;
}

/** What a page shows, such as the documentation of some Python, is not code. */
const codeOf = ({ name, text }: SourceFile): string =>
  isPageName(name) ? (text.match(/<script\b[^]*?<\/script/gi)?.join() ?? '') : text;

/** The pages that the front page leads to, if it has a search. Otherwise all of them. */
function pagesInUse(files: SourceFile[], imports: Map<SourceFile, SourceFile[]>): SourceFile[] {
  const pages = files.filter(({ name }) => isPageName(name));
  const fronts = pages.filter(({ name }) => /(?:^|\/)index\.html?$/i.test(name));
  const text = joinFiles(loadedBy(fronts, imports));
  const isLinked = ({ name }: SourceFile): boolean => text.includes(name.replace(/.*\//, ''));
  return DEFINES_SEARCH.test(text) ? [...fronts, ...pages.filter(isLinked)] : pages;
}

/** A draft that the page does not load would take the place of the functions of the script that it does. */
function withoutDrafts(files: SourceFile[]): SourceFile[] {
  const imports = importsAmong(files);
  const loaded = loadedBy(pagesInUse(files, imports), imports);
  const isDraft = (file: SourceFile): boolean =>
    !loaded.includes(file) && !IS_MODULE.test(file.text) && DEFINES_SEARCH.test(file.text);
  return loaded.some((file) => DEFINES_SEARCH.test(codeOf(file)))
    ? files.filter((file) => !isDraft(file))
    : files;
}

/**
 * A Python project may have a page too, and the other way round. If each has a search, the Python is
 * most often the first sketch, and the page the game.
 */
function inOneLanguage(files: SourceFile[]): SourceFile[] {
  const isPython = ({ name }: SourceFile): boolean => isPythonName(name);
  const groups = [files.filter(isPython), files.filter((file) => !isPython(file))];
  const [python, other] = groups.map((group) => group.map(codeOf).join('')) as [string, string];
  const telling = [SEARCH, CHOOSER].find((sign) => sign.test(python) || sign.test(other));
  const takesPython = telling
    ? telling.test(python) && !HOLDS_SEARCH.test(other)
    : python.length > other.length;
  return groups[takesPython ? 0 : 1]!.length > 0 ? groups[takesPython ? 0 : 1]! : files;
}

const hasOtherLanguage = (chosen: ChosenFile[]): boolean =>
  chosen.some(({ name }) => OTHER_LANGUAGE.test(name));

/** A single file is taken whatever it is called. Of several, only the source is, or else the one with no ending. */
function filesToRead(chosen: ChosenFile[]): ChosenFile[] {
  if (chosen.length === 1) return chosen;
  const own = chosen.filter(({ name }) => !NOT_OWN.test(name));
  const sources = own.filter(({ name }) => isSourceName(name));
  if (sources.length === 0) {
    const unnamed = own.filter(({ name }) => HAS_NO_ENDING.test(name));
    return unnamed.length === 1 && !hasOtherLanguage(chosen) ? unnamed : [];
  }
  const unbuilt = sources.filter(({ name }) => !BUILT.test(name) || isPageName(name));
  // Some write their scripts straight into `dist`.
  return unbuilt.every(({ name }) => isPageName(name)) ? sources : unbuilt;
}

export async function gather(chosen: ChosenFile[]): Promise<Gathered | SourceProblem> {
  const taken = filesToRead(chosen);
  if (taken.length === 0)
    return { problem: hasOtherLanguage(chosen) ? 'other-language' : 'no-source' };
  // Most of a notebook may be pictures, and most of a folder may have nothing to do with the search.
  const bytes = taken.reduce((sum, { content }) => sum + content.size, 0);
  const most =
    taken.length > 1 || /\.ipynb$/i.test(taken[0]!.name) ? MOST_BYTES_TO_SIFT : MOST_BYTES;
  if (bytes > most || taken.length > MOST_FILES) return { problem: 'too-large', bytes };

  const files = await Promise.all(
    taken.map(async ({ name, content }) => ({
      name,
      text: outOfNotebook(decodeSource(new Uint8Array(await content.arrayBuffer()))),
    })),
  );
  if (files.some(({ text }) => text.includes('\0'))) return { problem: 'binary' };
  const written = withoutByproducts(files);
  const wanted = withoutDrafts(inOneLanguage(written));
  const kept = fits(wanted) ? wanted : neededBySearch(wanted);
  const source = joinFiles(inLoadingOrder(kept));
  const size = bytesIn(source);
  if (size > MOST_BYTES) return { problem: 'too-large', bytes: size };
  const leftOut = written.filter(
    (file) => !kept.includes(file) && DEFINES_SEARCH.test(codeOf(file)),
  );
  const isPython = ({ name }: { name: string }): boolean => isPythonName(name);
  const inPython = leftOut.some(isPython) && !kept.some(isPython) ? taken.filter(isPython) : [];
  return { source, leftOut: leftOut.map(({ name }) => name), inPython };
}
