// How each language spells what an adapter needs.
import type { CodeLanguage } from '../../runtime/code-language.ts';

export interface Dialect {
  comment: string;
  name: (what: 'sides' | 'stops' | 'move' | 'score') => string;
  words: { true: string; false: string; null: string; infinity: string };
  /** Code for a window, a part of a page or the like, which accepts any use. */
  standIn: string;
  bind: (name: string, value: string) => string;
  statement: (text: string) => string;
  define: (name: string, parameters: string[], body: string[], shared: string[]) => string[];
  choose: (test: string, ifSo: string, ifNot: string) => string;
  equal: (a: string, b: string) => string;
  /** Whether a value is the very same as one of some others. */
  isAmong: (value: string, others: string[]) => string;
  make: (type: string, given: string) => string;
  /** Keeps an object even if its constructor is interrupted. */
  makePartly?: (name: string, type: string, given: string) => string[];
  /** Declares a variable that may change, given its assignment. */
  variable: (assignment: string) => string;
  record: (fields: [string, string][]) => string;
  tuple: (items: string[]) => string;
  /** A function that adds its argument to a list. */
  collect: (list: string) => string;
  count: (text: string) => string;
  /** The items of a list at whose places a text has an empty cell. */
  free: (list: string, text: string) => string;
  /** A list of `value` for each `item` of `list`, which is at place `i`. */
  map: (list: string, item: string, value: string) => string;
  each: (list: string, item: string, statement: string) => string;
  /** The places of a text's marks, in an order in which they might be played. */
  inTurn: (text: string) => string;
  /** Runs a statement for each mark `c` of a text, at each place `i` of a list. */
  eachMark: (places: string, text: string, statement: string) => string[];
  /** The places at which two lists differ. */
  differences: (a: string, b: string) => string;
  length: (list: string) => string;
  third: string;
  text: (value: string) => string;
  number: (value: string) => string;
  /** A variable that may not exist where the adapter runs. */
  ifDefined: (name: string) => string;
  /** A part of a value that may be missing. */
  part: (value: string, path: string) => string;
  print: (value: string) => string;
}

export const DIALECTS: Record<CodeLanguage, Dialect> = {
  typescript: {
    comment: '//',
    name: (what) => `doctor${what[0]!.toUpperCase()}${what.slice(1)}`,
    words: { true: 'true', false: 'false', null: 'null', infinity: 'Infinity' },
    standIn: 'require("page")',
    bind: (name, value) => `const ${name.includes(',') ? `[${name}]` : name} = ${value};`,
    statement: (text) => `${text};`,
    define: (name, parameters, body) => [
      `function ${name}(${parameters.join(', ')}) {`,
      ...body.map((line) => `  ${line}`),
      '}',
    ],
    choose: (test, ifSo, ifNot) => `${test} ? ${ifSo} : ${ifNot}`,
    equal: (a, b) => `${a} === ${b}`,
    isAmong: (value, others) => `[${others}].includes(${value})`,
    make: (type, given) => `new ${type}(${given})`,
    variable: (assignment) => `let ${assignment};`,
    record: (fields) => `{ ${fields.map(([key, value]) => `${key}: ${value}`).join(', ')} }`,
    tuple: (items) => `[${items.join(', ')}]`,
    collect: (list) => `(move) => ${list}.push(move)`,
    count: (text) => `(${text}.split(".").length - 1)`,
    free: (list, text) => `${list}.filter((_, i) => ${text}[i] === ".")`,
    map: (list, item, value) => `[...${list}].map((${item}, i) => (${value}))`,
    each: (list, item, statement) => `${list}.forEach((${item}, i) => (${statement}));`,
    inTurn: (text) =>
      `[...${text}].flatMap((_, n) => [...${text}].flatMap((c, i) => (c === "XO"[n % 2] ? i : []))[n >> 1] ?? [])`,
    eachMark: (places, text, statement) => [
      `for (const i of ${places}) {`,
      `  const c = ${text}[i];`,
      `  ${statement}`,
      '}',
    ],
    differences: (a, b) => `${a}.flatMap((cell, i) => (cell === ${b}[i] ? [] : i))`,
    length: (list) => `${list}.length`,
    third: 'Math.floor(i / 3)',
    text: (value) => `String(${value})`,
    number: (value) => `Number(${value} ?? NaN)`,
    ifDefined: (name) => `typeof ${name} === "undefined" ? null : ${name}`,
    part: (value, path) => value + path.replace(/\.|(?=\[)/g, '?.'),
    print: (value) => `console.log(${value});`,
  },
  python: {
    comment: '#',
    name: (what) => `doctor_${what}`,
    words: { true: 'True', false: 'False', null: 'None', infinity: 'float("inf")' },
    standIn: '__import__("tkinter").Tk()',
    bind: (name, value) => `${name} = ${value}`,
    statement: (text) => text,
    define: (name, parameters, body, shared) => [
      `def ${name}(${parameters.join(', ')}):`,
      ...[...(shared.length > 0 ? [`global ${shared.join(', ')}`] : []), ...body].map(
        (line) => `    ${line}`,
      ),
    ],
    choose: (test, ifSo, ifNot) => `${ifSo} if ${test} else ${ifNot}`,
    equal: (a, b) => `${a} == ${b}`,
    isAmong: (value, others) => others.map((other) => `${value} is ${other}`).join(' or '),
    make: (type, given) => `${type}(${given})`,
    makePartly: (name, type, given) => [
      `${name} = ${type}.__new__(${type})`,
      `try: ${name}.__init__(${given})`,
      'except BaseException: pass',
    ],
    variable: (assignment) => assignment,
    record: (fields) =>
      `__import__("types").SimpleNamespace(${fields.map((field) => field.join('=')).join(', ')})`,
    tuple: (items) => `(${items.join(', ')})`,
    collect: (list) => `${list}.append`,
    count: (text) => `${text}.count(".")`,
    free: (list, text) => `[c for i, c in enumerate(${list}) if ${text}[i] == "."]`,
    map: (list, item, value) => `[${value} for i, ${item} in enumerate(${list})]`,
    each: (list, item, statement) => `for i, ${item} in enumerate(${list}): ${statement}`,
    inTurn: (text) =>
      `sorted((i for i in range(9) if ${text}[i] != "."), key=lambda i: (${text}[:i].count(${text}[i]), ${text}[i] == "O"))`,
    eachMark: (places, text, statement) => [
      `for i in ${places}:`,
      `    c = ${text}[i]`,
      `    ${statement}`,
    ],
    differences: (a, b) => `[i for i in range(9) if ${a}[i] != ${b}[i]]`,
    length: (list) => `len(${list})`,
    third: 'i // 3',
    text: (value) => `str(${value})`,
    number: (value) => `int(${value})`,
    ifDefined: (name) => `globals().get("${name}")`,
    part: (value, path) => value + path,
    print: (value) => `print(${value})`,
  },
};
