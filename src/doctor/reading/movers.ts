// An object may keep more than its cells: a count, a turn, a history. The surest way to set all of that
// is to play the position's moves with the program's own method.
import type { Definition } from '../hosts/outline.ts';
import { membersOf } from './classes.ts';
import { DIALECTS } from './dialects.ts';
import type { CallPlan, Planning } from './plan.ts';
import { usageOf } from './usage.ts';

export interface Mover {
  object: string;
  /** The statement that plays a mark, given code for the cell from 0, its row, its column and the mark. */
  play: (cell: string, row: string, column: string, mark: string) => string;
}

const MOVES = /move|play|place|mark|put|insert|set_?(?:cell|square)/i;
const PLACES_NO_MARK =
  /^_*(?:get|is|can|has|check|find|un|print|draw)|valid|legal|avail|possible|undo|erase|remove|clear|reset/i;
const IS_MARK = /player|mark|symbol|letter|sign|piece|turn|value|char|token|side/i;

const [IS_ROW, IS_COLUMN] = [/^(?:row|[ryi])$/, /^(?:col|column|[cxj])$/];

export function moversOf({ graph, entry, language }: Planning, plan: CallPlan): Mover[] {
  const { tuple, record, statement } = DIALECTS[language];
  const searches = (method: Definition): boolean =>
    graph.reach([method]).some((one) => entry.search.includes(one));

  function callsOf(object: string, method: Definition): Mover[] {
    const needed = method.parameters.filter(
      ({ name, fallback }) => !fallback || IS_MARK.test(name),
    );
    const markAt = needed.findIndex(({ name }) => IS_MARK.test(name));
    // It may leave its object alone, and give a new one.
    const isCopying =
      method.returnsValue && new RegExp(`copy|clone|${method.owner}\\(`).test(method.text);
    const count = needed.length - Number(markAt >= 0);
    // As in `play({ row, column })`.
    const place = needed.find((_, at) => at !== markAt);
    const fields = (place?.keys ?? usageOf(graph, [method], place?.name ?? '').attributes).filter(
      (field) => IS_ROW.test(field) || IS_COLUMN.test(field),
    );
    const asRecord = (_: string, row: string, column: string): string[] => [
      record(fields.map((field) => [field, IS_ROW.test(field) ? row : column])),
    ];
    const spellings: ((cell: string, row: string, column: string) => string[])[] =
      count === 1
        ? [
            ...(fields.length === 2 ? [asRecord] : []),
            (cell) => [cell],
            (cell) => [`${cell} + 1`],
            (_, row, column) => [tuple([row, column])],
          ]
        : count === 2
          ? [(_, row, column) => [row, column], (_, row, column) => [`${row} + 1`, `${column} + 1`]]
          : [];
    return spellings.map((spell) => ({
      object,
      play(cell, row, column, mark) {
        const given = spell(cell, row, column);
        if (markAt >= 0) given.splice(markAt, 0, mark);
        const call = `${object}.${method.name}(${given.join(', ')})`;
        return statement(isCopying ? `${object} = ${call}` : call);
      },
    }));
  }

  return plan.objects.flatMap(({ name: object, type }) =>
    membersOf(graph, type)
      .filter(({ kind }) => kind === 'method')
      .filter((one) => MOVES.test(one.name) && !PLACES_NO_MARK.test(one.name) && !searches(one))
      .flatMap((method) => callsOf(object, method)),
  );
}
