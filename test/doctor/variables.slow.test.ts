import { expect, test } from 'vitest';
import { expectSound, programText, visit } from '../support/doctor.ts';

/** A search for the marks `own` and `other`, which are code, after the lines of `start`. */
const searchWith = ({
  own,
  other,
  start = '',
  self = 'minimax',
  worth,
}) => `function (board, isMax) {
  ${start}
  const line = ['012', '345', '678', '036', '147', '258', '048', '246'].find(
    ([a, b, c]) => board[a] && board[a] === board[b] && board[b] === board[c]);
  const left = board.filter((cell) => cell === '').length;
  if (line) return { score: (${worth ?? `board[line[0]] === ${own} ? 1 : -1`}) * (1 + left) };
  const moves = board.flatMap((cell, index) =>
    cell ? [] : { index, score: ${self}(board.with(index, isMax ? ${own} : ${other}), !isMax).score });
  return moves.sort((a, b) => (isMax ? b.score - a.score : a.score - b.score))[0] ?? { score: 0 };
}`;

test('constants that are also the keys of a table are not taken for variables', () =>
  expectSound(`const AI = 'O', HUMAN = 'X';
    const WORTH = { [AI]: 1, [HUMAN]: -1 };
    const cells = Array(9).fill('');
    const minimax = ${searchWith({ own: 'AI', other: 'HUMAN', worth: 'WORTH[board[line[0]]]' })};
    function bestMove() { return minimax(cells, true).index; }`));

test('a field is set though the search has a variable of the same name', () =>
  expectSound(`const app = {
    start(mark) {
      app.cells = Array(9).fill('');
      app.playerMark = mark;
      app.computerMark = mark === 'X' ? 'O' : 'X';
    },
    minimax: ${searchWith({
      own: 'app.computerMark',
      other: 'playerMark',
      start: 'const playerMark = app.playerMark;',
      self: 'app.minimax',
    })},
    bestMove() { return app.minimax(app.cells, true).index; },
  };`));

test('an AngularJS controller keeps its board and its search on $scope', () =>
  expectSound(`angular.module('game', []).controller('board', function ($scope, $timeout) {
    $scope.cells = Array(9).fill('');
    $scope.minimax = ${searchWith({ own: "'O'", other: "'X'", self: '$scope.minimax' })};
    $scope.computerMove = function () {
      const { index } = $scope.minimax($scope.cells, true);
      $timeout(() => ($scope.cells[index] = 'O'), 500);
    };
  });`));

const MISNAMED = programText('negamax-4.js').replace('cells[i] === -side', 'board[i] === -side');

test.each([
  ['that the program never makes', MISNAMED],
  [
    'that is another function’s own',
    `${MISNAMED} function main() { const board = Array(9).fill(0); findBestMove(board, 1); }`,
  ],
  [
    'that is another function’s own, in Python',
    `${programText('course-7.py').replace('def winner(board)', 'def winner(state)')}
def main():
    board = [[None] * 3 for _ in range(3)]
    print(minimax(board))`,
  ],
])('a board that the search names by mistake, and %s, is not supplied', async (_, source) => {
  const { verdict, stopped } = await visit(source, { quick: true });
  expect(verdict).toBeNull();
  expect(stopped.name ?? stopped.programError.detail).toContain('board');
});

test.each(['board', 'window.board'])('a board that a function sets as %s is supplied', (name) =>
  expectSound(`${MISNAMED} function start() { ${name} = Array(9).fill(0); }`),
);

test('a search that is told the last move is called without one', async () => {
  const source = `
def made_line(grid, mark, last_move):
    if last_move is None:
        return False
    r, c = last_move
    lines = [grid[r], [row[c] for row in grid]]
    lines += [[grid[i][i] for i in range(3)], [grid[i][2 - i] for i in range(3)]]
    return [mark] * 3 in lines

def negamax(grid, mark, last_move):
    free = [(r, c) for r in range(3) for c in range(3) if grid[r][c] == 0]
    if made_line(grid, -mark, last_move):
        return -1 - len(free), None
    best = (-99 if free else 0), None
    for r, c in free:
        grid[r][c] = mark
        score = -negamax(grid, -mark, (r, c))[0]
        grid[r][c] = 0
        if score > best[0]:
            best = score, (r, c)
    return best

def choose_move(grid, mark, last_move):
    return negamax(grid, mark, last_move)[1]

def on_click(button):
    button.show(choose_move(button.window.grid, -1, button.place))
`;
  const found = await visit(source, { quick: true });
  expect([found.reading.name, Object.keys(found.graded)]).toEqual(['choose_move', ['perfect']]);
});

