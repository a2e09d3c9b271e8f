import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { exactDistances } from '../../src/puzzle/exact-distances.js';
import { namedPuzzle, parseSize } from '../../src/puzzle/puzzle.js';
import { rankPermutation, unrankPermutation } from '../../src/puzzle/ranking.js';
import { hasPublished, publishedPath, tilesOf } from '../support/published-data.js';
import { sweepFromGoal } from '../support/textbook-searches.js';
import { puzzleOf } from '../support/walked-boards.js';

test.skipIf(!hasPublished).each(['2x2', '2x3', '3x2', '2x4', '4x2', '3x3', '2x5', '5x2'])(
  '%s has the published number of boards at each depth',
  (size) => {
    const published = JSON.parse(readFileSync(publishedPath('depth-counts.json'), 'utf8'));
    const { counts } = exactDistances(namedPuzzle(parseSize(size)));
    expect(counts).toEqual(published[size.split('x').sort().join('x')]);
  },
);

test.each(['1 2/3 0', '2 0 1/3 4 5', '4 0 2/5 1 3', '5 1/0 3/4 2'])('distances to %s match a plain sweep', (goal) => {
  const exact = exactDistances(puzzleOf(goal));
  const reached = sweepFromGoal(puzzleOf(goal));
  for (const { tiles, distance } of reached.values()) expect(exact.distance(tiles)).toBe(distance);
  const listed = exact.counts.flatMap((count, depth) =>
    Array.from({ length: count }, (_, index) => [exact.boardAt(depth, index).join(), depth]),
  );
  expect(new Map(listed)).toEqual(new Map([...reached].map(([key, { distance }]) => [key, distance])));
});

test('an unsolvable board has the distance -1', () => {
  expect(exactDistances(puzzleOf('1 2 3/4 5 0')).distance(tilesOf('2 1 3/4 5 0'))).toBe(-1);
});

test('more than 10 cells are refused', () => {
  expect(() => exactDistances(namedPuzzle(parseSize('3x4')))).toThrow('the limit is 10 cells');
});

test('ranks number the orders as a dictionary would', () => {
  const orders = Array.from({ length: 120 }, (_, rank) => unrankPermutation(rank, new Uint8Array(5)));
  const words = orders.map((order) => order.join(''));
  expect(words).toEqual([...new Set(words)].sort());
  expect(orders.map(rankPermutation)).toEqual([...orders.keys()]);
});
