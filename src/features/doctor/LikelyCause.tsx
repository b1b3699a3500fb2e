import type { JSX } from 'preact';
import type { Cause } from '../../doctor/causes/diagnose.ts';
import type { Lang } from '../../i18n/lang.ts';
import { BoardView } from '../../ui/board/BoardView.tsx';
import { reportText } from './report-text.ts';
import { sayCause } from './said.ts';
import { SourceLine } from './SourceLine.tsx';

/** A cause with its evidence, or the word that there is none to name. */
export function LikelyCause({
  lang,
  cause,
  source,
}: {
  lang: Lang;
  cause: Cause | null;
  source: string;
}): JSX.Element {
  const text = reportText[lang];
  const [title, advice, evidence] = cause ? sayCause(cause, lang) : [];
  return (
    <section class="stack" data-cause={cause?.cause}>
      <h3>{text.cause}</h3>
      <p>
        {cause ? (
          <>
            <b>{title}</b> {advice}
          </>
        ) : (
          text.noCause
        )}
      </p>
      {cause && 'board' in cause ? (
        <div class="beside" style={{ '--board-size': '7rem' }}>
          <BoardView lang={lang} board={cause.board} />
          <p class="muted">{evidence}</p>
        </div>
      ) : (
        cause && <p class="muted">{evidence}</p>
      )}
      <SourceLine source={source} line={cause && 'line' in cause ? cause.line : undefined} />
    </section>
  );
}
