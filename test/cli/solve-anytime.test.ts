import { spawnSync } from 'node:child_process';
import { expect, test, vi } from 'vitest';
import { namedPuzzle } from '../../src/puzzle/puzzle.js';
import { replay } from '../../src/puzzle/replay.js';
import { jsonLines, startTilebench, tilebench } from '../support/command.js';
import { tilesOf } from '../support/published-data.js';

const HOPELESS = '24 23 22 21 20/19 18 17 16 15/14 13 12 11 10/9 8 7 6 5/4 3 2 1 0';
const withShell = test.skipIf(process.platform === 'win32');

test('a length that meets the lower bound is called optimal', () => {
  expect(tilebench(['solve', '867254301', '--strategy', 'anytime']).stdout).toContain('Answer  31 moves, optimal');
});

withShell('when a limit stops auto on a hard board, the command that it offers solves that board', () => {
  const { status, stderr } = tilebench(['solve', HOPELESS, '--goal', 'blank-first', '--node-limit', '100']);
  const command = stderr.trim().split('\n').at(-1);
  const { stdout } = spawnSync(`${command} --node-limit 5000 --json`, { shell: true, encoding: 'utf8' });
  expect(status).toBe(3);
  expect(jsonLines(stdout)).toMatchObject([
    {
      board: HOPELESS,
      goal: expect.stringMatching(/^0 1 2/),
      strategy: 'anytime',
      status: 'solved',
      stoppedBy: 'nodes',
    },
  ]);
});

test('no command is offered for an easy board', () => {
  expect(tilebench(['solve', '867254301', '--node-limit', '5']).stderr).toBe('');
});

withShell('Ctrl-C prints the best so far, and exits 130', async () => {
  const words = ['solve', HOPELESS, '--json', '--strategy', 'anytime', '--time-limit', '150'];
  const { child, output, finished } = startTilebench(words, { detached: true });
  await vi.waitUntil(() => output.stderr.includes('best'), { timeout: 120_000 });
  process.kill(-child.pid, 'SIGINT');
  const { status, stdout } = await finished;
  const [record] = jsonLines(stdout);
  expect([status, record.stoppedBy, record.improvements.at(-1).length]).toEqual([130, 'interrupt', record.length]);
  expect(replay(tilesOf(HOPELESS), namedPuzzle({ rows: 5, columns: 5 }), record.moves).result).toBe('at-goal');
});
