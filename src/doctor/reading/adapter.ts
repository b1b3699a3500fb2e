// Writes a way of calling a program as code.
import type { Mark } from '../../engine/game.ts';
import { CELLS } from '../../engine/games/tic-tac-toe/rules.ts';
import type { CodeLanguage } from '../../runtime/code-language.ts';
import type { AnswerPlace } from './answer-places.ts';
import {
  blankCode,
  boardCode,
  type BoardForm,
  boardFrom,
  canChange,
  cellCode,
} from './board-form.ts';
import { DIALECTS } from './dialects.ts';
import type { MarkPair } from './marks.ts';
import type { Mover } from './movers.ts';
import { type CallPlan, makingOf } from './plan.ts';
import { type Fill, type Filling, fillerOf, type Slot, type Terms } from './slots.ts';
import type { BoardPlace } from './survey.ts';

export type Sides = 'X' | 'O' | 'XO';

/** One way to call a function. */
export interface Way {
  language: CodeLanguage;
  plan: CallPlan;
  form: BoardForm;
  place: BoardPlace | undefined;
  /** The position is played move by move, and not put into its place. */
  mover?: Mover | undefined;
  marks: MarkPair;
  /** The program always has this side's mark, whichever side is to move. */
  fixed?: Mark | undefined;
  fillings: Map<Slot, Filling>;
  variables: Slot[];
  outputs: string[];
}

