// What to put in each parameter. The program's own calls decide wherever they can.
import { CELLS } from '../../engine/games/tic-tac-toe/rules.ts';
import { isHard } from '../level-words.ts';
import type { KnownValues } from './constants.ts';
import type { Dialect } from './dialects.ts';
import {
  hardestSetting,
  isPlainlyHardest,
  LEVEL_NAME,
  offersLevels,
  strongestFirst,
} from './levels.ts';

/** Code for the things that depend on the position. */
export interface Terms {
  board: string;
  /** The marks of the side to move and of the other. */
  mine: string;
  theirs: string;
  empties: string;
  /** The places of the marks, in an order in which they might be played. */
  inTurn: string;
  callback: string;
  /** Of nine things, one for each cell, those of the empty cells. */
  free: (things: string[]) => string;
  byTurn: (ifX: string, ifO: string) => string;
}

/** A constant, code that follows the position, or null to leave the program's own value. */
export type Filling = string | ((terms: Terms) => string) | null;

export interface Slot {
  name: string;
  /** The likeliest first. */
  fillings: Filling[];
  /** Nothing in the program says which is right, so a bad result may come from a wrong one. */
  isGuess?: boolean;
  /** It is a parameter that the program lets a caller leave out, and its use is not known. */
  hasDefault?: boolean;
  /** It follows the turn, though the program may only ever pass one side's. */
  mayBeOneSided?: boolean;
  /** The constants that the program itself passes for it. */
  passed?: string[] | undefined;
  /** Its value comes from a call at the top level, which may be just an example. */
  isFromDemo?: boolean;
  /** It is the position, which the program's own rules make from its moves. */
  isReplayed?: boolean;
}

export const MINE: Filling = ({ mine }) => mine;
export const THEIRS: Filling = ({ theirs }) => theirs;
export const EMPTIES: Filling = ({ empties }) => empties;
export const filled =
  (more: number): Filling =>
  ({ empties }) =>
    `${9 + more} - ${empties}`;
export const alternating = (a: string, b: string): Filling[] => [
  ({ byTurn }) => byTurn(a, b),
  ({ byTurn }) => byTurn(b, a),
];

/** Gives the code for a slot. For the other player's object, the two sides change places. */
export type Fill = (slot: Slot, isRival?: boolean) => string | null;

export function fillerOf(
  fillings: Map<Slot, Filling>,
  terms: Terms,
  marks: readonly string[],
): Fill {
  const { mine, theirs, byTurn } = terms;
  const turned: Terms = {
    ...terms,
    mine: theirs,
    theirs: mine,
    byTurn: (ifX, ifO) => byTurn(ifO, ifX),
  };
  return (slot, isRival) => {
    const filling = fillings.get(slot) ?? null;
    if (typeof filling === 'function') return filling(isRival ? turned : terms);
    // Any number might be the other mark, but a letter leaves no doubt.
    return isRival && marks.includes(filling!) && filling!.startsWith('"')
      ? marks.find((mark) => mark !== filling)!
      : filling;
  };
}

export const OTHER_SIDE =
  /hu(?:man|_|[A-Z])|^hu|opp|enemy|other|^you|user|rival|foe|person|^min|^h_|^player(?:_?(?:mark\w*|symbol|letter|sign|choice|icon|token|piece|char|team|side|1|one))?$/i;
export const MACHINE =
  /^ai|_ai|A[Ii]\b|comp|cpu|bot|machine|^me$|^c_|^max_?player|^self\.|^this\./i;
export const MARK =
  /player|mark|symbol|letter|sign|side|turn|who|colou?r|choice|piece|token|^(?:ai|me|you|human|computer|opponent|p)$|차례/i;
const FLAG =
  /^is(?:_|[A-Z]|max)|m(?:ax|in)imi[sz]|^max(?:ing|_?(?:mode|turn))?$|^(?:x|o|ai|my)_?(?:turn|is_?next)|^first/i;
