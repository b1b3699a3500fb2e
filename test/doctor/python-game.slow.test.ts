import { loadPyodide } from 'pyodide';
import { beforeAll, describe, expect, test } from 'vitest';
import { pythonHost } from '../../src/doctor/hosts/python/host.ts';
import { joinFiles } from '../../src/doctor/intake/files.ts';
import { choicesOn } from '../../src/doctor/playing/choices.ts';
import { callGraphOf } from '../../src/doctor/reading/call-graph.ts';
import { programText, visit } from '../support/doctor.ts';

const CONSOLE = programText('games/console.py');
const BUTTONS = programText('games/marks-in-buttons.py');
const CANVAS = programText('games/canvas.py');
const PYGAME = programText('games/pygame-menu.py');

let host;
beforeAll(async () => {
  host = pythonHost(await loadPyodide());
});

function gamesOf(source) {
  const program = host.read(source);
  return program.games(callGraphOf(program.outline).searches.flat());
}

/** Plays rounds of the likeliest game. A bare text is typed. */
function open(source) {
  const [game] = gamesOf(source);
  return (given = [], more = {}) => {
    const actions = given.map((one) => (typeof one === 'string' ? { type: one } : one));
    return game({ actions, seed: 1, steps: 400_000_000, untilSearch: false, ...more });
  };
}

function edited(source, ...pairs) {
  return pairs.reduce((text, [from, to]) => {
    expect(text).toContain(from);
    return text.replace(from, to);
  }, source);
}

