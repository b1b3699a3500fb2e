import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isBad } from '../../src/doctor/answers.ts';
import { noFindings, verdictOf, withReport } from '../../src/doctor/findings.ts';
import { TRIES } from '../../src/doctor/limits.ts';
import { agree } from '../../src/doctor/playing/agreement.ts';
import { hardestOf, kindOfChoice } from '../../src/doctor/playing/choices.ts';
import { joinFiles } from '../../src/doctor/intake/files.ts';
import { playOwnGame } from '../../src/doctor/playing/play-own-game.ts';
import { answersTo, asksForMove, offersAnswers } from '../../src/doctor/playing/questions.ts';
import { replyTo } from '../../src/doctor/playing/views.ts';
import { positionsFor } from '../../src/doctor/positions.ts';
import { emptyCells, isOver, place } from '../../src/engine/games/tic-tac-toe/rules.ts';
import { SYMMETRIES, transform } from '../../src/engine/games/tic-tac-toe/symmetry.ts';
import { consoleGame, perfect, programWith } from '../support/console-game.ts';

const play = (game, source) => playOwnGame(programWith(game, source), () => {});

test('whatever a program plays, and however it stores and numbers its cells, that is what is seen', () => {
  fc.assert(
    fc.property(
      fc.constantFrom(...SYMMETRIES),
      fc.constantFrom(0, 1),
      fc.boolean(),
      fc.nat(1000),
      (symmetry, from, begins, salt) => {
        const reply = (board) => {
          const cells = emptyCells(board);
          return cells[cells.reduce((sum, cell) => 7 * sum + cell, salt) % cells.length];
        };
        const played = play(consoleGame({ reply, symmetry, from, begins }));
        expect([played.sides, played.isComplete]).toEqual([begins ? 'X' : 'O', true]);
        expect(played.keys).toEqual([[String(from)], [String(from + 8)]]);
        expect(played.answers.length).toBeGreaterThan(20);
        for (const { board, cells } of played.answers) expect(cells).toEqual([reply(board)]);
      },
    ),
    { seed: 1, numRuns: 25 },
  );
});

test('a last move is read from before the board is wiped, and is not guessed if it was never shown', () => {
  const wiped = (frames) =>
    play(
      consoleGame({ reply: perfect, shows: (board) => (isOver(board) ? frames(board) : [board]) }),
    );
  expect(wiped((board) => [board, '.........']).isComplete).toBe(true);
  expect(wiped(() => ['.........']).isComplete).toBe(false);
});

test('a poor reply counts only if the game goes on from it', () => {
  // It plays well, but shows another move on one board.
  const [asked, truth] = ['X........', place('X........', perfect('X........'), 'O')];
  const shows = (board) => [board === truth ? place(asked, 2, 'O') : board];
  const { answers, isComplete } = play(consoleGame({ reply: perfect, shows }));
  expect([answers.some(isBad), isComplete]).toEqual([false, false]);
});

test('neither the next game’s opening nor a trial mark is taken for a reply', () => {
  const [node] = positionsFor('O').filter(({ board }) => board === 'XX.OO...X');
  const view = (name) => ({
    name,
    symmetry: SYMMETRIES[0],
    before: [...'.........'],
    marks: new Set('O'),
  });
  const boards = {
    words: [[...'XX.OOO..X'], [...'......O..']],
    traces: [[...'XX.OO.O.X']],
  };
  expect(replyTo(node, { boards }, [view('words'), view('traces')])).toBe(6);
  const tried = { words: [[...'XXOOO...X']], copy: [[...'XX.OOO..X'], [...node.board]] };
  expect(replyTo(node, { boards: tried }, [view('words'), view('copy')])).toBe(3);
});

test.each([
  [{ kind: 'thrown', line: 11 }, true],
  [{ kind: 'thrown', line: 40 }, false],
  [{ kind: 'name', line: 11 }, false],
])('is %o blamed on the search: %s', (error, isBlamed) => {
  const reply = (board) => (emptyCells(board).length === 2 ? error : perfect(board));
  const { answers, isComplete } = play(consoleGame({ reply }));
  expect([answers.some(({ programError }) => programError), isComplete]).toEqual([
    isBlamed,
    isBlamed,
  ]);
});

