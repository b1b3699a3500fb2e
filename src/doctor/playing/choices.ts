// What the words on a button, or in a menu, offer.
import type { Control, GameScene, PlayerAction } from '../hosts/game.ts';
import { ASKS_LEVEL, strengthOf } from '../level-words.ts';

export type ChoiceKind =
  'opponent' | 'size' | 'level' | 'mark' | 'turn' | 'start' | 'other' | 'unwanted';

export interface MenuChoice {
  action: PlayerAction;
  label: string;
  kind: ChoiceKind;
  /** It may count only from the next game, and none could be started after it. */
  mayNotHold?: true;
}

const MACHINE = String.raw`(?:\ba\.?i\b|\bia\b|\bki\b|comput|\bcomp\b|\bcpu\b|bot\b|\bpc\b|machine|m[aá]quina|ordinateur|ordenador|agent|компьютер|电脑|人机|컴퓨터|인공지능|🤖)`;
const PERSON = String.raw`(?:human\w*|player|person|user|jogador|jugador|joueur|you|\bp\d?\b)`;
const AGAINST = String.raw`[\w ]{0,6}\W*(?:vs?|x|versus|against|contra|contre)\b\W*`;
const pattern = (...parts: string[]): RegExp => new RegExp(parts.join('|'), 'i');

/** With no words of its own, it most often sets how well the machine plays. */
const SLIDER = /slider|(?<!o)range/i;

const KINDS: [ChoiceKind, RegExp][] = [
  [
    'unwanted',
    pattern(
      `^(?!.*${MACHINE}).*(?:${PERSON}${AGAINST}${PERSON}|(?:two|2|multi|dois|dos|deux)\\W*${PERSON}|friend|amigo|(?:vs\\W*|against |with )(?:an? |another )?${PERSON})`,
      // A robot's face may be only the button's icon.
      `(?!🤖)${MACHINE}${AGAINST}${MACHINE}|🤖${AGAINST}🤖`,
      String.raw`\b(?:pvp|online|quit|exit|sair|salir|undo|redo|hint|help|about|rules|sound|music|mute|volume|theme|dark(?= mode|$)|github|share|log ?in|sign|simulat\w+|train\w*|ultimate|history)\b|(?:go|move) back|\b(?:go|jump) to (?:move|game start)|^\W*back\b`,
      String.raw`\b([4-9]|\d\d) ?[x×] ?\1\b|2인|종료`,
    ),
  ],
  ['size', /\b3 ?[x×] ?3\b/],
  [
    'turn',
    pattern(
      String.raw`first|second|\b(?:1st|2nd)\b|primeir|primer|segund|premier|começa|comienza|empieza|commence|beginnt|先手|后手|後手|선공|후공|먼저`,
      String.raw`(?:${MACHINE}\w*|${PERSON}|\bi|\bme)\W+(?:to |will )?(?:start|begin|go|move)`,
      String.raw`start\w*\W+(?:with\W+)?(?:${MACHINE}|${PERSON})`,
    ),
  ],
  [
    'mark',
    /(?:^|[^\p{L}\d'])[xo](?:$|[^\p{L}\d])|cross|nought|circle|fa.(?:times|xmark)|[×✕✖❌⭕◯○]/iu,
  ],
  [
    'opponent',
    pattern(MACHINE, String.raw`single|solo\b|(?:one|1|um|un)\W*${PERSON}|\bpv[ecab]|\b1p\b|1인`),
  ],
  [
    'start',
    /start|\bplay\b|new ?game|begin|reset|replay|\bgo\b|\bok\b|continue|submit|confirm|apply|next|jogar|jugar|jouer|inici|come[cç]ar|comenzar|empezar|spiel|gioca|开始|開始|начать|игра|시작/i,
  ],
];

/** Whether a label says what a click will do, rather than how things stand. */
export const isOrder = (label: string): boolean =>
  /switch|change|activa(?:te|r)|\b(?:turn|enable|disable|set|make|go)\b/i.test(label);

export const startsAgain = (label: string): boolean =>
  /reset|restart|replay|again|reinici/i.test(label);

export const isPerson = (label: string): boolean =>
  pattern(String.raw`^\W*(?:${PERSON}|me)\W*$`).test(label);

export const namesPerson = (label: string): boolean => pattern(PERSON, 'pvp').test(label);

export function kindOfChoice(label: string): ChoiceKind {
  const kind = KINDS.find(([, words]) => words.test(label))?.[0] ?? 'other';
  const namesLevel =
    strengthOf(label) > 0 ||
    ([ASKS_LEVEL, SLIDER].some((words) => words.test(label)) && /\d/.test(label));
  return namesLevel && kind !== 'unwanted' ? 'level' : kind;
}

/** Words in a language that is not known here may have an English value behind them, as in `<option value="hard">`. */
function choiceOf({ click, label: words, value }: Control): MenuChoice {
  const isTold = !!value && kindOfChoice(words) === 'other' && kindOfChoice(value) !== 'other';
  const label = isTold ? `${words} (${value})` : words;
  return { action: { click }, label, kind: kindOfChoice(label) };
}

export const choicesOn = ({ controls }: GameScene): MenuChoice[] => controls.map(choiceOf);

export const nameOfChoice = ({ action, label }: MenuChoice): string =>
  JSON.stringify([action, label]);

/** It is the same for controls that stand side by side. */
export const listOf = ({ action }: MenuChoice): string =>
  JSON.stringify(action).replace(/\d+\W*$/, '');

/** The levels that tie for the hardest. Where words do not tell, the highest number does. */
export function hardestOf(levels: MenuChoice[]): MenuChoice[] {
  const rank = ({ label }: MenuChoice): number =>
    100 * strengthOf(label) + (strengthOf(label) ? 0 : Number(/\d+(?=\D*$)/.exec(label)?.[0] ?? 0));
  return levels.filter((level) => rank(level) === Math.max(...levels.map(rank)));
}
