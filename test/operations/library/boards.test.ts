import { describe, expect, test } from 'vitest';
import * as browser from '../../../src/browser.js';
import * as node from '../../../src/index.js';
import { tilebench } from '../../support/command.js';

const { applyMoves, isSolvable, parseBoards } = node;
const flags = ['--size', '2x3', '--count', '2', '--depth', '4-5', '--seed', '7', '--unsolvable', '1'];
const printed = parseBoards(tilebench(['generate', ...flags, '--format', 'tsv']).stdout);

describe.each([
  ['Node', node.generate],
  ['a browser', browser.generate],
])('in %s', (_, generate) => {
  test("generate gives the command's boards", async () => {
    expect(printed).toHaveLength(5);
    expect(await generate({ size: '2x3', count: 2, depth: '4-5', seed: 7, unsolvable: 1 })).toEqual(printed);
  });

  test.each([{ cuont: 1 }, { count: 0 }, { depth: 2, walk: 2 }, { unsolvable: -1 }])(
    '%j is refused',
    async (options) => {
      await expect(generate(options)).rejects.toMatchObject({ name: 'InputError' });
    },
  );
});

test('generate adds answers when asked', async () => {
  expect(await node.generate({ count: 1, depth: 9, answers: true })).toMatchObject([{ optimal: 9 }]);
});

test('under a cost model, the answer is the least cost', async () => {
  const boards = await node.generate({ size: '2x2', count: 12, depth: 1, cost: 'heavy', answers: true });
  expect(Object.fromEntries(boards.map(({ board, leastCost }) => [board, leastCost]))).toEqual({
    '1 2/0 3': 3,
    '1 0/3 2': 2,
  });
});

test('isSolvable heeds the goal', () => {
  expect([isSolvable('2 1/3 0'), isSolvable('2 1/3 0', { goal: '2 1/0 3' })]).toEqual([false, true]);
});

test("applyMoves keeps the caller's blank, and refuses a move off the board", () => {
  expect(applyMoves('0 1/3 2', 'R', { blank: 3 })).toBe('0 1/2 3');
  expect(() => applyMoves('1 2/3 0', 'LL')).toThrow(/move 2, "L"/);
});
