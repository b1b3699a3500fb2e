// What a person might type in answer to a question that is not for a move.
import { ASKS_LEVEL, isHard, isWeak, strengthOf } from '../level-words.ts';
import { type MenuChoice, hardestOf, type ChoiceKind, kindOfChoice } from './choices.ts';

const ASKS_MOVE =
  /\b(?:move|(?:'s|your) turn|position|rows?|col\w*|cell|square|spot|place|coordinat\w+|jogada|posi\w+|linha|fila|ligne|zeile|spalte|riga|casilla|feld)\b|[01]\W{1,4}(?:to )?[89]\b|위치/i;
const ASKS_SIZE =
  /size|square grid|dimension|tama[nñ]h?o|(?:how many|number of|no\.? of) (?:rows|col)|in a row|length/i;
/** How often the machine should play by lot. */
const ASKS_CHANCE = /^(?=.*(?:random|mistake)).*(?:chance|probab|percent|%)/i;
/** As in "ENTER for an empty board". */
const MAY_BE_BLANK = /\b(?:enter|return|blank) (?:for|if) /i;
const ROW_OF_BOARD = /^\W*\w? *\| *\w? *\| *\w?\W*$/;
const LAST_LINES = 12;
const MOST_ANSWERS = 4;

const linesOf = (prompt: string): string[] =>
  prompt
    // eslint-disable-next-line no-control-regex -- a terminal's colours begin with the escape character
    .replace(/\x1b\[[\d;]*\w/g, '')
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => /[\p{L}\d]/u.test(line))
    .slice(-LAST_LINES);

/** The last line with words in it. */
export const questionIn = (prompt: string): string =>
  linesOf(prompt)
    .filter((line) => /\p{L}{2}/u.test(line))
    .at(-1) ?? '';

export function asksForMove(prompt: string): boolean {
  const question = questionIn(prompt);
  return (
    ASKS_MOVE.test(question) &&
    ![ASKS_CHANCE, ASKS_LEVEL].some((other) => other.test(question)) &&
    !/ of (?:rows|col)|how many|first|second|start|y\/n|\bor\b.*\bo\b/i.test(question)
  );
}

type Offer = [answer: string, meaning: string, kind?: ChoiceKind];

/** As in "1. Easy", "(2) Hard", "1 for X, 2 for O" or "h = human". */
function numberedIn(lines: string[]): Offer[] {
  const entry =
    /(?:^|[\s([,/]|(?<!\p{L})['"])(\d|[a-z])(?:['"]?\s*[.):\]=>-]+\s*|['"]?\s+(?=for|to|if|para|pour))(\p{L}.*?|\d\W*\p{L}.*?)(?=[\s([,/'"]+(?:\d|[a-z])['"]?(?:\s*[.):\]=>-]|\s+(?:for|to|if|para|pour)\b)|$)/giu;
  return lines.flatMap((line) =>
    [...line.matchAll(entry)].map(([, answer, meaning]): Offer => [answer!, meaning!]),
  );
}

/** As in "Easy (1), Hard (2)". */
function numberedAfterIn(line: string): Offer[] {
  const entries = [...line.matchAll(/(\p{L}[\p{L} ']*?)\W*[([](\d)[)\]]/gu)];
  const isList = !/^\W*\d/.test(line) && !/\p{L}/u.test(line.replace(/.*[([]\d[)\]]/, ''));
  return isList ? entries.map(([, meaning, answer]) => [answer!, meaning!]) : [];
}

/** As in "Against the computer -- press 1", one to a line. */
const keyedAfterIn = (lines: string[]): Offer[] =>
  lines.flatMap((line): Offer[] => {
    const [, meaning, answer] =
      /^(.*\p{L}.*?)\W*\b(?:press|type|enter)\W+(\w)\W*$/iu.exec(line) ?? [];
    return answer ? [[answer, meaning!]] : [];
  });

/** As in "- easy" and "- minimax", one to a line. */
const bulletedIn = (lines: string[]): Offer[] =>
  lines.flatMap((line): Offer[] => {
    const word = /^[-*•=>]+ *(\p{L}[\p{L}\d_-]+)$/u.exec(line)?.[1];
    return word ? [[word, word]] : [];
  });

/** As in "(H)uman". */
const initialsIn = (text: string): Offer[] =>
  [...text.matchAll(/[([](\p{L})[)\]](\p{Ll}+)/gu)].map(([, first, rest]) => [
    first!,
    first! + rest!,
  ]);

/** As in "y/n", "X or O" or "'easy', 'hard'". */
function listedIn(text: string): Offer[] {
  const word = String.raw`['"[(]?[\p{L}\d]+['"\])]?`;
  const list = new RegExp(
    String.raw`${word}(?:\s*,\s*${word})*,?(?:(?:\s*[/|]\s*|\s+(?:or|ou|oder)\s+)${word})+|(?<=[([])${word}(?:\s*,\s*${word})+`,
    'giu',
  );
  const quoted = [...text.matchAll(/(?<!\p{L})['"([]([\p{L}\d]+)['")\]]/gu)].map(([, one]) => one!);
  const listed = (text.match(list)?.at(-1) ?? '').match(/[\p{L}\d]+/gu) ?? [];
  return (quoted.length > 1 ? quoted : listed)
    .filter((one) => !/^(?:or|ou|oder)$/i.test(one))
    .map((one) => [one, one]);
}

function offersIn(prompt: string): Offer[] {
  const [lines, question] = [linesOf(prompt), questionIn(prompt)];
  const ending = lines
    .slice(-3)
    .filter((line) => !ROW_OF_BOARD.test(line))
    .join(' ');
  const offers = [
    initialsIn(ending),
    /\by(?:es)?\/no?\b/i.test(question) ? listedIn(question) : [],
    numberedAfterIn(question),
    numberedIn(lines),
    keyedAfterIn(lines),
    bulletedIn(lines),
    listedIn(question),
    // Above a question for a move, a list is most often of the free cells.
    asksForMove(prompt) ? [] : listedIn(ending),
  ].find(({ length }) => length > 1);
  if (ASKS_SIZE.test(question))
    return ['3', '3x3'].slice(0, /\dx\d/.test(question) ? 2 : 1).map((one) => [one, '3×3']);
  if (/(?:number of|how many) (?:human )?(?:players|humans|people)/i.test(question))
    return [['1', `${question} 1`, 'opponent']];
  if (ASKS_CHANCE.test(question)) return [['0', `${question} 0`, 'level']];
  // As a well-known course has it.
  if (/^input command/i.test(question))
    return ['start user hard', 'start hard user'].map((one) => [one, one, 'turn']);
  if (offers) return offers;
  const top = /\d\s*(?:-|to|~|and|\.\.)\s*(\d+)/.exec(question)?.[1];
  if (ASKS_LEVEL.test(question)) return [[top ?? '9', top ?? '9']];
  const usual = /\bdefault\W+(\d+)/i.exec(question)?.[1];
  if (usual) return [[usual, usual]];
  if (MAY_BE_BLANK.test(question)) return [['', 'Enter', 'start']];
  if (!/name|nome|nombre|이름/i.test(question)) return [];
  // A certain name may call up the machine.
  const password = /(?:type|enter) ['"]?(\w+)['"]? (?:for|to)\b/i.exec(question)?.[1] ?? '';
  return kindOfChoice(password) === 'opponent'
    ? [[password, password]]
    : [['Player', 'Player', 'other']];
}

/** Whether it says what may be typed. */
export const offersAnswers = (prompt: string): boolean => offersIn(prompt).length > 0;

/** Of levels only the hardest, and no game for two people. */
export function answersTo(prompt: string): MenuChoice[] {
  const question = questionIn(prompt);
  const offers = offersIn(prompt);
  // In a language that is not read here, 3 is the size of the board, and most often the hardest level.
  const guesses = ['X', 'O', 'y', 'n', '3', '1', '2', '0', ''].map((one): Offer => [one, one]);
  function kindFor(meaning: string): ChoiceKind {
    const kind = kindOfChoice(meaning);
    if (kind === 'level' || kind === 'unwanted') return kind;
    if (isHard(question) && /^y(?:es)?$/i.test(meaning)) return 'level';
    if (kindOfChoice(question) === 'turn' || /who/i.test(question)) return 'turn';
    if (ASKS_LEVEL.test(question) && !strengthOf(meaning) && /^\d+$/.test(meaning)) return 'level';
    return kind;
  }
  const choices = [
    ...new Map((offers.length > 0 ? offers : guesses).map((one) => [one[0], one])).values(),
  ]
    .map(([type, meaning, kind = kindFor(meaning)]) => ({
      action: { type },
      label: meaning.includes(type) && meaning.length < 4 ? `${question} ${type}` : meaning,
      kind,
    }))
    .filter(({ kind }) => kind !== 'unwanted');
  const levels = choices.filter(({ kind }) => kind === 'level');
  if (levels.length === 0) return offers.length > 0 ? choices.slice(0, MOST_ANSWERS) : choices;
  // The same question may be put for each player.
  const people = choices.filter(
    ({ label }) => /\bhuman/i.test(label) && kindOfChoice(label) === 'other',
  );
  // Beside "random", a plain "computer" is the stronger.
  const plain = choices.filter(({ kind }) => kind === 'opponent');
  const isOutdone = plain.length > 0 && levels.every(({ label }) => isWeak(label));
  const machines = isOutdone ? plain : hardestOf(levels);
  return [...people.map((one) => ({ ...one, kind: 'opponent' as const })), ...machines];
}
