import { test } from 'vitest';
import { expectSound } from '../support/doctor.ts';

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
