import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { seededBoards } from '../../src/boards/seeded.js';
import { BatchSearch } from '../../src/kernels/batch-search.js';
import { namedPuzzle, parseSize } from '../../src/puzzle/puzzle.js';
import { NO_LIMITS } from '../../src/search/contract.js';
import { tilesOf } from '../support/published-data.js';
import { anyPuzzle, anyPuzzleOfSize, anyWalk, puzzleOf, solverFor, walk } from '../support/walked-boards.js';

/** Gives a function that solves with both kernels, and requires the same outcome of them. */
async function bothKernels(puzzle, prune) {
  const [plain, generated] = await Promise.all(
    ['js', 'wasm'].map((kernel) => solverFor(`idastar:kernel=${kernel}:prune=${prune}`, puzzle)),
  );
  return (tiles, expansions) => {
    const outcome = plain.solve(tiles, { ...NO_LIMITS, expansions });
    expect(generated.solve(tiles, { ...NO_LIMITS, expansions }), `${tiles} within ${expansions}`).toEqual(outcome);
    return outcome;
  };
}

test.each([
  ['idastar', true],
  ['idastar:kernel=js', false],
])('%s runs WebAssembly: %s', async (spec, expected) => {
  const run = vi.spyOn(BatchSearch.prototype, 'run');
  (await solverFor(spec, puzzleOf('1 2/3 0'))).solve(tilesOf('1 2/0 3'), NO_LIMITS);
  expect(run.mock.calls.length > 0).toBe(expected);
  run.mockRestore();
});

test('the kernels agree over sizes and goals', async () => {
  await fc.assert(
    fc.asyncProperty(anyPuzzle(), fc.array(anyWalk(1, 60), { minLength: 5, maxLength: 5 }), async (puzzle, walks) => {
      const solve = await bothKernels(puzzle, 'parent');
      for (const choices of walks) solve(walk(puzzle, choices), 10_000);
    }),
    { seed: 1, numRuns: 20 },
  );
});

describe.each(['parent', 'automaton'])('with prune=%s the kernels agree', (prune) => {
  test.each(['2x2', '3x2', '2x8', '4x4', '3x6', '2x16', '16x2', '6x6', '16x16'])(
    'on %s, near the goal and far from it',
    async (size) => {
      const { rows, columns } = parseSize(size);
      const [puzzle] = fc.sample(anyPuzzleOfSize(rows, columns), { seed: 2, numRuns: 1 });
      const solve = await bothKernels(puzzle, prune);
      const near = fc
        .sample(anyWalk(10, 40), { seed: 3, numRuns: 12 })
        .map((steps) => solve(walk(puzzle, steps), 50_000));
      expect(near.filter(({ status }) => status === 'solved').length).toBeGreaterThan(5);
      for (const { tiles } of await seededBoards(puzzle, 2, 'far')) {
        for (const expansions of [1, 77, 3001, 100_003]) solve(tiles, expansions);
      }
    },
  );

  test('under every node limit up to the solution', async () => {
    const solve = await bothKernels(puzzleOf('1 2 3/4 5 6/7 8 0'), prune);
    const tiles = tilesOf('3 5 7/2 0 4/6 1 8');
    const { expanded } = solve(tiles, Infinity);
    expect(expanded).toBeGreaterThan(300);
    for (let limit = 0; limit <= expanded + 1; limit++) {
      expect(solve(tiles, limit).status).toBe(limit < expanded ? 'limit' : 'solved');
    }
  });

  test('under node limits of every magnitude, where batches are at their widest', async () => {
    const puzzle = namedPuzzle({ rows: 4, columns: 4 }, 'blank-first');
    const solve = await bothKernels(puzzle, prune);
    // Board 79 of Korf (1985).
    const tiles = tilesOf('0 1 9 7 11 13 5 3 14 12 4 2 8 6 10 15');
    const { expanded, moves } = solve(tiles, Infinity);
    expect(moves).toHaveLength(42);
    for (let gap = 1; gap < expanded; gap = Math.ceil(gap * 2.3)) {
      for (const limit of [gap, expanded - gap]) expect(solve(tiles, limit).expanded).toBe(limit);
    }
  });
});

test('the automaton finds the same solution with no more nodes', async () => {
  const puzzle = namedPuzzle({ rows: 3, columns: 3 }, 'spiral');
  const [parent, automaton] = await Promise.all(['parent', 'automaton'].map((prune) => bothKernels(puzzle, prune)));
  for (const { tiles } of await seededBoards(puzzle, 200, 'automaton')) {
    const [whole, pruned] = [parent(tiles, Infinity), automaton(tiles, Infinity)];
    expect(pruned.moves).toBe(whole.moves);
    expect(pruned.generated).toBeLessThanOrEqual(whole.generated);
  }
});
