import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { DOMParser } from 'linkedom';
import { describe, expect, test, vi } from 'vitest';
import { verify } from '../../src/index.js';
import { FAULTY } from '../gallery/solvers.js';
import { isPosix } from '../running/user-code.js';
import { buildBaseline, hasCompiler } from '../support/baseline.js';
import { scratchFolder, startTilebench, tilebench } from '../support/command.js';

const gallery = (name) => `node "${resolve('test/gallery/command.js')}" "${name}"`;
const FEW = ['--size', '2x3', '--count', '3'];
const UNKNOWN = ['--size', '4x4', '--depth', '14', '--count', '2'];

function verified(...args) {
  const { status, stdout } = tilebench(['verify', '--json', ...args]);
  return { status, ...JSON.parse(stdout) };
}

function written(name, text) {
  const path = join(scratchFolder(), name);
  writeFileSync(path, text);
  return path;
}

const plugin = (solve) => [
  '--plugin',
  written(
    'plugin.mjs',
    `export const strategies = [{ name: 'mine', optimal: true, prepare: () => ({ solve: ${solve} }) }];`,
  ),
];

describe('built-in strategies', () => {
  test('pass on the chosen boards, with no traps', () => {
    const { status, ok, boards, totals } = verified(...FEW);
    expect({ status, ok, boards }).toEqual({ status: 0, ok: true, boards: 3 });
    expect(totals.map(({ passed }) => passed)).toEqual([3, 3, 3, 3]);
  });

  test.each([
    [3, 'nothing confirms the length', ['--strategies', 'idastar', '--size', '3x4', '--count', '2']],
    [3, 'the only strategy reaches a limit', ['--strategies', 'bfs', '--node-limit', '1', ...FEW]],
    [
      0,
      'others confirm what a limit left open',
      ['--strategies', 'bfs,astar,idastar', '--node-limit', '999', ...UNKNOWN],
    ],
  ])('exit %i when %s', (status, _, args) => {
    const report = verified(...args);
    expect(report).toMatchObject({ status, ok: status === 0 });
    expect(report.totals[0].undecided).toBeGreaterThan(0);
  });

  test('fail on a wrong stated optimum, and blame the file', () => {
    const { status, failures } = verified('--file', written('boards.tsv', 'tiles\toptimal\n1 2 3/4 0 5\t3\n'));
    expect([status, failures[0].reason]).toEqual([1, expect.stringContaining('the input states an optimum of 3')]);
  });
});

describe("users' solvers", () => {
  test.each(["{ status: 'gave-up' }", "{ status: 'limit', limit: 'nodes' }"])('are not excused for %s', (outcome) => {
    expect(verified(...plugin(`() => (${outcome})`), '--strategies', 'mine,bfs', ...FEW)).toMatchObject({
      status: 3,
      ok: false,
    });
  });

  test.each(Object.entries(FAULTY).filter(([, { hangs }]) => hangs))(
    'the solver "%s" is caught, and gets no wrong diagnosis',
    (name, { fault, size = '3x3', goal = 'blank-last' }) => {
      const options = ['--size', size, '--goal', goal, '--count', '1', '--depth', '3', '--time-limit', '4'];
      const { status, failures } = verified('--solver', gallery(name), '--keep-alive', ...options);
      expect([status, failures.map((failure) => failure.fault)]).toEqual([1, [fault]]);
    },
  );

  test.runIf(isPosix)('a solver that always hangs is stopped after three boards', () => {
    const { status, totals, boards } = verified('--solver', 'sleep 99', '--time-limit', '0.1');
    expect([status, totals]).toEqual([1, [{ strategy: 'sleep 99', passed: 0, failed: 3, undecided: boards - 3 }]]);
  });

  test('get a built-in reference that no time limit binds', () => {
    const { status, results } = verified('--solver', 'echo 16', '--no-traps', ...UNKNOWN);
    expect([status, results[0].verdict, results[0].expected]).toEqual([1, 'wrong-length', 14]);
  });

  test('get the report that the library gives', async () => {
    const name = gallery('tile directions');
    const { status, ...report } = verified('--solver', name, '--keep-alive', '--jobs', '2', ...FEW);
    const own = await verify({ solver: FAULTY['tile directions'].solver, name, size: '2x3', count: 3 });
    expect(report).toEqual({ ...own, failures: [{ ...own.failures[0], repeat: expect.any(String) }] });
  });

  test.skipIf(!hasCompiler)('baseline.c passes on 3x3 and 4x4', () => {
    const program = buildBaseline();
    for (const size of ['3x3', '4x4']) {
      const { status, stdout } = tilebench(['verify', '--solver', program, '--size', size]);
      expect([status, stdout]).toEqual([0, expect.stringMatching(`PASS.* ${size} .*goal blank-last`)]);
    }
  });

  test.runIf(isPosix)('Ctrl-C exits 130 and passes nothing', async () => {
    const mark = join(scratchFolder(), 'started');
    const { child, finished } = startTilebench(['verify', '--json', '--solver', `touch '${mark}'; sleep 99`, ...FEW]);
    await vi.waitUntil(() => existsSync(mark), { timeout: 60_000 });
    child.kill('SIGINT');
    const { status, stdout } = await finished;
    expect([status, JSON.parse(stdout).ok]).toEqual([130, false]);
  });
});

