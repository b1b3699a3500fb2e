import type { CodeLanguage } from '../../runtime/code-language.ts';
import { type Definition, keepsTable } from '../hosts/outline.ts';
import { lineAt } from '../intake/files.ts';

export type CutCause = { cause: 'window' | 'root-tie' | 'cached-bounds'; line: number };

/** Whether the failing positions come out right in a copy of the program with this source. */
export type Cures = (source: string) => boolean;

/** Comparisons of two names that end a loop in a search, as in `if alpha >= beta: break`. */
function cutsIn(search: Definition[]): RegExp | null {
  const comparison =
    /(?<![\w.])[a-zα-ω_]\w*\s*[<>]=?\s*[a-zα-ω_]\w*(?=\s*\)?\s*[:{]?\s*(?:(?:#|\/\/).*\s*)?(?:break|return)\b)/gi;
  const cuts = search
    .flatMap(({ text }) => text.match(comparison) ?? [])
    .filter((cut) => !/depth|ply|level/i.test(cut));
  return cuts.length > 0
    ? new RegExp(String.raw`(?<![\w.])(?:${cuts.join('|')})(?!\w)`, 'g')
    : null;
}

/** Tests of whether something is in a table, as people write them. */
const LOOKUPS =
  /\b[\w.]+\.has\([^()]*\)|(?<=\bif\s*\(?)[\w.]+ in [\w.]+(?=\s*(?:[:)]|and\b))|(?<=\bif\s*\(?)[\w.]+(?:\[\w+\])? (?:!==? undefined|is not None)(?=(?: (?:and|&&) [^:{)\n]+)?\s*\)?\s*[:{]?\s*return [\w.]+(?:\[\w+\]|\.get\(\w+\))?;?\s*$)/gm;

const PICKS_AMONG_TIES = /(?:rand\w*|choice|shuffle|sort\w*|reduce)\(/i;

/**
 * Faults of pruning depend on too many details to imitate, so these are found by switching a part of
 * a copy off, and seeing whether the failures go. The copy is never shown.
 */
export function experiment(
  source: string,
  search: Definition[],
  language: CodeLanguage,
  cures: Cures,
): CutCause | null {
  const cuts = cutsIn(search);
  const never = language === 'python' ? 'False' : 'false';
  if (!cuts) return null;
  for (const { 0: tie, index } of source.matchAll(
    /(?<![\w.])[a-z_][\w.]*\s*[<>]=\s*[a-z_][\w.]*/gi,
  ))
    if (
      tie.search(cuts) < 0 &&
      cures(source.slice(0, index) + tie.replace('=', '') + source.slice(index + tie.length))
    )
      return { cause: 'root-tie', line: lineAt(source, index) };
  if (!cures(source.replace(cuts, never))) return null;

  for (const lookup of source.matchAll(LOOKUPS))
    if (cures(source.replaceAll(lookup[0], never)))
      return { cause: 'cached-bounds', line: lineAt(source, lookup.index) };

  for (const { name, parameters } of search)
    for (const call of source.matchAll(
      new RegExp(String.raw`-\s*(?:\w+\.)?${name.replace(/\$/g, '\\$')}\((.*)`, 'g'),
    )) {
      const window = parameters
        .map((one) => one.name)
        .filter((one) => source.match(cuts)!.some((cut) => cut.split(/\W+/).includes(one)));
      const passesBoth =
        window.length === 2 && window.every((one) => call[1]!.split(/\W+/).includes(one));
      if (
        passesBoth &&
        !new RegExp(String.raw`-\s*${window[1]}\s*,\s*-\s*${window[0]}\b`).test(call[1]!)
      )
        return { cause: 'window', line: lineAt(source, call.index) };
    }
  // A stricter test also cures a cut that always happens, so the program must be one that picks among ties.
  // It also cures bounds that are kept as exact, where a table's look-up was not recognised.
  const mayBeTie = PICKS_AMONG_TIES.test(source) && !keepsTable(search);
  if (mayBeTie && cures(source.replace(cuts, (cut) => cut.replace('=', ''))))
    return { cause: 'root-tie', line: lineAt(source, source.search(cuts)) };
  return null;
}
