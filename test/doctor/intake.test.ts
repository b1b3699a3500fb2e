import { expect, test } from 'vitest';
import { fileAt, joinFiles, splitFiles } from '../../src/doctor/intake/files.ts';
import { gather } from '../../src/doctor/intake/gather.ts';
import { IS_MODULE, sameProgramIn } from '../../src/doctor/intake/imports.ts';
import { decodeSource, readSource } from '../../src/doctor/intake/read-source.ts';
import { programText } from '../support/doctor.ts';

const gathering = (files) =>
  gather(Object.entries(files).map(([name, text]) => ({ name, content: new Blob([text]) })));
const chosen = (files) => gathering(files).then((found) => found.source ?? found);

test('code is read as people paste and save it, with every line in its place', () => {
  const pasted =
    '\uFEFFHere it is:\r\n```python\r\n\u00A0\u00A0def f():\r\n      return “X”\r\n```\r\nThanks';
  expect(readSource(pasted)).toEqual({
    language: 'python',
    source: '\n\ndef f():\n    return "X"\n\n',
  });
  expect(decodeSource(Buffer.from('\uFEFF# 판', 'utf16le'))).toBe('# 판');
  expect(decodeSource(Uint8Array.of(0x23, 0xc6, 0xc7))).toBe('#판');
});

test.each([
  ['empty', ''],
  ['other-language', '#include <stdio.h>'],
  ['too-large', '가'.repeat(70_000)],
  ['indentation', programText('as-written/indent-lost.py')],
])('a text is refused as %s', (problem, text) => {
  expect(readSource(text).problem).toBe(problem);
});

test('a line has the same number in the joined text and in its own file', () => {
  const source = joinFiles([
    { name: 'a.py', text: 'one\ntwo' },
    { name: 'b/c.py', text: 'three' },
  ]);
  const { name, text } = splitFiles(source)[1];
  expect([name, text.split('\n').indexOf('three')]).toEqual([
    'b/c.py',
    source.split('\n').indexOf('three'),
  ]);
});

test('of a folder, only the reader’s own source is taken', async () => {
  const source = await chosen({
    'game/ai.js': 'function minimax() {}',
    'game/ui.js': 'minimax();',
    'game/logo.png': '\0',
    'game/jquery.min.js': 'x',
    'game/node_modules/a/index.js': 'x',
  });
  expect(splitFiles(source).map(({ name }) => name)).toEqual(['game/ai.js', 'game/ui.js']);
  expect(await chosen({ 'A.java': '', 'B.java': '' })).toEqual({ problem: 'other-language' });
  expect(await chosen({ 'a.png': '', 'b.md': '' })).toEqual({ problem: 'no-source' });
});

test('of a folder that is too large, the search, its imports and its callers are taken', async () => {
  const source = await chosen({
    'ai.js': "import { won } from './rules.js';\nfunction minimax() {}",
    'rules.js': 'export const won = 1;',
    'page.js': "import { reply } from './ai.js';",
    'shop.js': 'x;'.repeat(150_000),
  });
  expect(splitFiles(source).map(({ name }) => name)).toEqual(['ai.js', 'rules.js', 'page.js']);
});

test('a reader’s own comment is no heading of a file', () => {
  expect(splitFiles('a = 1\n# ==== RULES ====\nb = a').map(({ name }) => name)).toEqual(['']);
});

test('a fence in one of several files hides none of the code', async () => {
  const source = await chosen({
    'notes.js': '/*\n```\nnpm start\n```\n*/',
    'ai.js': 'function minimax() {}',
  });
  expect(readSource(source).source).toContain('function minimax');
});

test.each([
  ['names a search', 'def minimax(): pass'],
  ['names none', 'def value(): pass'],
])('a page that only shows the Python is left out, if that %s', async (_, code) => {
  const source = await chosen({ 'ai.py': code, 'docs.html': `<h1>Minimax</h1><pre>${code}</pre>` });
  expect(source).toBe(code);
});

test.each([
  ['app/docs/bundle.js', '__webpack_require__(1); function minimax() {}'],
  ['app/tests/search.js', 'minimax();'],
  ['app/test_search.py', 'assert minimax(1)'],
  ['app/tests.py', 'assert minimax(4)'],
  ['app/checks.py', 'import unittest\ndef testDepth(): minimax(2)'],
  ['app/js/motion.js', '/**\n * @license Motion v1.6.4\n */ minimax(5);'],
  ['app/lib/engine-1.2.0.js', 'minimax(2);'],
  ['app/docs/assets/index.0c5e77b2.js', 'minimax(3);'],
])('%s is left out, unless the search is only there', async (name, text) => {
  const own = { 'app/a.js': 'function minimax() {}', 'app/b.js': 'function draw() {}' };
  expect(await chosen({ ...own, [name]: text })).not.toContain(text);
  expect(await chosen({ 'app/b.js': own['app/b.js'], [name]: text })).toContain(text);
});

test.each([
  [{ 'old.py': '# no minimax yet\ndef draw(): pass', 'ai.js': 'function minimax() {}' }, 'ai.js'],
  [{ 'ai.py': 'def minimax(b): pass', 'ai.ts': 'class A { minimax(b: B): number {} }' }, 'ai.ts'],
  [{ 'ai.py': 'def minimax(b): pass', 'ui.js': 'server.minimax(board).then(draw);' }, 'ai.py'],
  [{ 'ai.py': 'def best_move(): pass', 'ui.js': 'function drawTheWholePage() {}' }, 'ai.py'],
])('of %o the language is that of %s', async (files, name) => {
  expect(await chosen(files)).toBe(files[name]);
});