test('a board that the search names wrongly is missing, though a window’s import would give any name', async () => {
  const source = `from tkinter import *
class Game:
    def __init__(self):
        self.board = [" "] * 9
    def has_line(self, board, mark):
        return any(all(board[int(at)] == mark for at in line) for line in "012 345 678 036 147 258 048 246".split())
    def minimax(self, board, mark):
        if self.has_line(board_copy, "O"): return 1
        if self.has_line(board_copy, "X"): return -1
        scores = []
        for at in range(9):
            if board[at] == " ":
                board[at] = mark
                scores.append(self.minimax(board, "X" if mark == "O" else "O"))
                board[at] = " "
        return (max if mark == "O" else min)(scores, default=0)
    def best_move(self):
        scores = {}
        for at in range(9):
            if self.board[at] == " ":
                self.board[at] = "O"
                scores[at] = self.minimax(self.board, "X")
                self.board[at] = " "
        return max(scores, key=scores.get)
`;
  const { verdict, stopped } = await visit(source, { quick: true });
  expect([verdict, stopped]).toEqual([null, { obstacle: 'missing', name: 'board_copy' }]);
});

const WITH_WORDS = `const LINES = ['012', '345', '678', '036', '147', '258', '048', '246'];
  const other = (mark) => (mark === 'sun' ? 'moon' : 'sun');
  function minimax(board, mark) {
    const left = board.filter((cell) => cell === null).length;
    if (mark === 'rain' || mark === 'snow' || mark === 'fog' || mark === 'hail') return {};
    if (LINES.some(([a, b, c]) => board[a] && board[a] === board[b] && board[b] === board[c]))
      return { score: -1 - left };
    const moves = board.flatMap((cell, at) => cell ? [] : { at, score: -minimax(board.with(at, mark), other(mark)).score });
    return moves.sort((a, b) => b.score - a.score)[0] ?? { score: 0 };
  }`;

test('marks that are words are read from where the program switches between them', async () => {
  const found = await expectSound(WITH_WORDS);
  expect(found.reading.marks.toSorted()).toEqual(['"moon"', '"sun"']);
});

test('an object whose search needs no screen is called, though its screen cannot be made', async () => {
  await expectSound(
    `${WITH_WORDS}
    class Screen {
      constructor() { throw new Error('no canvas'); }
      paint() {}
    }
    export class Robot {
      constructor(screen) { this.screen = screen; }
      show() { this.screen.paint(); }
      search(board, mark) {
        const left = board.filter((cell) => cell === null).length;
        if (LINES.some(([a, b, c]) => board[a] && board[a] === board[b] && board[b] === board[c]))
          return { score: -1 - left };
        const moves = board.flatMap((cell, at) => cell ? [] : { at, score: -this.search(board.with(at, mark), other(mark)).score });
        return moves.sort((a, b) => b.score - a.score)[0] ?? { score: 0 };
      }
    }
    new Robot(new Screen());`
      .replace(/function minimax[^]*?\n {2}}/, '')
      .replaceAll('search(', 'minimax('),
  );
});

test('numba’s prange is a range', async () => {
  await expectSound(`from numba import njit, prange
LINES = ["012", "345", "678", "036", "147", "258", "048", "246"]

@njit
def negamax(board, side):
    if any(all(board[int(at)] == -side for at in line) for line in LINES):
        return -1 - board.count(0), None
    best = (0, None) if 0 not in board else (-99, None)
    for at in prange(9):
        if board[at] == 0:
            score = -negamax(board[:at] + [side] + board[at + 1 :], -side)[0]
            if score > best[0]:
                best = (score, at)
    return best
`);
});

test('marks that are put in with splice are read', async () => {
  const found =
    await expectSound(`const LINES = ['012', '345', '678', '036', '147', '258', '048', '246'];
    export const start = Array(9).fill('');
    function minimax(board, isMax) {
      const left = board.filter((cell) => cell === '').length;
      if (LINES.some(([a, b, c]) => board[a] !== '' && board[a] === board[b] && board[b] === board[c]))
        return { score: -1 - left };
      const moves = board.flatMap((cell, at) => {
        if (cell !== '') return [];
        if (isMax) board.splice(at, 1, 'sun');
        else board.splice(at, 1, 'moon');
        const score = -minimax(board, !isMax).score;
        board.splice(at, 1, '');
        return { at, score };
      });
      return moves.sort((a, b) => b.score - a.score)[0] ?? { score: 0 };
    }`);
  expect(found.reading.marks.toSorted()).toEqual(['"moon"', '"sun"']);
});
