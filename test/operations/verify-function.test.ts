import { describe, expect, test } from 'vitest';
import { verify } from '../../src/index.js';
import { CORRECT, FAULTY } from '../gallery/solvers.js';

const right = CORRECT['A*, newest first'];

describe('the gallery', () => {
  const finishing = Object.entries(FAULTY).filter(([, { hangs }]) => !hangs);

  // A single easy board is chosen, so it is the traps that catch each fault that does not need `luck`.
  test.each(finishing)(
    'catches the solver "%s", and gives no wrong diagnosis',
    async (_, { solver, fault, size, goal, luck }) => {
      const report = await verify({ solver, size, goal, ...(luck ? {} : { count: 1, depth: 3 }) });
      expect(report.ok).toBe(false);
      const failed = report.results.filter(({ verdict }) => verdict !== 'pass' && verdict !== 'undecided');
      expect([...new Set(failed.map((result) => result.fault))]).toEqual([fault]);
    },
  );

  test.each(Object.entries(CORRECT))('passes the solver "%s"', async (name, solver) => {
    for (const puzzle of [{ size: name.includes('inconsistent') ? '2x4' : '4x4' }, { size: '2x3', goal: 'spiral' }]) {
      const { ok, totals, boards } = await verify({ solver, ...puzzle, count: 5 });
      expect({ ok, totals }).toEqual({
        ok: true,
        totals: [{ strategy: 'solver', passed: boards, failed: 0, undecided: 0 }],
      });
    }
  });
});

test('shrinks a failure to the easiest board that fails', async () => {
  const solver = (tiles, puzzle) => {
    const moves = right(tiles, puzzle);
    return moves.length >= 6 && tiles[4] === 0 ? `UD${moves}` : moves;
  };
  const { failures } = await verify({ solver, depth: 16, count: 20, traps: false });
  expect(failures).toMatchObject([{ verdict: 'too-long', expected: 6, actual: 8 }]);
});

test('gives no unsolvable board to a function that misjudges solvability, since nothing could stop it', async () => {
  const { solver, size } = FAULTY['even-width parity reversed'];
  const { failures, results } = await verify({ solver, size, count: 2 });
  expect(failures).toMatchObject([{ verdict: 'wrong-solvability', fault: 'parity-rule' }]);
  expect(new Set(results.filter(({ expected }) => expected === -1).map(({ verdict }) => verdict))).toEqual(
    new Set(['undecided']),
  );
});

test('judges by a built-in strategy where no length is known', async () => {
  const options = { size: '4x4', depth: 12, count: 2, traps: false };
  const { results } = await verify({ ...options, solver: () => 14 });
  expect(results).toMatchObject([1, 2].map(() => ({ verdict: 'wrong-length', expected: 12, actual: 14 })));
  expect((await verify({ ...options, solver: () => 12 })).ok).toBe(true);
});

test.each([
  ['crash', () => JSON.parse('{')],
  ['crash', () => Promise.reject(new Error('late'))],
  ['unreadable', () => undefined],
  ['unreadable', () => 2.5],
  ['unreadable', () => 'north'],
  ['pass', async (tiles, puzzle) => [...right(tiles, puzzle).toLowerCase()]],
])('reads an answer as %s', async (verdict, solver) => {
  const { results } = await verify({ solver, size: '2x2', depth: 3, count: 1, traps: false });
  expect(results.map((result) => result.verdict)).toEqual([verdict]);
});

test('a solver that overwrites its board and goal cannot fool the judge', async () => {
  const solver = (tiles, puzzle) => {
    puzzle.goal.set(tiles);
    tiles.sort();
    return '';
  };
  expect((await verify({ solver, size: '2x2', depth: 3, count: 1, traps: false })).results[0].verdict).toBe(
    'not-at-goal',
  );
});

test.each([
  [{}, /needs a solver/],
  [{ solver: right, sise: '4x4' }, /Did you mean "size"/],
  [{ solver: right, count: 0 }, /count must be/],
])('refuses the options %o', async (options, message) => {
  await expect(verify(options)).rejects.toThrow(message);
});

test('solvableOnly leaves out the unsolvable boards, and no others', async () => {
  const boardsOf = async (options) => (await verify({ solver: right, size: '2x3', count: 2, ...options })).results;
  const all = await boardsOf({});
  const solvable = all.filter(({ expected }) => expected !== -1);
  expect(solvable.length).toBeLessThan(all.length);
  expect(await boardsOf({ solvableOnly: true })).toEqual(solvable);
});
