import { expect, test } from 'vitest';
import { positionsFor } from '../../../src/doctor/positions.ts';
import { programText } from '../../support/doctor.ts';
import {
  boardIn,
  button,
  cell,
  expectAccessible,
  PHONE,
  textOf,
  useSite,
} from '../../support/site.ts';

const open = useSite();
const verdictOn = (page) =>
  page.locator('[data-verdict]').getAttribute('data-verdict', { timeout: 110_000 });
const programOn = (page) => textOf(page.locator('.doctor-program .cm-content'));
const give = (page, name, text) =>
  page
    .locator('input[type=file]')
    .setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });

test('a faulty program gets its board, cause and game, and is kept through a reload', async () => {
  const page = await open('en/doctor/');
  const asked = [];
  page.on('request', (request) => asked.push(request.url()));
  await page.getByLabel('Your program').fill(programText('negamax-6.js'));
  await button(page, 'Check').click();
  expect(await verdictOn(page)).toBe('wrong');
  expect(await page.locator('[data-board]').getAttribute('data-board')).toBe('XOXXO.O..');
  await textOf(page.locator('[data-cause]')).toContain('value >= top');
  await cell(page, 1).click();
  expect((await boardIn(page)).match(/\w/g)).toEqual(['X', 'O']);
  // Whatever is scrolled under the header would count as too small to press.
  await page.evaluate(() => scrollTo(0, 0));
  await expectAccessible(page);
  expect(asked.filter((url) => /python|pyodide/.test(url))).toEqual([]);

  await page.getByLabel('Adapter').fill('function doctorMove() { return 9; }');
  await button(page, 'Use this adapter').click();
  await textOf(page.locator('.doctor-result')).toContain('it gave 9, which is no empty cell');
  await textOf(page.locator('.doctor-result')).toContain('a game cannot go on');
  await page.reload();
  await programOn(page).toContain('negamax');
});

test('Python is checked in the sandbox, right and faulty', async () => {
  const page = await open('ko/doctor/', PHONE);
  await give(page, 'right.py', programText('styles/enum-negamax.py'));
  await button(page, '검사').tap();
  expect(await verdictOn(page)).toBe('perfect');
  await give(
    page,
    'loop.py',
    programText('course-7.py').replace('    high = ', '    while True: pass\n    high = '),
  );
  await button(page, '검사').tap();
  expect(await verdictOn(page)).toBe('error');
  await textOf(page.locator('.doctor-result')).toContain('while True');
});

test('a check that is stopped says how far it came, and a large file is refused at once', async () => {
  const page = await open('en/doctor/');
  // Plain `Date` would be the doctor's own clock, on which no real time passes.
  const slowOnEmptyBoards =
    'if (cells.filter((c) => c).length < 2) for (const end = globalThis.Date.now() + 7000; globalThis.Date.now() < end; );';
  await page
    .getByLabel('Your program')
    .fill(programText('negamax-4.js').replace('let move', `${slowOnEmptyBoards} let move`));
  await button(page, 'Check').click();
  await textOf(page.locator('.doctor-result')).toContain('of 4,520');
  await button(page, 'Stop').click();
  await textOf(page.locator('.doctor-result')).toContain('nothing is known about the rest');
  expect(await page.locator('[data-verdict], iframe').count()).toBe(0);

  await give(page, 'large.js', ' '.repeat(300_000));
  await textOf(page.getByRole('alert')).toContain('the limit is 200 KB');
  await programOn(page).toContain('negamax');
});

test('several files are checked together, and the failure opens in the reader’s own code', async () => {
  const page = await open('en/doctor/');
  await page.locator('input[type=file]').setInputFiles(
    ['main.py', 'engine/rules.py', 'engine/search.py'].map((path) => ({
      name: path.replace('engine/', ''),
      mimeType: 'text/plain',
      buffer: Buffer.from(programText(`kinds/package/${path}`)),
    })),
  );
  await button(page, 'Check').click();
  expect(await verdictOn(page)).toBe('wrong');
  expect(await page.locator('[data-verdict]').getAttribute('data-sides')).toBe('O');
  await textOf(page.locator('.doctor-call')).toContain('It calls best_move');
  await button(page, 'Watch your program on this board').click();
  await textOf(page.locator('.doctor-result')).toContain('the first call whose result is wrong');
  await textOf(page.locator('.doctor-result .stepper')).toContain('def minimax');
  await expectAccessible(page);
});

test('a guess is put as a question, which the reader can confirm or correct', async () => {
  const page = await open('en/doctor/');
  const guessed = programText('negamax-4.js')
    .replace('cells, side) {', 'cells, side, knob) {')
    .replace('value > top', 'side === 1 ? move < 0 || knob > 99 : value > top');
  await give(page, 'knob.js', guessed);
  await button(page, 'Check').click();
  await textOf(page.locator('.doctor-result')).toContain('Checked all 4,520');
  await textOf(page.locator('.doctor-result')).toContain('It had to guess the value of knob.');
  expect(await page.locator('[data-verdict]').count()).toBe(0);
  await button(page, 'Yes, that is how it is called').click();
  expect(await verdictOn(page)).toBe('wrong');
  await page.getByLabel('It plays').selectOption({ label: 'O only' });
  await page.locator('[data-verdict=perfect][data-sides=O]').waitFor();
});

