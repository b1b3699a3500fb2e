import type { AnyNode } from 'acorn';
import { full } from 'acorn-walk';
import MagicString from 'magic-string';
import { probeFunction } from '../../../runtime/javascript/probes.ts';
import { blanked } from '../../intake/files.ts';
import type { Setting } from '../host.ts';
import type { Definition } from '../outline.ts';
import { CLOCK_NAMES } from './clocks.ts';
import { boundBy, declaredBy, isFunction, unknownNames } from './names.ts';
import { rewrite } from './rewrite.ts';
import { stoppedEarly } from './stop-early.ts';
import { parseScript, type Unit } from './units.ts';
import { type CompiledScope, TOOLS } from './modules.ts';

/** The language's own names. Any other that a program does not define gets a stand-in. */
export const BUILT_IN =
  /^(?:undefined|arguments|globalThis|structuredClone|performance|eval|parse(?:Int|Float)|is(?:NaN|Finite)|(?:en|de)codeURI\w*|Infinity|NaN|Math|JSON|Object|Function|Boolean|Number|String|Symbol|BigInt|Date|RegExp|Reflect|Proxy|(?:Weak)?(?:Map|Set)|\w*Error|(?:\w+\d\w*)?Array)$/;

export const SOURCE_NAME = '\n//# sourceURL=doctor-program';

function withProbes(code: string, traced: Definition[]): string {
  const output = new MagicString(code);
  full(parseScript(code), (node) => {
    if (!isFunction(node) || node.generator) return;
    const text = code.slice(node.start, node.end);
    const found = traced.find((one) => one.line === node.loc!.start.line && one.text === text);
    if (!found) return;
    const outer = ['this', ...found.uses.filter((name) => !name.startsWith('.'))];
    // The probes put the body in a function of their own, in which nothing may wait.
    if (!/\bawait\b/.test(text)) probeFunction(output, node, found.name, outer);
  });
  return output.toString();
}

export function compileScope(
  name: string,
  code: string,
  outside: string[],
  searches: Definition[],
  isBody: boolean,
): CompiledScope {
  const body = rewrite(
    code,
    parseScript(code),
    searches.map(({ line }) => line),
    isBody,
  );
  const source = `(function (${[...TOOLS, ...outside]}) { return (() => {${body}\n;return ($code) => eval($code); })(); })${SOURCE_NAME}`;
  return { name, outside, source, stopped: new Set(), imported: new Map() };
}

export interface CompiledUnits {
  units: CompiledScope[];
  /** The file that the adapter runs in, and the bodies of the functions round its place, outermost first. */
  home: CompiledScope;
  bodies: CompiledScope[];
  /** The file that declares each top-level name. */
  declarers: Map<string, CompiledScope>;
}

export function compileUnits(
  all: Unit[],
  place: { unit: Unit; path: AnyNode[] },
  { searches, traced, beside, stopsEarly }: Setting,
  tracing: boolean,
): CompiledUnits {
  const stopped = stopsEarly
    ? stoppedEarly(
        place.path.at(-1)!,
        beside.text,
        searches.map(({ name }) => name),
      )
    : beside.text;
  function prepared(given: string): string {
    const code = given.replace(beside.text, () => stopped);
    const watched = traced.map((one) => (one === beside ? { ...one, text: stopped } : one));
    return tracing ? withProbes(code, watched) : code;
  }
  const declarers = new Map<string, CompiledScope>();
  const units = all.map(({ name, code, syntax }) => {
    const outside = unknownNames(syntax).filter(
      (one) => CLOCK_NAMES.includes(one) || (!BUILT_IN.test(one) && !TOOLS.includes(one)),
    );
    const unit = compileScope(name, prepared(code), outside, searches, false);
    for (const node of syntax.body)
      if (node.type !== 'ImportDeclaration')
        for (const declared of declaredBy(node)) declarers.set(declared, unit);
    return unit;
  });

  // A search inside a closure or a component is reached by running that function's body by itself.
  const { unit, path } = place;
  const around = path.slice(0, -1).filter(isFunction);
  // A method that a constructor makes is reached through an object instead.
  if (
    beside.kind === 'method' &&
    path.at(-2)?.type === 'AssignmentExpression' &&
    !/^[^=]*\.prototype\./.test(unit.code.slice(path.at(-2)!.start, path.at(-1)!.start))
  )
    around.pop();
  const bodies = around.flatMap(({ body, params }) => {
    if (body.type !== 'BlockStatement') return [];
    const code =
      blanked(unit.code.slice(0, body.start)) + unit.code.slice(body.start + 1, body.end - 1);
    return compileScope(unit.name, prepared(code), params.flatMap(boundBy), searches, true);
  });
  return { units, home: units[all.indexOf(unit)]!, bodies, declarers };
}
