import { join } from 'node:path';
import { expect, test } from 'vitest';
import { selectBoards } from '../../src/node/select-boards.js';
import { describePlugins, planSolvers } from '../../src/running/plan.js';
import { folderWith, pluginWith } from './user-code.js';

const LIMITS = { timeLimit: 10, nodeLimit: null, memoryLimit: 500 };
const heuristic = "export const heuristics = [{ name: 'zero', prepare: () => ({ estimate: () => 0 }) }];";
const plugin = join(folderWith({ 'both.mjs': pluginWith('') + heuristic }), 'both.mjs');
const command = { name: './a.out', command: './a.out' };

async function plan(request, size = '3x3') {
  const selection = await selectBoards({ size, count: 2 }, () => {});
  return planSolvers(request, selection, LIMITS, () => {});
}
const names = (solvers) => solvers.map(({ name }) => name);

test("users' solvers run beside the defaults, and confirm nothing", async () => {
  const solvers = await plan({ plugins: [plugin], commands: [command] });
  expect(names(solvers.filter(({ builtIn }) => builtIn))).toEqual([
    'bfs',
    'bibfs',
    'astar:manhattan',
    'idastar:manhattan',
  ]);
  expect(names(solvers.filter(({ builtIn }) => !builtIn))).toEqual(['mine', 'astar:zero', './a.out']);
});

test('named strategies leave the rest of a plugin out', async () => {
  expect(names(await plan({ plugins: [plugin], strategies: ['idastar:zero'] }))).toEqual(['idastar:zero']);
});

test("a user's solver runs where no default can finish", async () => {
  expect(names(await plan({ commands: [command] }, '8x8'))).toEqual(['./a.out']);
  await expect(plan({}, '8x8')).rejects.toThrow(/can finish/);
});

test.each([
  [{ strategies: ['none'] }, /nothing to run/],
  [{ commands: [{ name: 'bfs', command: 'x' }] }, /two solvers are named "bfs"/],
  [{ commands: [{ name: 'a', command: 'x {file}', keepAlive: true }] }, /cannot be kept alive/],
  [{ commands: [{ name: '', command: '' }] }, /empty command/],
  [{ plugins: [plugin], strategies: ['mien'] }, /Did you mean "mine"/],
])('refuses bad request %#', async (request, message) => {
  await expect(plan(request)).rejects.toThrow(message);
});

test('describes what plugins offer', async () => {
  expect(await describePlugins([plugin])).toMatchObject({
    strategies: [{ name: 'mine', optimal: true, informed: false }],
    heuristics: [{ name: 'zero', consistent: false }],
  });
});
