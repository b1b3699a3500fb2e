// What a function is called, and what it belongs to, in each of the ways that JavaScript can say so.
import type { AnyNode, Function as FunctionNode } from 'acorn';
import type { Definition } from '../outline.ts';
import { isFunction, lastName } from './names.ts';
import { isVueOptions, VUE_CLASS } from './vue.ts';

/** The name under which a class, object or function is kept, given the nodes above it. */
function pathOf(node: AnyNode, above: AnyNode[], code: string): string | undefined {
  const holder = above.at(-1);
  if (holder?.type === 'VariableDeclarator') return lastName(holder.id);
  if ('id' in node && node.id && !isFunction(node)) return lastName(node.id);
  if (holder?.type === 'AssignmentExpression')
    return code.slice(holder.left.start, holder.left.end);
  if (holder?.type === 'ExportDefaultDeclaration' && !('id' in node && node.id))
    return 'exports.default';
  if (holder?.type === 'Property') {
    const owner = pathOf(above.at(-2)!, above.slice(0, -2), code);
    return owner && `${owner}.${lastName(holder.key)}`;
  }
  // As in `const minimax = useCallback((board) => …)`.
  const isWrapped =
    holder?.type === 'CallExpression' &&
    /^(?:\w+\.)?(?:useCallback|memo\w*)$/.test(code.slice(holder.callee.start, holder.callee.end));
  return isWrapped ? pathOf(holder, above.slice(0, -1), code) : undefined;
}

type Naming = Pick<Definition, 'name' | 'owner' | 'kind'>;

export function namingOf(
  node: AnyNode & FunctionNode,
  above: AnyNode[],
  code: string,
): Naming | undefined {
  const holder = above.at(-1)!;
  if (holder.type === 'MethodDefinition' || holder.type === 'PropertyDefinition') {
    const owner = pathOf(above.at(-3)!, above.slice(0, -3), code);
    const name = lastName(holder.key)!;
    if (name === 'constructor') return { name: owner ?? '', owner, kind: 'constructor' };
    return { name, owner, kind: holder.static ? 'static' : 'method' };
  }
  // It is among a component's `methods` or `computed`.
  if (holder.type === 'Property' && isVueOptions(above.at(-4)))
    return { name: lastName(holder.key)!, owner: VUE_CLASS, kind: 'method' };
  if (holder.type === 'Property' && isVueOptions(above.at(-2)) && lastName(holder.key) === 'data')
    return { name: VUE_CLASS, owner: VUE_CLASS, kind: 'constructor' };
  const path =
    node.type === 'FunctionDeclaration' && node.id
      ? node.id.name
      : pathOf(node, above, code) || node.id?.name;
  const [, owner, name = path] = /^(.+)\.([^.]+)$/.exec(path ?? '') ?? [];
  if (!name || /^on[a-z]+$/.test(name)) return undefined;
  if (!owner) return { name, kind: 'function' };
  if (owner.endsWith('.prototype')) return { name, owner: owner.slice(0, -10), kind: 'method' };
  const maker = above.findLast(isFunction);
  // As in `var self = this`.
  const aliases = code.slice(maker?.start, maker?.end ?? 0).match(/[\w$]+(?= *= *this *[,;\n])/g);
  if (owner !== 'this' && !aliases?.includes(owner)) return { name, owner, kind: 'static' };
  const made = maker && namingOf(maker, above.slice(0, above.indexOf(maker)), code);
  return { name, owner: made?.owner ?? made?.name, kind: 'method' };
}
