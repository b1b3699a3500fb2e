import type { Mark } from '../../engine/game.ts';
import { blankCode, boardCode } from './board-form.ts';
import { DIALECTS } from './dialects.ts';
import { makingOf } from './plan.ts';
import { fillerOf, type Terms } from './slots.ts';
import { blankBoardCode, assignmentsOf, storedAs, type Way } from './adapter.ts';

/** The same call for one position, with every value written out. */
export function workedCall(way: Way, position: string, turn: Mark): string[] {
  const { language, plan, form, place, mover, marks, fixed, fillings } = way;
  const words = DIALECTS[language];
  const [mine, theirs] = (fixed ?? turn) === 'X' ? marks : [marks[1], marks[0]];
  const cells = [...position].map((mark, at) =>
    mark === '.'
      ? blankCode(form, language, String(at))
      : (mark === turn ? mine : theirs) + storedAs(way),
  );
  const literal = mover ? blankBoardCode(way) : boardCode(form, cells, language);
  const rank = (at: number): number =>
    2 * position.slice(0, at).split(position[at]!).length + Number(position[at] === 'O');
  const inTurn = [...cells.keys()]
    .filter((at) => position[at] !== '.')
    .sort((a, b) => rank(a) - rank(b));
  const moves = inTurn.flatMap(
    (at) => mover?.play(`${at}`, `${Math.floor(at / 3)}`, `${at % 3}`, cells[at]!) ?? [],
  );
  const terms: Terms = {
    board: place && !plan.objects.length ? place.path : literal,
    mine,
    theirs,
    empties: String(position.split('.').length - 1),
    inTurn: `[${inTurn.join(', ')}]`,
    callback: words.print('').replace(/\(.*/, ''),
    free: (things) => `[${things.filter((_, at) => position[at] === '.').join(', ')}]`,
    byTurn: (ifX, ifO) => ((fixed ?? turn) === 'X' ? ifX : ifO),
  };
  const fill = fillerOf(fillings, terms, marks);
  return [
    ...plan.objects.map((object) => makingOf(object, words, fill)),
    ...plan.links,
    ...(place && !mover ? [`${place.path} = ${literal}`] : moves),
    ...assignmentsOf(way, fill),
    plan.call(fill)!,
  ];
}
