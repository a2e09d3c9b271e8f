import { expect, test } from 'vitest';
import { jsonLines, tilebench } from '../support/command.js';
import { tilesOf } from '../support/published-data.js';
import { textbookOutcome } from '../support/textbook-searches.js';
import { puzzleOf } from '../support/walked-boards.js';

const CLASSICS = ['bfs', 'bibfs', 'astar:manhattan', 'idastar:manhattan'];

test('by default it runs the four classics, and a pipe gets clean text that ends in the verdict', () => {
  const { status, stdout, stderr } = tilebench(['bench', '--count', '2'], { env: { NO_COLOR: '' } });
  expect([status, stderr]).toEqual([0, '']);
  for (const name of CLASSICS) expect(stdout).toMatch(new RegExp(`^${name} +2/2 `, 'm'));
  expect(stdout.replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
  expect(stdout.trimEnd().split('\n').at(-1)).toContain('agree');
});

test('--json gives the counts of one solve, however often it was repeated for its time', () => {
  const { status, stdout } = tilebench(['bench', '--json', '--count', '2', '--depth', '8', '--goal', 'spiral']);
  const records = jsonLines(stdout);
  expect(status).toBe(0);
  expect(records.map(({ id, strategy }) => `${strategy} ${id}`).sort()).toEqual(
    CLASSICS.flatMap((name) => [`${name} 1`, `${name} 2`]).sort(),
  );
  for (const record of records) {
    expect(record).toMatchObject({ goal: '1 2 3/8 0 4/7 6 5', length: 8 });
    expect(record).toMatchObject(
      textbookOutcome(record.strategy.split(':')[0], tilesOf(record.board), puzzleOf(record.goal)),
    );
    expect(record.timeMs).toBeGreaterThan(0);
  }
});

const UNIFORM_FIFTEEN = ['bench', '--json', '--size', '4x4', '--count', '1', '--node-limit', '100'];

test('a default strategy with no hope is left out, with advice', () => {
  const { stdout, stderr } = tilebench(UNIFORM_FIFTEEN);
  expect(jsonLines(stdout).map(({ strategy }) => strategy)).toEqual(['idastar:manhattan']);
  expect(stderr).toMatch(/bfs.*--depth.*fifteen-easy/);
});

test('a strategy that is named runs anyway, and its limit is no failure', () => {
  const { status, stdout, stderr } = tilebench([...UNIFORM_FIFTEEN, '--strategies', 'bfs']);
  expect([status, stderr]).toEqual([0, '']);
  expect(jsonLines(stdout)).toMatchObject([{ strategy: 'bfs', status: 'limit', limit: 'nodes', expanded: 100 }]);
});
