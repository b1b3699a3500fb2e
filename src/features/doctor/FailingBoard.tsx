import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Answer } from '../../doctor/answers.ts';
import type { Consultation } from '../../doctor/consult.ts';
import { STOPS_EARLY } from '../../doctor/reading/adapter.ts';
import { reproduction } from '../../doctor/reproduce.ts';
import { analyse } from '../../engine/games/tic-tac-toe/analyse.ts';
import { judge } from '../../engine/games/tic-tac-toe/coach/judge.ts';
import { position } from '../../engine/games/tic-tac-toe/position.ts';
import { type Lang, pageUrl } from '../../i18n/lang.ts';
import { BoardView } from '../../ui/board/BoardView.tsx';
import { Button } from '../../ui/controls/Button.tsx';
import { CopyButton } from '../../ui/controls/CopyButton.tsx';
import { Marked } from '../../ui/controls/Marked.tsx';
import { explain } from '../coach/text.ts';
import { gameWords } from './game-text.ts';
import { reportText } from './report-text.ts';
import { sayProgramError } from './said.ts';
import { SourceLine } from './SourceLine.tsx';
import { WatchFailure } from './WatchFailure.tsx';

/** One failing board: what was chosen, what was right and why, and how to see it again. */
export function FailingBoard({
  lang,
  visit,
  answer,
  children,
}: {
  lang: Lang;
  visit: Consultation;
  answer: Answer;
  /** The cause, which comes before the way to see it again. */
  children: ComponentChildren;
}): JSX.Element {
  const text = reportText[lang];
  const { board, cells, programError, illegal, route } = answer;
  const { language, adapter, watched } = visit;
  const [watching, setWatching] = useState(false);
  const trace = watched?.board === board && 'trace' in watched.traced && watched.traced.trace;
  const at = position(board);
  const { keeps, best } = analyse(board);
  const scores = visit.task === 'score';
  const played =
    cells.find((cell) => !keeps.includes(cell)) ?? cells.find((cell) => !best.includes(cell));
  const own = (cell: number): string => String(cell - 1);
  function whatHappened(): string[] {
    if (programError) return [sayProgramError(programError, lang)];
    if (!illegal)
      return [
        (scores ? text.scored : text.chose)(at.turn, played!),
        explain(judge(at, played!), lang, 'number'),
      ];
    if (route) return [text.noMove];
    const { value } = illegal;
    const given = typeof value === 'number' ? String(value) : JSON.stringify(value).slice(0, 80);
    return [(scores ? text.noScore : text.illegal)(given)];
  }
  const happened = whatHappened();
  const compare = scores
    ? played
      ? [played, best[0]!]
      : [...board].flatMap((mark, index) => (mark === '.' ? index + 1 : []))
    : null;
  const remark =
    scores && played ? text.remarkScores(own(played), own(best[0]!)) : text.remark(best.map(own));
  // At home the function would not stop early.
  const lines =
    adapter &&
    !route &&
    !STOPS_EARLY.test(adapter) &&
    reproduction({ board, compare, remark }, language, adapter);

  return (
    <section class="stack">
      <h3>{text.smallest}</h3>
      <div class="beside" style={{ '--board-size': '13rem' }}>
        <BoardView
          lang={lang}
          board={board}
          numbered
          ghosts={played ? [{ cell: played, mark: at.turn }] : []}
          notes={Object.fromEntries(best.map((cell) => [cell, { text: text.best, tone: 'plain' }]))}
          lit={best}
        />
        <div class="stack">
          <p>
            <Marked
              text={[...happened, text.right(best), answer.remembered ? text.remembered : ''].join(
                ' ',
              )}
            />
          </p>
          {route && <p>{gameWords[lang].route(route, route.moves, !!answer.random)}</p>}
          <SourceLine source={visit.source} line={programError?.line} />
          <div class="controls">
            {trace && (
              <Button expanded={watching} onPress={() => setWatching(!watching)}>
                {text.watch}
              </Button>
            )}
            <a
              class="button"
              target="_blank"
              href={`${pageUrl(lang, 'stepper/')}?board=${board}${played ? `&played=${played}` : ''}`}
            >
              {text.stepper}
            </a>
          </div>
        </div>
      </div>
      {trace && watching && (
        <WatchFailure key={board} lang={lang} visit={visit} answer={answer} trace={trace} />
      )}
      {children}
      {lines && (
        <details>
          <summary>{text.reproduce}</summary>
          <div class="stack">
            <pre class="doctor-code">{lines}</pre>
            <div class="controls">
              <CopyButton lang={lang} label={text.copy} content={() => lines} />
            </div>
          </div>
        </details>
      )}
    </section>
  );
}
