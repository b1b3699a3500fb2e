// The way of calling, as the page shows it.
import { type Mark, opponent } from '../../engine/game.ts';
import { CELLS } from '../../engine/games/tic-tac-toe/rules.ts';
import type { Definition } from '../hosts/outline.ts';
import type { Sides } from './adapter.ts';
import { blankCode } from './board-form.ts';
import { type CallGraph, hasCaller, looksLikeMinimax } from './call-graph.ts';
import type { Entry } from './entries.ts';
import type { Judged } from './judge-ways.ts';
import type { MarkPair } from './marks.ts';
import { probesFor } from './trial.ts';
import { workedCall } from './worked-call.ts';

export interface NamedFunction {
  name: string;
  line: number;
}

export interface CallReading extends NamedFunction {
  /** The program's other searches, of which the verdict says nothing. */
  unjudged: NamedFunction[];
  /** Something else in the program asks it for a move. */
  hasCaller: boolean;
  stopsEarly: boolean;
  /** The marks of the side that starts and of the other. With `isFixed`: the program's own and its opponent's. */
  marks: MarkPair;
  isFixed: boolean;
  /** Null if an empty cell holds its own number. */
  blank: string | null;
  /** The program's own rules make the position, move by move, so neither marks nor a blank are given. */
  isReplayed: boolean;
  answer: 'index' | 'pair' | 'board' | 'score';
  /** Each cell as the program names it. */
  notation: string[];
  example: { board: string; lines: string[] };
}

/** What the reader can choose between. */
export interface Alternatives {
  functions: NamedFunction[];
  marks: MarkPair[];
}

function notationOf({ place, trial: { way } }: Judged): string[] {
  const { layout, keys } = way.form;
  const from =
    'from' in place
      ? place.from
      : Number((layout === 'keyed' && keys![0] !== '0') || layout === 'padded');
  const isPair =
    place.kind === 'pair' ||
    (place.kind !== 'index' && (layout === 'nested' || layout === 'tuples'));
  const isColumnFirst =
    place.kind === 'pair' && /\d\]$/.test(place.row) && place.row > place.column;
  return CELLS.map((cell) => {
    const row = Math.floor((cell - 1) / 3);
    const pair = [('isUpward' in place ? 2 - row : row) + from, ((cell - 1) % 3) + from];
    return isPair
      ? `(${(isColumnFirst ? pair.reverse() : pair).join(', ')})`
      : String(cell - 1 + from);
  });
}

const firstOf = (sides: Sides): Mark => (sides === 'X' ? 'X' : 'O');

/** A game's loop, which leads to the function that was called, is no other search. */
function searchesBeside({ searches, reach }: CallGraph, called: Definition): NamedFunction[] {
  const reached = reach([called]);
  return searches
    .filter(
      (circle) => circle.some(looksLikeMinimax) && !circle.some((one) => reached.includes(one)),
    )
    .filter((circle) => !reach(circle).includes(called))
    .flatMap((circle) => circle.find(({ name }) => name) ?? [])
    .map(({ name, line }) => ({ name, line }));
}

export function describeCall(
  judged: Judged,
  { definition, stopsEarly = false }: Entry,
  graph: CallGraph,
): CallReading {
  const { name, line } = definition;
  const {
    trial: { way },
    place,
    sides,
  } = judged;
  const { board, turn } = probesFor(
    place.kind === 'score' ? opponent(firstOf(sides)) : firstOf(sides),
    'move',
  )[0]!;
  return {
    name,
    line,
    unjudged: searchesBeside(graph, definition),
    hasCaller: hasCaller(graph, definition),
    stopsEarly,
    marks: way.fixed === 'O' ? [way.marks[1], way.marks[0]] : way.marks,
    isFixed: !!way.fixed,
    blank: typeof way.form.blank === 'string' ? blankCode(way.form, way.language) : null,
    isReplayed: way.plan.slots.some(({ isReplayed }) => isReplayed),
    answer: place.kind,
    notation: notationOf(judged),
    example: { board, lines: workedCall(way, board, turn) },
  };
}
