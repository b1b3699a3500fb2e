// Changes a file so that its game can be run without waiting, and watched. No line moves.
import type { AnyNode } from 'acorn';
import { fullAncestor } from 'acorn-walk';
import MagicString from 'magic-string';
import type { Definition } from '../../outline.ts';
import { declaredBy, isFunction, lastName } from '../names.ts';
import { exportsOf } from '../rewrite.ts';
import type { Unit } from '../units.ts';
import { VUE_CLASS_MAKER } from '../vue.ts';
import { FROM_SETUP, WITH_TEMPLATE } from './vue-files.ts';

/** The names that the changed code calls. */
export const HOOKS = [
  '$async',
  '$same',
  '$keep',
  '$known',
  '$watch',
  '$look',
  '$relink',
  VUE_CLASS_MAKER,
  FROM_SETUP,
  WITH_TEMPLATE,
];

/** A function that may wipe the board before anyone has seen the last move. */
const WIPES = /reset|restart|clear|clean|new|init|start|over|end|finish/i;

export function madeLive(
  { name, code, syntax }: Unit,
  definitions: Definition[],
  searches: Definition[],
): string {
  const output = new MagicString(code);
  const wrap = ({ start, end }: AnyNode, before: string, after: string): unknown =>
    output.prependRight(start, before).appendLeft(end, after);
  const lineOf = (node: AnyNode): number => node.loc!.start.line;
  const isSearch = (node: AnyNode): boolean =>
    isFunction(node) && searches.some(({ line }) => line === lineOf(node));
  const isWiper = (node: AnyNode): boolean =>
    definitions.some((one) => one.line === lineOf(node) && WIPES.test(one.name));
  const watching = (body: AnyNode[], place: string): string => {
    const own = body.filter(({ type }) => !/^(?:Import|Function)Declaration$/.test(type));
    const getters = own.flatMap(declaredBy).map((one) => `${one}: () => ${one}`);
    return `$watch(${JSON.stringify(place)}, {${getters}});`;
  };
  const exported = syntax.body.flatMap(exportsOf).map(([, local]) => local);
  const callers = definitions
    .filter(({ calls }) =>
      calls.some(({ callee }) => searches.some((one) => one.name === callee.replace('.', ''))),
    )
    .map((one) => one.name);
  const around = new Set<AnyNode>();

  fullAncestor(syntax, (node, _, path) => {
    const functions = path.slice(0, -1).filter(isFunction);
    const target = 'left' in node ? node.left : 'argument' in node ? node.argument : undefined;
    if (node.type === 'CallExpression') {
      const callsSearch = searches.some((one) => one.name === lastName(node.callee));
      if (callsSearch) functions.forEach((one) => around.add(one));
      // A listener may leave the search to another function, and keep its board in the one that made it.
      else if (callers.includes(lastName(node.callee)!))
        functions.slice(0, -1).forEach((one) => around.add(one));
      if (callsSearch && functions.some(isSearch)) wrap(node, '$keep($known() ? 0 : ', ')');
    } else if (node.type === 'AwaitExpression' && functions.length > 0) {
      output.overwrite(node.start, node.start + 5, '', { contentOnly: true });
      output.prependRight(node.start, '$same(yield (').appendLeft(node.end, '))');
    } else if (/^(?:Assignment|Update)Expression$/.test(node.type)) {
      if (target?.type === 'Identifier' && exported.includes(target.name))
        wrap(node, '$relink(', ')');
    } else if (isFunction(node)) {
      const { body } = node;
      const isBlock = body.type === 'BlockStatement';
      if (isBlock && around.has(node) && !isSearch(node) && !functions.some(isSearch))
        output.appendLeft(body.start + 1, watching(body.body, `${lineOf(node)}`));
      else if (isBlock && isWiper(node)) output.appendLeft(body.start + 1, '$look();');
      // A generator can be paused and taken up again as an async function is, but at will.
      if (node.async && !node.generator)
        if (isBlock) wrap(body, '{return $async(this, function* () ', ');}');
        else wrap(body, '$async(this, function* () {return (', ');})');
    }
  });
  return `${watching(syntax.body, name)}${output}`;
}
