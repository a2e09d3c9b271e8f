import { describe, expect, test } from 'vitest';
import { startTilebench } from '../support/command.js';
import { BENCH, folderWith, isPosix, notedPids, pluginWith, scriptWith, stillRunning } from './user-code.js';

const PATIENCE = { timeout: 60_000, interval: 50 };
const files = {
  'plugin.mjs': pluginWith(`process.on('SIGTERM', () => {}); notePid(process.pid);
    notePid(spawn('sleep', ['200'], { detached: process.platform === 'linux' }).pid); for (;;);`),
  'solver.sh': scriptWith('trap "" TERM INT HUP; echo $$ >> pids; sleep 200 & echo $! >> pids; wait'),
};

describe.runIf(isPosix).each([
  ['a plugin in an endless loop', ['--plugin', 'plugin.mjs']],
  ['a command that ignores signals', ['--solver', 'sh solver.sh']],
])('%s and its child are gone', (_, solver) => {
  test.each([
    ['SIGINT', 130],
    ['SIGTERM', 130],
    ['SIGKILL', null],
  ])('after %s', async (signal, status) => {
    const cwd = folderWith(files);
    const { child, finished } = startTilebench([...BENCH, ...solver, '--time-limit', '100'], { cwd });
    await expect.poll(() => notedPids(cwd), PATIENCE).toHaveLength(2);
    expect(stillRunning(cwd)).toHaveLength(2);
    child.kill(signal);
    expect((await finished).status).toBe(status);
    if (signal === 'SIGKILL') await expect.poll(() => stillRunning(cwd), PATIENCE).toEqual([]);
    else expect(stillRunning(cwd)).toEqual([]);
  });
});