test('poor play is only a question if the program has levels and none was chosen', () => {
  const game = consoleGame({ reply: (board) => emptyCells(board)[0] });
  expect(play(game).doubts).toEqual([]);
  expect(play(game, 'difficulty = "easy"').doubts).toEqual([{ doubt: 'level' }]);
  expect(play(consoleGame({ reply: perfect }), 'difficulty = "easy"').doubts).toEqual([]);
});

test('a game for two people, in which no search runs, is not judged', () => {
  const game = consoleGame({ reply: perfect });
  expect(play((round) => ({ ...game(round), searched: false }))).toBeUndefined();
});

test('calls agree with a game under any symmetry, but not if one move differs', () => {
  const { answers } = play(consoleGame({ reply: perfect }));
  for (const symmetry of SYMMETRIES) {
    const called = answers.map(({ board, cells }) => ({
      board: transform(board, symmetry),
      cells: cells.map((cell) => symmetry.indexOf(cell) + 1),
    }));
    expect(agree(answers, called)).toBe(true);
    expect(agree(answers, [{ ...called[0], cells: [] }, ...called.slice(1)])).toBe(false);
    expect(agree(answers, called.slice(0, 5))).toBe(false);
  }
});

test.each([
  ['Player vs Computer', 'opponent'],
  ['1 Player', 'opponent'],
  ['컴퓨터와 대결', 'opponent'],
  ['Player vs Player', 'unwanted'],
  ['AI vs AI', 'unwanted'],
  ['🤖 vs 🤖', 'unwanted'],
  ['🤖 vs Computer', 'opponent'],
  ['2 Players', 'unwanted'],
  ['Play with a friend', 'unwanted'],
  ['4x4', 'unwanted'],
  ['3x3', 'size'],
  ['Play Impossible', 'level'],
  ['Difícil', 'level'],
  ['Let the computer start', 'turn'],
  ['Go second', 'turn'],
  ['Play as O', 'mark'],
  ['New Game', 'start'],
  ['Settings', 'other'],
  ['Orange 1', 'other'],
])('"%s" is a choice of kind %s', (label, kind) => expect(kindOfChoice(label)).toBe(kind));

test.each([
  [['Easy', 'Unbeatable', 'Hard'], 'Unbeatable'],
  [['쉬움', '어려움', '보통'], '어려움'],
  [['Легко', 'Невозможно', 'Средне'], 'Невозможно'],
  [['depth 2', 'depth 10', 'depth 4'], 'depth 10'],
])('of %o the hardest is %s', (labels, hardest) =>
  expect(hardestOf(labels.map((label) => ({ label })))).toEqual([{ label: hardest }]),
);

test.each([
  [['Level: hard', 'Level: easy'], 0],
  [['Easy', 'Hard', 'Impossible'], 2],
  [['Unbeatable bot', 'Human', 'Easy bot'], 0],
  [['Switch to hard', 'Switch to easy'], 1],
])('a button that steps through %o is clicked %i times', (labels, times) => {
  const game = ({ actions }) => {
    const step = actions.filter(({ click }) => click === 'level').length % labels.length;
    const reply = step === times ? perfect : (board) => emptyCells(board)[0];
    const scene = consoleGame({ reply })({
      actions: actions.map(({ click }) => ({ type: click })),
    });
    const controls = [{ click: 'level', label: labels[step] }];
    return { ...scene, prompt: undefined, grids: [[...'123456789']], controls };
  };
  const played = play(game);
  expect(played.openings).toEqual([{ choices: labels.slice(0, times) }]);
  expect(played.answers.every(({ board, cells }) => cells[0] === perfect(board))).toBe(true);
});

test('a finished check keeps its verdict while the game is played, and the game can replace it', () => {
  const answers = positionsFor('O').map(({ board }) => ({ board, cells: [perfect(board)] }));
  const called = [
    { type: 'checking', sides: 'O', task: 'move', doubts: [] },
    { type: 'answers', answers },
    { type: 'playing', positions: 0 },
  ].reduce(withReport, noFindings());
  expect(verdictOf(called)).toBe('perfect');
  expect(verdictOf({ ...called, task: 'score' })).toBeNull();
  const played = play(consoleGame({ reply: perfect }));
  const unfinished = { type: 'played', played: { ...played, isComplete: false } };
  expect(verdictOf(withReport(called, unfinished))).toBeNull();
  expect(withReport(called, { type: 'played', played }).answers.size).toBe(played.answers.length);
});

