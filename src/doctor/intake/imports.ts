// Which files of a folder load which, as far as their text shows.
import { isPythonName, type SourceFile } from './files.ts';

const LOADING_LINE = /^.*(?:\b(?:import|from|require)\b|<script\b|\bsrc\s*=).*$/gm;
export const IS_MODULE =
  /^[ \t]*(?:import\s*[\w{*"']|export[\s{*])|\brequire\(["']|\bmodule\.exports\b/m;

export const isPageName = (name: string): boolean => /\.html?$/i.test(name);

/** A package's `__init__.py` and a folder's `index.js` are also asked for by the name of the folder. */
function namesOf({ name }: SourceFile): string[] {
  const [stem = '', folder = ''] = name.toLowerCase().split('/').reverse();
  const own = stem.replace(/\..*/, '');
  return own === '__init__' || own === 'index' ? [own, folder] : [own];
}

function nearness(from: SourceFile, to: SourceFile): number {
  const [here, there] = [from, to].map(({ name }) => name.split('/').slice(0, -1));
  const shared = [...here!, ''].findIndex((folder, at) => !folder || folder !== there![at]);
  return 2 * shared - there!.length;
}

/** For each file, the files that it names. Of two with one name it means the nearer, or the one whose folder it names. */
export function importsAmong(files: SourceFile[]): Map<SourceFile, SourceFile[]> {
  function importsOf(from: SourceFile): SourceFile[] {
    const lines = (from.text.match(LOADING_LINE) ?? [])
      .join()
      .toLowerCase()
      .replace(/["']\.\.?\/?["']/g, '"index"');
    const words = new Set([...lines.split(/[^\p{L}\d_-]+/u), ...lines.split(/[/."'`]/)]);
    const named = files.filter(
      (file) =>
        file !== from && !isPageName(file.name) && namesOf(file).some((one) => words.has(one)),
    );
    const isOutdone = (file: SourceFile): boolean =>
      !words.has(file.name.toLowerCase().split('/').at(-2) ?? '') &&
      named.some(
        (other) =>
          namesOf(other)[0] === namesOf(file)[0] && nearness(from, other) > nearness(from, file),
      );
    return named.filter((file) => !isOutdone(file));
  }
  return new Map(files.map((file) => [file, importsOf(file)]));
}

/** These files, and all that they load, directly or not. */
export function loadedBy(
  first: SourceFile[],
  imports: Map<SourceFile, SourceFile[]>,
): SourceFile[] {
  const found = new Set(first);
  for (const file of found) for (const next of imports.get(file)!) found.add(next);
  return [...found];
}

/**
 * A folder may hold several programs, with the same names in each. This says whether two lines of the
 * joined files can be in one. A script that nothing loads, and that is no module, may be in any.
 */
export function sameProgramIn(files: SourceFile[]): (line: number, other: number) => boolean {
  const imports = importsAmong(files);
  const programs = files.map((file) => loadedBy([file], imports));
  const loaded = new Set([...imports.values()].flat());
  const isLoose = (file: SourceFile): boolean =>
    !isPythonName(file.name) &&
    !isPageName(file.name) &&
    !IS_MODULE.test(file.text) &&
    !loaded.has(file);
  const loose = files.map(isLoose);
  const together = files.map((file, at) => {
    const mates = new Set(programs.filter((program) => program.includes(file)).flat());
    return files.map((other, place) => mates.has(other) || loose[at]! || loose[place]!);
  });
  const fileOfLine: number[] = [0];
  for (const [at, { text }] of files.entries())
    for (const last = text.split('\n').length; fileOfLine.length < last;) fileOfLine.push(at);
  return (line, other) => together[fileOfLine[line] ?? 0]?.[fileOfLine[other] ?? 0] ?? true;
}
