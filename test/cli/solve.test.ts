import { describe, expect, test, vi } from 'vitest';
import { jsonLines, startTilebench, tilebench } from '../support/command.js';

const EASY = '4 1 2/0 5 3/7 8 6';
const HOPELESS = '24 23 22 21 20/19 18 17 16 15/14 13 12 11 10/9 8 7 6 5/4 3 2 1 0';

test('it shows the goal, the answer and the moves', () => {
  const { status, stdout, stderr } = tilebench(['solve', EASY]);
  expect([status, stderr]).toEqual([0, '']);
  expect(stdout.split('\n').slice(0, 4)).toEqual([
    `Board   ${EASY}`,
    'Goal    1 2 3/4 5 6/7 8 0 (blank-last)',
    'Answer  5 moves, optimal',
    'Moves   URRDD (the way that the blank goes)',
  ]);
});

test('--steps draws each position', () => {
  const { stdout } = tilebench(['solve', '0 2/1 3', '--steps']);
  const drawn = stdout.slice(stdout.indexOf('Start')).replace(/^\+.*\n/gm, '');
  expect(drawn).toBe('Start\n|   | 2 |\n| 1 | 3 |\nMove 1: D\n| 1 | 2 |\n|   | 3 |\nMove 2: R\n| 1 | 2 |\n| 3 |   |\n');
});

test("with --blank, text keeps the user's numbers and records swap them", () => {
  const words = ['solve', '041382675', '--blank', '8', '--moves', 'numbers'];
  expect(tilebench(words).stdout).toMatch(/Board +0 4 1\/3 8 2\/6 7 5\n.*Moves +4 1 2 5 /s);
  expect(jsonLines(tilebench([...words, '--json']).stdout)).toMatchObject([
    { board: '8 4 1/3 0 2/6 7 5', goal: '8 1 2/3 4 5/6 7 0', blank: 8, moves: 'URDD' },
  ]);
});

test('"unsolvable" is an answer, with a hint of the goal that was perhaps meant', () => {
  const { status, stdout, stderr } = tilebench(['solve', '8 1 2/0 4 3/7 6 5']);
  expect([status, stdout]).toEqual([0, expect.stringContaining('Answer  unsolvable')]);
  expect(stderr).toContain('--goal spiral');
});

test('piped boards of mixed sizes come out in their order, even from two jobs', () => {
  const input = ['8 6 7/2 5 4/3 0 1', '1 2/0 3', '2 1/3 0', EASY, '1 2 3/0 4 5'].join('\n');
  const { status, stdout } = tilebench(['solve', '--json', '--strategy', 'bfs', '--jobs', '2'], { input });
  expect(status).toBe(0);
  expect(jsonLines(stdout).map(({ id, length }) => `${id}: ${length}`)).toEqual([
    '1: 31',
    '2: 1',
    '3: null',
    '4: 5',
    '5: 2',
  ]);
});

describe('a limit exits 3, and the other boards are still solved', () => {
  test.each([
    ['idastar', '--node-limit', '1e3', 'nodes'],
    ['idastar', '--time-limit', '0.3', 'time'],
    ['astar', '--memory-limit', '4', 'memory'],
  ])('%s %s %s', (strategy, flag, value, limit) => {
    const { status, stdout } = tilebench(['solve', HOPELESS, '1 2/0 3', '--json', '--strategy', strategy, flag, value]);
    const [stopped, solved] = jsonLines(stdout);
    expect([status, solved.length]).toEqual([3, 1]);
    expect(stopped).toMatchObject({ status: 'limit', limit, length: null, moves: null });
    expect(stopped.expanded).toBeGreaterThan(0);
    expect(stopped.lowerBound).toBeGreaterThan(70);
  });

  test('the text gives the bound that was proved', () => {
    const { status, stdout } = tilebench(['solve', '867254301', '--node-limit', '5']);
    expect([status, stdout]).toEqual([3, expect.stringContaining('node limit; it takes at least 23 moves')]);
  });
});

test.skipIf(process.platform === 'win32')('Ctrl-C keeps what is done, exits 130 and leaves no process', async () => {
  const words = ['solve', EASY, HOPELESS, '--json', '--strategy', 'idastar', '--time-limit', '150'];
  const { child, output, finished } = startTilebench(words, { detached: true });
  await vi.waitUntil(() => output.stdout.includes('\n'), { timeout: 120_000 });
  // A terminal signals the whole process group.
  process.kill(-child.pid, 'SIGINT');
  const { status, stdout } = await finished;
  expect([status, jsonLines(stdout).map(({ length }) => length)]).toEqual([130, [5]]);
  expect(() => process.kill(-child.pid, 0)).toThrow('ESRCH');
});

test("a lower bound that rests on a plugin's heuristic is given as its word", () => {
  const words = ['solve', '867254301', '--plugin', 'examples/heuristic.mjs', '--node-limit', '10', '--strategy'];
  expect(tilebench([...words, 'astar:gaschnig']).stdout).toMatch(/limit; the plugin says that it takes at least/);
  expect(tilebench([...words, 'astar']).stdout).toMatch(/limit; it takes at least/);
});