/** The side of the board or the length of a line, in a program that also plays larger games. */
export const SIDE_LENGTH =
  /^_*(?:(?:board|grid|game)_?)?(?:size|dim\w*|width|height|(?:n_?|num_?)?(?:rows|col(?:umn)?s))$|^_*size_?(?:of_?)?(?:board|grid)$|^win\w*(?:len|count|size|cond|streak)|in_?a_?row|to_?win|^[nmk]$/i;
/** Each cell by its number from 0, by its row and column, or by its number from 1. */
export const freeCellsIn = ({ tuple }: Dialect): Filling[] =>
  [
    (at: number) => `${at}`,
    (at: number) => tuple([`${Math.floor(at / 3)}`, `${at % 3}`]),
    (at: number) => `${at + 1}`,
  ].map(
    (spell) =>
      ({ free }) =>
        free(CELLS.map((cell) => spell(cell - 1))),
  );

/** What a variable holds until it is given a value. */
export const UNSET = /^(?:""|null|None|undefined)$/;
export const DEPTH = /depth|ply|level|^d$|깊이/i;

export interface Evidence {
  name: string;
  /** What the program itself passes or assigns. Undefined if it never does. */
  own: KnownValues | undefined;
  /** What the search passes to itself in this place. */
  passedOn: string[];
  marks: string[];
  /** The values that it may have, if it names a level of difficulty. */
  levels: string[];
  /** It is compared with the number of cells. */
  meetsNine?: boolean;
  /** A function that scores is called for both sides, whichever the program starts it for. */
  forBothSides: boolean;
}

export const areBothMarks = (constants: string[], marks: string[]): boolean =>
  constants.length === 2 && constants.every((one) => marks.includes(one));

/** Whether the program itself passes each of the marks for it. */
export const isPassedEach = ({ passed = [] }: Slot, marks: readonly string[]): boolean =>
  marks.every((mark) => passed.includes(mark));

/** For a name that chooses among levels of difficulty. */
export function levelSlot(
  { name, own, levels, passedOn }: Evidence,
  { words }: Dialect,
): Slot | undefined {
  const setting = hardestSetting(name);
  const isSwitch = !!own?.constants.every((one) => one === words.true || one === words.false);
  // A switch that the program never throws stays as it is.
  if (setting !== undefined && isSwitch && own!.constants.length + own!.others.length > 1)
    return { name, fillings: [words[`${setting}`]] };
  const isDepth = passedOn.some((one) => /[-+] ?1$/.test(one));
  const isFixed =
    own?.others.length === 0 && own.constants.length < 2 && !offersLevels(name, levels);
  if (!LEVEL_NAME.test(name) || isDepth || isFixed) return undefined;
  const fillings = strongestFirst([...(own?.constants ?? []), ...levels]);
  if (fillings.length === 0 || fillings.some((one) => /^(?:true|false)$/i.test(one)))
    return undefined;
  // With a level that it does not know, a program may play better than at any of its own.
  if (isHard(fillings[0]!)) return { name, fillings: fillings.filter(isHard) };
  return { name, fillings: [...fillings, null], isGuess: !isPlainlyHardest(fillings) };
}

