// What a function does with a parameter, which tells a board from an object and from a number.
import type { Definition } from '../hosts/outline.ts';
import type { CallGraph } from './call-graph.ts';
import { callOfBase, heirsOf, membersOf } from './classes.ts';

export const BOARD_NAME =
  /board|grid|cells|squares|state|field|table$|tiles|spaces|matrix|^(?:cur\w*_?)?pos(?:ition)?$|tabl?ero|plateau|brett|tabul|pan$|판/i;

/** Such as `emptyCells`, but not `emptyBoard`. */
export const namesFreeCells = (name: string): boolean =>
  /empt|ava(?:i|li)|free|remain|vacant|blank|open|legal|possible|valid/i.test(name) &&
  !/board|grid|state/i.test(name);

/** What a search keeps in a list, other than the board. */
export const OTHER_LIST = /memo|cache|seen|moves?$|lines|wins|scores?$|best|result/i;

/** Whether some code has `name[…] = …`. */
export const storesIn = (code: string, name: string): boolean =>
  /\w/.test(name) &&
  new RegExp(String.raw`\b${name.replace(/\W/g, '')}(?:\[[^\]]+\])+\s*=[^=]`).test(code);

/** The methods of a list or a string. */
const OF_A_LIST =
  /^(?:length|map|filter|flat|flatMap|forEach|every|some|reduce|slice|join|includes|indexOf|find|findIndex|concat|split|copy|count|index|keys|values|items|entries|replace|toString|push|pop|splice|append|with|charAt|substring)$/;

export interface Usage {
  /** It is indexed, or used as a list is. */
  isList: boolean;
  attributes: string[];
}

/** Whether some code gives a name's value, the field of that name, or a copy of either. */
function isSame(code: string, name: string): boolean {
  const bare = code.replace(/\b(?:self|this)\./, '');
  const copies = ['copy', 'clone', '__copy__'].map((method) => `${name}.${method}()`);
  return (
    [name, `[...${name}]`, `${name}[:]`, `list(${name})`, ...copies].includes(bare) ||
    (/copy\w*\(/i.test(bare) && bare.endsWith(`(${name})`))
  );
}

/** Follows a name into the functions that it is passed to, and the fields that it is kept in. */
export function usageOf(
  graph: CallGraph,
  within: Definition[],
  name: string,
  seen = new Set<string>(),
): Usage {
  const key = `${name} ${within.map(({ line }) => line)}`;
  if (seen.has(key) || !name) return { isList: false, attributes: [] };
  seen.add(key);
  const reads = within.flatMap((one) => one.reads);
  const own = reads
    .filter((read) => read.startsWith(`${name}.`))
    .map((read) => read.slice(name.length + 1));
  const further = within.flatMap((one) => [
    ...one.calls.flatMap((site) => {
      const { callee, given } = callOfBase(graph, one, site) ?? site;
      const place = given.findIndex(({ text }) => isSame(text, name));
      const targets = graph.definitions.filter(
        (to) => to.name === callee.replace(/^\./, '') && to.parameters[place],
      );
      return targets.map((to) => usageOf(graph, [to], to.parameters[place]!.name, seen));
    }),
    ...one.assignments
      .filter(({ value }) => isSame(value.text, name))
      .map((kept) =>
        usageOf(
          graph,
          // A constructor has the name of its class, even one that is a plain function.
          graph.lineages.has(one.name)
            ? heirsOf(graph, one.name).flatMap((heir) => membersOf(graph, heir))
            : // It may be kept in a variable that other functions share.
              graph.definitions.filter(
                (other) =>
                  other === one || [one, other].every(({ uses }) => uses.includes(kept.name)),
              ),
          kept.name,
          seen,
        ),
      ),
  ]);
  return {
    isList:
      reads.includes(`${name}[]`) ||
      own.some((one) => OF_A_LIST.test(one)) ||
      further.some(({ isList }) => isList),
    attributes: [
      ...new Set([
        ...own.filter((one) => !OF_A_LIST.test(one)),
        ...further.flatMap(({ attributes }) => attributes),
      ]),
    ],
  };
}