describe.runIf(isPosix)('a class', () => {
  const ODD_NAME = `<b>"Ann's" & $(co)\x1b[2J`;
  const solvers = () => [
    '--solvers',
    written(
      'the class.json',
      JSON.stringify([
        { name: 'right', command: gallery('IDA*'), keepAlive: true },
        { name: ODD_NAME, command: gallery('counts states'), keepAlive: true },
        { name: 'loud', command: 'printf "</failure>\\033[2J\\001"' },
      ]),
    ),
  ];

  test('gets one table and a JUnit report, in which names and output stay text', () => {
    const path = join(scratchFolder(), 'new folder', 'report.xml');
    const { status, stdout } = tilebench(['verify', ...solvers(), '--junit', path, '--size', '2x2', '--count', '2']);
    expect(status).toBe(1);
    expect(stdout).toMatch(/^\W*right\W+\d+\W+0\W+0\W+pass/m);
    expect(stdout).toContain('FAIL: 2 of 3 solvers failed');
    const xml = readFileSync(path, 'utf8');
    expect(stdout + xml).not.toMatch(/(?!\n)\p{Cc}/u);
    const suites = [...new DOMParser().parseFromString(xml, 'text/xml').querySelectorAll('testsuite')];
    expect(suites.map((suite) => suite.querySelectorAll('failure').length > 0)).toEqual([false, true, true]);
    expect(suites[2].querySelector('failure').textContent).toContain('</failure>');
  });

  test('the command that repeats a failure does so', () => {
    const options = ['--size', '2x2', '--count', '1', '--blank', '2', '--solver', "echo 'it'\\''s'"];
    const { failures } = verified(...solvers(), ...options, '--only', ODD_NAME, '--only', options.at(-1));
    expect(failures.length).toBeGreaterThan(1);
    for (const { repeat, strategy, board, goal, verdict } of failures) {
      const { status, stdout } = spawnSync(`${repeat} --json`, { shell: true, encoding: 'utf8' });
      expect({ status, ...JSON.parse(stdout) }).toMatchObject({
        status: 1,
        results: [{ strategy, board, goal, verdict }],
      });
    }
  });
});

test.each([
  [['--file', '-'], /no board|nothing to do/],
  [['--board', '1 2/3 0', '--suite', 'eight'], /cannot be used together/],
  [['--board', '2 1/3 0', '--solvable-only'], /leaves no boards/],
  [['--gradescope', '.'], /cannot write/],
  [['--only', 'dfs'], /Did you mean "bfs"/],
  [['--junit', '.'], /cannot write the JUnit report/],
  [['--solver', 'no-such-program-here'], /cannot start/],
])('refuses %j', (args, message) => {
  const { status, stderr } = tilebench(['verify', ...args]);
  expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
});
