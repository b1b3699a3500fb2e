// The ways in which one function might be called, the best supported first.
import type { Loaded, Plain, Program } from '../hosts/host.ts';
import { STEPS_TO_PROBE } from '../limits.ts';
import { inspectingAdapter, type Way } from './adapter.ts';
import { canHold, listsOrArrays, NUMPY, withContainer } from './arrays.ts';
import { type BoardForm, formsRead } from './board-form.ts';
import { DIALECTS } from './dialects.ts';
import { guessedForms, type MarkPair, type Symbols } from './marks.ts';
import { moversOf } from './movers.ts';
import { planCall, type Planning } from './plan.ts';
import { MACHINE, type Slot } from './slots.ts';
import { type BoardPlace, type Inspect, surveyProgram } from './survey.ts';

/** Every pick of one index below each size, in order of their sum. */
function* picks(sizes: number[]): Generator<number[]> {
  function* summingTo(sum: number, at: number): Generator<number[]> {
    if (at === sizes.length) return yield [];
    const rest = sizes.slice(at + 1).reduce((total, size) => total + size - 1, 0);
    for (let index = Math.min(sum, sizes[at]! - 1); index >= Math.max(0, sum - rest); index -= 1)
      for (const others of summingTo(sum - index, at + 1)) yield [index, ...others];
  }
  const most = sizes.reduce((total, size) => total + size - 1, 0);
  for (let sum = 0; sum <= most; sum += 1) yield* summingTo(sum, 0);
}

interface Given {
  planning: Planning;
  program: Program;
  prepare: (adapter: string) => Loaded;
  symbols: Symbols;
  /** The likeliest, with which the program is looked at. */
  marks: MarkPair;
}

const mayBeBlank = (mark: string, { blank }: BoardForm): boolean =>
  typeof blank === 'string' ? mark === blank : (blank.isText ? /^"\d"$/ : /^\d$/).test(mark);

/** Arguments to try before an object is given up as one that cannot be made. */
const TRIES_TO_MAKE = 30;

interface Ways {
  waysWith: (pairs: MarkPair[]) => Iterable<Way>;
  playedWith: (pairs: MarkPair[]) => Iterable<Way>;
  missing: string | undefined;
}