test('the page beside a bundle is taken only if there is no other', async () => {
  const files = {
    'app/src/ai.js': 'function minimax() {}',
    'app/dist/index.html': '<p>built</p>',
    'app/dist/main.js': 'built();',
  };
  expect(await chosen(files)).toContain('<p>built</p>');
  expect(await chosen(files)).not.toContain('built();');
  expect(await chosen({ ...files, 'app/src/index.html': '<p>own</p>' })).not.toContain('built');
});

test('scripts that are written straight into dist are taken', async () => {
  const files = { 'app/dist/index.html': '<p>', 'app/dist/ai.js': 'function minimax() {}' };
  expect(await chosen(files)).toContain('function minimax');
});

test('a draft of the search that the page does not load is left out', async () => {
  const files = {
    'index.html': '<script src="ai.js"></script>',
    'ai.js': 'function minimax() { return 1; }',
    'older.js': 'function minimax() { return 2; }',
  };
  expect((await chosen(files)).match(/return \d/g)).toEqual(['return 1']);
});

test('a table that is too large by itself is left out, even if the search imports it', async () => {
  const ai = 'import all_boards\ndef minimax(): pass';
  expect(await chosen({ 'ai.py': ai, 'all_boards.py': '[],'.repeat(100_000) })).toBe(ai);
});

test.each([
  [{ 'a/main.py': 'import ai', 'a/ai.py': '', 'b/main.py': 'import ai', 'b/ai.py': '' }, 'YYNN'],
  [{ 'text.py': 'import rules', 'rules.py': '', 'window.py': 'import rules' }, 'YYN'],
  [{ 'ai.py': '', 'Board.py': '', 'main.py': 'import ai, board' }, 'YYY'],
  [{ 'main.py': 'from bots import Bot', 'bots/__init__.py': '' }, 'YY'],
  [{ 'my-ai.js': '', 'a.html': '<script src="my-ai.js">', 'b.html': '<p>' }, 'YYN'],
  [{ 'a.js': 'export {};', 'b.js': 'export {};', 'loose.js': '' }, 'YNY'],
])('of %o, those in one program with the first are %s', (texts, expected) => {
  const files = Object.entries(texts).map(([name, text]) => ({ name, text: `${text}\n// end` }));
  const source = joinFiles(files);
  const ends = source.split('\n').flatMap((line, at) => (line === '// end' ? at + 1 : []));
  const isSame = sameProgramIn(splitFiles(source));
  expect(ends.map((line) => (isSame(ends[0], line) ? 'Y' : 'N')).join('')).toBe(expected);
});

test('a page that the front page does not lead to is a draft, if it has a search of its own', async () => {
  const files = {
    'index.html': '<script src="ai.js"></script>',
    'ai.js': 'function minimax() { return 1; }',
    'lesson.html': '<script>function minimax() { return 2; }</script>',
  };
  const searchesIn = async (some) => (await chosen(some)).match(/return \d/g).sort();
  expect(await searchesIn(files)).toEqual(['return 1']);
  const linked = { ...files, 'index.html': `${files['index.html']}<a href="lesson.html">` };
  expect(await searchesIn(linked)).toEqual(['return 1', 'return 2']);
});

test('a page about the search does not bring in a whole site that is too large', async () => {
  const ai = 'export function minimax() {}';
  const source = await chosen({
    'ai.js': ai,
    'about.js': "import './shop.js';\nimport './news.js';\nfunction MinimaxPage() {}",
    'shop.js': 'x;\n'.repeat(40_000),
    'news.js': 'y;\n'.repeat(40_000),
  });
  expect(
    splitFiles(source)
      .map(({ name }) => name)
      .sort(),
  ).toEqual(['about.js', 'ai.js']);
});

test('a grid in a style is no search', async () => {
  const python = 'def best_move(): pass';
  const page = 'function draw() {}\nboard.style.gridTemplateColumns = "minmax(0, 1fr)";';
  expect(await chosen({ 'ai.py': python, 'page.js': page })).toBe(python);
});

test('a file with a search of its own is named when it is left out', async () => {
  const { leftOut, inPython } = await gathering({
    'rules.py': 'LINES = []',
    'game.py': 'def minimax(board):\n    pass',
    'script.js': 'function minimax(board) {}',
    'confetti.js': 'function burst() {}',
    'docs.html': '<pre>def minimax(board):</pre>',
  });
  expect(leftOut).toEqual(['game.py']);
  expect(inPython.map(({ name }) => name)).toEqual(['rules.py', 'game.py']);
});

test('each line of joined files is in its own file', () => {
  const source = joinFiles(['a.py', 'b.py'].map((name) => ({ name, text: `one\n${name}` })));
  const lines = source.split('\n');
  for (const name of ['a.py', 'b.py']) expect(fileAt(source, lines.indexOf(name) + 1)).toBe(name);
  expect(fileAt('one\ntwo', 2)).toBe('');
});

test('in a folder with no source by name, the one file with no ending is taken', async () => {
  const folder = { 'g/README.md': '# Game', 'g/LICENSE': 'MIT', 'g/Game': 'def minimax(): pass' };
  expect(await chosen(folder)).toBe('def minimax(): pass');
  expect(await chosen({ ...folder, 'g/game.c': '' })).toEqual({ problem: 'other-language' });
});

test.each([
  ['class Player {}\nexport{ Player }', true],
  ["export*from './rules.js'", true],
  ['exported = 1', false],
])('is `%s` a module: %s', (text, isModule) => expect(IS_MODULE.test(text)).toBe(isModule));

test('a folder is cut down by its bytes, which may be more than its characters', async () => {
  const search = 'export function minimax(n) { return minimax(n - 1); }';
  const page = `import { minimax } from './search.js';\n// ${'판'.repeat(70_000)}`;
  expect(await chosen({ 'search.js': search, 'page.js': page })).toBe(search);
});