/** A page whose cells are clicked, and whose program begins if `begins` says so of the other clicks. */
const pageWith = (controls, begins) => (round) => {
  const clicks = round.actions.map(({ click }) => click);
  const since = clicks.findLastIndex((click) => click in controls) + 1;
  const scene = consoleGame({ reply: perfect, begins: begins(clicks.slice(0, since)) })({
    actions: clicks.slice(since).map((type) => ({ type })),
  });
  const offered = Object.entries(controls).map(([click, label]) => ({ click, label }));
  return { ...scene, prompt: undefined, grids: [[...'123456789']], controls: offered };
};

test('a switch with no words on it is found to let the program begin', () => {
  const played = play(pageWith({ lamp: '', side: '' }, (clicks) => clicks.includes('side')));
  expect([played.sides, played.openings]).toEqual(['XO', [{ choices: [] }, { choices: [''] }]]);
});

test('marks that are icons are both chosen, and no game is started without one', () => {
  const controls = { 'mark/0': 'fa check', 'mark/1': 'fa times', 'seat/0': 'B', go: 'New game' };
  // With no mark chosen, the button beside them would let the program begin.
  const begins = (clicks) => clicks.includes('seat/0') && !clicks.join().includes('mark');
  const { sides, openings } = play(pageWith(controls, begins));
  expect([sides, openings.map(({ choices }) => choices[0])]).toEqual([
    'O',
    ['fa times', 'fa check'],
  ]);
});

test('a choice of who begins that counts only after a restart is found', () => {
  const controls = { machine: 'Computer', person: 'User', again: 'Restart' };
  const played = play(pageWith(controls, (clicks) => clicks.slice(-2).join() !== 'person,again'));
  expect(played.sides).toBe('XO');
});

test('a program that begins every second game is played in a rematch', () => {
  const played = play(pageWith({ again: 'Play again' }, (clicks) => clicks.length > 1));
  expect([played.sides, played.isComplete]).toEqual(['XO', true]);
  expect(played.openings[1]).toEqual({ choices: [], isRematch: true });
});

test('a program that begins only after a draw is played in that rematch', () => {
  // The person makes five moves only in a game that is drawn.
  const played = play(pageWith({ again: 'Play again' }, (clicks) => clicks.length === 6));
  expect([played.sides, played.isComplete]).toEqual(['XO', true]);
});

test('a game that never drew a rare bad opening does not contradict the calls that did', () => {
  const { answers } = play(consoleGame({ reply: perfect, begins: true }));
  const slip = (board) => (answer) =>
    answer.board === board ? { ...answer, random: true, illegal: { value: 9 } } : answer;
  expect(agree(answers, answers.map(slip('.........')))).toBe(true);
  const drawn = answers.map((one) =>
    one.board === '.........' ? { ...one, cells: [6], random: true } : one,
  );
  expect(agree(drawn, answers.map(slip('.........')))).toBe(true);
  expect(agree(answers, answers.map(slip(answers[0].board)))).toBe(false);
});

test.each([
  ['one board', (board) => board === 'X........', []],
  ['many boards', (board) => board[0] === 'X', [{ doubt: 'level' }]],
])(
  'at the hardest level, are poor moves with no search on %s a question',
  (_, isCareless, doubts) => {
    let searched = false;
    function reply(board) {
      searched = !isCareless(board);
      return searched ? perfect(board) : emptyCells(board)[0];
    }
    const game = ({ actions }) => {
      const scene = consoleGame({ reply })({
        actions: actions.map(({ click }) => ({ type: click })),
      });
      const controls = ['Easy', 'Hard'].map((label) => ({ click: label, label }));
      const page = { prompt: undefined, grids: [[...'123456789']], controls };
      return { ...scene, ...page, searched: scene.searched && searched };
    };
    expect(play(game, 'difficulty = "easy"').doubts).toEqual(doubts);
  },
);

test.each(['Enter the number of human players (0, 1, or 2):', 'How many players? 1 or 2 players'])(
  'the answer to "%s" is 1',
  (prompt) => expect(answersTo(prompt).map(({ action }) => action)).toEqual([{ type: '1' }]),
);

