// A program with several levels of difficulty is judged on its hardest.
import type { Definition } from '../hosts/outline.ts';
import { isHard, isWeak, strengthOf } from '../level-words.ts';
import type { CallGraph } from './call-graph.ts';
import { assignedTo, doubleQuoted } from './constants.ts';

export const LEVEL_NAME = /difficult|level|mode|strength|skill/i;

/** Among modes, a game between two people counts as a weak level. */
const isLesser = (level: string): boolean => isWeak(level) || /human|friend|pvp/i.test(level);

/** Of several difficulties or depths, the strongest first. */
export function strongestFirst(constants: string[]): string[] {
  function strength(one: string): number {
    if (/^(?:inf|float)/i.test(one)) return 9e9;
    if (isHard(one)) return 1e9 * strengthOf(one);
    return isLesser(one) ? -1 : Number(one.replaceAll('"', '')) || 0;
  }
  return [...new Set(constants)].sort((a, b) => strength(b) - strength(a));
}

/** The values that some functions compare a name with, or look up by it. */
function levelsIn(graph: CallGraph, functions: Definition[], name: string): string[] {
  const text = functions.map((one) => one.text).join('\n');
  const word = name.replace(/\W/g, '');
  const value = String.raw`(\d+|["'][^"'\n]+["']|[A-Z]\w*(?:\.\w+)*)`;
  const patterns = [
    String.raw`\b${word}\s*[=!]==?\s*${value}`,
    ...(new RegExp(String.raw`(?:switch|match)\W+[\w.]*${word}\b`).test(text)
      ? [`case ${value}`]
      : []),
  ];
  const table = new RegExp(String.raw`(\w+)\[[\w.]*${word}\]`).exec(text)?.[1];
  const keys = (table ? assignedTo(graph, table).others : []).flatMap((written) => [
    ...written.matchAll(/[{,]\s*["']?([\p{L}]+)["']?\s*:\s*[\d{]/gu),
  ]);
  const compared = patterns
    .flatMap((pattern) => [...text.matchAll(new RegExp(pattern, 'g'))])
    .map(([, found]) => doubleQuoted(found!))
    // A name, as in `Level.HARD`, counts only if it says which level it is.
    .filter((found) => /^["\d]/.test(found) || strengthOf(found) > 0);
  return [...compared, ...keys.map(([, key]) => `"${key}"`)];
}

/**
 * The levels that a name may have. A function may name only its weak ones, and do its best for any
 * other. Then the hard ones are taken from `constants`, which are those of the whole program.
 */
export function levelsFor(
  graph: CallGraph,
  functions: Definition[],
  name: string,
  constants: string[],
): string[] {
  const named = levelsIn(graph, functions, name);
  const hard = constants.filter((one) => /^"\w+"$/.test(one) && isHard(one));
  if (named.length === 0) return hard;
  if (!named.every(isWeak)) return named;
  const enumeration = /^[\w.]+\./.exec(named[0]!)?.[0];
  if (!enumeration) return [...named, ...hard.filter((one) => strengthOf(one) !== 4), '"hard"'];
  const members = graph.definitions.flatMap(({ assignments }) =>
    assignments.map((one) => one.name),
  );
  const harder = members.filter((member) => /^[A-Z_]+$/.test(member) && isHard(member));
  return [...named, ...harder.map((member) => enumeration + member)];
}

/** For a switch such as `unbeatable` or `isEasy`: how it stands at the hardest level. */
export function hardestSetting(name: string): boolean | undefined {
  if (/easy|dumb|poor|worst|mistake|imperfect/i.test(name)) return false;
  return /hard|unbeat|impos|smart|perfect|expert/i.test(name) || undefined;
}

/** Whether the search has a weak and a hard level to choose from, however the name gets its value. */
export const offersLevels = (name: string, levels: string[]): boolean =>
  LEVEL_NAME.test(name) && levels.some(isLesser) && levels.some(isHard);

/** Whether the first of these levels, though its name does not say so, is plainly the hardest. */
export function isPlainlyHardest([first = '', ...others]: string[]): boolean {
  const areNumbers = [first, ...others].every((one) => /^"?\d+"?$/.test(one));
  return others.length > 0 && !isLesser(first) && (areNumbers || others.every(isLesser));
}
