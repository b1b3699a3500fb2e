import { parse, type Program, tokenizer, tokTypes } from 'acorn';
import { transform } from 'sucrase';
import { blanked, type SourceFile } from '../../intake/files.ts';
import { IS_MODULE, isPageName } from '../../intake/imports.ts';
import type { ProgramError } from '../host.ts';
import { withVueClass } from './vue.ts';

/** Plain JavaScript that has one scope: a module, or all the scripts of a page. */
export interface Unit {
  name: string;
  code: string;
  syntax: Program;
}

export const isPage = ({ name, text }: SourceFile): boolean =>
  isPageName(name) || /^\s*<(?:!|[a-z])/i.test(text);
const SCRIPT = /(<script\b[^>]*>)([^]*?)<\/script\s*>/gi;
const DECORATOR = /(?<=^|[\s(,])@[A-Z]\w*(?:\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\))?/g;

export function scriptsOf(page: string): string {
  let [code, end] = ['', 0];
  for (const { 0: whole, 1: tag, 2: script, index } of page.matchAll(SCRIPT)) {
    const isCode = !/type=["']?(?:[\w/+-]*(?:json|template|html)|importmap)/i.test(tag!);
    code += `${blanked(page.slice(end, index) + tag)};${isCode ? script : blanked(script!)}`;
    end = index + whole.length;
  }
  return code;
}

/** Lenient, since learners' programs need sloppy mode, and a function's body is read by itself too. */
export const parseScript = (code: string): Program =>
  parse(code, {
    ecmaVersion: 'latest',
    locations: true,
    allowImportExportEverywhere: true,
    allowReturnOutsideFunction: true,
    allowAwaitOutsideFunction: true,
    allowSuperOutsideMethod: true,
    allowHashBang: true,
    checkPrivateFields: false,
  });

/** Takes out types, JSX and decorators, and moves no line. */
function toJavaScript(source: string): string | ProgramError {
  const undecorated = source.replace(DECORATOR, blanked);
  const stripped =
    (...transforms: ('typescript' | 'jsx')[]) =>
    (): string =>
      transform(undecorated, { transforms, disableESTransforms: true, production: true }).code;
  let furthest: ProgramError | undefined;
  for (const make of [() => source, stripped('typescript'), stripped('typescript', 'jsx')]) {
    try {
      const code = make().replace(/^(\s*)#!/, '$1//');
      parseScript(code);
      return withPlainNames(code);
    } catch (error) {
      const { message, loc } = error as Error & { loc?: { line: number } };
      if (furthest && (loc?.line ?? 0) <= (furthest.line ?? 0)) continue;
      furthest = { kind: 'syntax', detail: message.replace(/ \(\d+:\d+\)$/, ''), line: loc?.line };
    }
  }
  return furthest!;
}

/**
 * An adapter must be able to set a private field, so `#cells` becomes `_cells`. And scopes are entered
 * by `eval`, so a variable of that name becomes `eval_`.
 */
function withPlainNames(code: string): string {
  const setsEval = /^[ \t]*eval\s*=[^=]/m.test(code) && !/[{,]\s*eval\s*}/.test(code);
  if (!setsEval && !/\.#\w/.test(code)) return code;
  const letters = code.split('');
  for (const { type, start, end } of tokenizer(code, { ecmaVersion: 'latest' })) {
    if (type === tokTypes.privateId) letters[start] = '_';
    const isEval = type === tokTypes.name && code.slice(start, end) === 'eval';
    if (setsEval && isEval && code[start - 1] !== '.' && code[end] !== ':') letters[end - 1] += '_';
  }
  return letters.join('');
}

/** Lays a later file over the empty lines that stand for those before it. */
const after = (earlier: string, later: string): string =>
  `${earlier.trimEnd()}\n;${later.slice(blanked(earlier.trimEnd()).length + 1)}`;

export function unitsOf(files: SourceFile[]): { units: Unit[]; unread: ProgramError | undefined } {
  const units: Unit[] = [];
  let scripts: Unit | undefined;
  let unread: ProgramError | undefined;
  for (const { name, text } of files) {
    const plain = toJavaScript(isPage({ name, text }) ? scriptsOf(text) : text);
    if (typeof plain !== 'string') {
      unread ??= plain;
      continue;
    }
    const code = /\bmethods\s*:/.test(plain) ? withVueClass(plain, parseScript(plain)) : plain;
    const isScript = !IS_MODULE.test(code);
    // Two scripts that declare the same name cannot be joined, and are two programs.
    const joined = isScript && scripts && toJavaScript(after(scripts.code, code));
    if (typeof joined === 'string') {
      Object.assign(scripts!, { code: joined, syntax: parseScript(joined) });
      continue;
    }
    units.push({ name, code, syntax: parseScript(code) });
    if (isScript) scripts ??= units.at(-1);
  }
  return { units, unread };
}