test('poor play is a question if it follows only one of two buttons that say Hard', () => {
  const game = ({ actions }) => {
    const isHard = actions.some(({ click }) => click === 'its Hard');
    const scene = consoleGame({ reply: isHard ? perfect : (board) => emptyCells(board)[0] })({
      actions: actions.map(({ click }) => ({ type: click })),
    });
    const names = ['my Easy', 'my Hard', 'its Easy', 'its Hard'];
    const controls = names.map((click) => ({ click, label: click.split(' ')[1] }));
    return { ...scene, prompt: undefined, grids: [[...'123456789']], controls };
  };
  expect(play(game).doubts).toEqual([{ doubt: 'level' }]);
});

test('a game that searches only before it begins is played', () => {
  const game = consoleGame({ reply: perfect });
  const played = play((round) => ({ ...game(round), searched: round.actions.length === 0 }));
  expect([played.sides, played.isComplete]).toEqual(['O', true]);
});

test('a game that draws lots is complete after one seed, and later seeds can still find a slip', () => {
  const game = (round) => {
    const slips = (board) => round.seed === 2 && board === 'X........';
    const reply = (board) => (slips(board) ? 2 : perfect(board));
    return { ...consoleGame({ reply })(round), random: true };
  };
  const seen = [];
  let count = 0;
  const played = playOwnGame(programWith(game), (soFar) => count++ % 100 || seen.push(soFar()));
  const hasSlip = ({ answers }) => answers.some(isBad);
  expect(seen[0].isComplete).toBe(false);
  expect(hasSlip(seen.findLast(({ isComplete }) => !isComplete))).toBe(false);
  expect([played.isComplete, hasSlip(played)]).toEqual([true, true]);
});

test('the first seat is played before the next is looked for', () => {
  let hasLooked = false;
  const page = pageWith(
    { side: '' },
    (clicks) => (hasLooked ||= clicks.length > 0) && clicks.length > 0,
  );
  const early = [];
  playOwnGame(programWith(page), () => early.push(!hasLooked));
  expect([early[0], hasLooked]).toEqual([true, true]);
});

test.each([
  ['Inhuman', ['Hard', 'Inhuman']],
  ['Best scores', ['Hard']],
])('of Easy, Hard and %s it chooses %o', (last, choices) => {
  const game = ({ actions }) => {
    const scene = consoleGame({ reply: perfect })({
      actions: actions.map(({ click }) => ({ type: click })),
    });
    const controls = ['Easy', 'Hard', last].map((label, at) => ({ click: `/list/${at}`, label }));
    return { ...scene, prompt: undefined, grids: [[...'123456789']], controls };
  };
  expect(play(game).openings).toEqual([{ choices }]);
});

test('a game that is still being looked for has no verdict', () => {
  expect(verdictOf(withReport(noFindings(), { type: 'playing', positions: 0 }))).toBeNull();
});

/** A page whose cells are clicked. `pageFor` gives its labels and its game, after the other clicks. */
const menuPage = (pageFor) => (round) => {
  const clicks = round.actions.map(({ click }) => click);
  const { labels = [], game } = pageFor(clicks.filter((click) => !/^\d$/.test(click)));
  const cells = clicks.filter((click) => /^\d$/.test(click));
  const scene = game?.({ actions: cells.map((type) => ({ type })) }) ?? { boards: {} };
  const controls = labels.map((label) => ({ click: label, label }));
  return { ...scene, prompt: undefined, grids: [[...'123456789']], controls };
};
const PERFECT_GAME = consoleGame({ reply: perfect });

test('a button that starts the game is clicked after the settings beside it', () => {
  const page = menuPage((clicks) =>
    clicks.includes('New game (vs CPU)')
      ? { game: PERFECT_GAME }
      : { labels: ['New game (vs CPU)', 'Easy', 'Hard'] },
  );
  expect(play(page).openings).toEqual([{ choices: ['Hard', 'New game (vs CPU)'] }]);
});

