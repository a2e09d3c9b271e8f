import { spawnSync } from 'node:child_process';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { commandPath, scratchFolder } from './support/command.js';

const PLUGIN = ['--plugin', 'python-heuristic.mjs', '--size', '2x3', '--json'];
const ALONE = `
  const { heuristics } = await import('./python-heuristic.mjs');
  const { estimateMany } = await heuristics[0].prepare({ columns: 2, goal: [1, 2, 3, 0] });
  console.log(JSON.stringify(await estimateMany(Uint8Array.of(1, 2, 3, 0, 1, 0, 3, 2), 2)));`;

function isRunning(pid) {
  return /^\s*[^Z\s]/.test(spawnSync('ps', ['-o', 'stat=', '-p', pid], { encoding: 'utf8' }).stdout);
}

test.skipIf(spawnSync('python3', ['--version']).status !== 0 || !isRunning(String(process.pid))).each([
  ['verify', [commandPath, 'verify', '--all', '--strategies', 'bwastar:python', ...PLUGIN], { ok: true }],
  ['audit', [commandPath, 'audit', ...PLUGIN], { ok: true, states: 360, claimsAdmissibility: false }],
  ['a script', ['--input-type=module', '-e', ALONE], [0, 1]],
])('the Python heuristic serves %s, and ends with it', async (_, args, expected) => {
  const cwd = scratchFolder();
  cpSync('examples', cwd, { recursive: true });
  const script = join(cwd, 'estimates.py');
  writeFileSync(script, `import os\nprint(os.getpid(), file=open("pids", "a"), flush=True)\n${readFileSync(script)}`);
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd, encoding: 'utf8', timeout: 60_000 });
  expect(status, stderr).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject(expected);
  const pids = readFileSync(join(cwd, 'pids'), 'utf8').trim().split('\n');
  await expect.poll(() => pids.filter(isRunning), { timeout: 5000 }).toEqual([]);
});