/** Where the blank is plain and the marks are members of an enumeration, the board holds their values. */
export const storedAs = ({ marks: [mark], form: { blank } }: Way): string =>
  /^[A-Za-z]\w*\./.test(mark) && /^["\d]/.test(String(blank)) ? '.value' : '';

export const blankBoardCode = ({ form, language }: Way): string =>
  boardCode(
    form,
    CELLS.map((cell) => blankCode(form, language, String(cell - 1))),
    language,
  );

/** The assignments to the variables and fields that the search reads. */
export function assignmentsOf({ plan, variables }: Way, fill: Fill): string[] {
  const { name: rival, rivalOf } = plan.objects.find((made) => made.rivalOf) ?? {};
  return variables
    .filter((slot) => fill(slot) !== null)
    .flatMap((slot) => [
      `${slot.name} = ${fill(slot)}`,
      ...(slot.name.startsWith(`${rivalOf}.`)
        ? [`${slot.name.replace(rivalOf!, rival!)} = ${fill(slot, true)}`]
        : []),
    ]);
}

/** The lines up to the call, the call, and the code for each thing that may hold its answer. */
function bodyOf(way: Way): { lines: string[]; call: string; sources: string[] } {
  const { language, plan, form, place, mover, marks, fixed, fillings, outputs } = way;
  const words = DIALECTS[language];
  const [text, turn, mine, theirs, cells, own, handed] = [
    'text',
    'turn',
    'mine',
    'theirs',
    'cells',
    'board',
    'handed',
  ].map(plan.fresh) as [string, string, string, string, string, string, string];
  const byTurn = (ifX: string, ifO: string): string =>
    fixed ? (fixed === 'X' ? ifX : ifO) : words.choose(words.equal(turn, '"X"'), ifX, ifO);
  const isInPlace = !!place?.form && canChange(form);
  const isInObject = plan.objects.some(({ name }) => place?.path.startsWith(name));
  const board = isInPlace && !isInObject ? place.path : own;
  const terms: Terms = {
    board,
    mine,
    theirs,
    empties: words.count(text),
    inTurn: words.inTurn(text),
    callback: words.collect(handed),
    free: (things) => words.free(`[${things.join(', ')}]`, text),
    byTurn,
  };
  // A constructor is given a board of its own, but the call needs the very one that the object keeps.
  const fill = fillerOf(fillings, terms, marks);
  const fillLater =
    place && (mover || isInPlace)
      ? fillerOf(fillings, { ...terms, board: place.path }, marks)
      : fill;

  const cell = words.choose(
    words.equal('c', '"."'),
    blankCode(form, language),
    words.choose(words.equal('c', turn), mine + storedAs(way), theirs + storedAs(way)),
  );
  const mark = words.choose(words.equal('c', turn), mine, theirs);
  const moves = mover
    ? words.eachMark(terms.inTurn, text, mover.play('i', words.third, 'i % 3', mark))
    : [];
  // The moves come before any object that is given their board, unless they need a field that is linked.
  const movesLast = plan.links.some((link) => link.startsWith(`${mover?.object}.`));
  const made = [
    ...plan.objects.flatMap((object) => {
      const { name, type, given, isShared, waits } = object;
      const making = makingOf(object, words, fill);
      return [
        ...((waits && words.makePartly?.(name, type, given!(fill)!)) || [
          isShared ? words.statement(making) : words.variable(making),
        ]),
        ...(name === mover?.object && !movesLast ? moves : []),
      ];
    }),
    ...plan.links.map(words.statement),
    ...(movesLast ? moves : []),
  ];
  const call = plan.call(fillLater)!;
  const hasCallback = call.includes(terms.callback);
  const placing =
    !place || mover
      ? []
      : isInPlace
        ? [words.each(cells, 'c', `${cellCode(form, place.path, language)} = c`)]
        : [words.statement(`${place.path} = ${own}`)];
  const lines = [
    words.bind(
      `${mine}, ${theirs}`,
      byTurn(words.tuple([...marks]), words.tuple([marks[1], marks[0]])),
    ),
    words.bind(cells, words.map(text, 'c', cell)),
    ...(board === own && (plan.takesBoard || !isInPlace)
      ? [words.bind(own, mover ? blankBoardCode(way) : boardFrom(form, cells, language))]
      : []),
    ...(hasCallback ? [words.bind(handed, '[]')] : []),
    ...(isInObject ? [...made, ...placing] : [...placing, ...made]),
    ...assignmentsOf(way, fillLater).map(words.statement),
  ];
  const boards = mover
    ? [place?.path ?? cells]
    : [...new Set([place?.path ?? own, ...(plan.takesBoard ? [board] : [])])];
  return {
    lines,
    call,
    sources: [
      ...new Set([plan.fresh('result'), ...boards, ...(hasCallback ? [handed] : []), ...outputs]),
    ],
  };
}

export const sourcesOf = (way: Way): string[] => bodyOf(way).sources;

function defined(way: Way, task: 'move' | 'score', body: string[]): string {
  const words = DIALECTS[way.language];
  const assigned = [
    ...way.variables.flatMap((slot) => (way.fillings.get(slot) === null ? [] : slot.name)),
    way.place?.path ?? '',
    ...way.plan.objects.flatMap(({ name, isShared }) => (isShared ? name : [])),
  ];
  const shared = [...new Set(assigned.filter((name) => /^[\p{L}\d_]+$/u.test(name)))];
  return words
    .define(words.name(task), ['text', 'turn'].map(way.plan.fresh), body, shared)
    .join('\n');
}

/** An adapter that gives the value of an expression, once the objects are made. */
export function inspectingAdapter(way: Way, expression: string): string {
  return defined(way, 'move', [...bodyOf(way).lines, `return ${expression}`]);
}

/** An adapter that gives everything in which the answer might be. */
export function watchingAdapter(way: Way): string {
  const { lines, call, sources } = bodyOf(way);
  const { bind, ifDefined } = DIALECTS[way.language];
  const watched = sources.map((source) =>
    way.outputs.includes(source) && /^\w+$/.test(source) ? ifDefined(source) : source,
  );
  return defined(way, 'move', [
    ...lines,
    bind(sources[0]!, call),
    `return [${watched.join(', ')}]`,
  ]);
}

function answerLines(way: Way, outcome: AnswerPlace, source: string): string[] {
  const { language, plan, form } = way;
  const words = DIALECTS[language];
  const at = (path: string): string => words.part(source, path);
  const returning = (value: string): string => words.statement(`return ${value}`);
  if (outcome.kind === 'score') {
    const turn = words.equal(plan.fresh('turn'), outcome.forSide === 'mover' ? '"X"' : '"O"');
    const score = at(outcome.path);
    return [
      returning(
        outcome.forSide === 'X'
          ? score
          : outcome.forSide === 'O'
            ? `-${score}`
            : words.choose(turn, score, `-${score}`),
      ),
    ];
  }
  if (outcome.kind === 'index') {
    const index = outcome.isText ? words.number(at(outcome.path)) : at(outcome.path);
    return [returning(outcome.from ? `${index} - 1` : index)];
  }
  if (outcome.kind === 'pair') {
    const [row, column] = [outcome.row, outcome.column].map((path) =>
      outcome.from ? `(${at(path)} - 1)` : at(path),
    );
    return [returning(`3 * ${outcome.isUpward ? `(2 - ${row})` : row} + ${column}`)];
  }
  const [cells, after, changed] = ['cells', 'after', 'changed'].map(plan.fresh) as [
    string,
    string,
    string,
  ];
  return [
    words.bind(after, words.map(cells, 'c', cellCode(form, source + outcome.path, language))),
    words.bind(changed, words.differences(after, cells)),
    returning(words.choose(words.equal(words.length(changed), '1'), `${changed}[0]`, changed)),
  ];
}

/** The line by which an adapter asks for its function to be stopped once it has searched. */
export const STOPS_EARLY = /doctor_?stops = true/i;

/** The adapter that the reader sees. */
export function finalAdapter(way: Way, outcome: AnswerPlace, sides: Sides): string {
  const words = DIALECTS[way.language];
  const { lines, call, sources } = bodyOf(way);
  const calling = outcome.source === 0 ? words.bind(sources[0]!, call) : words.statement(call);
  const body = [...lines, calling, ...answerLines(way, outcome, sources[outcome.source]!)];
  return [
    words.bind(words.name('sides'), `"${sides}"`),
    ...(way.plan.stopsEarly ? [words.bind(words.name('stops'), words.words.true)] : []),
    defined(way, outcome.kind === 'score' ? 'score' : 'move', body),
  ].join('\n');
}

/** For the reader to fill in, when nothing could be learned. */
export function blankAdapter(language: CodeLanguage): string {
  const { bind, name, define, statement } = DIALECTS[language];
  return [
    bind(name('sides'), '"XO"'),
    ...define(name('move'), ['text', 'turn'], [statement('return -1')], []),
  ].join('\n');
}
