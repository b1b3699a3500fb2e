// What only a program's own game could have settled, when that cannot be played or is seen only in part.
import { type Mark, opponent } from '../engine/game.ts';
import { swapMarks } from '../engine/games/tic-tac-toe/symmetry.ts';
import type { Patient } from './admit.ts';
import { breaksDown, emptiness, isBad } from './answers.ts';
import { freshAsker } from './check.ts';
import type { Loaded } from './hosts/host.ts';
import type { Definition } from './hosts/outline.ts';
import { isWeak } from './level-words.ts';
import { positionsFor, sidesAmong } from './positions.ts';
import { hasCaller, namesOneFunction } from './reading/call-graph.ts';
import type { Doubt } from './reading/doubts.ts';
import { drawsOffBoard } from './reading/gamblers.ts';
import { callerWithRules } from './reading/own-rules.ts';
import { followsTurn, handedBothMarks } from './reading/sides-played.ts';
import { MARK, MINE } from './reading/slots.ts';
import type { FirstOpinion } from './second-opinion.ts';

/** A function that goes wrong more often than this was not written to move second. */
const MOST_WRONG = 0.2;
/** What depends on the order is who fills the last cell, and that shows on small boards. */
const MOST_EMPTY = 6;

/** A function that places "X" is taken to move first, though many a game lets the person begin as "O". */
function doubtOfOrder(
  { graph, setting }: Patient,
  loaded: Loaded,
  { task, sides, answers }: FirstOpinion,
): Doubt | undefined {
  if (task !== 'move' || sides !== 'X' || !hasCaller(graph, setting.beside)) return undefined;
  const ask = freshAsker(
    { ...loaded, call: (board, _, ...rest) => loaded.call(swapMarks(board), 'X', ...rest) },
    task,
  );
  const failure = answers.find(isBad);
  const largest = Math.max(MOST_EMPTY, failure ? emptiness(failure) + 1 : 0);
  const positions = positionsFor('O').filter(({ moves }) => moves.length <= largest);
  // With a last cell to fill it may break down, where as the second player it only plays badly.
  const mostWrong = !failure ? MOST_WRONG * positions.length : breaksDown(failure) ? Infinity : 0;
  let wrong = 0;
  for (const node of positions) {
    const answer = ask(node, 1);
    wrong += Number(isBad(answer));
    if (breaksDown(answer) || wrong > mostWrong) return undefined;
  }
  return failure || wrong > 0 ? { doubt: 'order' } : undefined;
}

/** A variable for a mark, which a caller passes and for which the function has no parameter. */
function ignoredMarkOf({ graph, setting: { beside } }: Patient): string | undefined {
  if (!namesOneFunction(graph, beside.name)) return undefined;
  const ignored = graph
    .callsOf(beside.name)
    .flatMap(({ site }) => site.given.slice(beside.parameters.length));
  return ignored.find((one) => 'name' in one && MARK.test(one.name))?.text;
}

/** It is handed a mark that varies, but searches for just one. */
function doubtOfMark(patient: Patient, { sides, answers }: FirstOpinion): Doubt | undefined {
  const { judged } = patient;
  if (!judged || answers.some(isBad)) return undefined;
  const { way, sides: results } = judged.trial;
  const ignored = (sides !== 'XO' || way.fixed) && ignoredMarkOf(patient);
  if (ignored) return { doubt: 'either-mark', name: ignored };
  if (sides === 'XO') return undefined;
  const { legal, right } = results[opponent(sides as Mark)];
  const told =
    way.plan.slots.find((slot) => slot.mayBeOneSided && way.fillings.get(slot) === MINE) ??
    handedBothMarks(way);
  return told && legal === 1 && right < 1 ? { doubt: 'either-mark', name: told.name } : undefined;
}

/** It is told its mark and fails only as X, where most games give their program O alone. */
function doubtOfSide(
  { graph, setting, judged }: Patient,
  { sides, answers }: FirstOpinion,
): Doubt | undefined {
  const isTold = !!judged && followsTurn(judged.trial.way) && hasCaller(graph, setting.beside);
  const failsAsX = sides === 'XO' && sidesAmong(answers.filter(isBad)) === 'X';
  return isTold && failsAsX ? { doubt: 'side' } : undefined;
}

