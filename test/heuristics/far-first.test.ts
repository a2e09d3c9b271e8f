import { expect, test } from 'vitest';
import { seededRandom } from '../../src/boards/random.js';
import { uniformTiles } from '../../src/boards/seeded.js';
import { namedPuzzle } from '../../src/puzzle/puzzle.js';
import { estimatorFor, neighboursOf, puzzleWithBlank } from '../support/heuristics.js';
import { sweepFromGoal } from '../support/textbook-searches.js';

test('far-first gives 0 for the goal, and more for every other board', async () => {
  const puzzle = puzzleWithBlank(2, 3, 1);
  const estimator = await estimatorFor('far-first', puzzle);
  for (const { tiles, distance } of sweepFromGoal(puzzle).values()) {
    expect(Math.sign(estimator.estimate(tiles))).toBe(Math.sign(distance));
  }
});

test.each([namedPuzzle({ rows: 4, columns: 4 }), puzzleWithBlank(7, 2, 4), puzzleWithBlank(16, 16, 100)])(
  'on $rows x $columns, an update is exactly a fresh estimate',
  async (puzzle) => {
    const estimator = await estimatorFor('far-first', puzzle);
    const random = seededRandom('far-first');
    for (let board = 0; board < 100; board++) {
      const start = uniformTiles(puzzle, random);
      for (const { tiles, tile, from, to } of neighboursOf(start, puzzle)) {
        expect(estimator.update(tiles, estimator.estimate(start), tile, from, to)).toBe(estimator.estimate(tiles));
      }
    }
  },
);