export function waysToCall(given: Given, plan = planCall(given.planning)): Ways {
  const { planning, program, prepare, symbols, marks: likeliest } = given;
  const { graph, entry, language } = planning;
  const filled = (slots: Slot[], pick: number[]): Way['fillings'] =>
    new Map(slots.map((slot, at) => [slot, slot.fillings[pick[at]!] ?? null]));
  const bare: Way = {
    language,
    plan: { ...plan, objects: [], links: [] },
    form: { layout: 'flat', blank: '0' },
    place: undefined,
    marks: likeliest,
    fillings: filled(
      plan.slots,
      plan.slots.map(() => 0),
    ),
    variables: [],
    outputs: [],
  };

  /** Whether the last look at the program met a use of numpy that is not modelled. */
  let isRefused = false;
  function inspect(way: Way, expression: string): Plain | undefined {
    const loaded = prepare(inspectingAdapter(way, expression));
    const called = loaded.reset() ? undefined : loaded.call('.........', 'X', 0, STEPS_TO_PROBE);
    isRefused = !!called?.touched.includes(NUMPY);
    return called && 'value' in called ? called.value : undefined;
  }

  const reach = graph.reach([entry.definition]);
  // The boards that the program makes for itself show the form that it expects.
  const inspectBare: Inspect = (expression) => inspect(bare, expression);
  const own = program.outline.boards.flatMap((text) =>
    withContainer(formsRead(inspectBare(text), language, reach), text, inspectBare, language),
  );
  // A board may be kept in rows, and be searched as one list.
  own.push(
    ...own.flatMap((form) =>
      form.fields && form.layout === 'nested' ? { ...form, layout: 'flat' as const } : [],
    ),
  );
  const isMentioned = ({ blank }: BoardForm): number =>
    Number(typeof blank === 'string') + Number(symbols.inSearch.includes(blank as string));
  // Another blank might switch off a faulty rule such as `board[4] === null`, and so seem to play better.
  const known = own.filter((form) => isMentioned(form) === 2 && !/^-?\d/.test(`${form.blank}`));
  const mayBe = (form: BoardForm): boolean =>
    known.length === 0 ||
    known.some(({ blank }) => blank === form.blank) ||
    (isMentioned(form) !== 1 && form.blank !== 'undefined');
  const guessed = guessedForms(symbols, reach, language);
  own.sort((a, b) => isMentioned(b) - isMentioned(a));
  const sorted = language === 'python' ? listsOrArrays(own, guessed, reach) : [...own, ...guessed];
  const forms = [
    ...new Map(
      sorted
        .filter(mayBe)
        .map((form) => [JSON.stringify([form.layout, form.blank, form.field, form.dtype]), form]),
    ).values(),
  ];

  function wayToMake(): Way | undefined {
    let tries = 0;
    for (const [form, ...pick] of picks([
      forms.length,
      ...plan.slots.map(({ fillings }) => fillings.length),
    ])) {
      const way = { ...bare, plan, form: forms[form!]!, fillings: filled(plan.slots, pick) };
      if (inspect(way, '0') === 0) return way;
      if ((tries += 1) > TRIES_TO_MAKE) break;
    }
    return undefined;
  }
  let whole = wayToMake();
  // A constructor may set out the board, and only then fail for want of a picture.
  if (!whole && !isRefused && DIALECTS[language].makePartly) {
    for (const object of plan.objects) object.waits = !!object.given;
    whole = wayToMake();
  }
  const made = whole;
  // The object that searches may be given others, such as a screen, that its search does without.
  const lean = !made && !isRefused && planCall(planning, 1);
  if (lean && lean.objects.length < plan.objects.length) return waysToCall(given, lean);
  if (!made)
    return {
      waysWith: () => [],
      playedWith: () => [],
      missing: isRefused ? NUMPY : surveyProgram(planning, bare.plan, inspectBare).missing,
    };
  const { places, variables, outputs, missing } = surveyProgram(planning, plan, (expression) =>
    inspect(made, expression),
  );

  // The form with which the objects could be made goes first.
  forms.sort((a, b) => Number(b === made.form) - Number(a === made.form));
  const homes = (place: BoardPlace | undefined): Pick<Way, 'place' | 'form'>[] =>
    (place?.form ? [place.form] : forms).map((form) => ({ place, form }));
  const kept = places.slice(0, 3).map(homes);
  // A board that is passed in may still have to be the one that the program keeps.
  const lists = plan.takesBoard ? [...kept.slice(0, 1), homes(undefined), ...kept.slice(1)] : kept;
  const boards = lists
    .flatMap((list, row) => list.map((home, column) => ({ home, rank: row + column })))
    .sort((a, b) => a.rank - b.rank)
    .map(({ home }) => home);
  const slots = [...plan.slots, ...variables];
  // The move may show on a board other than the one that was filled.
  outputs.push(...new Set(places.slice(0, 3).flatMap(({ path, form }) => (form ? path : []))));

  function* waysWith(pairs: MarkPair[]): Generator<Way> {
    if (boards.length === 0) return;
    for (const [pair, board, ...pick] of picks([
      pairs.length,
      boards.length,
      ...slots.map(({ fillings }) => fillings.length),
    ])) {
      const [marks, home] = [pairs[pair!]!, boards[board!]!];
      if (marks.every((mark) => canHold(home.form, mark) && !mayBeBlank(mark, home.form)))
        yield { language, plan, ...home, marks, fillings: filled(slots, pick), variables, outputs };
    }
  }

  function* playedWith(pairs: MarkPair[]): Generator<Way> {
    const movers = moversOf(planning, plan);
    if (movers.length === 0) return;
    // An object's own moves set its fields, other than those that name the machine's side.
    const isSetByMoves = ({ name }: Slot): boolean =>
      movers.some(({ object }) => name.startsWith(`${object}.`)) &&
      !MACHINE.test(name.replace(/.*\./, ''));
    const unset = variables.filter((slot) => !isSetByMoves(slot));
    const open = [...plan.slots, ...unset];
    const sizes = [pairs.length, movers.length, ...open.map(({ fillings }) => fillings.length)];
    for (const [pair, at, ...pick] of picks(sizes)) {
      const mover = movers[at!]!;
      const place = places.find(({ path, form }) => form && path.startsWith(`${mover.object}.`));
      const [form, marks, fillings] = [
        place?.form ?? made!.form,
        pairs[pair!]!,
        filled(open, pick),
      ];
      yield { language, plan, form, place, mover, marks, fillings, variables: unset, outputs };
    }
  }
  return { waysWith, playedWith, missing };
}