/** The game may open by lot, in a function that the calls never ran. */
function doubtOfLot({ graph, setting }: Patient, { answers }: FirstOpinion): Doubt | undefined {
  const run = graph.reach([setting.beside]);
  const drawing = graph
    .around(setting.beside)
    .definitions.find(
      (one) =>
        !!one.name && !run.includes(one) && !isWeak(one.file + one.name) && drawsOffBoard(one),
    );
  return drawing && !answers.some(isBad) ? { doubt: 'off-board', name: drawing.name } : undefined;
}

/** A function on the way to the search may choose some moves without it. */
function doubtOfRules(
  { graph, setting, passedOver }: Patient,
  { answers }: FirstOpinion,
): Doubt | undefined {
  const name = passedOver ?? callerWithRules(graph, setting.beside)?.name;
  return name && !answers.some(isBad) ? { doubt: 'own-rules', name } : undefined;
}

const testsTruthOf = (name: string, code: string): boolean =>
  new RegExp(String.raw`\bif *\(?(?:!|not )?${name.replace(/\W/g, '')} *(?:[):]|&&|and\b)`).test(
    code,
  );

/** Cell 0 is false, so a caller that tests its move as in `if (move)` drops it. */
function doubtOfZero(
  { graph, setting, judged }: Patient,
  { answers }: FirstOpinion,
): Doubt | undefined {
  const place = judged?.place;
  const isBare = place?.kind === 'index' && place.source === 0 && place.from === 0 && !place.isText;
  if (!isBare || answers.some(isBad)) return undefined;
  const { beside, stopsEarly } = setting;
  const holdsMove = ({ name, value: { text } }: Definition['assignments'][number]): boolean =>
    stopsEarly
      ? place.path.match(/\w+/g)?.join() === name
      : text.includes(`${beside.name}(`) && text.endsWith(`)${place.path}`);
  const users = stopsEarly ? [beside] : graph.callsOf(beside.name).map(({ caller }) => caller);
  const tested = users.flatMap(({ assignments, text }) =>
    assignments.filter((one) => holdsMove(one) && testsTruthOf(one.name, text)),
  );
  return tested[0] && { doubt: 'zero', name: tested[0].name };
}

/** As in `if (!xIsNext)` or `if turn == "O":`, with no way out of that branch. */
const ON_TURN_OF_O =
  /\bif\b.*(?:!(?:\w+\.)*(?:isXNext|xIsNext|isXTurn)\b|(?:turn|current)\w* *===? *["']O["'])(?![^]*\b(?:else|elif|return)\b)/i;
/** How far above a call the test that leads to it is looked for. */
const LINES_ABOVE = 10;

/** It searches for X, as many an example does, and its game asks it when O is to move. */
function doubtOfTurn(
  { graph, setting: { beside }, judged }: Patient,
  { sides, answers }: FirstOpinion,
): Doubt | undefined {
  if (!judged || sides === 'XO' || answers.some(isBad)) return undefined;
  const { fixed = sides, marks } = judged.trial.way;
  const leadUpIn = ({ text }: Definition): string =>
    text
      .slice(0, text.lastIndexOf(`${beside.name}(`))
      .split('\n')
      .slice(-LINES_ABOVE)
      .join('\n');
  const placesX = /^"x"$/i.test(marks[fixed === 'X' ? 0 : 1]);
  const isAskedAsO = graph
    .callsOf(beside.name)
    .some(({ caller }) => ON_TURN_OF_O.test(leadUpIn(caller)));
  return placesX && isAskedAsO ? { doubt: 'other-turn', name: 'X' } : undefined;
}

const HAS_PLAYER = /click|mouse|\binput\(|\bprompt\(|\bcommand ?=/i;

/** A board that is put into a game's own variables or objects may lack what that game sets along with it. */
export function doubtOfSetUp({ graph, setting, judged, source }: Patient): Doubt | undefined {
  if (!judged || judged.slips || judged.doubts.length > 0) return undefined;
  const hasGame = HAS_PLAYER.test(source) && hasCaller(graph, setting.beside);
  const { place } = judged.trial.way;
  return hasGame && place ? { doubt: 'set-up', name: place.path } : undefined;
}

/** A doubt if the verdict turns on which side the game gives its program, or on a move that it makes by itself. */
export const doubtWithoutGame = (
  patient: Patient,
  loaded: Loaded,
  opinion: FirstOpinion,
): Doubt | undefined =>
  doubtOfMark(patient, opinion) ??
  doubtOfTurn(patient, opinion) ??
  doubtOfSide(patient, opinion) ??
  doubtOfLot(patient, opinion) ??
  doubtOfRules(patient, opinion) ??
  doubtOfZero(patient, opinion) ??
  doubtOfOrder(patient, loaded, opinion);
