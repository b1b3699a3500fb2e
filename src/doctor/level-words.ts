// The words in which programs name their levels of difficulty, in code and in menus alike.

const STRENGTHS: [strength: number, words: RegExp][] = [
  [
    5,
    /impos|unbeat|undefeat|invinc|invenc|imbat|insane|(?<!im)perfect|\bgod|unlimited|nightmare|legend|невозмож|непобед|불가능/i,
  ],
  [4, /expert|master|extreme|very hard|min_?i?[- ]?max|negamax|alpha|optimal|prun/i],
  [
    3,
    /hard|dif[ií]cil|difficile|difficult\b|schwer|advanced|smart|\bpro\b|strong|сложн|困难|어려/i,
  ],
  [2, /medi(?:um|o)|médio|normal|intermedi|moderate|moyen|mittel|средн|보통/i],
  [
    1,
    /easy|f[aá]cil|leicht|begin+er|novice|random|dumb|gentle|noob|baby|rookie|blind|imperfect|\b(?:weak|low\b)|л[её]гк|简单|쉬[움운]/i,
  ],
];

export const ASKS_LEVEL = /difficult|dificul|level|n[ií]vel|niveau|depth|look.?ahead|난이도/i;

/** As in `const DIFFICULTY = 5`, in capitals as a constant is. */
const FIXED_LEVEL = /\b([A-Z_]*DIFFICULTY) *= *[\d.]+/;

/** Whether a program's text speaks of more than one level. */
export function hasLevels(text: string): boolean {
  const fixed = FIXED_LEVEL.exec(text)?.[1];
  const isSetOnce = !!fixed && text.match(new RegExp(`${fixed} *[-+]?=(?!=)`, 'g'))!.length === 1;
  return /\beasy|difficulty|f[aá]cil\b|dificu/i.test(isSetOnce ? text.replaceAll(fixed, '') : text);
}

/** From 1 for an easy level to 5 for an unbeatable one, or 0 for words that name no level. */
export const strengthOf = (words: string): number =>
  STRENGTHS.find(([, pattern]) => pattern.test(words))?.[0] ?? 0;

export const isHard = (words: string): boolean => strengthOf(words) >= 3;
export const isWeak = (words: string): boolean => [1, 2].includes(strengthOf(words));
export const isUnbeatable = (words: string): boolean => strengthOf(words) === 5;