test('a button that makes the machine open is clicked after the level, and is also left alone', () => {
  function page(round) {
    const clicks = round.actions.map(({ click }) => click);
    // Once the game is open, the level cannot be changed.
    const reply = clicks[0] === 'Hard' ? perfect : (board) => emptyCells(board)[0];
    const game = consoleGame({ reply, begins: clicks.includes('Computer') });
    return menuPage(() => ({ game, labels: ['Computer', 'Easy', 'Hard'] }))(round);
  }
  const { sides, openings, answers } = play(page);
  expect(openings).toEqual([{ choices: ['Hard', 'Computer'] }, { choices: ['Hard'] }]);
  expect([sides, answers.some(isBad)]).toEqual(['XO', false]);
});

test('a switch that says "Two players" is thrown if nothing else leads to the machine', () => {
  const page = menuPage(({ length }) =>
    length ? { game: PERFECT_GAME } : { labels: ['Two players'] },
  );
  expect(play(page).openings).toEqual([{ choices: ['Two players'] }]);
});

test('a machine that moves only when a button asks it to is asked', () => {
  const game = (round) => {
    const isAsked = round.actions.at(-1)?.click === 'Move';
    const scene = menuPage(() => ({ labels: ['Move'], game: PERFECT_GAME }))(round);
    return isAsked || round.actions.length === 0 ? scene : { ...scene, boards: {} };
  };
  expect(play(game)).toMatchObject({ sides: 'O', isComplete: true });
});

test('a machine that moves at the next click is given one', () => {
  const game = (round) => {
    const [last, before] = round.actions.map(({ click }) => click).reverse();
    const actions = round.actions.filter((_, at) => at % 2 === 0);
    const scene = menuPage(() => ({ game: PERFECT_GAME }))({ actions });
    return last === before ? scene : { ...scene, boards: {} };
  };
  expect(play(game)).toMatchObject({ sides: 'O', isComplete: true });
});

test('a question that is put for each player gets a person and a machine', () => {
  const game = ({ actions }) => {
    const kinds = actions.slice(0, 2).map(({ type }) => type);
    const asking = { boards: {}, grids: [], controls: [], prompt: '(h)uman or (c)omputer?' };
    if (kinds.length < 2) return asking;
    if (kinds.toSorted().join() !== 'c,h') return { ...asking, prompt: undefined };
    return consoleGame({ reply: perfect, begins: kinds[0] === 'c' })({ actions: actions.slice(2) });
  };
  expect(play(game).sides).toBe('XO');
});

test('a search that fills no cell is an error, even in its first move', () => {
  const reply = (board) => (board === 'X........' ? undefined : perfect(board));
  const failures = play(consoleGame({ reply })).answers.filter(isBad);
  expect(failures).toMatchObject([{ board: 'X........', illegal: { value: null } }]);
});

test('poor play is a question if the games end where no line is complete', () => {
  const careless = consoleGame({ reply: (board) => emptyCells(board)[0] });
  const game = (round) => {
    const isEnded = round.actions.map(({ type }) => type).join() === '1,9';
    return isEnded ? { ...careless(round), boards: {}, searched: false } : careless(round);
  };
  expect(play(game).doubts).toEqual([{ doubt: 'lines' }]);
});

test('a game that knows its first two replies by heart is played', () => {
  const game = (round) => ({ ...PERFECT_GAME(round), searched: round.actions.length > 2 });
  expect(play(game).isComplete).toBe(true);
});

test.each(['Enter the number of rows:', 'Enter the no of columns:', 'Length of a winning line?'])(
  'the answer to "%s" is 3',
  (prompt) => expect(answersTo(prompt).map(({ action }) => action)).toEqual([{ type: '3' }]),
);

test('a level at which one side is played soundly is not taken for an easy one', () => {
  const page = menuPage((clicks) => {
    const begins = clicks.includes('Play as O');
    const reply = begins ? perfect : (board) => emptyCells(board)[0];
    return { labels: ['Play as X', 'Play as O'], game: consoleGame({ reply, begins }) };
  });
  expect(play(page, '// This is easy to read.')).toMatchObject({ sides: 'XO', doubts: [] });
});

test.each([
  ['well', perfect, []],
  ['poorly', (board) => emptyCells(board)[0], [{ doubt: 'level' }]],
])(
  'a slider with no words is pushed to its end, where the program plays %s',
  (_, reply, doubts) => {
    const page = menuPage(() => ({ labels: ['slider 100'], game: consoleGame({ reply }) }));
    expect(play(page)).toMatchObject({ openings: [{ choices: ['slider 100'] }], doubts });
  },
);

