import { expect, test } from 'vitest';
import { seededBoards } from '../../src/boards/seeded.js';
import { BUILT_IN } from '../../src/catalog/catalog.js';
import { parseSpec } from '../../src/catalog/spec.js';
import { boundsOf } from '../../src/judging/judge-bounds.js';
import { namedPuzzle } from '../../src/puzzle/puzzle.js';
import { plannedStrategy } from '../../src/running/planned-solver.js';
import { checkedHeuristic } from '../../src/search/checked-heuristic.js';
import { BoardSolver } from '../../src/solving/board-solver.js';
import { manhattanOf } from '../support/textbook-searches.js';

const PUZZLE = namedPuzzle({ rows: 4, columns: 4 });
const [BOARD] = await seededBoards(PUZZLE, 1, 'learned', 24);
const distance = manhattanOf(PUZZLE);
const split = (boards, count) => Array.from({ length: count }, (_, at) => boards.subarray(16 * at, 16 * at + 16));

function specOf(text, estimator = {}, admissible = false) {
  const mine = checkedHeuristic({ name: 'mine', admissible, prepare: () => estimator });
  return parseSpec(text, { ...BUILT_IN, heuristics: [...BUILT_IN.heuristics, mine] });
}
const solve = (spec, limits = {}) =>
  new BoardSolver(spec).solve(BOARD, { timeLimit: null, nodeLimit: 1e6, memoryLimit: null, ...limits });
const searchOf = async (spec) => {
  const { status, moves, expanded, generated } = await solve(spec);
  expect(status).toBe('solved');
  return { moves, expanded, generated };
};

test('with batches of one it is wastar', async () => {
  expect(await searchOf(specOf('bwastar:weight=1.5:batch=1'))).toEqual(await searchOf(specOf('wastar:weight=1.5')));
});

test('it asks once for the successors of each batch, and waits for a promise', async () => {
  const counts = [];
  const estimateMany = async (boards, count) => {
    counts.push(count);
    expect(boards).toHaveLength(16 * count);
    return split(boards, count).map(distance);
  };
  const search = await searchOf(specOf('bwastar:mine:batch=10', { estimateMany }));
  expect(search).toEqual(await searchOf(specOf('bwastar:manhattan:batch=10')));
  expect(Math.max(...counts)).toBeGreaterThan(20);
  expect(Math.max(...counts)).toBeLessThanOrEqual(30);
  expect(await searchOf(specOf('bwastar:max:of=mine/misplaced:batch=10', { estimateMany }))).toEqual(search);
});

test.each([
  ['gave NaN from estimateMany() for', (count) => Array(count).fill(Number.NaN)],
  ['gave -1 from estimateMany() for', (count) => Array(count).fill(-1)],
  ['gave 0 estimates from estimateMany() for 1 board', () => []],
  ['gave no array from', () => 3],
  ['no model', () => Promise.reject(new Error('no model'))],
])('a bad batch is an error: %s', async (message, answer) => {
  const record = await solve(specOf('bwastar:mine', { estimateMany: (_, count) => answer(count) }));
  expect(record).toMatchObject({ status: 'error', error: expect.stringContaining(message) });
});

test.each(['astar:mine', 'idastar:max:of=mine/manhattan'])('%s refuses estimateMany alone', async (text) => {
  await expect(solve(specOf(text, { estimateMany: () => [] }))).rejects.toThrow('needs estimate(tiles)');
});

// Rounded up, these estimates would all be 1, and guide nothing.
test.each(['greedy', 'speedy', 'beam'])('%s keeps the fractions of an inadmissible heuristic', async (name) => {
  const tiny = specOf(`${name}:mine`, { estimate: (tiles) => distance(tiles) / 256 });
  const { moves, status } = await solve(tiny, { nodeLimit: 50_000 });
  expect(status).toBe('solved');
  if (name === 'beam') expect(moves).toHaveLength(24);
});

test.each(['wastar:mine:weight=512', 'bwastar:mine:weight=512:batch=1'])('%s weighs fractions', async (text) => {
  const { moves } = await searchOf(specOf(text, { estimate: (tiles) => distance(tiles) / 512 }));
  expect(moves).toHaveLength(24);
});

test.each(['astar:mine', 'wastar:mine', 'arastar:mine', 'idastar:max:of=mine/manhattan'])(
  '%s promises and proves nothing with an inadmissible heuristic',
  async (text) => {
    const spec = specOf(text, { estimate: (tiles) => 3 * distance(tiles) });
    const promises = { ...plannedStrategy(spec), builtIn: true };
    expect(promises).toMatchObject({ optimal: false, lengthFactor: null });
    for (const nodeLimit of [5, 1e6]) {
      const record = await solve(spec, { nodeLimit });
      expect(record.lowerBound).toBeUndefined();
      const { lower } = boundsOf({ ...BOARD, depth: undefined, optimal: undefined }, [{ record, promises }]);
      expect(lower.map(({ length }) => length)).toEqual([distance(BOARD.tiles)]);
    }
  },
);
