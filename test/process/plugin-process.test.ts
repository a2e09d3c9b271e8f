import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { folderWith, pluginWith } from '../running/user-code.js';
import { tilebench } from '../support/command.js';

const BENCH = ['bench', '--file', 'boards.txt', '--json', '--strategies'];
const PLUGIN = ['--plugin', 'plugin.mjs'];
const AUDIT = ['audit', '--size', '2x2', ...PLUGIN];
const heuristicWith = (members) =>
  `export const heuristics = [{ name: 'zero', prepare: () => ({ estimate: () => 0 }), ${members} }];`;

/** `fault` is code that runs first in each child process. */
function run(args, plugin, fault = '') {
  const folder = folderWith({ 'plugin.mjs': plugin, 'fault.mjs': `if (process.send) { ${fault} }` });
  const env = { NODE_OPTIONS: `--import=${pathToFileURL(join(folder, 'fault.mjs'))}` };
  return tilebench(args, { cwd: folder, env });
}

const IN_TIMER = 'process.cpuUsage = () => { throw new Error("planted") }';
const AT_START = 'throw new Error("planted")';

test.each([
  ['timing a built-in strategy', [...BENCH, 'bfs'], IN_TIMER],
  ['timing a plugin', [...BENCH, 'mine', ...PLUGIN], IN_TIMER],
  ['starting to plan', [...BENCH, 'mine', ...PLUGIN], AT_START],
  ['starting to audit', AUDIT, AT_START],
])('a fault of the child itself in %s is an internal error', (_, args, fault) => {
  const { status, stderr } = run(args, pluginWith('') + heuristicWith(''), fault);
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^internal error: .*planted/m)]);
});

test.each([
  ['bench', [...BENCH, 'astar:zero', ...PLUGIN]],
  ['audit', AUDIT],
])("whatever a plugin's check throws in %s is bad input", (_, args) => {
  const { status, stderr } = run(args, heuristicWith('check() { throw new TypeError("not this size") }'));
  expect([status, stderr]).toEqual([2, expect.stringMatching(/^error: .*not this size/m)]);
});
