import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { isPosix } from './running/user-code.js';
import { commandPath, jsonLines, scratchFolder, tilebench } from './support/command.js';

const hasPython = spawnSync('python3', ['--version']).status === 0;

/** Runs the command beside a copy of the examples, where nothing of the checkout can be imported. */
function run(...args) {
  const cwd = scratchFolder();
  cpSync('examples', cwd, { recursive: true });
  const { status, stdout, stderr } = tilebench([...args, '--json'], { cwd });
  expect(status, stderr).toBe(0);
  return stdout;
}

test.for([
  ['astar:gaschnig', ['--plugin', 'heuristic.mjs']],
  ['my-idastar:manhattan', ['--plugin', 'strategy.ts']],
  ['kit-astar:manhattan', ['--plugin', 'kit-astar.mjs']],
  ['python3 solver.py', ['--solver', 'python3 solver.py', '--keep-alive']],
])('%s passes verify on every 2x3 board', ([name, args], { skip }) => {
  skip(name.startsWith('python') && !hasPython);
  const { totals } = JSON.parse(run('verify', '--size', '2x3', '--all', '--strategies', 'none', ...args));
  const total = totals.find(({ strategy }) => strategy === name);
  expect(total).toMatchObject({ failed: 0, undecided: 0 });
  expect(total.passed).toBeGreaterThanOrEqual(360);
});

test('the example IDA* counts nodes as the built-in one does', () => {
  const args = ['bench', '--count', '5', '--plugin', 'strategy.ts', '--strategies', 'idastar,my-idastar'];
  const records = jsonLines(run(...args));
  const counts = (name) =>
    records
      .filter(({ strategy }) => strategy === name)
      .map(({ moves, expanded, generated }) => [moves, expanded, generated]);
  expect(counts('my-idastar:manhattan')).toHaveLength(5);
  expect(counts('my-idastar:manhattan')).toEqual(counts('idastar:manhattan'));
});

test.runIf(hasPython && isPosix)(
  'the Gradescope autograder gives a right solver full marks, and an empty submission none',
  () => {
    const cwd = scratchFolder();
    mkdirSync(join(cwd, 'submission'));
    // One process for all boards keeps the test short.
    writeFileSync(join(cwd, 'tilebench'), `#!/bin/sh\nexec node '${commandPath}' "$@" --size 2x3 --keep-alive`, {
      mode: 0o755,
    });
    const score = () => {
      const env = { ...process.env, PATH: `${cwd}:${process.env.PATH}` };
      expect(spawnSync(resolve('examples/gradescope/run_autograder'), { cwd, env }).status).toBe(0);
      return JSON.parse(readFileSync(join(cwd, 'results/results.json'), 'utf8')).score;
    };
    expect(score()).toBe(0);
    cpSync('examples/solver.py', join(cwd, 'submission/solver.py'));
    expect(score()).toBe(100);
  },
);
