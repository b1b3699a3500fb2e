// What to put in the variables and fields that a search reads.
import { COUNTS_DOWN, COUNTS_UP } from '../hosts/outline.ts';
import type { Dialect } from './dialects.ts';
import { RIVAL } from './late-objects.ts';
import { offersLevels, strongestFirst } from './levels.ts';
import {
  alternating,
  areBothMarks,
  EMPTIES,
  filled,
  type Evidence,
  levelSlot,
  MACHINE,
  MARK,
  MINE,
  OTHER_SIDE,
  SIDE_LENGTH,
  type Slot,
  THEIRS,
} from './slots.ts';

const COUNTER =
  /move|turn|count|fill|depth|left|remain|step|round|empty|free|vacant|mark|level|diff/i;
const IS_MADE = /^[[{]|^new /;

/**
 * A variable or field that the search reads and the program changes, such as a mark that is chosen
 * when a game starts, or a count of moves. `now` is its value after loading, if it has a simple one.
 */
export function variableSlot(
  evidence: Evidence,
  dialect: Dialect,
  now: string | undefined,
): Slot | null {
  const { words } = dialect;
  const { name, own, marks } = evidence;
  const { constants, others } = own!;
  const isUnset = now === undefined || [words.null, 'undefined', '""'].includes(now);
  const isFixed = others.length === 0 && constants.every((one) => one === now);
  if (isFixed && !offersLevels(name, evidence.levels)) return null;
  const values = [...constants, ...(now ? [now] : [])];
  if (/winner|result|best|score|won|over|last|prev/i.test(name)) return null;
  // It is a list or an object, or else only shares its name with one.
  if (others.some((text) => IS_MADE.test(text)) && !constants.some((one) => marks.includes(one)))
    return null;
  if (SIDE_LENGTH.test(name) && values.includes('3'))
    return now === '3' ? null : { name, fillings: ['3'] };
  const level = levelSlot(evidence, dialect);
  if (level) return level;
  if (now === '9' && others.includes(COUNTS_DOWN)) return { name, fillings: [EMPTIES, null] };
  if (now === '0' && others.includes(COUNTS_UP) && evidence.meetsNine)
    return { name, fillings: [filled(0), null] };

  const named = MARK.test(name) || OTHER_SIDE.test(name) || MACHINE.test(name);
  const ownMarks = constants.filter((one) => marks.includes(one));
  const isMark =
    values.some((one) => marks.includes(one) && (named || one.startsWith('"'))) ||
    (isUnset && named) ||
    (name === 'id' && areBothMarks(constants, marks));
  // As in `self.player = 1 - self.player`, which counts the sides whatever their marks are.
  if (
    /^[01]$/.test(now ?? '') &&
    others.some((text) => /^1 ?- ?[\w.]+$/.test(text) && text.endsWith(name))
  )
    return { name, fillings: [...alternating('0', '1'), MINE, THEIRS, null], isGuess: true };
  if (isMark && others.length === 0 && ownMarks.length === 1) return { name, fillings: ownMarks };
  if (isMark)
    return {
      name,
      fillings: [...(OTHER_SIDE.test(name) ? [THEIRS, MINE] : [MINE, THEIRS]), null],
      // The turn passes to the person too, so that it takes both marks says nothing of the machine's.
      mayBeOneSided: (!isUnset && ownMarks.length < 2) || /turn|current/i.test(name),
    };
  if (values.some((one) => [words.true, words.false].includes(one)))
    return {
      name,
      fillings: [null, words.true, words.false, ...alternating(words.true, words.false)],
    };
  if (/^\d+$/.test(now ?? '') && others.length > 0 && COUNTER.test(name))
    return { name, fillings: [null, filled(0), EMPTIES, filled(1), '9'], isGuess: true };
  const strongest = strongestFirst(constants.filter((one) => one !== words.null));
  if (isUnset)
    return {
      name,
      fillings: [...strongest, null, '9'],
      isGuess: strongest.length === 0 && COUNTER.test(name),
    };
  return others.length === 0 ? { name, fillings: strongest } : null;
}

/** A variable that the search reads, and that gets its value only when a game starts, such as a table of scores. */
export function lateSlot({ name, own }: Evidence): Slot {
  const { constants, others } = own!;
  const written = others.filter((text) => IS_MADE.test(text));
  const isIdle = others.length === 0 || /winner|result|won|over|last|prev/i.test(name);
  return written.length === 1 && others.length === 1
    ? { name, fillings: [...written, null] }
    : { name, fillings: [null, ...written, ...constants], isGuess: !isIdle };
}

/** Of two marks whose names do not tell them apart, such as `p1` and `p2`, or `player` and `opponent`, just one is the machine's. */
export function asRivals(variables: Slot[]): Slot[] {
  const lastWord = ({ name }: Slot): string => name.replace(/.*\./, '');
  const [own, others] = [MINE, THEIRS].map((side) =>
    variables.filter(
      (slot) => slot.fillings[0] === side && !/turn|cur|active|next|mov/i.test(lastWord(slot)),
    ),
  ) as [Slot[], Slot[]];
  const isMachine = (slot: Slot): boolean =>
    MACHINE.test(slot.name) || MACHINE.test(lastWord(slot));
  const areUntold = own.length === 2 && !variables.some(({ fillings }) => fillings[0] === THEIRS);
  const changed = [
    ...(areUntold ? own.filter((slot) => !isMachine(slot)).slice(0, 1) : []),
    ...(others.some((slot) => RIVAL.test(lastWord(slot)))
      ? others.filter((slot) => lastWord(slot) === 'player')
      : []),
  ];
  return variables.map((given) => {
    // That `marker` takes both marks says nothing of the machine's, if each player has one.
    const hasNamesake = variables.some((one) => one !== given && lastWord(one) === lastWord(given));
    const slot =
      hasNamesake && given.fillings.includes(MINE) ? { ...given, mayBeOneSided: true } : given;
    const [first, second, ...rest] = slot.fillings;
    return changed.includes(given) ? { ...slot, fillings: [second!, first!, ...rest] } : slot;
  });
}