const cellText = (cell) => cell.replace(/[' ]/g, '') || '.';
const framesOf = ({ boards }, name) => boards[name].map((cells) => cells.map(cellText).join(''));
const control = ({ controls }, words) => ({
  click: controls.find(({ label }) => label.includes(words)).click,
});
const cellsOf = ({ grids }, ...cells) => cells.map((cell) => ({ click: grids[0][cell] }));
const IN_SEARCH = '    nodes += 1\n';

describe('a console', () => {
  test('shows its board in a variable and in print, and no trial mark', () => {
    const scene = open(CONSOLE)(['1']);
    expect(framesOf(scene, 'play().board')).toEqual(['X........', 'X...O....']);
    expect(framesOf(scene, 'printed')).toEqual(['X...O....']);
    expect(scene.prompt).toMatch(/^Positions so far: \d+\n[^]*Your move \(1-9\): $/);
    expect(scene).toMatchObject({ searched: true, random: false, grids: [], controls: [] });
  });

  test('is stopped as its search begins, with the board as the person left it', () => {
    const scene = open(CONSOLE)(['1', '2'], { untilSearch: true });
    expect(framesOf(scene, 'play().board').at(-1)).toBe('XX..O....');
    expect([scene.searched, scene.prompt]).toEqual([true, undefined]);
  });

  test('asks again after nonsense, reads sys.stdin, and ends without an error', () => {
    const play = open(CONSOLE);
    expect(play(['?'])).toMatchObject({ searched: false, prompt: expect.stringMatching(/move/) });
    expect(play(['1', '2', '4']).prompt).toMatch(/Again\? \(y\/n\)\n$/);
    const ended = play(['1', '2', '4', 'n']);
    expect([ended.prompt, ended.programError]).toEqual([undefined, undefined]);
  });

  test('in Python 2 works out what is typed', () => {
    const source = edited(
      CONSOLE,
      ['int(input("Your move (1-9): "))', 'input("Your move (1-9): ")'],
      ['print("Positions so far:", nodes)', 'print "Positions",\n            print "so far"'],
    );
    expect(open(source)(['1']).prompt).toMatch(/^Positions so far\n X/);
  });

  test('is told the same time and addresses in every round', () => {
    const told =
      'from datetime import datetime\nprint(datetime.now(), id(LINES), time.ctime())\nnodes = 0';
    const play = open(edited(CONSOLE, ['nodes = 0', told]));
    expect([play().prompt, play()]).toEqual([expect.stringMatching(/^2023-.* 2023\n/), play()]);
  });

  test('draws its lots from the seed, even after seeding from the clock', () => {
    const lot = 'import random\nrandom.seed(time.time())\nprint(random.random())\nnodes = 0';
    const play = open(edited(CONSOLE, ['nodes = 0', lot]));
    const [first, again, other] = [1, 1, 2].map((seed) => play([], { seed }));
    expect([first.random, again]).toEqual([true, first]);
    expect(other.prompt).not.toBe(first.prompt);
  });
});

test('the file that plays against a person comes before one that trains', () => {
  const files = {
    'train.py': 'import rules\ninput("How many games?")\nrules.best_move([" "] * 9)',
    'rules.py': CONSOLE.slice(0, CONSOLE.indexOf('if __name__')).replace('def play', 'def turns'),
    'main.py': 'from rules import turns\nturns()',
  };
  const source = Object.entries(files).map(([name, text]) => `# ==== ${name} ====\n${text}`);
  const round = { actions: [], seed: 1, steps: 1e6, untilSearch: false };
  const prompts = gamesOf(source.join('\n')).map((game) => game(round).prompt);
  expect(prompts).toEqual([expect.stringMatching(/Your move/), 'How many games?']);
});

describe('tkinter', () => {
  test('offers its controls apart from its grid, and a radio button changes the reply', () => {
    const play = open(BUTTONS);
    const start = play();
    expect(start.controls.map(({ label }) => label)).toEqual(['Easy', 'Medium', 'Hard', 'Quit']);
    const easy = play(cellsOf(start, 0));
    const hard = play([control(start, 'Hard'), ...cellsOf(start, 0)]);
    expect([framesOf(easy, 'widgets 0').at(-1), easy.searched]).toEqual(['XO.......', false]);
    expect(framesOf(hard, 'widgets 0')).toEqual(['X........', 'X...O....']);
  });

  test('ignores a disabled button, and keeps a board that is wiped after a message', () => {
    const play = open(BUTTONS);
    const start = play();
    const hard = control(start, 'Hard');
    expect(framesOf(play([hard, ...cellsOf(start, 0, 4)]), 'widgets 0')).toEqual(['X...O....']);
    const lost = play([hard, ...cellsOf(start, 0, 1, 3)]);
    expect(framesOf(lost, 'widgets 0').slice(-2)).toEqual(['XXOXO.O..', '.........']);
  });

  test('is played the same through customtkinter', () => {
    const source = BUTTONS.replace('import tkinter as', 'import customtkinter as')
      .replace('tk.Tk', 'tk.CTk')
      .replaceAll('tk.Button', 'tk.CTkButton')
      .replace('tk.Radiobutton', 'tk.CTkRadioButton');
    const start = open(BUTTONS)();
    const actions = [control(start, 'Hard'), ...cellsOf(start, 4)];
    expect(open(source)(actions)).toEqual(open(BUTTONS)(actions));
  });

  test('asks in dialogs, finds the cells of a canvas by its lines, and runs a thread', () => {
    const play = open(CANVAS);
    expect(play().prompt).toMatch(/your name/);
    const second = ['Ann', control(play(['Ann']), 'first? No')];
    const start = play(second);
    expect([framesOf(start, 'main().cells').at(-1), start.controls]).toEqual(['........O', []]);
    const scene = play([...second, ...cellsOf(start, 4)]);
    expect(framesOf(scene, 'main().cells').at(-1)).toBe('....X..OO');
    // The reply came from the cache.
    expect(scene.searched).toBe(true);
  });
});

describe('pygame', () => {
  test('has a menu of drawn words, and a reply that comes many frames after the click', () => {
    const play = open(PYGAME);
    const menu = play();
    expect(menu.controls.map(({ label }) => label)).toContain('Against the computer');
    const chosen = control(menu, 'computer');
    const start = play([chosen]);
    const scene = play([chosen, ...cellsOf(start, 0)]);
    expect(framesOf(scene, 'board').slice(-2)).toEqual(['100000000', '1000-10000']);
    expect([scene.searched, scene.random]).toEqual([true, true]);

    const wiped = play([chosen, ...cellsOf(start, 0), control(scene, 'Press R')]);
    expect(framesOf(wiped, 'board').at(-1)).toBe('000000000');
  });

  test('does not take the marks on its board for buttons', () => {
    const mark = 'screen.blit(font.render(" XO"[board[tiles.index(tile)]], True, 0), tile.center)';
    const play = open(edited(PYGAME, ['tile, 2)', `tile, 2); ${mark}`]));
    const chosen = control(play(), 'computer');
    const { controls } = play([chosen, ...cellsOf(play([chosen]), 0)]);
    expect(controls).toEqual([{ click: 'key K_r', label: 'Press R to restart' }]);
  });

  test('gives the same scene whether or not the earlier moves have been played before', () => {
    const play = open(PYGAME);
    const chosen = control(play(), 'computer');
    const actions = [chosen, ...cellsOf(play([chosen]), 0, 8)];
    play(actions.slice(0, 2));
    expect(play(actions)).toEqual(open(PYGAME)(actions));
  });
});

describe('a search that is remembered', () => {
  const TABLE = `
def minimax(board, mark, alpha, beta):
    key = (*board, alpha, beta)
    if key not in table:
        table[key] = [weigh(board, mark, alpha, beta), 0]
    table[key][1] += 1
    return table[key][0]

def weigh(`;
  const PRINTED = 'so far:", nodes';

  test.each([
    ['counts its nodes', []],
    [
      'fills a table of lists',
      [
        ['nodes = 0', 'nodes, table = 0, {}'],
        ['\ndef minimax(', TABLE],
        [PRINTED, 'so far:", len(table), sum(uses for _, uses in table.values())'],
      ],
    ],
    [
      'draws lots',
      [
        ['import os', 'import os, random'],
        [IN_SEARCH, '    nodes += random.randrange(9)\n'],
        [PRINTED, `${PRINTED}, random.random()`],
      ],
    ],
    [
      'counts in a default, a class and its own attribute',
      [
        ['nodes = 0', 'nodes = 0\nclass Tally: count = 0'],
        ['mark, alpha, beta):', 'mark, alpha, beta, seen=set()):'],
        [IN_SEARCH, '    Tally.count += 1; seen.add("".join(board)); minimax.most = len(seen)\n'],
        [PRINTED, 'so far:", Tally.count, minimax.most'],
      ],
    ],
    [
      'moves a generator on',
      [
        ['nodes = 0', 'nodes, numbers = 0, (n for n in range(10**9))'],
        [IN_SEARCH, '    nodes = next(numbers)\n'],
      ],
    ],
    [
      'keeps numpy arrays',
      [
        ['nodes = 0', 'import numpy\nnodes, visits = 0, numpy.zeros((2, 9), int)'],
        [IN_SEARCH, '    visits[0][board.count(" ")] += 1; nodes = visits[0] * visits[0][1]\n'],
      ],
    ],
    ['prints', [[IN_SEARCH, `${IN_SEARCH}    if nodes % 50 == 0: print(nodes)\n`]]],
  ])('changes nothing in a program that %s', (_, edits) => {
    const source = edited(CONSOLE, ...edits);
    const warm = open(source);
    for (const seed of [1, 2])
      for (const moves of ['1', '1', '19', '19', '198', '?19'].map((keys) => [...keys])) {
        const scene = warm(moves, { seed });
        expect([scene.searched, scene.programError]).toEqual([true, undefined]);
        expect(scene).toEqual(open(source)(moves, { seed }));
      }
  });

  test('is not made again, by another seed or after another route', () => {
    // A module of Python's own is out of the sight of what is remembered.
    const source = edited(
      CONSOLE,
      ['nodes = 0', 'import string\nnodes = string.calls = 0'],
      [IN_SEARCH, '    string.calls += 1\n'],
      [PRINTED, 'so far:", string.calls'],
    );
    const play = open(source);
    const calls = (...round) => Number(/\d+/.exec(play(...round).prompt)[0]);
    expect(calls(['1'])).toBeGreaterThan(1000);
    expect([calls(['1']), calls(['1'], { seed: 2 }), calls(['?', '1'])]).toEqual([0, 0, 0]);
  });

  test('is not shared by states that differ only inside a number of its own class', () => {
    const source = edited(
      CONSOLE,
      ['nodes = 0', 'class Weight(int): pass\nnodes, weight = 0, Weight(input())'],
      [IN_SEARCH, '    nodes += weight\n'],
    );
    const play = open(source);
    const [once, twice] = ['1', '2'].map((one) => Number(/\d+/.exec(play([one, '1']).prompt)[0]));
    expect(twice).toBe(2 * once);
  });

  test('still uses up its steps', () => {
    const play = open(CONSOLE);
    expect(play(['1']).programError).toBeUndefined();
    expect(play(['1'], { steps: 100_000 }).programError.kind).toBe('hang');
  });
});

test('a pool of processes works on copies', () => {
  const check = `
from concurrent.futures import ProcessPoolExecutor
row = [1]
with ProcessPoolExecutor() as pool:
    input(f"{list(pool.map(list.pop, [row, row]))} {row}")
`;
  expect(open(check + CONSOLE)().prompt).toBe('[1, 1] [1]');
});

test('a program that only sleeps has ended, and one that only prints has hung', () => {
  const after = (line) => open(edited(CONSOLE, ['time.sleep(1)', `while True: ${line}`]))(['1']);
  const asleep = after('time.sleep(1)');
  expect([asleep.prompt, asleep.programError]).toEqual([undefined, undefined]);
  expect(after('print()').programError.kind).toBe('hang');
});

describe('an error', () => {
  const errorOf = (edit) => open(edited(CONSOLE, edit))(['1'], { steps: 4e6 }).programError;

  test.each([
    ['thrown', 'board[9]'],
    ['hang', 'while True: pass'],
    ['recursion', 'sys.setrecursionlimit(10**7); minimax(board, mark, alpha, beta)'],
  ])('of the kind %s is the program’s own', (kind, line) => {
    expect(errorOf([IN_SEARCH, `    ${line}\n`])).toMatchObject({ kind, line: 18 });
  });

  test.each([
    ['a package that decides something', 'import torch; nodes = 1 if torch.rand(1) else 2'],
    ['a file that was not given', 'open("table.json")'],
    ['a part of tkinter that is not imitated', 'import tkinter; tkinter.Tk().winfo_pointerxy()'],
    ['a part of pygame that is not imitated', 'import pygame; pygame.Rect(0, 0, 1, 1).fit(0)'],
    ['a thread that never comes', 'import queue; queue.Queue().get()'],
  ])('for want of %s is not', (_, line) => {
    expect(errorOf([IN_SEARCH, `    ${line}\n`]).kind).toBe('name');
  });

  test('in a handler is reported, and the window stays open', () => {
    const play = open(edited(BUTTONS, ['self.free()[0]', 'self.free()[8]']));
    const scene = play(cellsOf(play(), 0));
    expect(scene.programError).toMatchObject({
      kind: 'thrown',
      detail: expect.stringMatching(/^IndexError/),
    });
    expect(play([...cellsOf(scene, 0), control(scene, 'Hard')]).programError).toBeUndefined();
  });
});

test('the quicker deepcopy keeps what is shared, and lets a class have its say', () => {
  const check = `
import copy, enum
class Mark(enum.Enum): X = 1
class Plain: pass
class Own:
    def __deepcopy__(self, memo): return "own"
row, one = [Mark.X], Plain()
one.rows, one.me, one.more = [row, row], one, {"a": (row, Own())}
two = copy.deepcopy(one)
print(two.me is two, two.rows[0] is two.rows[1] is two.more["a"][0], two.rows[0] is row)
input(f"{two.rows[0][0] is Mark.X} {two.more['a'][1]}")
`;
  expect(open(check + CONSOLE)().prompt).toBe('True True False\nTrue own');
});

test('a file that imports the started one gets a second copy, as in Python', () => {
  const scene = open(`# ==== game.py ====
from robot import *
class Rules:
    question = "Your move?"
if __name__ == "__main__":
    input(minimax(1))
# ==== robot.py ====
from game import *
def minimax(depth):
    return minimax(depth - 1) if depth else Rules.question
`)();
  expect([scene.prompt, scene.programError]).toEqual(['Your move?', undefined]);
});

test('a star imports what a package’s __init__ has', () => {
  const scene = open(`# ==== main.py ====
from game import *
input(minimax(1))
# ==== game/__init__.py ====
from .robot import *
# ==== game/robot.py ====
def minimax(depth):
    return minimax(depth - 1) if depth else "Your move?"
`)();
  expect([scene.prompt, scene.programError]).toEqual(['Your move?', undefined]);
});

const NINE = 'def minimax(n):\n    return max(minimax(n - 1), 0) if n else 0\n';
const filesOf = (files) => joinFiles(Object.entries(files).map(([name, text]) => ({ name, text })));

test.each(['board', 'Board'])('a package gives its class Board, and not its file %s', (file) => {
  const scene = open(
    filesOf({
      'main.py': 'from ttt import Board\nboard = Board().cells\ninput()',
      'ttt/__init__.py': `from .${file} import Board`,
      [`ttt/${file}.py`]: `${NINE}class Board:\n    cells = list("123456789")`,
    }),
  )();
  expect(framesOf(scene, 'board')).toEqual(['123456789']);
});

test('one file in Python 2 shows that those which it imports are too, but a remark does not', () => {
  const thirds = (main) =>
    framesOf(
      open(
        filesOf({
          'main.py': `from rules import board\n${main}`,
          'rules.py': `${NINE}board = [4 / 3] * 9`,
        }),
      )(),
      'board',
    )[0];
  expect(thirds('raw_input()')).toBe('111111111');
  expect(thirds('"""\nprint the board\n"""\ninput()')).not.toBe('111111111');
});

test('a print of Python 2 may go on in the next line', () => {
  const { prompt } = open(`${NINE}print "%s or %s" % ("X",\n    "O")\nraw_input()`)();
  expect(prompt).toBe('X or O\n');
});

test('each way through a game draws lots of its own, and the same ones every time', () => {
  const play = open(`import random\n${NINE}input()\ninput(random.random())`);
  expect(new Set(['1', '2', '1'].map((line) => play([line]).prompt)).size).toBe(2);
});

test('a file is not mistaken for the function of the same name in it', () => {
  const { outline } = host.read(
    filesOf({
      'game.py': 'import ai\ndef full(b):\n    return all(b)\ndef game():\n    ai.minimax(input())',
      'ai.py': 'import game\ndef minimax(b):\n    return game.full(b) or max(minimax(b))',
    }),
  );
  expect(
    callGraphOf(outline)
      .searches.flat()
      .map(({ name }) => name),
  ).toEqual(['minimax']);
});

test('a part of a pygame surface has the size that was asked for', () => {
  const scene = open(`import pygame
${NINE}board = [pygame.Surface((90, 90)).subsurface((10, 10, 7, 4)).get_width()] * 9
input()`)();
  expect(framesOf(scene, 'board')).toEqual(['777777777']);
});

test.each([
  ['sys.maxint > 2 ** 30', 'True'],
  ['{1: 2}.has_key(1), list({1: 2}.iteritems())', '(True, [(1, 2)])'],
  ['{1: 2}.keys()[0]', '1'],
  ['best < -5, max(best, -5), min(-5, best)', '(True, -5, None)'],
  ['reduce(max, [1, 3, 2])', '3'],
  ['caught', 'no move'],
])('in Python 2, %s is %s', (expression, value) => {
  const { prompt } = open(
    `import sys\n${NINE}best = None
try:
    raise ValueError, "no move"
except ValueError, error:
    caught = error
raw_input(str((${expression})))`,
  )();
  expect(prompt).toBe(value);
});

test('Python 2 divides truly if it asks to', () => {
  const source = `from __future__ import division\n${NINE}raw_input(3 / 2)`;
  expect(open(source)().prompt).toBe('1.5');
});

test('a game knows the file that starts it', () => {
  const files = { 'search.py': NINE, 'play.py': 'from search import *\nminimax(input())' };
  expect(gamesOf(filesOf(files)).map(({ file }) => file)).toEqual(['play.py']);
});

test('a game may delete a sound that only a stand-in has saved', () => {
  const speaks =
    'import os\nfrom gtts import gTTS\ngTTS("Hello").save("hi.mp3")\nos.remove("hi.mp3")\n';
  const { programError, prompt } = open(speaks + CONSOLE)();
  expect([programError, prompt]).toEqual([undefined, open(CONSOLE)().prompt]);
});

test('a pygame window shows what was last flipped, though it is wiped before events are asked for', () => {
  const [pump, fill] = ['        pygame.event.pump()\n', '        screen.fill("white")\n'];
  const { controls } = open(edited(PYGAME, [pump + fill, fill + pump]))();
  expect(controls.map(({ label }) => label)).toContain('Against the computer');
});

test('a tkinter button keeps its name when another window opens', () => {
  const play = open(`${NINE}
import tkinter as tk
def begin():
    tk.Button(tk.Toplevel(), text="Close", command=lambda: minimax(0)).pack()
root = tk.Tk()
tk.Button(root, text="Begin", command=begin).pack()
root.mainloop()`);
  const begin = control(play(), 'Begin');
  expect(play([begin]).controls.map(({ label }) => label)).toEqual(['Close', 'Begin']);
  expect(control(play([begin]), 'Begin')).toEqual(begin);
});

test('a program may ask for its memory to be traced, and none is', () => {
  const scene = open(`${NINE}import tracemalloc
tracemalloc.start()
minimax(3)
board = [tracemalloc.get_traced_memory()[1]] * 9
input()`)();
  expect(framesOf(scene, 'board')).toEqual(['000000000']);
});

test.each([
  [
    'between the lines that it draws',
    '[list("X| | "), "-+-+-", list(" |O| "), "-+-+-", list(" | |X")]',
  ],
  ['after its headings', '[list(" ABC"), list("1X  "), list("2 O "), list("3  X")]'],
])('a board may keep its cells %s', (_, grid) => {
  expect(framesOf(open(`${NINE}board = ${grid}\nminimax(0)\ninput()`)(), 'board')).toEqual([
    'X...O...X',
  ]);
});

test('the numbers of the keys, printed below a board, are not that board', () => {
  const prints = String.raw`print("X| | \n |O| \n | | \nKeys:\n1|2|3\n4|5|6\n7|8|9")`;
  expect(framesOf(open(`${NINE}${prints}\nminimax(0)\ninput()`)(), 'printed')).toEqual([
    'X...O....',
  ]);
});

test('a slider with no words offers its two ends as levels', () => {
  const scene = open(`import tkinter
def minimax(n): return n and minimax(n - 1)
root = tkinter.Tk()
tkinter.Scale(root, to=9).pack()
root.mainloop()`)();
  expect(choicesOn(scene).map(({ label, kind }) => [label, kind])).toEqual([
    ['slider 0', 'level'],
    ['slider 9', 'level'],
  ]);
});

test('a line of a menu that names its key is pressed, and not clicked', () => {
  const { controls } = open(`import pygame
def minimax(n): return n and minimax(n - 1)
screen = pygame.display.set_mode((300, 300))
screen.blit(pygame.font.Font(None, 20).render("(1) Computer", True, "black"), (20, 20))
pygame.display.flip()
while True:
    for event in pygame.event.get():
        if event.type == pygame.KEYDOWN and event.key == pygame.K_1: minimax(2)`)();
  expect(controls).toEqual([{ click: 'key K_1', label: '(1) Computer' }]);
});

test.each(['open("scores.txt")', 'import os; os.listdir("sounds")', 'from math import newer'])(
  'a game begins, though `%s` fails at its top level',
  (statement) => {
    const scene = open(`def minimax(n): return n and minimax(n - 1)
${statement}
minimax(int(input("Your move:")))`)();
    expect(scene.prompt).toBe('Your move:');
  },
);

test('a program that lowers the limit on recursion is still called and played', async () => {
  const source = programText('games/console.py').replace(
    'nodes = 0',
    '$&\nsys.setrecursionlimit(40)',
  );
  const found = await visit(source.replace('score > best', 'score < best or move is None'));
  expect([found.verdict, found.isUnplayed]).toEqual(['wrong', undefined]);
});
