import { By } from 'selenium-webdriver';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { serve } from '../../bin/server.mjs';
import { getWebKit } from '../../scripts/get-webkit.mjs';
import { DIST } from '../support/built.ts';
import { solved } from '../support/oracle.ts';
import { startWebKit } from '../support/webkit.ts';

const present = getWebKit();
if (!present)
  console.warn(
    'THE WEBKIT TESTS WERE SKIPPED. They need Debian’s webkit2gtk-driver, xvfb and xauth.',
  );

describe.runIf(present)('in WebKit', () => {
  let served, driver, stop;
  beforeAll(async () => {
    served = await serve(DIST, 0);
    ({ driver, stop } = await startWebKit());
  });
  afterAll(async () => {
    await stop?.();
    served?.server.close().closeAllConnections();
  });

  const find = (css) => driver.findElement(By.css(css));
  const textOf = (css) => expect.poll(() => find(css).getText(), { timeout: 30_000 });

  /** What a cell says once it no longer reports progress. The site itself gives up on a slow start. */
  const lastWordOf = (cell) =>
    driver.wait(async () => {
      const message = await find(`${cell} .cell-message`).getText();
      return !/…$|^Loading Python/.test(message) && message;
    });

  async function open(path, width = 1280) {
    await driver.manage().window().setRect({ width, height: 900 });
    await driver.get(served.address + path);
    const isReady = 'return !document.querySelector("astro-island[ssr][client=load]")';
    await driver.wait(() => driver.executeScript(isReady), 30_000);
  }

  async function click(css) {
    const element = await find(css);
    await driver.executeScript('arguments[0].scrollIntoView({ block: "center" })', element);
    await element.click();
  }

  async function chooseCell(scope, cell) {
    const cells = await driver.findElements(By.css(`${scope} [role=gridcell] button`));
    await driver.executeScript('arguments[0].scrollIntoView({ block: "center" })', cells[cell - 1]);
    await cells[cell - 1].click();
  }

  test('the strategy guide is read through a phone’s menu, and its exercise answers', async () => {
    await open('ko/', 500);
    expect(await find('#menu').isDisplayed()).toBe(false);
    await click('.menu-button');
    await click('#menu a[href$="/learn/"]');
    await textOf('h1').toBe('강의 목차');
    await open('ko/learn/forks/', 500);
    await chooseCell('#find-fork', 8);
    await textOf('#find-fork .exercise-feedback').toContain('아쉽습니다');
  });

  test('minimax is stepped, a cell is run, and a pasted board is read', async () => {
    await open('en/stepper/?board=XOXOOX...&step=6');
    await click('.transport .primary');
    await textOf('.stepper-narration').toContain('O takes the smaller of −8 and 0');
    await open('en/learn/minimax/');
    await click('#worked-example .primary');
    await textOf('#worked-example .cell-message').toBe('Done. The output is as expected.');
    await open('en/analyse/');
    await find('textarea').sendKeys('X | - | - | \n- | O | - | \n- | - | X | ');
    await textOf('.move-list').toContain('With best play it is a draw.');
  });

  test('a puzzle is solved, and is still solved after a reload', async () => {
    await open('en/practice/puzzles/?kind=win');
    const board = await find('[data-position]').getAttribute('data-position');
    await chooseCell('.exercise', solved.get(board).best[0]);
    await textOf('.exercise-feedback').toContain('Solved.');
    await open('en/practice/puzzles/?kind=win');
    await textOf('.puzzle-counts td').toMatch(/^1 of/);
  });

  test('a Python cell runs, and runs again in the same sandbox', async () => {
    await open('en/learn/minimax/?code=python');
    await textOf('#break-it').toContain('def minimax');
    for (const cell of ['#worked-example', '#break-it']) {
      await click(`${cell} .primary`);
      expect(await lastWordOf(cell)).toBe('Done. The output is as expected.');
    }
  });
});
