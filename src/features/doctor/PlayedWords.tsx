import type { JSX } from 'preact';
import type { GamesPlayed } from '../../doctor/playing/play-own-game.ts';
import type { Lang } from '../../i18n/lang.ts';
import { gameWords } from './game-text.ts';

/** What the doctor did in the program's own game, so that a reader can do the same. */
export function PlayedWords({ lang, played }: { lang: Lang; played: GamesPlayed }): JSX.Element {
  const text = gameWords[lang];
  const { keys, openings } = played;
  const hasMenus = openings.some(({ choices, isRematch }) => choices.length > 0 || isRematch);
  return (
    <>
      <p>
        {text.how} {keys ? text.typed(...keys) : text.clicked} {hasMenus && text.chose}
      </p>
      {hasMenus && (
        <ul>
          {openings.map((way) => (
            <li>{text.choices(way)}</li>
          ))}
        </ul>
      )}
    </>
  );
}
