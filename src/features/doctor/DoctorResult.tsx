import type { ComponentProps, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Consultation } from '../../doctor/consult.ts';
import {
  gameThatBeats,
  isBeingConfirmed,
  openDoubts,
  sidesChecked,
  smallestFailure,
  verdictOf,
} from '../../doctor/findings.ts';
import { turningPoint } from '../../engine/games/tic-tac-toe/coach/review.ts';
import type { Lang } from '../../i18n/lang.ts';
import { Button } from '../../ui/controls/Button.tsx';
import { Replay } from '../coach/Replay.tsx';
import { callWords } from './call-text.ts';
import { CallPanel } from './CallPanel.tsx';
import { FailingBoard } from './FailingBoard.tsx';
import { LikelyCause } from './LikelyCause.tsx';
import { reportText } from './report-text.ts';
import { askAbout, sayProgress, sayVerdict } from './said.ts';
import { SourceLine } from './SourceLine.tsx';
import { Sparring } from './Sparring.tsx';
import { WhatWasJudged } from './WhatWasJudged.tsx';

export { consult } from '../../doctor/consult.ts';

function Beaten({ lang, visit }: { lang: Lang; visit: Consultation }): JSX.Element {
  const text = reportText[lang];
  const [game] = useState(() => gameThatBeats(visit));
  const [index, setIndex] = useState(game ? (turningPoint(game.moves) ?? 0) : 0);
  if (game)
    return (
      <Replay
        lang={lang}
        naming="number"
        moves={game.moves}
        index={index}
        onIndex={setIndex}
        preface={text.beatenAs(game.side)}
      />
    );
  if (visit.answers.size !== visit.total) return <p>{text.notKnown}</p>;
  if (visit.graded.error) return <p>{text.unfinished}</p>;
  return <p>{`${text.unbeaten} ${visit.graded.wrong ? text.unbeatenYet : ''}`}</p>;
}

/** The report, which grows as the check goes on. Its verdict is set only once the check has ended. */
export function DoctorResult({
  visit: found,
  ...call
}: ComponentProps<typeof CallPanel>): JSX.Element {
  const { lang } = call;
  const text = reportText[lang];
  const [confirmed, setConfirmed] = useState(false);
  const visit = confirmed ? { ...found, doubts: [] } : found;
  const doubts = visit.stopped ? [] : openDoubts(visit);
  const words = callWords[lang];
  const { stopped, cause, source, answers, total } = visit;
  const ended = visit.stage === 'finished' || !!visit.cutShort;
  const verdict = verdictOf(visit);
  const failure = smallestFailure(visit);
  const isDoubted = doubts.length > 0;
  // Its own game may yet settle the question.
  const asks = isDoubted && (ended || visit.playing === undefined);
  const { question, confirm } = askAbout(doubts, !!visit.played, lang);
  const said = sayVerdict(visit, ended, lang);
  const heading = said ?? (asks ? question : ended ? text.noVerdict : text.working);
  const progress = sayProgress(visit, lang);

  return (
    <div
      class="panel stack doctor-result"
      data-verdict={(ended && verdict) || undefined}
      data-sides={ended && verdict ? sidesChecked(visit) : undefined}
      data-board={ended && verdict ? failure?.board : undefined}
    >
      <div>
        <h2>{heading}</h2>
        {!stopped && <WhatWasJudged lang={lang} visit={visit} />}
        {isDoubted && (
          <p>
            {[
              words.noBlame,
              ...new Set(doubts.map(({ doubt, name = '' }) => words.doubts[doubt](name))),
            ].join(' ')}
          </p>
        )}
        <p class={ended ? '' : 'status'}>{progress}</p>
        <p class="visually-hidden" role="status">
          {ended ? `${heading}. ${progress}` : heading}
        </p>
      </div>
      {!ended && (
        <progress
          aria-label={text.working}
          max={total || 1}
          {...(total > 0 && !isBeingConfirmed(visit) && { value: answers.size })}
        />
      )}
      <SourceLine
        source={source}
        line={stopped && 'programError' in stopped ? stopped.programError?.line : undefined}
      />
      {asks && <CallPanel {...call} visit={visit} />}
      {asks && (
        <div class="controls">
          <Button onPress={() => setConfirmed(true)}>{confirm}</Button>
        </div>
      )}
      {failure && !stopped && (
        <FailingBoard lang={lang} visit={visit} answer={failure}>
          {cause !== undefined && !isDoubted && (cause || !failure.programError) && (
            <LikelyCause lang={lang} cause={cause} source={source} />
          )}
        </FailingBoard>
      )}
      {!asks && <CallPanel {...call} visit={visit} />}
      {ended && answers.size > 0 && !asks && !stopped && (
        <>
          <section class="stack">
            <h3>{text.beats}</h3>
            <Beaten lang={lang} visit={visit} />
          </section>
          <section class="stack">
            <h3>{text.play}</h3>
            <Sparring lang={lang} findings={visit} />
          </section>
        </>
      )}
    </div>
  );
}
