import type { AnyNode, Pattern } from 'acorn';
import { fullAncestor } from 'acorn-walk';
import { stemOf } from '../../intake/files.ts';
import type { Definition, Expression, Outline, Parameter } from '../outline.ts';
import { boundBy, declaredBy, isFunction, lastName } from './names.ts';
import { namingOf } from './naming.ts';
import type { Unit } from './units.ts';

const CONSTANT = /^[-+]?(?:Infinity|undefined|Number\.[A-Z_]+|[\d.e_]+)$/;
/** What is compared with a count is no mark and no blank. */
const IS_COUNT = /\.length$|^depth$/;
/** Marks a use of React's state by its setter, which no parameter of the same name hides. */
const STATE = '#';
/** How one class extended another before JavaScript had classes. */
const INHERITS = /^(\w+)\.prototype\s*=\s*(?:Object\.create\(\s*|new )(\w+)/;
const LONGEST_BOARD = 900;
const MAY_BE_BOARD = /\b(?:9|10)\b|\b3\b.*\b3\b|(?:,[^,]*){8}|^["'].{9}["']/s;

function expressionOf(node: AnyNode, code: string): Expression {
  const text = code.slice(node.start, node.end);
  // Strings are spelled one way, so that equal values have equal text.
  if (node.type === 'Literal' && typeof node.value === 'string')
    return { kind: 'constant', text: JSON.stringify(node.value) };
  if (node.type === 'Literal' || CONSTANT.test(text))
    return { kind: 'constant', text: text.replace(/^\+/, '') };
  if (node.type === 'Identifier') return { kind: 'name', name: text, text };
  const options =
    node.type === 'ConditionalExpression'
      ? [node.consequent, node.alternate]
      : node.type === 'LogicalExpression' && node.operator !== '&&' && [node.left, node.right];
  if (options)
    return { kind: 'choice', text, options: options.map((one) => expressionOf(one, code)) };
  const name = node.type === 'MemberExpression' && lastName(node);
  return name ? { kind: 'member', name, text } : { kind: 'other', text };
}

function parameterOf(pattern: Pattern, code: string): Parameter {
  if (pattern.type === 'AssignmentPattern')
    return { ...parameterOf(pattern.left, code), fallback: expressionOf(pattern.right, code) };
  if (pattern.type !== 'ObjectPattern') return { name: boundBy(pattern)[0] ?? '' };
  return {
    name: '',
    keys: pattern.properties.flatMap((part) => ('key' in part && lastName(part.key)) || []),
  };
}

/** Adds what one node says to the function that it is in. */
function note(node: AnyNode, parent: AnyNode | undefined, into: Definition, code: string): void {
  const of = (part: AnyNode): Expression => expressionOf(part, code);
  const assign = (name: string | undefined, value: Expression): unknown =>
    name && into.assignments.push({ name, value });
  const unknown: Expression = { kind: 'other', text: '' };

  const isOwnName = !!parent && isFunction(parent) && parent.id === node;
  if (node.type === 'Identifier' && !isOwnName) into.uses.push(node.name);
  if (node.type === 'ImportDeclaration')
    into.reads.push(
      ...node.specifiers.map(({ local }) => `${stemOf(String(node.source.value))}.${local.name}`),
    );
  if (node.type === 'ReturnStatement' && node.argument) into.returnsValue = true;
  if (node.type === 'MemberExpression') {
    const object = lastName(node.object) ?? 'this';
    into.reads.push(node.computed ? `${object}[]` : `${object}.${lastName(node)}`);
    if (!node.computed) into.uses.push(`.${lastName(node)}`);
  }
  const isEquality = node.type === 'BinaryExpression' && /^[!=]==?$/.test(node.operator);
  if (isEquality && !IS_COUNT.test(of(node.left).text))
    into.symbols.push(of(node.left), of(node.right));
  if (node.type === 'UpdateExpression')
    assign(lastName(node.argument), { ...unknown, text: node.operator });
  if (
    (node.type === 'Property' || node.type === 'PropertyDefinition') &&
    node.value &&
    !(node.computed && node.key.type !== 'Literal') &&
    parent?.type !== 'ObjectPattern'
  )
    assign(lastName(node.key), of(node.value));
  if (node.type === 'AssignmentExpression') {
    const text = of(node.right).text === '1' ? node.operator[0]!.repeat(2) : '';
    const value = node.operator === '=' ? of(node.right) : { ...unknown, text };
    if (lastName(node.left)) assign(lastName(node.left), value);
    else into.symbols.push(value);
    if (node.left.type === 'Identifier') into.uses.push(node.left.name);
  }
  if (node.type === 'VariableDeclarator' && node.init) {
    const { id, init } = node;
    const state =
      init.type === 'CallExpression' && lastName(init.callee) === 'useState' && init.arguments[0];
    if (state || id.type === 'Identifier') assign(boundBy(id)[0], of(state || init));
    for (const name of id.type === 'ObjectPattern' ? boundBy(id) : []) {
      into.reads.push(`${lastName(init) ?? 'this'}.${name}`);
      into.uses.push(`.${name}`);
      assign(name, { kind: 'member', name, text: name });
    }
  }
  if (node.type === 'CallExpression' || node.type === 'NewExpression') {
    const name = node.callee.type === 'Super' ? 'super' : (lastName(node.callee) ?? '');
    const given = node.arguments.map(of);
    into.calls.push({
      callee: node.callee.type === 'Identifier' ? name : `.${name}`,
      given,
      keywords: {},
    });
    // React's `setTurn('O')` is an assignment to `turn`.
    const [, first, rest] = /^set([A-Z])(.*)/.exec(name) ?? [];
    if (first && given.length === 1) {
      for (const letter of [first.toLowerCase(), first]) assign(letter + rest, given[0]!);
      if (node.callee.type === 'Identifier') into.uses.push(STATE + first.toLowerCase() + rest);
    }
    if (/^(?:includes|indexOf|fill)$/.test(name)) into.symbols.push(...given);
    if (name === 'splice') into.symbols.push(...given.slice(2));
  }
}

/** For each function that a file imports under a name of its own choosing, the function's real name. */
function aliasesIn({ syntax }: Unit, units: Unit[]): Map<string, string> {
  const defaultOf = (request: string): string | undefined =>
    units
      .find(({ name }) => stemOf(name) === stemOf(request))
      ?.syntax.body.flatMap((node) =>
        node.type === 'ExportDefaultDeclaration'
          ? (declaredBy(node)[0] ?? lastName(node.declaration) ?? [])
          : [],
      )[0];
  const imports = syntax.body.filter((node) => node.type === 'ImportDeclaration');
  return new Map(
    imports.flatMap(({ source, specifiers }) =>
      specifiers.map((one) => {
        const real = 'imported' in one ? lastName(one.imported) : defaultOf(String(source.value));
        return [
          one.local.name,
          (one.type !== 'ImportNamespaceSpecifier' && real) || one.local.name,
        ];
      }),
    ),
  );
}

/** `nodes` gives each definition's own node, with those above it. */
export function outlineOf(
  units: Unit[],
): Outline & { nodes: Map<Definition, { unit: Unit; path: AnyNode[] }> } {
  const nodes = new Map<Definition, { unit: Unit; path: AnyNode[] }>();
  const boards = new Set<string>();
  const bases: Outline['bases'] = {};
  for (const unit of units) {
    const { code, syntax } = unit;
    const made = new Map<AnyNode, Definition | undefined>();
    const locals = new Map<Definition, string[]>();

    function definitionAt(path: AnyNode[]): Definition | undefined {
      const node = path.at(-1)!;
      if (!made.has(node)) {
        const naming = isFunction(node)
          ? namingOf(node, path.slice(0, -1), code)
          : ({ name: '', kind: 'function' } as const);
        const params = isFunction(node) ? node.params : [];
        const definition = naming && {
          ...naming,
          line: node.loc!.start.line,
          file: stemOf(unit.name.replace(/\/(?:index|page)\.[jt]sx?$/, '')),
          text: naming.name && code.slice(node.start, node.end),
          parameters: params
            .filter(({ type }) => type !== 'RestElement')
            .map((one) => parameterOf(one, code)),
          returnsValue: isFunction(node) && node.expression,
          ...({ uses: [], reads: [], calls: [], symbols: [], assignments: [] } as Pick<
            Definition,
            'uses' | 'reads' | 'calls' | 'symbols' | 'assignments'
          >),
        };
        made.set(node, definition);
        if (definition) nodes.set(definition, { unit, path });
      }
      return made.get(node);
    }

    fullAncestor(syntax, (node, _, ancestors) => {
      const path = ancestors as AnyNode[];
      const at = path.findLastIndex(
        (one, index) => (index === 0 || isFunction(one)) && definitionAt(path.slice(0, index + 1)),
      );
      const into = made.get(path[at]!)!;
      note(node, path.at(-2), into, code);
      const own = isFunction(node)
        ? node.params
        : node.type === 'VariableDeclarator' && !(node.init && isFunction(node.init))
          ? [node.id]
          : [];
      if (at > 0) locals.set(into, [...(locals.get(into) ?? []), ...own.flatMap(boundBy)]);
      if (node.type === 'ClassDeclaration' && node.id)
        bases[node.id.name] = [(node.superClass && lastName(node.superClass)) || []].flat();
      if (node.type === 'AssignmentExpression') {
        const [, heir, base] = INHERITS.exec(code.slice(node.start, node.end)) ?? [];
        if (heir) bases[heir] = [base!];
      }
      const isMade =
        /^(?:Array|Call)Expression$/.test(node.type) && path.at(-2)?.type !== 'MemberExpression';
      const text =
        isMade && node.end - node.start < LONGEST_BOARD ? code.slice(node.start, node.end) : '';
      if (MAY_BE_BOARD.test(text) && /^(?:\[|(?:new )?Array|["'])/.test(text)) boards.add(text);
    });
    const aliases = aliasesIn(unit, units);
    for (const one of made.values())
      if (one) {
        for (const call of one.calls) call.callee = aliases.get(call.callee) ?? call.callee;
        const outside = one.uses.filter((name) => !locals.get(one)?.includes(name));
        one.uses = [...new Set(outside.map((name) => name.replace(STATE, '')))];
      }
  }
  return {
    definitions: [...nodes.keys()].sort((a, b) => a.line - b.line),
    boards: [...boards],
    bases,
    nodes,
  };
}
