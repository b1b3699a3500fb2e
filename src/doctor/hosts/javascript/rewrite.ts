// Rewrites a top level so that it loads whatever happens, and can be interrupted. No line moves.
import type { AnyNode, Program } from 'acorn';
import { full } from 'acorn-walk';
import MagicString from 'magic-string';
import { blanked } from '../../intake/files.ts';
import { declaredBy, isFunction, lastName } from './names.ts';

/** What `import.meta` holds under a bundler such as Vite. */
const META = '({ url: "file:///", env: { BASE_URL: "/" } })';

function importsOf(node: AnyNode): string {
  const from =
    'source' in node && node.source ? `require(${JSON.stringify(lastName(node.source))})` : '';
  if (node.type === 'ExportAllDeclaration') return `Object.assign(exports, ${from});`;
  if (node.type === 'ExportNamedDeclaration' && from)
    return node.specifiers
      .map(({ local, exported }) => `exports.${lastName(exported)} = ${from}.${lastName(local)};`)
      .join('');
  if (node.type !== 'ImportDeclaration') return '';
  const bindings = node.specifiers.map((one) => {
    const value =
      one.type === 'ImportSpecifier'
        ? `${from}.${lastName(one.imported)}`
        : one.type === 'ImportDefaultSpecifier'
          ? `$default(${from})`
          : from;
    return `var ${one.local.name}; $link(() => ${one.local.name} = ${value});`;
  });
  return bindings.join('') || `${from};`;
}

/** Each export's name, with the variable that it stands for. */
export function exportsOf(node: AnyNode): [string, string][] {
  if (node.type === 'ExportDefaultDeclaration')
    return declaredBy(node).map((name) => ['default', name]);
  if (node.type !== 'ExportNamedDeclaration' || node.source) return [];
  return [
    ...declaredBy(node).map((name): [string, string] => [name, name]),
    ...node.specifiers.map(({ local, exported }): [string, string] => [
      lastName(exported)!,
      lastName(local)!,
    ]),
  ];
}

/** Every loop and call counts a step, and nothing waits. */
function countSteps(syntax: Program, output: MagicString, searchLines: number[]): void {
  const { original } = output;
  const blankWord = (at: number): unknown =>
    output.overwrite(at, at + 5, '     ', { contentOnly: true });
  full(syntax, (node) => {
    const { line } = node.loc!.start;
    if (/^(While|DoWhile|For\w*)Statement$/.test(node.type) && 'body' in node) {
      const { start, end } = node.body as AnyNode;
      output.prependRight(start, `{$step(${line});`).appendLeft(end, '}');
    } else if (isFunction(node)) {
      const step = `${searchLines.includes(line) ? '$search' : '$step'}(${line})`;
      const { type, start, end } = node.body;
      if (type === 'BlockStatement') output.appendLeft(start + 1, `${step};`);
      else output.prependRight(start, `(${step},`).appendLeft(end, ')');
      if (node.async) blankWord(original.lastIndexOf('async', node.start));
    } else if (node.type === 'AwaitExpression') {
      blankWord(node.start);
      output.prependRight(node.start, '$await(').appendLeft(node.end, ')');
    } else if (node.type === 'MetaProperty' && node.meta.name === 'import')
      output.overwrite(node.start, node.end, META, { contentOnly: true });
  });
}

/**
 * Each statement, and each variable's first value, goes through `$top`, which lets it fail or leaves
 * it out. In the body of a function, `isBody`, constants can be set, as React's state must be.
 */
export function rewrite(
  code: string,
  syntax: Program,
  searchLines: number[],
  isBody: boolean,
): string {
  const output = new MagicString(code);
  const replace = (start: number, end: number, text: string): unknown =>
    output.overwrite(start, end, text + blanked(code.slice(start, end)), { contentOnly: true });
  const guard = ({ start, end }: AnyNode, opening: string, closing: string): unknown =>
    output
      .prependRight(start, `${opening}$top(${start}, () => ${closing === '});' ? '{' : '('}`)
      .appendLeft(end, closing);
  countSteps(syntax, output, searchLines);

  for (const node of syntax.body) {
    const inner = ('declaration' in node ? node.declaration : node) as AnyNode | null;
    if (!inner || inner.type === 'ImportDeclaration' || inner.type === 'ExportAllDeclaration') {
      replace(node.start, node.end, `;${importsOf(node)}`);
      continue;
    }
    const isNameless = inner !== node && declaredBy(node).length === 0;
    if (inner !== node) replace(node.start, inner.start, isNameless ? ';exports.default = ' : ';');
    if (isNameless) guard(inner, '', '));');
    else if (inner.type === 'VariableDeclaration') {
      if (isBody && inner.kind === 'const') replace(inner.start, inner.start + 5, 'let');
      for (const { init } of inner.declarations)
        if (init && !isFunction(init)) guard(init, '', '))');
      output.appendLeft(inner.end, ';');
    } else if (!inner.type.endsWith('Declaration') && !('directive' in inner && inner.directive))
      guard(inner, ';', '});');
  }
  const getters = syntax.body.flatMap(exportsOf).map(([name, local]) => `${name}: () => ${local}`);
  return `$export({${getters}});${output}`;
}
