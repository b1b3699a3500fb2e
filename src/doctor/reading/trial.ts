// Tries one way of calling on a few small positions.
import { type Mark, valueOf } from '../../engine/game.ts';
import { analyse } from '../../engine/games/tic-tac-toe/analyse.ts';
import {
  distinctNodes,
  type GameNode,
  gameTree,
} from '../../engine/games/tic-tac-toe/game-tree.ts';
import { START } from '../../engine/games/tic-tac-toe/position.ts';
import { seeded, shuffled } from '../../engine/random.ts';
import type { Called, Loaded, Plain, ProgramError } from '../hosts/host.ts';
import { STEPS_TO_PROBE, STEPS_TO_WATCH } from '../limits.ts';
import { sourcesOf, storedAs, watchingAdapter, type Way } from './adapter.ts';
import {
  type AnswerPlace,
  type Candidates,
  changesIn,
  movesIn,
  scoresIn,
} from './answer-places.ts';
import { partsOf } from './board-form.ts';

export const BOTH_SIDES = ['O', 'X'] as const;

/** How the function did for one side. */
export interface SideResult {
  calls: Called[];
  /** The shares of the positions on which it gave a legal move, a right one, and a cell that is taken. */
  legal: number;
  right: number;
  taken: number;
}

type Tally = Record<Mark, Omit<SideResult, 'calls'>>;

export interface Trial {
  way: Way;
  place: AnswerPlace | undefined;
  sides: Record<Mark, SideResult>;
  /** It left more marks on the board than its move. */
  dirty: boolean;
  /** A board with four empty cells got an answer, but took far longer than a search should. */
  isHeavy: boolean;
}

export const errorsIn = (calls: Called[]): ProgramError[] =>
  calls.flatMap((one) => ('programError' in one ? one.programError : []));

export const hangsIn = (calls: Called[]): number =>
  errorsIn(calls).filter(({ kind }) => kind === 'hang').length;

export const soundSides = ({ sides }: Trial): Mark[] =>
  BOTH_SIDES.filter((side) => sides[side].right === 1);

export const neverEnds = ({ calls }: SideResult): boolean =>
  errorsIn(calls).some(({ kind }) => kind === 'recursion' || kind === 'hang');

export const isSearching = (result: SideResult): boolean =>
  result.calls.some(({ searched }) => searched) || neverEnds(result);

const known = new Map<string, GameNode[]>();

/** Positions with two to five empty cells in which it matters what is played. To score, some are finished. */
export function probesFor(side: Mark, task: 'move' | 'score'): GameNode[] {
  if (!known.has(side + task)) {
    const all = shuffled(distinctNodes(gameTree(START)), seeded(1)).filter(
      ({ turn }) => turn === side,
    );
    const telling = all.filter(({ board, moves }) => analyse(board).keeps.length < moves.length);
    const sized = (empty: number, count: number): GameNode[] =>
      telling.filter(({ moves }) => moves.length === empty).slice(0, count);
    const small =
      side === 'X' ? [...sized(3, 7), ...sized(5, 9)] : [...sized(4, 11), ...sized(2, 5)];
    const worth = (value: number): GameNode[] =>
      all
        .filter(
          ({ score, moves }) => valueOf(score) === value && moves.length <= 5 && moves.length > 1,
        )
        .slice(0, 4);
    const finished = all
      .filter(({ moves, score }) => moves.length === 0 && score !== 0)
      .slice(0, 4);
    known.set(
      side + task,
      task === 'move' ? small : [...worth(0), ...worth(1), ...worth(-1), ...finished],
    );
  }
  return known.get(side + task)!;
}

/** The cells as the program would hand them back unchanged. */
function cellsBefore({ form: { blank }, marks, fixed }: Way, { board, turn }: GameNode): Plain[] {
  const plain = (code: string): Plain =>
    /^(?:null|None)$/.test(code)
      ? null
      : /^[A-Za-z]/.test(code) && !/^(?:true|false)$/i.test(code)
        ? { '#': 'symbol', '##': code }
        : JSON.parse(code.replace(/^[TF]/, (first) => first.toLowerCase()));
  const [mine, theirs] = (fixed ?? turn) === 'X' ? marks : [marks[1], marks[0]];
  return [...board].map((mark, at) => {
    if (mark !== '.') return plain(mark === turn ? mine : theirs);
    return typeof blank === 'string'
      ? plain(blank)
      : blank.isText
        ? String(at + blank.from)
        : at + blank.from;
  });
}

