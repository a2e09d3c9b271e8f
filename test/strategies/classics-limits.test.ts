import { describe, expect, test } from 'vitest';
import { seededBoards } from '../../src/boards/seeded.js';
import { namedPuzzle, parseSize } from '../../src/puzzle/puzzle.js';
import { NO_LIMITS } from '../../src/search/contract.js';
import { tilesOf } from '../support/published-data.js';
import { puzzleOf, solverFor } from '../support/walked-boards.js';

const eight = puzzleOf('1 2 3/4 5 6/7 8 0');
const hardest = tilesOf('8 6 7/2 5 4/3 0 1');

async function hopeless(spec, size, limits) {
  const puzzle = namedPuzzle(parseSize(size));
  const [{ tiles }] = await seededBoards(puzzle, 1, 'hopeless');
  return (await solverFor(spec, puzzle)).solve(tiles, { ...NO_LIMITS, expansions: 5_000_000, ...limits });
}

describe.each(['bfs', 'bibfs', 'astar', 'idastar', 'idastar:kernel=js'])('%s', (spec) => {
  test('solves with exactly the expansions that it needs, and not with one fewer', async () => {
    const solver = await solverFor(spec, eight);
    const whole = solver.solve(hardest, NO_LIMITS);
    const expansions = whole.expanded - 1;
    expect(solver.solve(hardest, { ...NO_LIMITS, expansions })).toMatchObject({
      limit: 'nodes',
      expanded: expansions,
      lowerBound: 31,
    });
    expect(solver.solve(hardest, { ...NO_LIMITS, expansions: whole.expanded })).toEqual(whole);
  });

  test('proves a lower bound that rises with the node limit', async () => {
    const solver = await solverFor(spec, eight);
    const bounds = [1, 100, 5000].map((expansions) => solver.solve(hardest, { ...NO_LIMITS, expansions }).lowerBound);
    expect(bounds[0]).toBeGreaterThan(0);
    expect(bounds[1]).toBeGreaterThan(bounds[0]);
    expect(bounds[2]).toBeGreaterThan(bounds[1]);
    expect(bounds[2]).toBeLessThanOrEqual(31);
  });

  test.each(['5x5', '16x16'])('stops on %s when time is up, with the counts so far', async (size) => {
    const outcome = await hopeless(spec, size, { shouldStop: ({ expanded }) => expanded > 5000 });
    expect(outcome).toMatchObject({ status: 'limit', limit: 'time' });
    expect(outcome.generated).toBeGreaterThan(outcome.expanded);
    expect(outcome.expanded).toBeLessThan(50_000);
  });
});

describe.each(['bfs', 'bibfs', 'astar'])('%s', (spec) => {
  test.each([
    ['4x4', 8],
    ['16x16', 256],
  ])('on %s fills most of a memory limit, and no more', async (size, boardBytes) => {
    const memoryBytes = 2 ** 20;
    const outcome = await hopeless(spec, size, { memoryBytes });
    expect(outcome).toMatchObject({ status: 'limit', limit: 'memory' });
    expect(outcome.stored * boardBytes).toBeLessThan(memoryBytes);
    expect(outcome.stored * (boardBytes + 40)).toBeGreaterThan(memoryBytes / 2);
  });

  test('reaches a memory limit at the same node, whatever it solved before', async () => {
    const solver = await solverFor(spec, eight);
    const cramped = () => solver.solve(hardest, { ...NO_LIMITS, memoryBytes: 50_000 });
    const first = cramped();
    expect(first.limit).toBe('memory');
    expect(solver.solve(hardest, NO_LIMITS).moves).toHaveLength(31);
    expect(cramped()).toEqual(first);
  });

  test('a memory limit too small for anything is an outcome too', async () => {
    expect(await hopeless(spec, '4x4', { memoryBytes: 1 })).toMatchObject({ limit: 'memory', expanded: 0 });
  });
});
