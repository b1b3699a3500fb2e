import { delaysAWin } from '../../doctor/answers.ts';
import type { Cause } from '../../doctor/causes/diagnose.ts';
import type { Consultation } from '../../doctor/consult.ts';
import { type Findings, isBeingConfirmed, verdictOf } from '../../doctor/findings.ts';
import type { ProgramError } from '../../doctor/hosts/host.ts';
import type { Doubt } from '../../doctor/reading/doubts.ts';
import type { Obstacle } from '../../doctor/reports.ts';
import type { Lang } from '../../i18n/lang.ts';
import { callWords } from './call-text.ts';
import { causeText, evidenceText } from './cause-text.ts';
import { gameWords } from './game-text.ts';
import { reportText } from './report-text.ts';
import { programErrorText } from './text.ts';

export function sayProgramError({ kind, detail, line }: ProgramError, lang: Lang): string {
  const text = programErrorText[lang];
  return (line ? text.at(line) : '') + text[kind](detail);
}

function sayObstacle(stopped: Obstacle, lang: Lang): string[] {
  const text = reportText[lang];
  if (stopped.obstacle === 'unknown')
    return stopped.programError
      ? [text.unknown, text.unknownSeen, sayProgramError(stopped.programError, lang)]
      : [text.unknown];
  if (stopped.obstacle === 'missing') return [text.missing(stopped.name)];
  if (!('programError' in stopped)) return [text.obstacles[stopped.obstacle]];
  return [sayProgramError(stopped.programError, lang), text.obstacles[stopped.obstacle]];
}

/** Its own game may overturn what the calls have shown, so a check that is stopped in that game settles nothing. */
export function sayVerdict(visit: Findings, ended: boolean, lang: Lang): string | null {
  const text = reportText[lang];
  const verdict = verdictOf(visit);
  if (!verdict) return null;
  const onlyGivesIn = verdict === 'slow' && ![...visit.answers.values()].some(delaysAWin);
  const said = onlyGivesIn ? text.givesIn : text.verdicts[verdict];
  return ended && !isBeingConfirmed(visit) ? said : text.provisional(said);
}

/** The question that some doubts put to the reader, and the answer that sets them aside. */
export function askAbout(
  doubts: Doubt[],
  isOfGame: boolean,
  lang: Lang,
): { question: string; confirm: string } {
  const areAll = (kind: Doubt['doubt']): boolean => doubts.every(({ doubt }) => doubt === kind);
  if (areAll('stalls')) return gameWords[lang].ofStart;
  if (!isOfGame) return callWords[lang];
  return areAll('level') ? gameWords[lang] : gameWords[lang].ofRules;
}

/** How far the check has come, and what it has found so far. */
export function sayProgress(visit: Consultation, lang: Lang): string {
  const text = reportText[lang];
  const { stage, stopped, cutShort, answers, total, sides, graded, played } = visit;
  const game = gameWords[lang];
  const playing = visit.playing !== undefined && !cutShort && game.playing(visit.playing);
  if (stopped) return sayObstacle(stopped, lang).join(' ');
  if (!sides && cutShort) return text.cutShort[cutShort];
  if (!sides && playing) return playing;
  if (!sides)
    return stage === 'loading' && visit.language === 'python'
      ? text.python((visit.bytes / 1e6).toFixed(1))
      : text.probing;
  const isWhole = answers.size === total;
  const extent = played
    ? playing || (isWhole ? game.all : game.some)(answers.size)
    : isWhole
      ? text.all(total)
      : text.checked(answers.size, total);
  return [
    extent,
    sides !== 'XO' && (played ? game.oneSide[sides] : text.oneSide(sides)),
    verdictOf(visit) === 'perfect' && text.counts.perfect(),
    ...(['wrong', 'error', 'slow'] as const).map(
      (grade) => graded[grade] && text.counts[grade](graded[grade].count),
    ),
    sides !== 'XO' && visit.onOtherSide && game.otherSide(sides === 'O', visit.onOtherSide),
    visit.tryingOtherSide !== undefined && !cutShort && game.tryingOtherSide(visit.tryingOtherSide),
    cutShort && !graded.wrong && !graded.error && text.soFar,
    cutShort && text.cutShort[cutShort],
    [...answers.values()].some(({ random }) => random) && (played ? game : text).random,
    played ? stage === 'finished' && !isWhole && game.unseen : playing,
  ]
    .filter(Boolean)
    .join(' ');
}

function evidenceFor(cause: Cause, lang: Lang): string {
  const text = evidenceText[lang];
  if ('agreed' in cause) return text.like(cause.agreed, cause.of, cause.failures);
  if ('cured' in cause) return text.cured(cause.cured, cause.line);
  if ('watched' in cause) return text.watched(cause.watched);
  if ('others' in cause) return text[cause.cause](cause.failures, cause.others);
  if ('delayed' in cause) return text.delayed(cause.delayed, cause.of);
  return 'seen' in cause ? (cause.seen ? text.dirty : text.undone) : text.signs;
}

export function sayCause(
  cause: Cause,
  lang: Lang,
): [title: string, advice: string, evidence: string] {
  const words = causeText[lang][cause.cause] as (cause: Cause) => [string, string];
  return [...words(cause), evidenceFor(cause, lang)];
}
