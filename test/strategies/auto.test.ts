import { expect, test } from 'vitest';
import { seededRandom } from '../../src/boards/random.js';
import { uniformTiles } from '../../src/boards/seeded.js';
import { parseSpec } from '../../src/catalog/spec.js';
import { namedPuzzle } from '../../src/puzzle/puzzle.js';
import { NO_LIMITS } from '../../src/search/contract.js';
import { rungsFor } from '../../src/strategies/auto-rungs.js';
import { solverFor, walk } from '../support/heuristics.js';
import { tilesOf } from '../support/published-data.js';

const square = (side) => namedPuzzle({ rows: side, columns: side }, 'blank-first');
// Board 17 of Korf (1985): 66 moves, and 607 million nodes with the Manhattan distance.
const HARD = tilesOf('15 14 0 4 11 1 6 13 7 5 8 9 3 2 10 12');

function watchedCache(cached = () => false) {
  const filled = [];
  const fill = async (name, _entries, build) => {
    filled.push(name);
    build();
  };
  return { filled, has: cached, fill };
}

test.each([4, 5, 10])('an easy board of side %i never waits for a table', async (side) => {
  const tables = watchedCache();
  const solver = await solverFor('auto', square(side), { tables, boardCount: 1 });
  const outcome = await solver.solve(walk(square(side), 24, seededRandom('easy')), NO_LIMITS);
  expect(outcome).toMatchObject({ status: 'solved', resolved: expect.stringMatching(/^idastar:manhattan/) });
  expect(tables.filled).toEqual([]);
});

test('a hard board moves on to a pattern database', async () => {
  const tables = watchedCache();
  const outcome = await (await solverFor('auto', square(4), { tables, boardCount: 100 })).solve(HARD, NO_LIMITS);
  expect(outcome.moves).toHaveLength(66);
  expect(outcome.resolved).toBe('idastar:pdb:prune=automaton');
  expect(outcome.generated).toBeLessThan(50e6);
});

test('the node limit covers all attempts together', async () => {
  const solver = await solverFor('auto', square(4), { boardCount: 100 });
  expect(await solver.solve(HARD, { ...NO_LIMITS, expansions: 500_000 })).toMatchObject({
    limit: 'nodes',
    expanded: 500_000,
  });
});

test('tables of over a GiB are used only when they are cached, and fit', () => {
  const top = (services) => [...rungsFor(square(4), services)].at(-1).spec;
  expect(top({ tables: watchedCache() })).toBe('idastar:pdb:prune=automaton');
  expect(top({ tables: watchedCache(() => true) })).toBe('idastar:pdb-7-8:prune=automaton');
  expect(top({ tables: watchedCache(() => true), memoryBytes: 2 ** 29 })).toBe('idastar:pdb:prune=automaton');
  expect(top({ memoryBytes: 2 ** 20 })).toBe('idastar:manhattan:prune=automaton');
});

test('what it resolves to is a canonical spec', () => {
  const rungs = [...rungsFor(square(5), { boardCount: 1, cores: 2, startHelper() {} })];
  expect(rungs.length).toBeGreaterThan(3);
  for (const { spec } of rungs) expect(parseSpec(spec).name).toBe(spec);
});

test('a board out of reach gets a note that names a quick strategy, and no answer', async () => {
  const notes = [];
  const solver = await solverFor('auto', square(7), { notify: (notice) => notes.push(notice.message) });
  const outcome = await solver.solve(uniformTiles(square(7), seededRandom('far')), {
    ...NO_LIMITS,
    expansions: 300_000,
  });
  expect(outcome.status).toBe('limit');
  expect(outcome.lowerBound).toBeGreaterThan(150);
  expect(notes).toEqual([expect.stringMatching(/out of reach.*anytime.*constructive/)]);
});