test('switches for an imperfect player are left alone', () => {
  const page = menuPage(({ length }) => ({
    labels: ['Imperfect AI (X)', 'Imperfect AI (O)'],
    game: length ? consoleGame({ reply: (board) => emptyCells(board)[0] }) : PERFECT_GAME,
  }));
  expect(play(page).openings).toEqual([{ choices: [] }]);
});

test.each([
  ['Name of player 2? [type COMPUTER for an automated opponent]', 'COMPUTER'],
  ['Your name? (type quit to leave)', 'Player'],
])('the answer to "%s" is %s', (prompt, type) =>
  expect(answersTo(prompt).map(({ action }) => action)).toEqual([{ type }]),
);

test.each([
  ['Player 1\ntype 1 for human, 2 for easy ai or 3 for perfect ai:', ['1', '3']],
  ['Choose k (default: 3)', ['3']],
  ['Starting board (ENTER for an empty one):', ['']],
  ['Would you like the unbeatable computer? (Yes/No)', ['Yes']],
  ['T-I-C\nT-A-C\nWould you like to go first? (y/n)', ['y', 'n']],
  ['Chance of a random move (0-100%):', ['0']],
  ['Pick a level: Easy (1), Hard (2)', ['2']],
  ["You can't. Win\nIt's. Time\nX or O?", ['X', 'O']],
])('"%s" is answered with %o', (prompt, answers) =>
  expect(answersTo(prompt).map(({ action }) => action.type)).toEqual(answers),
);

test.each(['Choisissez une ligne (1, 2 ou 3) :', 'Welches Feld?', "6 | 7 | 8\nPlayer X's turn:"])(
  '"%s" asks for a move',
  (prompt) => expect(asksForMove(prompt)).toBe(true),
);

test('a printed board is no list of answers', () =>
  expect(offersAnswers('0|1|2\n3|4|5\n6|7|8\nPlayer X:')).toBe(false));

test('a game that draws lots for who begins is played on both sides', () => {
  const game = (round) => ({
    ...consoleGame({ reply: perfect, begins: round.seed === 7 })(round),
    random: true,
  });
  expect(play(game)).toMatchObject({ sides: 'XO', isComplete: true });
});

test('a person who begins only rarely is found, with no wait for the other openings', () => {
  const waitedFor = new Set();
  function game(round) {
    if (!round.untilSearch) waitedFor.add(round.seed);
    return { ...consoleGame({ reply: perfect, begins: round.seed !== 30 })(round), random: true };
  }
  expect(play(game).sides).toBe('XO');
  expect([...waitedFor].filter((seed) => seed > TRIES)).toEqual([30]);
});

test('cells that are clicked lie as they look, wherever the games end', () => {
  const careless = consoleGame({ reply: (board) => emptyCells(board)[0] });
  const game = (round) => {
    const isEnded = round.actions.map(({ type }) => type).join() === '1,9';
    return isEnded ? { ...careless(round), boards: {}, searched: false } : careless(round);
  };
  expect(play(menuPage(() => ({ game }))).doubts).toEqual([]);
});

test('a menu in an unknown language is tried until an answer is taken', () => {
  function game({ actions, ...round }) {
    const at = actions.findIndex(({ type }) => type === '0');
    const scene = PERFECT_GAME({ ...round, actions: at < 0 ? [] : actions.slice(at + 1) });
    return at < 0 ? { ...scene, prompt: 'Konetta vastaan 0, kaveria vastaan 1?' } : scene;
  }
  expect(play(game).isComplete).toBe(true);
});

test('a game in which a fourth mark takes the oldest away is not blamed, and gives way to a plain one', () => {
  const careless = consoleGame({ reply: (board) => emptyCells(board).at(-1) });
  function fading(round) {
    const scene = careless(round);
    const [cells] = scene.boards.board;
    if (cells.filter((mark) => mark === 'X').length === 4) cells[round.actions[0].type - 1] = '.';
    return scene;
  }
  expect(play(fading).doubts).toEqual([{ doubt: 'variant' }]);
  const both = { ...programWith(fading), program: { games: () => [fading, PERFECT_GAME] } };
  expect(playOwnGame(both, () => {})).toMatchObject({ isComplete: true, doubts: [] });
});

