import { describe, expect, test } from 'vitest';
import * as browser from '../../src/browser.js';
import * as node from '../../src/index.js';
import { InputError } from '../../src/support/input-error.js';

const HARD = '24 23 22 21 20/19 18 17 16 15/14 13 12 11 10/9 8 7 6 5/4 3 2 1 0';

describe.each([
  ['Node', node.solve],
  ['a browser', browser.solve],
])('in %s', (_, solve) => {
  test('solve gives a record', async () => {
    expect(await solve('4 1 2/0 5 3/7 8 6', { strategy: 'idastar' })).toMatchObject({
      id: '1',
      board: '4 1 2/0 5 3/7 8 6',
      goal: '1 2 3/4 5 6/7 8 0',
      strategy: 'idastar:manhattan',
      status: 'solved',
      length: 5,
      moves: 'URRDD',
      expanded: 5,
      generated: 6,
      timeMs: expect.any(Number),
    });
  });

  test('auto is the default, and says what it chose', async () => {
    expect(await solve('412053786')).toMatchObject({ strategy: 'auto', resolved: expect.any(String), length: 5 });
  });
});

test.each([
  [
    [
      [1, 2, 3],
      [4, 0, 5],
    ],
    {},
  ],
  [Uint8Array.of(1, 2, 3, 4, 0, 5), { size: '2x3' }],
  ['0 1/2 3', { goal: [1, 0, 2, 3] }],
  ['0 1/2 3', { goal: [Uint8Array.of(1, 0), Uint8Array.of(2, 3)] }],
  ['0 1/3 2', { blank: 3 }],
])('%j with %j is one move to the right', async (board, options) => {
  expect((await node.solve(board, options)).moves).toBe('R');
});

test.each([
  [{ nodeLimit: 1000 }, 'nodes'],
  [{ timeLimit: 0.01, memoryLimit: Infinity }, 'time'],
  [{ memoryLimit: 1 }, 'memory'],
])('%j is an outcome', async (limits, limit) => {
  const record = await node.solve(HARD, { strategy: 'astar', ...limits });
  expect(record).toMatchObject({ status: 'limit', limit, length: null, moves: null });
  expect(record.lowerBound).toBeGreaterThan(70);
});

test('calls that overlap each get their own answer', async () => {
  const boards = ['412053786', '867254301', '1 2/0 3', '812043765'];
  const records = await Promise.all(boards.map((board) => node.solve(board, { strategy: 'idastar' })));
  expect(records.map(({ length }) => length)).toEqual([5, 31, 1, null]);
});

test.each([
  [undefined, {}],
  ['1 1/2 0', {}],
  ['1 2/3 0', 'astar'],
  ['1 2/3 0', { strategi: 'astar' }],
  ['1 2/3 0', { strategy: 'no-such' }],
  ['1 2/3 0', { goal: null }],
  ['1 2/3 0', { goal: '1 2 3/4 5 0' }],
  ['1 2/3 0', { blank: 1.5 }],
  ['1 2/3 0', { blank: 'x' }],
  ['1 2/3 0', { timeLimit: -1 }],
  ['1 2/3 0', { nodeLimit: Number.NaN }],
])('%j with %j rejects with an InputError', async (board, options) => {
  await expect(node.solve(board, options)).rejects.toThrow(InputError);
});
