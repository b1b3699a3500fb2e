import { expect, test } from 'vitest';
import { openDoubts } from '../../src/doctor/findings.ts';
import { joinFiles } from '../../src/doctor/intake/files.ts';
import { playOwnGame } from '../../src/doctor/playing/play-own-game.ts';
import { ALWAYS_SECOND, playableOf, programText, visit } from '../support/doctor.ts';

const AFTER_REPLY = 'hurried = false;\n    });';

/** Its game was played to the end, and made the moves of its function. */
function expectBorneOut(found) {
  expect([found.verdict, found.isUnplayed, openDoubts(found)]).toEqual(['perfect', undefined, []]);
}

test('scripts that also export themselves for Node share their names on a page', async () => {
  const [, page, rules, rest] = /([^]*)<script>([^]*?)(function minimax[^]*)<\/script>/.exec(
    ALWAYS_SECOND,
  );
  const found = await visit(
    joinFiles([
      {
        name: 'index.html',
        text: `${page}<script src="rules.js"></script><script src="play.js"></script>`,
      },
      {
        name: 'rules.js',
        text: `${rules}\nif (typeof module !== 'undefined') module.exports = { result };`,
      },
      { name: 'play.js', text: rest },
    ]),
  );
  expectBorneOut(found);
});

test('a last move is seen on a board that then leaves the page', async () => {
  // Its board is in no variable that could be seen, and its game spoils some moves.
  const source = ALWAYS_SECOND.replace(
    'var board = ',
    'var kept = new WeakMap(); kept.set(window, ',
  )
    .replace("''];", "'']);")
    .replace(/\bboard(?=[[).])/g, 'kept.get(window)')
    .replace(/(?<=<div id="|#)kept\.get\(window\)/g, 'board')
    .replace(AFTER_REPLY, () => "if (result(kept.get(window))) $('#board').detach(); });")
    .replace(
      "hurried ? kept.get(window).indexOf('') : bestMove(kept.get(window))",
      (call) => `kept.get(window).filter(Boolean).length > 2 && !kept.get(window)[8] ? 8 : ${call}`,
    );
  const { verdict, played } = await visit(source);
  expect([verdict, played.isComplete]).toEqual(['wrong', true]);
});

test('a cell that is only locked at the end of a game is not taken for the last move', async () => {
  const source = ALWAYS_SECOND.replace(
    /\.addClass\(mark.*/,
    ".addClass('locked').append(mark === 'X' ? '<b></b>' : '<u></u>');",
  ).replace(
    AFTER_REPLY,
    () => `if (!result(board)) return;
      $('#board i').addClass('locked');
      $('#board i').has('u').addClass('winning');
    });`,
  );
  expectBorneOut(await visit(source));
});

test('a button that starts a game for two is not pressed after the machine’s game has begun', async () => {
  const source = ALWAYS_SECOND.replace(
    '<div id="board">',
    '<button id="hard">Hard</button><div class="for-two"><button id="two">Start</button></div>$&',
  )
    .replace('if (board[$(this)', () => 'if (!isOn || board[$(this)')
    .replace(
      '// When it starts',
      (comment) => `var isOn = false;
      $('#hard').click(function () { isOn = true; });
      $('#two').click(function () { LINES.pop(); });
      ${comment}`,
    );
  expectBorneOut(await visit(source));
});

test('a level in an unknown language is known by its value', () => {
  const source = ALWAYS_SECOND.replace(
    '<div id="board">',
    '<select><option value="easy">ง่าย</option><option value="hard">ยาก</option></select>$&',
  ).replace(
    "hurried ? board.indexOf('')",
    () => "$('select').val() === 'easy' ? board.indexOf('')",
  );
  const played = playOwnGame(playableOf(source), () => {});
  expect(played.openings).toEqual([{ choices: ['ยาก (hard)'] }]);
});

test('the only search in use is played, though one that nothing calls has the usual name', () => {
  const draft = 'function minimax(n) { return n > 0 ? Math.max(0, minimax(n - 1)) : 0; }\n';
  const source = ALWAYS_SECOND.replaceAll('minimax', 'weigh')
    .replace('(isMax ? Math.max : Math.min)(best,', '((a, b) => (a > b === isMove ? a : b))(best,')
    .replaceAll('isMax', 'isMove')
    .replace('function weigh', (own) => draft + own);
  expect(playOwnGame(playableOf(source), () => {}).isComplete).toBe(true);
});

/** A sound page on which either may begin, with a statement that runs before it chooses. */
const eitherSideWith = (statement) =>
  programText('games/careless-opener.html')
    .replace('hurried = true;', '')
    .replace(
      'var best = -Infinity, move;',
      `var best = -Infinity, move, marks = b.filter(Boolean).length;
      ${statement}`,
    );

test('a function that its game lets begin is called on that side too, if it does worse there', async () => {
  // It begins in the first cell, so in its own games the person never has that one.
  const source = eitherSideWith("if (marks === 4 && b[0] === 'X') return b.indexOf('');");
  const found = await visit(source);
  expect([found.verdict, found.sides, found.played]).toEqual(['wrong', 'XO', undefined]);
  expect(found.failure.board).toMatch(/^O/);
});

test('a hang on the other side ends that trial, and the verdict stands while it lasts', async () => {
  const source = eitherSideWith("while (marks % 2 === 0 && b[0] === 'X');");
  const tried = [];
  const found = await visit(source, {
    onReport: ({ type, positions }, verdict) =>
      type === 'trying-other-side' && positions >= 0 && tried.push([positions, verdict]),
  });
  expect(tried).toEqual([[0, 'perfect']]);
  expect([found.sides, found.verdict]).toEqual(['O', 'perfect']);
});

test('a reply waits for an animation, which ends at once', () => {
  const source = ALWAYS_SECOND.replace(
    /if \(!result\(board\)\) put\(.*/,
    (reply) => `this.animate([], 500).onfinish = function () { ${reply} };`,
  );
  expect(playOwnGame(playableOf(source), () => {}).isComplete).toBe(true);
});

test('of two players that must each be set to a person or a machine, one of each is chosen', () => {
  const row = (mark) =>
    `<p>${['Player', 'Bot'].map((kind) => `<button onclick="kinds.${mark} = '${kind}'">${kind}</button>`).join('')}</p>`;
  const source = ALWAYS_SECOND.replace('<div id="board">', `${row('X')}${row('O')}$&`)
    .replace('var hurried', 'var kinds = {}, hurried')
    .replace(
      'if (board[$(this)',
      (own) => `if (kinds.X !== 'Player' || kinds.O !== 'Bot') return;\n${own}`,
    );
  const { isComplete, openings } = playOwnGame(playableOf(source), () => {});
  expect([isComplete, openings]).toEqual([true, [{ choices: ['Player', 'Bot'] }]]);
});

test('a jQuery plugin that is not here does not keep a page from starting', () => {
  const source = ALWAYS_SECOND.replace(
    '$(function () {',
    (own) => `${own} $('#board').sparkle({ slow: true });`,
  );
  expect(playOwnGame(playableOf(source), () => {}).isComplete).toBe(true);
});
