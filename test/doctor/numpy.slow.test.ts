import { loadPyodide } from 'pyodide';
import { beforeAll, describe, expect, test } from 'vitest';
import { NUMPY_MODULES } from '../../src/doctor/hosts/python/numpy/modules.ts';
import standIns from '../../src/doctor/hosts/python/stand_ins.py?raw';
import { loadHost } from '../../src/runtime/python/host-modules.ts';
import real from '../fixtures/programs/numpy/outcomes.json';
import { programText, visit, visitExpecting } from '../support/doctor.ts';

describe('the subset of numpy', () => {
  let python;
  const run = (code) => JSON.parse(python.runPython(`json.dumps(${code})`));
  /** What comes of some code that sets `result`, or null if it is refused. */
  const outcomeOf = (code) => run(`attempt(${JSON.stringify(code)})`);

  beforeAll(async () => {
    python = await loadPyodide();
    loadHost(python, { stand_ins: standIns, ...NUMPY_MODULES }, 'None');
    python.globals.set('operations', programText('numpy/operations.py'));
    python.runPython(`
from _host.numpy import import_numpy
from _host.stand_ins import touched
exec(operations, cases := {"__name__": "operations"})
def attempt(code):
    touched.clear()
    found = cases["outcome"](code, import_numpy(["numpy"], ()))
    return None if "numpy" in touched else found`);
  });

  test('gives what real numpy gave in each random case, or refuses', () => {
    const digests = real.digests.match(/.{4}/g);
    const found = run(
      `[(one := attempt(cases["case"](n))) and cases["digest"](one) for n in range(${digests.length})]`,
    );
    const differing = digests.flatMap((digest, n) => (found[n] && found[n] !== digest ? n : []));
    expect(differing.slice(0, 5).map((n) => [n, run(`cases["case"](${n})`)])).toEqual([]);
    // Many of the cases make no sense, and real numpy raises an error on those.
    expect(found.filter(Boolean).length).toBeGreaterThan(0.5 * digests.length);
  });

  test.each([
    'np.linalg.det(np.eye(3))',
    'np.zeros((3, 3)).cumsum()',
    'np.zeros((3, 3)).sum(keepdims=True)',
    'np.add.reduce([1, 2])',
    'np.empty((3, 3))[0, 0]',
    'np.empty((3, 3), dtype=int) == 0',
    'np.full(3, 127, dtype=np.int8) + 1',
    'np.full(9, 0.1).sum()',
    'np.argsort([1, 1, 0])',
    'np.matrix([[1, 2], [3, 4]]) * 2',
    'np.all(cell for cell in [0])',
    'np.zeros((3, 3)).T.astype(int).ravel()',
  ])('refuses %s', (code) => {
    expect(outcomeOf(`result = ${code}`)).toBeNull();
  });

  test('prints a matrix as it prints an array', () => {
    const printed = (kind) => outcomeOf(`result = str(np.${kind}([[' ', 'X'], ['O', ' ']]))`);
    expect(printed('matrix')).toEqual(printed('array'));
    expect(printed('matrix')).not.toBeNull();
  });

  test.each([
    ['np.where(np.eye(3) == 0)', [1, 2, 3, 5, 6, 7]],
    ['np.where(np.eye(3) == 5)', []],
    ['(1, 2)', 5],
  ])('ravel_multi_index of %s is %o', (indices, places) => {
    const code = `np.ravel_multi_index(${indices}, (3, 3)).tolist()`;
    expect(run(`[${code} for np in [import_numpy(["numpy"], ())]]`)).toEqual([places]);
  });

  test('the places of no cells make an empty array of whole numbers', () => {
    const code = '(it := np.array(np.where(np.eye(3) == 5))).shape, str(it.dtype)';
    const found = run(`(lambda np: (${code}))(import_numpy(["numpy"], ()))`);
    expect(found).toEqual([[2, 0], 'int64']);
  });

  test('remembers a refusal that the program catches', () => {
    expect(outcomeOf('try: np.roll([1], 1)\nexcept: result = 0')).toBeNull();
  });

  test.each([
    ['np.random.randint(1, 4)', [1, 2, 3]],
    ['np.random.choice(3)', [0, 1, 2]],
    ['np.random.choice([4, 5, 6], p=[0.5, 0, 0.5])', [4, 6]],
    ['np.random.choice([1, 2, 4], 2, replace=False).sum()', [3, 5, 6]],
    ['np.random.permutation([[1, 2], [3, 4]])[0].sum()', [3, 7]],
    ['np.random.shuffle(a := np.arange(3)) or a[0]', [0, 1, 2]],
    ['np.random.rand() * 2', [0, 1]],
  ])('%s can give each value, and follows the standard seed', (code, values) => {
    const draws = () =>
      run(
        `[__import__("random").seed(seed) or int(${code}) for np in [import_numpy(["numpy"], ())] for seed in range(40)]`,
      );
    expect([...new Set(draws())].sort()).toEqual(values);
    expect(draws()).toEqual(draws());
  });
});

describe('a program that keeps its board in an array', () => {
  test('is judged when the array holds floats, in a class', async () => {
    const found = await visitExpecting(programText('numpy/floats-in-a-class.py'), 'slow');
    expect([found.sides, found.cause.cause]).toEqual(['O', 'no-depth']);
  }, 300_000);

  test('is blamed for a slice that would be a copy if the board were a list', async () => {
    const found = await visitExpecting(programText('numpy/slice-is-no-copy.py'), 'wrong');
    expect(found.adapter).toContain('dtype="<U1"');
  });

  test('is judged when the array is global, and the search is cut short', async () => {
    const found = await visitExpecting(programText('numpy/global-sums.py'), 'wrong');
    expect(found.sides).toBe('XO');
  });

  test('is not blamed for a refusal that it meets only on some boards', async () => {
    const source = programText('numpy/floats-in-a-class.py').replace(
      'def computer_move(board):',
      '$&\n    if board.squares[0].tolist() == [1, 2, 1] and len(board.free()) == 2: np.cumsum([1])',
    );
    const { verdict, stopped } = await visit(source, { quick: true });
    expect([verdict, stopped]).toEqual([null, { obstacle: 'missing', name: 'numpy' }]);
  });
});
