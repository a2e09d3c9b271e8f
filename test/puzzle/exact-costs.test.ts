import { expect, test } from 'vitest';
import { allBoards } from '../../src/boards/seeded.js';
import { withCosts } from '../../src/puzzle/costs.js';
import { leastCost } from '../../src/puzzle/exact-costs.js';
import { namedPuzzle } from '../../src/puzzle/puzzle.js';
import { replay } from '../../src/puzzle/replay.js';

const FORMULAS = { heavy: (tile) => tile, inverse: (tile) => 1 / tile, sqrt: Math.sqrt, reverse: (tile) => 6 - tile };

/** Bellman and Ford's way: lower the costs until none falls. */
function relaxed(puzzle, costOf) {
  const costs = new Map([[puzzle.goal.join(), 0]]);
  for (const waiting = [puzzle.goal]; waiting.length > 0; ) {
    const tiles = waiting.shift();
    for (const move of 'ULRD') {
      const { result, tiles: next } = replay(tiles, puzzle, move);
      const cost = costs.get(tiles.join()) + costOf(next[tiles.indexOf(0)]);
      if (result === 'illegal-move' || cost >= costs.get(next.join())) continue;
      costs.set(next.join(), cost);
      waiting.push(next);
    }
  }
  return costs;
}

test.each(Object.keys(FORMULAS))('the sweep gives every least %s cost of 2x3, for each goal', (model) => {
  for (const goal of ['blank-last', 'blank-first', 'spiral']) {
    const puzzle = withCosts(namedPuzzle({ rows: 2, columns: 3 }, goal), model);
    const expected = relaxed(puzzle, FORMULAS[model]);
    expect(expected.size).toBe(360);
    for (const { tiles } of allBoards(puzzle))
      expect(leastCost(tiles, puzzle)).toBeCloseTo(expected.get(tiles.join()), 10);
  }
});

test('an unsolvable board has the cost -1', () => {
  const puzzle = withCosts(namedPuzzle({ rows: 2, columns: 3 }), 'heavy');
  expect(leastCost(Uint8Array.of(2, 1, 3, 4, 5, 0), puzzle)).toBe(-1);
});
