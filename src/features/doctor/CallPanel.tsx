import type { JSX } from 'preact';
import type { Consultation } from '../../doctor/consult.ts';
import type { Sides } from '../../doctor/reading/adapter.ts';
import type { Corrections } from '../../doctor/reading/learn.ts';
import { position } from '../../engine/games/tic-tac-toe/position.ts';
import type { Lang } from '../../i18n/lang.ts';
import { BoardView } from '../../ui/board/BoardView.tsx';
import { Select } from '../../ui/controls/Select.tsx';
import { callWords } from './call-text.ts';
import { gameWords } from './game-text.ts';
import { PlayedWords } from './PlayedWords.tsx';
import { usePlaceOfFunction } from './WhatWasJudged.tsx';

interface Props {
  lang: Lang;
  visit: Consultation;
  corrections: Corrections;
  onCorrect: (corrections: Corrections) => void;
}

const MOST_MARKS = 8;

/** How the doctor calls the program, in words and by one example, with the choices that change it. */
export function CallPanel({ lang, visit, corrections, onCorrect }: Props): JSX.Element | null {
  const text = callWords[lang];
  const { alternatives, sides, answers, adapter, played } = visit;
  const placeOf = usePlaceOfFunction(lang, visit.source);
  const reading = !played && visit.reading;
  const hasChoices = !!alternatives && alternatives.functions.length > 0;
  if (!hasChoices && !played && (!sides || adapter)) return null;
  const chosen = reading && answers.get(reading.example.board)?.cells[0];
  const pairs = alternatives?.marks.slice(0, MOST_MARKS) ?? [];

  return (
    <section class="stack doctor-call">
      <h3>{played ? gameWords[lang].title : adapter ? text.title : text.fromDriver}</h3>
      {played && <PlayedWords lang={lang} played={played} />}
      {played && <p class="muted">{text.instead}</p>}
      {reading && (
        <>
          <p>
            {text.calls(reading.name, reading.line, sides ?? 'XO')}{' '}
            {reading.isReplayed ? text.replayed : text.board(reading)}{' '}
            {text.answers[reading.stopsEarly ? 'stopped' : reading.answer]}
          </p>
          <div class="beside" style={{ '--board-size': '8rem' }}>
            <BoardView
              lang={lang}
              board={reading.example.board}
              numbered
              ghosts={chosen ? [{ cell: chosen, mark: position(reading.example.board).turn }] : []}
            />
            <div class="stack">
              <p>{text.example(position(reading.example.board).turn)}</p>
              <pre class="doctor-code">{reading.example.lines.join('\n')}</pre>
              {chosen && <p>{text.gave(reading.notation[chosen - 1]!, chosen)}</p>}
            </div>
          </div>
        </>
      )}
      <div class="controls">
        {hasChoices && (
          <Select<number | undefined>
            label={text.function}
            options={[
              [undefined, text.automatic],
              ...alternatives.functions.map((one) => [one.line, placeOf(one)] as const),
            ]}
            value={corrections.line}
            onChange={(line) => onCorrect({ ...corrections, line })}
          />
        )}
        <Select<Sides | undefined>
          label={text.side}
          options={[
            [undefined, text.automatic],
            ...(['O', 'X', 'XO'] as const).map((one) => [one, text.sides[one]] as const),
          ]}
          value={corrections.sides}
          onChange={(next) => onCorrect({ ...corrections, sides: next })}
        />
        {hasChoices && (
          <Select
            label={text.marks}
            options={[
              [-1, text.automatic],
              ...pairs.map((pair, at) => [at, pair.join(', ')] as const),
            ]}
            value={pairs.findIndex((pair) => pair.join() === corrections.marks?.join())}
            onChange={(at) => onCorrect({ ...corrections, marks: pairs[at] })}
          />
        )}
      </div>
    </section>
  );
}