function byRole(
  { name, own, passedOn, marks }: Evidence,
  { words, tuple }: Dialect,
): Filling[] | undefined {
  const flags = [words.true, words.false];
  const constants = own?.constants ?? [];
  const anyFlag = [...alternating(words.true, words.false), ...flags];
  const anyMark =
    OTHER_SIDE.test(name) && !/^player$/i.test(name) ? [THEIRS, MINE] : [MINE, THEIRS];
  if (/^(?:alpha|alfa|a|α)$/i.test(name)) return [`-${words.infinity}`];
  if (/^(?:beta|b|β)$/i.test(name)) return [words.infinity];
  if (/memo|cache|table|seen/i.test(name)) return ['{}'];
  // It is there to be tested for a win, and no position that is asked has one.
  if (/^(?:last|prev\w*)_?(?:move|pos\w*|cell)$/i.test(name))
    return [words.null, tuple(['0', '0']), '0'];
  if (passedOn.some((one) => /- ?1$/.test(one) && one.startsWith(name))) return [EMPTIES, '9'];
  if (passedOn.some((one) => /\+ ?1$/.test(one) && one.startsWith(name))) return ['0'];
  if (DEPTH.test(name)) return /max|limit/i.test(name) ? ['9'] : ['0', EMPTIES, '9'];
  if (
    constants.some((one) => flags.includes(one)) ||
    passedOn.some((one) => /^(?:!|not )/.test(one) || flags.includes(one))
  )
    return anyFlag;
  if (constants.some((one) => marks.includes(one))) return anyMark;
  if (FLAG.test(name)) return [...anyFlag, ...anyMark];
  return MARK.test(name) ? [...anyMark, ...alternating('1', '-1'), ...anyFlag] : undefined;
}

export function parameterSlot(
  evidence: Evidence,
  dialect: Dialect,
  isOptional: boolean,
  passed: string[],
): Slot {
  const { name, own, marks, forBothSides } = evidence;
  const { words } = dialect;
  const level = levelSlot(evidence, dialect);
  if (level) return level;
  const role = byRole(evidence, dialect);
  const isSize =
    SIDE_LENGTH.test(name) || (!role && ['3', '4'].every((one) => own?.constants.includes(one)));
  if (isSize && own?.constants.includes('3')) return { name, fillings: ['3'] };
  if (isSize && own?.others.length && !own.constants.includes('9'))
    return { name, fillings: ['3', '9'] };
  const followsTurn = !!role && role.some((one) => typeof one === 'function' && one !== EMPTIES);
  const { constants = [], others = [] } = own ?? {};

  if (
    others.length > 0 &&
    others.every((text) => /\blen\(|\.length$|\.count\(/.test(text)) &&
    !followsTurn
  )
    return { name, fillings: [EMPTIES, ...constants] };
  const isSettled =
    !!own &&
    others.length === 0 &&
    (constants.some((one) => !followsTurn || !UNSET.test(one)) || passed.length === 0) &&
    !(followsTurn && (forBothSides || constants.length > 1));
  if (isSettled) {
    const areWords = constants.every((one) => one.startsWith('"'));
    if (areBothMarks(constants, marks) && (areWords || !role))
      return { name, fillings: [MINE, THEIRS, ...(areWords ? [] : strongestFirst(constants))] };
    return { name, fillings: constants.length > 0 ? strongestFirst(constants) : [null] };
  }
  if (followsTurn) {
    const mayBeOneSided = passed.some((text) => !MACHINE.test(text) && !constants.includes(text));
    return { name, fillings: [...role, ...(isOptional ? [null] : [])], mayBeOneSided };
  }
  if (!own && isOptional) return { name, fillings: [null] };
  const anything = [
    ...(SIDE_LENGTH.test(name) ? ['3'] : []),
    MINE,
    THEIRS,
    '0',
    EMPTIES,
    filled(0),
    ...alternating(words.true, words.false),
    words.true,
    words.false,
    `-${words.infinity}`,
    words.infinity,
    words.null,
  ];
  // No sound search needs to be cut short, so a limit that never bites cannot be the cause of a bad move.
  const isNoLimit = role?.length === 1 && role[0] === '9';
  if (isNoLimit && !constants.some((one) => Number(one) > 9) && others.length > 0)
    return { name, fillings: role };
  const isWindow = !!role && /inf|\{/i.test(String(role[0])) && typeof role[0] === 'string';
  return {
    name,
    fillings: [
      ...new Set([
        ...strongestFirst(constants),
        ...(isOptional && !role ? [null] : []),
        ...(role ?? anything),
      ]),
    ],
    hasDefault: isOptional && !role,
    isGuess: !role || (!!own && !isWindow),
  };
}
