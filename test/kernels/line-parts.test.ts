import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { seededBoards } from '../../src/boards/seeded.js';
import { namedPuzzle } from '../../src/puzzle/puzzle.js';
import { NO_LIMITS } from '../../src/search/contract.js';
import { anyPuzzleOfSize, anyWalk, solverFor, walk } from '../support/walked-boards.js';

async function expectAgreement(spec, puzzle, seed) {
  const [kernel, plain] = await Promise.all([solverFor(spec, puzzle), solverFor(`${spec}:kernel=js`, puzzle)]);
  expect([kernel.engine, plain.engine]).toEqual(['wasm', 'plain']);
  const near = fc.sample(anyWalk(8, 40), { seed, numRuns: 6 }).map((steps) => walk(puzzle, steps));
  const far = [...(await seededBoards(puzzle, 3, `far ${seed}`))].map(({ tiles }) => tiles);
  let solved = 0;
  for (const tiles of [...near, ...far]) {
    for (const expansions of [1, 77, 4001]) {
      const limits = { ...NO_LIMITS, expansions };
      const outcome = plain.solve(tiles, limits);
      expect(kernel.solve(tiles, limits), `${tiles} to ${puzzle.goal} within ${expansions}`).toEqual(outcome);
      if (outcome.status === 'solved') solved++;
    }
  }
  expect(solved).toBeGreaterThan(2);
}

describe.each([
  ['linear-conflict', [2, 3, 4, 5]],
  ['walking-distance', [2, 3, 4]],
])('the kernel for %s agrees with the plain search node for node', (heuristic, sides) => {
  const sizes = sides.flatMap((rows) => sides.map((columns) => [rows, columns]));

  test.each(sizes)('on %ix%i, for any goal', async (rows, columns) => {
    const puzzles = fc.sample(anyPuzzleOfSize(rows, columns), { seed: rows * columns, numRuns: 2 });
    for (const [seed, puzzle] of puzzles.entries()) await expectAgreement(`idastar:${heuristic}`, puzzle, seed);
  });

  test.each(sizes)('on %ix%i with the automaton', (rows, columns) =>
    expectAgreement(`idastar:${heuristic}:prune=automaton`, namedPuzzle({ rows, columns }, 'spiral'), 1),
  );
});