/** In a quick trial, a side that has gone wrong gets no more calls than this. Nor, in any, does one that always hangs. */
const FEWEST_CALLS = 3;

export function tryWay(
  way: Way,
  task: 'move' | 'score',
  prepare: (adapter: string) => Loaded,
  isQuick: boolean,
): Trial {
  const loaded = prepare(watchingAdapter(way));
  const tallies = new Map<string, Tally>();
  const calls: Record<Mark, Called[]> = { X: [], O: [] };
  let dirty = false;
  let isHeavy = false;

  function ask({ board, turn }: GameNode, isFirst: boolean): Called {
    if (isFirst) {
      const brief = loaded.call(board, turn, 1, STEPS_TO_WATCH);
      if (hangsIn([brief]) === 0) return brief;
      loaded.reset();
    }
    const called = loaded.call(board, turn, 1, STEPS_TO_PROBE);
    isHeavy ||= isFirst && 'value' in called;
    return called;
  }

  function candidatesIn(called: Called, node: GameNode): Candidates {
    if (!('value' in called)) return new Map();
    const sources = partsOf(called.value)
      .map(([, source]) => source)
      .slice(0, sourcesOf(way).length);
    if (task === 'score') return scoresIn(sources[0]!, node.turn);
    const before = cellsBefore(way, node);
    dirty ||=
      !storedAs(way) &&
      !way.mover &&
      (changesIn(sources[1]!, before, way.form.field)?.length ?? 0) > 1;
    return movesIn(sources, before, before[node.board.indexOf(node.turn)]!, way.form.field);
  }

  for (const side of BOTH_SIDES) {
    let isRight = true;
    for (const [count, node] of probesFor(side, task).entries()) {
      if (isQuick && count >= FEWEST_CALLS && !isRight) break;
      // To start a large program takes longer than to search a small board.
      const programError = isQuick && count > 0 ? null : loaded.reset();
      const called: Called = programError
        ? { programError, random: false, searched: false, touched: [] }
        : ask(node, isQuick && side === 'O' && count === 0);
      calls[side].push(called);
      for (const [place, answer] of candidatesIn(called, node)) {
        const legal = task === 'score' || node.moves.includes(answer + 1);
        const right =
          task === 'score'
            ? valueOf(answer) === valueOf(node.score)
            : analyse(node.board).keeps.includes(answer + 1);
        if (!tallies.has(place))
          tallies.set(place, {
            X: { legal: 0, right: 0, taken: 0 },
            O: { legal: 0, right: 0, taken: 0 },
          });
        tallies.get(place)![side].legal += Number(legal);
        tallies.get(place)![side].right += Number(right);
        tallies.get(place)![side].taken += Number(!legal && answer in [...node.board]);
      }
      isRight = [...tallies.values()].some((tally) => tally[side].right > count);
      if (isQuick && 'programError' in called) break;
      if (count + 1 >= FEWEST_CALLS && hangsIn(calls[side]) > count) break;
    }
  }

  const share = (count: number, side: Mark): number => count / calls[side].length;
  const merit = (tally: Tally): number => {
    const each = BOTH_SIDES.map((side) => share(2 * tally[side].legal + tally[side].right, side));
    return 4 * Math.max(...each) + Math.min(...each);
  };
  const [place, tally] = [...tallies].sort(([, a], [, b]) => merit(b) - merit(a))[0] ?? [];
  const resultOf = (side: Mark): SideResult => ({
    calls: calls[side],
    legal: share(tally?.[side].legal ?? 0, side),
    right: share(tally?.[side].right ?? 0, side),
    taken: share(tally?.[side].taken ?? 0, side),
  });
  return {
    way,
    place: place && JSON.parse(place),
    sides: { X: resultOf('X'), O: resultOf('O') },
    dirty,
    isHeavy,
  };
}
