import { expect, test } from 'vitest';
import { seededRandom } from '../../src/boards/random.js';
import { checkSpec, parseSpec } from '../../src/catalog/spec.js';
import {
  DRAWINGS,
  defaultDrawing,
  fitDrawing,
  formatPartition,
} from '../../src/heuristics/pattern-database/partitions.js';
import { exactDistances } from '../../src/puzzle/exact-distances.js';
import { namedPuzzle } from '../../src/puzzle/puzzle.js';
import { estimatorFor, neighboursOf, puzzleWithBlank } from '../support/heuristics.js';

/** Dijkstra over boards whose other tiles are all 99 and move for free. */
function plainTable(puzzle, pattern) {
  const start = puzzle.goal.map((tile) => (tile === 0 || pattern.includes(tile) ? tile : 99));
  const table = new Map();
  for (let layer = [start], cost = 0; layer.length > 0; cost++) {
    const next = [];
    for (const board of layer) {
      if (table.has(String(board))) continue;
      table.set(String(board), cost);
      for (const { tiles, tile } of neighboursOf(board, puzzle)) (tile === 99 ? layer : next).push(tiles);
    }
    layer = next;
  }
  return table;
}

test.each([
  [3, 3, 4, [1, 2, 5, 8]],
  [2, 4, 1, [2, 3, 4, 6, 7]],
  [4, 2, 7, [1, 2, 3, 4]],
  [3, 4, 0, [2, 5, 7, 11]],
  [4, 4, 6, [3, 9, 14]],
  [5, 6, 8, [1, 29]],
])("every entry of a %ix%i table, blank home %i, equals a plain builder's", async (rows, columns, blank, pattern) => {
  const puzzle = puzzleWithBlank(rows, columns, blank);
  const database = await estimatorFor(`pdb:partition=${pattern.join('.')}`, puzzle);
  const view = database.plan.views.findIndex(({ tiles }) => tiles.includes(pattern[0]));
  const plain = plainTable(puzzle, pattern);
  const wrong = [...plain].filter(([board, cost]) => {
    database.focus(Uint8Array.from(board.split(','), (tile) => (tile === '99' ? 31 : Number(tile))));
    return database.lookUp(view) !== cost;
  });
  expect(plain.size).toBeGreaterThan(1000);
  expect(wrong).toEqual([]);
});

test('one pattern of all tiles gives the exact distance', async () => {
  const puzzle = puzzleWithBlank(3, 3, 5);
  const [database, distances] = [await estimatorFor('pdb:partition=1.2.3.4.5.6.7.8', puzzle), exactDistances(puzzle)];
  distances.counts.forEach((count, depth) => {
    expect(database.estimate(distances.boardAt(depth, count >> 1))).toBe(depth);
  });
});

test('a board and its mirror image get the same estimate', async () => {
  const puzzle = namedPuzzle({ rows: 4, columns: 4 }, 'blank-first');
  const database = await estimatorFor('pdb-5-5-5', puzzle);
  const mirror = (cell) => (cell % 4) * 4 + (cell >> 2);
  const random = seededRandom('mirror');
  for (let round = 0; round < 100; round++) {
    const tiles = random.shuffle(puzzle.goal.slice());
    expect(database.estimate(tiles.map((_, cell) => mirror(tiles[mirror(cell)])))).toBe(database.estimate(tiles));
  }
});

test('every default partition holds each tile once, wherever the blank is', () => {
  for (let rows = 2; rows <= 15; rows++) {
    for (let columns = 2; rows * columns <= 30; columns++) {
      for (let blank = 0; blank < rows * columns; blank++) {
        const puzzle = puzzleWithBlank(rows, columns, blank);
        const cells = fitDrawing(defaultDrawing(puzzle), puzzle).flat();
        expect([...cells, blank].sort((a, b) => a - b)).toEqual([...puzzle.goal.keys()]);
      }
    }
  }
});

test.each([
  ['pdb-5-5-5', 'blank-first', '1.4.5.8.12/2.3.6.7.11/9.10.13.14.15'],
  ['pdb-6-6-3', 'blank-first', '1.4.5.8.9.12/2.3.6.7.10.11/13.14.15'],
  ['pdb-6-6-3', 'blank-last', '1.2.3/4.7.8.11.12.15/5.6.9.10.13.14'],
  ['pdb-6-6-3', 'spiral', '1.9.10.11.12.13/2.3.4/5.6.7.8.14.15'],
  ['pdb-7-8', 'blank-first', '1.2.3.4.5.6.7/8.9.10.11.12.13.14.15'],
])('%s for %s keeps its tiles, since users store its node counts', (name, goal, tiles) => {
  const puzzle = namedPuzzle({ rows: DRAWINGS[name].length, columns: DRAWINGS[name].length }, goal);
  expect(formatPartition(fitDrawing(DRAWINGS[name], puzzle), puzzle)).toBe(tiles);
});

test.each([
  ['pdb:partition=1.2/2.3', 3, /overlaps: tile 2/],
  ['pdb:partition=0.1', 3, /not the blank/],
  ['pdb:partition=1.9', 3, /tile 9, but a 3x3 board/],
  ['pdb:partition=1..2', 3, /is not tiles joined/],
  ['pdb-7-8', 4, /needs 3\d\d MiB, and the memory limit is 300 MiB/],
  ['pdb:partition=1.2.3.4.5.6.7.8.9.10.11.12', 5, /needs more than .* GiB/],
  ['pdb:partition=1.2.3.4.5.6.7', 5, /needs 9\d\d MiB/],
  ['pdb-6-6-3', 3, /serves only 4x4/],
  ['pdb', 6, /up to 30 cells/],
  ['walking-distance', 5, /does not serve 5x5, only/],
])('%s on side %i is refused before any work', (name, side, message) => {
  const check = () =>
    checkSpec(parseSpec(`idastar:${name}`), namedPuzzle({ rows: side, columns: side }), { memoryBytes: 300 * 2 ** 20 });
  expect(check).toThrow(message);
});
