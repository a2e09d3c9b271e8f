import { join } from 'node:path';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { ProgressDisplay } from '../../src/cli/printing/progress.js';
import { showStatus } from '../../src/cli/terminal.js';
import { recordCount, recordsText } from '../experiments/store/runs.js';
import { BENCH, folderWith, isPosix } from '../running/user-code.js';
import { jsonLines, startTilebench, tilebench } from '../support/command.js';

vi.mock('../../src/cli/terminal.js');
afterEach(() => vi.useRealTimers());

describe.runIf(isPosix)('a crash', () => {
  const bench = [...BENCH, '--solver', 'sh solver.sh', '--time-limit', 'none', '--out', 'run'];

  test('is stored while the next solve is still under way', async () => {
    const cwd = folderWith({ 'solver.sh': 'if [ -e crashed ]; then exec sleep 200; fi; : > crashed; exit 3' });
    const { child, finished } = startTilebench(bench, { cwd });
    try {
      await expect.poll(() => recordCount(join(cwd, 'run')), { timeout: 60_000, interval: 50 }).toBe(1);
    } finally {
      child.kill('SIGTERM');
      await finished;
    }
    expect(jsonLines(recordsText(join(cwd, 'run')))).toMatchObject([{ id: '1', status: 'error' }]);
  });

  test('in the last solve is stored too', () => {
    const cwd = folderWith({ 'solver.sh': 'exit 3' });
    expect(tilebench(bench, { cwd }).status).toBe(1);
    expect(recordCount(join(cwd, 'run'))).toBe(3);
  });
});

test('the time left falls during a solve, and rises only once that is overdue', () => {
  vi.useFakeTimers({ toFake: ['performance'] });
  const progress = new ProgressDisplay(8);
  const lineAfter = (milliseconds) => {
    vi.advanceTimersByTime(milliseconds);
    progress.refresh();
    return vi.mocked(showStatus).mock.lastCall?.[0];
  };
  expect(lineAfter(4000)).toBe('0 of 8');
  progress.advance('bfs');
  expect([2000, 2000, 4000].map(lineAfter)).toEqual([26, 24, 36].map((left) => `1 of 8, about ${left} s left`));
});
