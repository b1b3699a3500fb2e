// Callers that choose some moves by a rule of thumb, and ask the search only for the rest.
import type { Definition } from '../hosts/outline.ts';
import { isHard, isWeak } from '../level-words.ts';
import type { CallGraph } from './call-graph.ts';

/** As in `!board[4]`, `board[1][1] == " "` or `4 in moves`. */
const ASKS_FOR_CENTRE =
  /\bif\b.*(?:!\w[\w.]*\[4\]|(?:\[4\]|\[1\]\[1\]) *(?:===?|is) *(?:["']\W?["']|null|None|0|EMPTY)|\b4 in \w|\.includes\(4\))/;
/** To take the centre on a first move does no harm. */
const COUNTS_MOVES = /(?:===?|[<>]=?) *[1289]\b|first|opening/i;
const LOOKS_ONE_MOVE_AHEAD = /(?:(?:will|can|would)_?win|win\w*_?move|block|immediate)\w*\(/i;

function alwaysTakesCentre(code: string): boolean {
  const lines = code.split('\n');
  const asking = lines.findIndex((line) => ASKS_FOR_CENTRE.test(line));
  return asking >= 0 && !lines.slice(0, asking + 1).some((line) => COUNTS_MOVES.test(line));
}

/** What a caller does before it asks, at the level at which it asks. */
function leadUpTo(name: string, { text }: Definition): string {
  const lines = text.slice(0, Math.max(0, text.lastIndexOf(`${name}(`))).split('\n');
  const namesLevel = (line: string): boolean => /["']/.test(line) && (isWeak(line) || isHard(line));
  const level = lines.slice(0, -1).findLastIndex(namesLevel);
  return level >= 0 && isWeak(lines[level]!) ? '' : lines.slice(level + 1).join('\n');
}

export function callerWithRules(graph: CallGraph, called: Definition): Definition | undefined {
  const run = graph.reach([called]);
  function hasRules(caller: Definition): boolean {
    const code = leadUpTo(called.name, caller);
    return LOOKS_ONE_MOVE_AHEAD.test(code) || alwaysTakesCentre(code);
  }
  return graph
    .callsOf(called.name)
    .map(({ caller }) => caller)
    .find((one) => !!one.name && !run.includes(one) && !isWeak(one.name) && hasRules(one));
}
