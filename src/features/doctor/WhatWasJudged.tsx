import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Consultation } from '../../doctor/consult.ts';
import { fileAt } from '../../doctor/intake/files.ts';
import type { NamedFunction } from '../../doctor/reading/describe.ts';
import type { Lang } from '../../i18n/lang.ts';
import { callWords } from './call-text.ts';
import { gameWords } from './game-text.ts';

const MOST_NAMED = 4;

/**
 * Gives a function as the reader finds it: by its line, and by its file if there are several. The
 * report is drawn many times a second, so each line's file is looked for once.
 */
export function usePlaceOfFunction(lang: Lang, source: string): (one: NamedFunction) => string {
  const files = useMemo(() => new Map<number, string>(), [source]);
  return ({ name, line }) => {
    if (!files.has(line)) files.set(line, fileAt(source, line).replace(/.*\//, ''));
    return callWords[lang].functionAt(name, line, files.get(line)!);
  };
}

/** Where the files hold more than was checked, says which part the report is about. */
export function WhatWasJudged({
  lang,
  visit,
}: {
  lang: Lang;
  visit: Consultation;
}): JSX.Element | null {
  const { played, reading, source, isUnplayed } = visit;
  const placeOf = usePlaceOfFunction(lang, source);
  if (played)
    return played.file ? <p class="doctor-names">{gameWords[lang].started(played.file)}</p> : null;
  if (!reading) return null;
  const [judged, ...others] = [reading, ...reading.unjudged.slice(0, MOST_NAMED)].map(placeOf);
  const words = callWords[lang];
  const said = [
    others.length > 0 && words.onlyOne(judged!, others, reading.unjudged.length),
    isUnplayed && reading.hasCaller && words.unplayed(judged!),
  ].filter(Boolean);
  return said.length > 0 ? <p class="doctor-names">{said.join(' ')}</p> : null;
}
