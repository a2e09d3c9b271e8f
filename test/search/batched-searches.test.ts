import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seededBoards } from '../../src/boards/seeded.js';
import { namedPuzzle } from '../../src/puzzle/puzzle.js';
import { NO_LIMITS } from '../../src/search/contract.js';
import { solverFor } from '../support/heuristics.js';
import { textbookOutcome } from '../support/textbook-searches.js';
import { anyPuzzleOfSize, anyWalk, walk } from '../support/walked-boards.js';

const SIZES = [
  [4, 4],
  [3, 4],
  [2, 5],
  [5, 3],
  [2, 8],
];

test.each(SIZES)('layered A* on %ix%i equals the plain one, to the end and at node limits', async (rows, columns) => {
  await fc.assert(
    fc.asyncProperty(anyPuzzleOfSize(rows, columns), anyWalk(20, 50), fc.nat(3000), async (puzzle, choices, limit) => {
      const tiles = walk(puzzle, choices);
      const solvers = [await solverFor('astar', puzzle), await solverFor('astar', puzzle, { engine: 'plain' })];
      expect(solvers.map(({ engine }) => engine)).toEqual(['batched', 'plain']);
      for (const expansions of [limit, 200_000]) {
        const [layered, plain] = solvers.map((solver) => solver.solve(tiles, { ...NO_LIMITS, expansions }));
        expect({ ...layered, stored: 0 }).toEqual({ ...plain, stored: 0 });
        expect(Math.abs((layered.stored ?? 0) - (plain.stored ?? 0))).toBeLessThanOrEqual(
          0.2 * (plain.stored ?? 0) + 8,
        );
      }
    }),
    { seed: 1, numRuns: 15 },
  );
});

test.each([[3, 3], ...SIZES])(
  "BFS in batches on %ix%i gives a textbook's counts, and stops exactly",
  async (rows, columns) => {
    const steps = rows === 2 || rows * columns === 9 ? 18 : 12;
    await fc.assert(
      fc.asyncProperty(anyPuzzleOfSize(rows, columns), anyWalk(steps, steps), async (puzzle, choices) => {
        const tiles = walk(puzzle, choices);
        const solver = await solverFor('bfs', puzzle);
        const whole = solver.solve(tiles, NO_LIMITS);
        expect(whole).toEqual(textbookOutcome('bfs', tiles, puzzle));
        expect((await solverFor('bfs', puzzle, { engine: 'plain' })).solve(tiles, NO_LIMITS)).toEqual(whole);
        if (whole.expanded === 0) return;
        for (const expansions of [whole.expanded - 1, whole.expanded >> 1]) {
          expect(solver.solve(tiles, { ...NO_LIMITS, expansions })).toMatchObject({
            limit: 'nodes',
            expanded: expansions,
          });
        }
      }),
      { seed: 1, numRuns: 5 },
    );
  },
);

test.each(['astar', 'bfs'])('%s in batches meets memory and time limits, and leaves no trace of them', async (name) => {
  const puzzle = namedPuzzle({ rows: 4, columns: 4 });
  const [{ tiles }] = await seededBoards(puzzle, 1, 'batches', name === 'bfs' ? 14 : 36);
  const solver = await solverFor(name, puzzle);
  const whole = solver.solve(tiles, NO_LIMITS);
  expect(whole.expanded).toBeGreaterThan(4096);
  const stops = [
    ['memory', { memoryBytes: 100 }],
    ['memory', { memoryBytes: 12 * whole.stored }],
    ['time', { shouldStop: ({ expanded }) => expanded > whole.expanded / 2 }],
  ];
  for (const [limit, given] of stops) {
    const limits = { ...NO_LIMITS, ...given };
    const outcome = solver.solve(tiles, limits);
    expect(outcome).toMatchObject({ status: 'limit', limit });
    expect(outcome.lowerBound).toBeLessThanOrEqual(whole.moves.length);
    expect(outcome).toEqual((await solverFor(name, puzzle)).solve(tiles, limits));
    expect(solver.solve(tiles, NO_LIMITS)).toEqual(whole);
  }
});
