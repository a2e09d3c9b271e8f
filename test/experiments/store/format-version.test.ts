import { expect, test } from 'vitest';
import { formatVersionOf } from '../../../src/experiments/store/format-version.js';
import { readRun } from '../../../src/experiments/store/read.js';
import { jsonLines } from '../../support/command.js';
import { fixturePath, manifestOf, recordsText } from './runs.js';

test.each([
  [{ command: 'a {file} {board}', input: 'princeton', output: 'princeton', keepAlive: true }, 1],
  [{ promise: 'optimal', reversed: false }, 1],
  [{ command: 'a {{board:,}}' }, 2],
  [{ output: 'boards' }, 2],
  [{ promise: 'legal' }, 2],
  [{ stdin: '' }, 2],
])('a command with %j is stored as version %i', (keys, version) => {
  expect(formatVersionOf({ boards: [], solvers: [{}, { command: { name: 'a', command: 'a', ...keys } }] })).toBe(
    version,
  );
});

test('format version 2 gives the promise, form and records that were stored', async () => {
  const folder = fixturePath('version-2');
  const { solvers, records } = await readRun(folder);
  expect(manifestOf(folder).formatVersion).toBe(2);
  expect(solvers[1]).toMatchObject({ optimal: false, lengthFactor: 1.5, command: { promise: 1.5, answer: '^(.+)$' } });
  expect(records).toEqual(jsonLines(recordsText(folder)));
});

test('format version 2 gives the costs that were stored', async () => {
  const folder = fixturePath('version-2-costs');
  const { boards, records } = await readRun(folder);
  expect(boards).toMatchObject([{ leastCost: 23, puzzle: { costModel: 'heavy' } }]);
  expect(records).toMatchObject([{ costModel: 'heavy', cost: 23, length: 2 }]);
});
