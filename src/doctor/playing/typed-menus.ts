// Answers a console's questions until it asks for a move.
import { type MenuChoice, nameOfChoice } from './choices.ts';
import type { MenuWalk } from './menus.ts';
import { answersTo, asksForMove, offersAnswers, questionIn } from './questions.ts';
import type { Reached } from './sitting.ts';

const NONSENSE = { type: '?' };

export function answerMenu(
  { sitting, sit, choose }: MenuWalk,
  at: Reached,
  made: MenuChoice[],
  seen: Set<string>,
): boolean {
  const prompt = at.scene.prompt!;
  const offered = answersTo(prompt);
  const [saysAnswers, isForMove] = [offersAnswers(prompt), asksForMove(prompt)];
  const question = JSON.stringify([questionIn(prompt), offered.map(nameOfChoice)]);
  const isGiven = (choice: MenuChoice): boolean => seen.has(question + nameOfChoice(choice));
  // Asked again at once, it did not like the last answer. But each player may be asked the same.
  const isOfPlayers = offered.some(({ kind }) => kind === 'opponent');
  const isRefused =
    seen.has(question) &&
    (offered.filter(isGiven).length > 1 ||
      (!isOfPlayers && [...seen].at(-1)!.startsWith(question)));
  // With no words, it may have gone on to another question.
  if (isRefused && (saysAnswers || questionIn(prompt))) return false;
  const isMenu = !isForMove && saysAnswers;
  // A question that takes any answer would start a long search for every key.
  const maySit = (): boolean =>
    (isForMove || !sitting.startsSearch([...at.actions, NONSENSE])) && sit(at, made);
  if (!isMenu && maySit()) return true;
  if (isRefused || (isForMove && !saysAnswers)) return false;

  function say(choice: MenuChoice): boolean {
    const asked = new Set([...seen, question, question + nameOfChoice(choice)]);
    const { type } = choice.action as { type: string };
    const spellings = new Set([type, type.toLowerCase(), type.toUpperCase()]);
    return [...spellings].some((one) =>
      choose(at, made, { ...choice, action: { type: one } }, asked),
    );
  }
  const answers = offered.filter((choice) => !isGiven(choice));
  const isOneEnough =
    !saysAnswers || (!isOfPlayers && answers.some(({ kind }) => kind === 'level'));
  const found = isOneEnough ? answers.some(say) : answers.filter(say).length > 0;
  return found || (isMenu && maySit());
}