test.each([
  ['sketch.js', 'slow', 'O', 'It clicked the cells.'],
  ['careless-opener.html', 'wrong', 'XO', 'choose “Let the computer start” and play cell 2.'],
  ['effect-plays.jsx', 'wrong', 'O', 'To see it in your own game, play'],
  ['opens-by-lot.html', 'error', 'XO', 'choose “Let the computer start” and let it open.'],
  ['number-pad.js', 'perfect', 'XO', 'It typed “1” for cell 1'],
])('%s is judged by playing its own game, in the sandbox', async (file, verdict, sides, words) => {
  const page = await open('en/doctor/');
  await give(page, file, programText(`games/${file}`));
  await button(page, 'Check').click();
  expect(await verdictOn(page)).toBe(verdict);
  expect(await page.locator('[data-verdict]').getAttribute('data-sides')).toBe(sides);
  await textOf(page.locator('.doctor-result')).toContain('Played every game against it');
  await textOf(page.locator('.doctor-result')).toContain(words);
  await page.evaluate(() => scrollTo(0, 0));
  await expectAccessible(page);
});

test('a program in another language is checked by its answers, and stays in the box', async () => {
  const page = await open('en/doctor/');
  await give(page, 'Game.java', 'public class Game {}');
  await button(page, 'Check').click();
  await textOf(page.getByRole('alert')).toContain('use a driver');
  const link = page.getByRole('link', { name: 'positions.txt' });
  const positions = await (await page.request.get(await link.getAttribute('href'))).text();
  expect(positions.trim().split('\n')).toHaveLength(positionsFor('XO').length);
  const answers = positions.replace(
    /^(\S+) .$/gm,
    (line, board) => `${line} ${board.indexOf('.')}`,
  );
  await give(page, 'answers.txt', answers);
  await button(page, 'Check').click();
  expect(await verdictOn(page)).toBe('wrong');
  await button(page, 'Back to my program').click();
  await programOn(page).toContain('class Game');
});

test('a draft survives a file opened over it and another tab, and a refusal to save is told', async () => {
  const page = await open('en/doctor/');
  await page.getByLabel('Your program').fill('// typed');
  await programOn(page).toContain('// typed');
  const other = await page.context().newPage();
  await other.goto('en/doctor/');
  await programOn(other).toContain('// typed');
  await give(page, 'a.js', '// opened');
  await programOn(page).toContain('// opened');
  await other.getByLabel('Your program').fill('// typed on');
  await page.reload();
  await programOn(page).toContain('// typed on');
  await button(page, 'Other draft').click();
  await programOn(page).toContain('// opened');

  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
  });
  await page.getByLabel('Your program').fill('// more');
  await textOf(page.getByRole('alert')).toContain('storage is full');
});

test('of several programs, the page says which one it judged and which it left', async () => {
  const page = await open('en/doctor/');
  const files = {
    'right.js': programText('negamax-4.js'),
    'faulty.js': programText('negamax-6.js'),
    'twin.py': 'def minimax(board):\n    return 0',
  };
  const choose = (...names) =>
    page
      .locator('input[type=file]')
      .setInputFiles(
        names.map((name) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(files[name]) })),
      );
  await choose('right.js', 'twin.py');
  await textOf(page.getByRole('status')).toContain('a search of its own: twin.py.');
  await programOn(page).toContain('function negamax');
  await button(page, 'Open the Python instead').click();
  await programOn(page).toContain('def minimax');
  await choose('right.js', 'twin.py');
  await programOn(page).toContain('function negamax');
  await page.getByLabel('Your program').fill('def other(): pass');
  await expect.poll(() => page.getByText('a search of its own').count()).toBe(0);
  await choose('right.js', 'faulty.js');
  await button(page, 'Check').click();
  expect(await verdictOn(page)).toBe('perfect');
  await textOf(page.locator('.doctor-result')).toMatch(
    /only about findBestMove \(right\.js.*not checked: negamax \(faulty\.js/,
  );
  const option = page.getByRole('option', { name: /^findBestMove \(faulty\.js/ });
  await page.getByLabel('Function').selectOption({ label: await option.textContent() });
  await textOf(page.locator('.doctor-result')).toContain('only about findBestMove (faulty.js');
  expect(await verdictOn(page)).toBe('wrong');
});

test.each([
  ['ko', '검사', PHONE],
  ['en', 'Check', {}],
])('in %s, Check stays where it is while the editor arrives', async (lang, name, device) => {
  const page = await open(`${lang}/doctor/`, device);
  const check = button(page, name);
  await check.scrollIntoViewIfNeeded();
  const before = await check.boundingBox();
  await give(page, 'right.py', programText('styles/enum-negamax.py'));
  await programOn(page).toContain('from enum');
  // Otherwise a finger that is on its way there comes down on the example, and gets its verdict.
  const under = await page.evaluate(
    ({ x, y, width, height }) =>
      document.elementFromPoint(x + width / 2, y + height / 2).textContent,
    before,
  );
  expect(under).toBe(name);
  expect(await check.boundingBox()).toEqual(before);
});

test('a verdict is provisional until the end, and says when the game itself was not played', async () => {
  const page = await open('en/doctor/');
  const slowOnEmptyBoard =
    'if (cells.every((c) => !c)) for (const end = globalThis.Date.now() + 4000; globalThis.Date.now() < end; );';
  const server = `import express from 'express';
    express().post('/move', ({ body }, reply) => reply.json(findBestMove(body.cells, body.side)));`;
  const search = programText('negamax-6.js').replace('let move', `${slowOnEmptyBoard} let move`);
  await page.getByLabel('Your program').fill(`${search}\n${server}`);
  await button(page, 'Check').click();
  const heading = page.locator('.doctor-result h2');
  await textOf(heading).toBe('Provisional: It makes wrong moves');
  expect(await verdictOn(page)).toBe('wrong');
  await textOf(heading).toBe('It makes wrong moves');
  await textOf(page.locator('.doctor-result')).toContain('own game could not be played here');
});
