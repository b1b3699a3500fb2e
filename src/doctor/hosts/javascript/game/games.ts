import type { RunnableGame, Round } from '../../game.ts';
import { type Definition, keepsTable, type Outline } from '../../outline.ts';
import { playRound, type Start } from './play-round.ts';
import type { Notes } from './shortcuts.ts';
import { startsOf } from './starts.ts';

/** A search shorter than this is not worth a note. */
const LONG = 100_000;

function gameOf(getStart: () => Start, mayShorten: boolean): RunnableGame {
  const noted = new Map<string, Notes>();
  const keyOf = ({ actions, seed }: Round, done: number): string =>
    JSON.stringify([seed, actions.slice(0, done)]);

  return (round) => {
    const start = getStart();
    const notesFor = (done: number): Notes | undefined => noted.get(keyOf(round, done));
    const { scene, notes, spent } = playRound(start, round, notesFor);
    if (mayShorten && spent > LONG && !round.untilSearch && !scene!.programError) {
      noted.set(keyOf(round, round.actions.length), notes);
      // The notes are kept only if the game looks just the same with them.
      mayShorten =
        JSON.stringify(playRound(start, round, notesFor).scene) === JSON.stringify(scene);
      if (!mayShorten) noted.clear();
    }
    return scene!;
  };
}

export function gamesOf(
  source: string,
  { definitions }: Outline,
  searches: Definition[],
): RunnableGame[] {
  // A table that is filled on the way would stay empty if the search were left out.
  const mayShorten = !keepsTable(searches);
  return startsOf(source, definitions, searches).map(({ file, getStart }) =>
    Object.assign(gameOf(getStart, mayShorten), { file }),
  );
}
