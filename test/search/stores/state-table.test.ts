import fc from 'fast-check';
import { expect, test } from 'vitest';
import { NO_LIMITS } from '../../../src/search/contract.js';
import { Meter } from '../../../src/search/meter.js';
import { StateTable, UNREACHED } from '../../../src/search/stores/state-table.js';
import { tilesOf } from '../../support/published-data.js';
import { successors } from '../../support/textbook-searches.js';
import { anyPuzzleOfSize, puzzleOf } from '../../support/walked-boards.js';

function emptyTable(size) {
  const table = new StateTable(size);
  new Meter(NO_LIMITS).use(table);
  return table;
}

test.each([
  [2, 3],
  [4, 4],
  [3, 6],
  [4, 8],
  [6, 6],
  [9, 9],
  [16, 16],
])('%ix%i: as it grows, each board keeps one node, its tiles and its path', (rows, columns) => {
  const [puzzle] = fc.sample(anyPuzzleOfSize(rows, columns), { seed: 1, numRuns: 1 });
  const table = emptyTable(puzzle);
  const boards = [{ tiles: puzzle.goal, path: '' }];
  const nodes = new Map([[puzzle.goal.join(), table.addRoot(puzzle.goal)]]);
  for (let node = 0; node < Math.min(boards.length, 500); node++) {
    const { tiles, path } = boards[node];
    const expected = successors(tiles, columns, path.at(-1));
    const moves = table.open(node);
    expect(moves.map((move) => 'ULRD'[move])).toEqual(expected.map(({ move }) => move));
    expected.forEach((next, index) => {
      const child = table.successor(moves[index]);
      expect(child).toBe(nodes.get(next.tiles.join()) ?? nodes.size);
      if (table.cost(child) !== UNREACHED) return;
      table.reach(child, path.length + 1, moves[index]);
      nodes.set(next.tiles.join(), child);
      boards.push({ tiles: next.tiles, path: path + next.move });
    });
  }
  expect(table.size).toBe(boards.length);
  const unpacked = puzzle.goal.slice();
  boards.forEach(({ tiles, path }, node) => {
    table.unpack(node, unpacked);
    expect([unpacked.join(), table.pathTo(node)]).toEqual([tiles.join(), path]);
  });
});

test("it finds another table's board without adding it", () => {
  const [first, second] = [0, 1].map(() => emptyTable(puzzleOf('1 2/3 0')));
  first.addRoot(tilesOf('1 2/3 0'));
  first.addRoot(tilesOf('1 2/0 3'));
  second.addRoot(tilesOf('1 2/0 3'));
  expect([first.find(second, 0), second.find(first, 0), second.size]).toEqual([1, -1, 1]);
});

test('a new solve sees none of the last', () => {
  const table = emptyTable(puzzleOf('1 2/3 0'));
  table.addRoot(tilesOf('1 2/3 0'));
  table.addRoot(tilesOf('1 2/0 3'));
  new Meter(NO_LIMITS).use(table);
  expect([table.addRoot(tilesOf('1 2/0 3')), table.size]).toEqual([0, 1]);
});