test.each([
  ['Against a friend -- press 1\nAgainst the computer -- press 2\n', ['2']],
  ['Which player?\n-> random\n-> minimax\n-> greedy\n', ['minimax']],
  ['Player X is a human, CPU, or random?', ['human', 'CPU']],
])('the menu %j is answered with %o', (prompt, typed) =>
  expect(answersTo(prompt).map(({ action }) => action.type)).toEqual(typed),
);

const NAMES = ['top', 'mid', 'low'].flatMap((row) => [...'LMR'].map((side) => `${row}-${side}`));
const PAIRS = [...'012'].flatMap((row) => [...'012'].map((column) => `${row}:${column}`));

test.each([
  [
    'the keys of its board',
    NAMES,
    'Your move:',
    `board = {${NAMES.map((name) => `'${name}': ' '`)}}`,
  ],
  [
    'a number, a comma and a letter',
    [...'123'].flatMap((row) => [...'ABC'].map((one) => `${row},${one}`)),
    'Your move:',
    '',
  ],
  ['in the form that it shows', PAIRS, 'Your move (x:y):', ''],
])('moves are typed as %s', (_, keys, prompt, source) => {
  function game({ actions }) {
    const numbered = actions.map(({ type }) => ({ type: String(keys.indexOf(type) + 1) }));
    return { ...consoleGame({ reply: perfect })({ actions: numbered }), prompt };
  }
  expect(play(game, source)).toMatchObject({ isComplete: true, keys: [[keys[0]], [keys[8]]] });
});

test('to be asked for a first name is not to be asked who begins', () =>
  expect(answersTo('What is your first name?').map(({ kind }) => kind)).toEqual(['other']));

test('a look-ahead from 1 to 9 is a level, and no move', () => {
  const prompt = 'How far should the computer look ahead? (1-9)';
  expect([asksForMove(prompt), answersTo(prompt)[0].action]).toEqual([false, { type: '9' }]);
});

const isFull = (board) => !board.includes('.');

test.each([
  ['only when the board is full', isFull, 'mode = "classic"', [{ doubt: 'plays-on' }]],
  ['only when the board is full', isFull, 'board = []', []],
  ['at any line but one', (board) => isOver(board) && !/^..X.X.X/.test(board), 'points = 0', []],
  ['at any line', isOver, 'mode = "classic"', []],
])('poor play in a game that ends %s, case %#', (_, ends, source, doubts) => {
  const reply = (board) => emptyCells(board)[0];
  expect(play(consoleGame({ reply, ends }), source).doubts).toEqual(doubts);
});

test('of several games in a folder, the one that loads the function that was called is played', () => {
  const source = joinFiles([
    { name: 'easy.py', text: 'import random' },
    { name: 'hard.py', text: 'import search' },
    { name: 'search.py', text: 'def minimax(): pass' },
  ]);
  const games = ['easy.py', 'hard.py'].map((file) =>
    Object.assign(consoleGame({ reply: perfect }), { file }),
  );
  const given = { ...programWith(undefined, source), program: { games: () => [...games] } };
  const setting = { beside: { line: source.trimEnd().split('\n').length } };
  expect(playOwnGame(given, () => {}).file).toBe('easy.py');
  expect(playOwnGame({ ...given, setting }, () => {}).file).toBe('hard.py');
});

test('a list of the free cells is no list of answers', () =>
  expect(offersAnswers('Free cells:\n(0, 1)\n(0, 2)\nYour move:')).toBe(false));

test('a side that is played by rules alone is judged too, if the other is searched for', () => {
  const asking =
    (searchesAsO) =>
    ({ actions: [order, ...actions] }) => {
      const begins = order?.type === 'n';
      const reply = begins ? (board) => emptyCells(board)[0] : perfect;
      const scene = consoleGame({ reply, begins })({ actions });
      if (!['y', 'n'].includes(order?.type))
        return { ...scene, boards: {}, searched: false, prompt: 'Will you go first? (y/n)' };
      return { ...scene, searched: scene.searched && !begins && searchesAsO };
    };
  const { sides, answers } = play(asking(true));
  expect([sides, answers.some(isBad)]).toEqual(['XO', true]);
  expect(play(asking(false))).toBeUndefined();
});
