// Where, in all that a call leaves behind, its move or its score is.
import { forMark, type Mark } from '../../engine/game.ts';
import type { Plain } from '../hosts/host.ts';
import { nineCellsOf, partsOf } from './board-form.ts';

/** `source` counts through the result, the board after the call, and the variables that were watched. */
export type AnswerPlace = { source: number } & (
  | { kind: 'index'; path: string; from: number; isText: boolean }
  | { kind: 'pair'; row: string; column: string; from: number; isUpward?: true }
  | { kind: 'board'; path: string }
  | { kind: 'score'; path: string; forSide: Mark | 'mover' | 'moved' }
);

/** Where a move is looked for, if none has been seen. */
export const RETURNED: AnswerPlace = { source: 0, kind: 'index', path: '', from: 0, isText: false };

/** For each place, as JSON: the cell from 0 that it would mean, or the score for X. */
export type Candidates = Map<string, number>;

const DEEPEST = 2;
const IS_SCORE = /score|val|eval|util|point/i;

function everyPart(value: Plain, path = '', depth = 0): [path: string, value: Plain][] {
  const inner = depth < DEEPEST && !nineCellsOf(value) ? partsOf(value) : [];
  return [
    [path, value],
    ...inner.flatMap(([access, part]) => everyPart(part, path + access, depth + 1)),
  ];
}

const marksOn = (value: Plain, field: string): Plain[] | undefined =>
  nineCellsOf(value)?.cells.map((cell) => (field ? (Object(cell)[field] as Plain) : cell));

/** The cells that differ from `before`, if `value` is a board. */
export function changesIn(value: Plain, before: Plain[], field = ''): number[] | undefined {
  return marksOn(value, field)?.flatMap((cell, at) =>
    JSON.stringify(cell) === JSON.stringify(before[at]) ? [] : at,
  );
}

export function movesIn(sources: Plain[], before: Plain[], mine: Plain, field = ''): Candidates {
  const found: Candidates = new Map();
  const add = (place: AnswerPlace, cell: number): unknown => found.set(JSON.stringify(place), cell);
  for (const [source, whole] of sources.entries())
    for (const [path, value] of everyPart(whole)) {
      const changes = changesIn(value, before, field);
      const placed = changes?.length === 1 && marksOn(value, field)![changes[0]!];
      if (changes && JSON.stringify(placed) === JSON.stringify(mine))
        add({ source, kind: 'board', path }, changes[0]!);
      if (changes) continue;
      // A program may give a number on one board, and a digit on another.
      const spellings = Number.isInteger(value)
        ? [false, true]
        : typeof value === 'string' && /^\d$/.test(value)
          ? [true]
          : [];
      const numbers = partsOf(value).filter(
        ([access, part]) => Number.isInteger(part) && !IS_SCORE.test(access),
      );
      for (const from of [0, 1]) {
        for (const isText of /(?:score|eval|util)\W*$/i.test(path) ? [] : spellings)
          add({ source, kind: 'index', path, from, isText }, Number(value) - from);
        for (const [at, first] of numbers.slice(0, 3).entries())
          for (const [[row, r], [column, c]] of numbers[at + 1]
            ? ([
                [first, numbers[at + 1]!],
                [numbers[at + 1]!, first],
              ] as const)
            : [])
            if ([r, c].every((one) => Number(one) >= from && Number(one) < 3 + from)) {
              const [down, across] = [Number(r) - from, Number(c) - from];
              const pair = {
                source,
                kind: 'pair',
                row: path + row,
                column: path + column,
                from,
              } as const;
              add(pair, 3 * down + across);
              // As x and y on a graph.
              if (row !== first[0]) add({ ...pair, isUpward: true }, 3 * (2 - down) + across);
            }
      }
    }
  return found;
}

export function scoresIn(result: Plain, turn: Mark): Candidates {
  const found: Candidates = new Map();
  for (const [path, value] of everyPart(result)) {
    if (typeof value !== 'number') continue;
    const forX = {
      X: value,
      O: 0 - value,
      mover: forMark(value, turn),
      moved: 0 - forMark(value, turn),
    };
    for (const [forSide, score] of Object.entries(forX))
      found.set(JSON.stringify({ source: 0, kind: 'score', path, forSide }), score);
  }
  return found;
}
