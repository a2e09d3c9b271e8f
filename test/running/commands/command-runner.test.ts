import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { jsonLines, tilebench } from '../../support/command.js';
import { BENCH, benchIn, folderWith, isPosix, notedPids, scriptWith, stillRunning } from '../user-code.js';

const isLinux = process.platform === 'linux';
const HOG = `"${process.execPath}" -e "const kept = Buffer.alloc(2e8, 1); setTimeout(() => kept, 1e5)"`;

describe.runIf(isPosix).each([
  ['a process for each board', []],
  ['--keep-alive', ['--keep-alive']],
])('with %s', (_, mode) => {
  function bench(fault, ...args) {
    const folder = folderWith({ 'solver.sh': `echo $$ >> pids\n${scriptWith(fault)}` });
    const result = benchIn(folder, '--solver', 'sh solver.sh', ...mode, ...args);
    expect(notedPids(folder)).not.toEqual([]);
    expect(stillRunning(folder)).toEqual([]);
    return { folder, ...result };
  }

  test.each([
    ['hangs and ignores SIGTERM', 'trap "" TERM; sleep 100 & echo $! >> pids; wait', 'time', ['--time-limit', '1']],
    ['closes its input and hangs', 'exec <&-; sleep 100', 'time', ['--time-limit', '1']],
    ['floods standard error', 'yes >&2', 'time', ['--time-limit', '1']],
    ['floods its output', 'cat /dev/zero', 'error', []],
    ['has a child that exhausts memory', `${HOG} & echo $! >> pids; wait`, 'memory', ['--memory-limit', '100']],
    ['leaves without an answer', 'exit 0', 'error', []],
  ])('a solver that %s costs one record', (_, fault, outcome, args) => {
    expect(bench(fault, ...args).outcomes).toEqual(['solved', outcome, 'solved']);
  });

  test('a crash shows the status and the end of standard error', () => {
    const { outcomes, records, status } = bench('seq 5000 >&2; echo "no such tile" >&2; exit 3');
    expect(outcomes).toEqual(['solved', 'error', 'solved']);
    expect(records[1].error).toMatch(/^ended with exit status 3; .{0,80}5000 \| no such tile$/);
    expect(records[1].unreadable).toBeUndefined();
    expect(status).toBe(1);
  });

  test('an unreadable answer is marked, and stays text', () => {
    const { records, stdout, stderr } = bench(`printf '\\033[2J<b>\\n'; exit 0`);
    expect(records.map((record) => record.unreadable)).toEqual([undefined, true, undefined]);
    expect(stdout + stderr).not.toContain('\x1b');
  });

  test('a child that is left behind neither delays the answer nor survives', () => {
    expect(bench('sleep 100 & echo $! >> pids').outcomes).toEqual(['solved', 'solved', 'solved']);
  });

  test.runIf(isLinux)('nor does a daemon that has left its session', () => {
    const daemon = `(setsid env -i sh -c 'echo $$ >> pids; echo > up; exec sleep 100' >/dev/null 2>&1 <&- &)`;
    const { outcomes } = bench(`${daemon}; until [ -e up ]; do sleep 0.01; done`);
    expect(outcomes).toEqual(['solved', 'solved', 'solved']);
  });

  test('each board is asked once, of as many processes as the mode says', () => {
    const { folder } = bench('printf x >> calls');
    expect(readFileSync(join(folder, 'calls'), 'utf8')).toBe('x');
    expect(notedPids(folder)).toHaveLength(mode.length > 0 ? 1 : 3);
  });

  test('a command that cannot start is bad usage, said once', () => {
    const { status, stderr, records } = benchIn(folderWith({}), '--solver', './missing', ...mode);
    expect([status, records]).toEqual([2, []]);
    expect(stderr.match(/cannot start/g)).toHaveLength(1);
  });
});

describe.runIf(isPosix)('a command', () => {
  test('that answers one board and leaves is started again under --keep-alive', () => {
    const folder = folderWith({ 'once.sh': scriptWith(':').replace(/done$/, 'exit; done') });
    expect(benchIn(folder, '--solver', 'sh once.sh', '--keep-alive').outcomes).toEqual(['solved', 'solved', 'solved']);
  });

  test('that is kept alive is started afresh after stray lines', () => {
    const folder = folderWith({ 'solver.sh': scriptWith('echo thinking; sleep 0.2') });
    const { outcomes, records } = benchIn(folder, '--solver', 'sh solver.sh', '--keep-alive');
    expect(outcomes).toEqual(['solved', 'error', 'solved']);
    expect(records[2].moves).toBe('DRR');
  });

  test('gets {file} whatever the path holds, and the file is removed', () => {
    const cwd = folderWith({ 'solver.sh': scriptWith(':') });
    const temporary = join(cwd, `it's a "$& folder"`);
    mkdirSync(temporary);
    const solvers = ['--solver', 'sh solver.sh < {file}', '--solver', 'sh solver.sh < "{file}"'];
    const { status, stdout } = tilebench([...BENCH, ...solvers], { cwd, env: { TMPDIR: temporary } });
    expect(jsonLines(stdout).map(({ moves }) => moves)).toEqual(['R', 'R', 'RR', 'RR', 'DRR', 'DRR']);
    expect(status).toBe(0);
    expect(readdirSync(temporary)).toEqual([]);
  });

  test("in a class runs from the file's folder, though a classmate's is missing", () => {
    const entries = [
      { name: 'present', command: 'sh "my solver.sh"' },
      { name: 'absent', command: './absent' },
      { name: 'homeless', command: 'true', cwd: 'nowhere' },
    ];
    const files = folderWith({ 'my solver.sh': scriptWith(':'), 'class.json': JSON.stringify(entries) });
    const { status, stderr, records } = benchIn(folderWith({}), '--solvers', join(files, 'class.json'));
    const statuses = (name) => records.filter(({ strategy }) => strategy === name).map((record) => record.status);
    expect(statuses('present')).toEqual(['solved', 'solved', 'solved']);
    expect(statuses('absent')).toEqual(['error', 'error', 'error']);
    expect(stderr.match(/"absent" cannot start/g)).toHaveLength(1);
    expect(stderr).toMatch(/"homeless" cannot start: there is no folder/);
    expect(status).toBe(1);
  });

  test('reads and writes the princeton forms', () => {
    const answer = 'echo Minimum number of moves = 1; cat; printf "3\\n1 2 3\\n4 5 6\\n7 8 0\\n"';
    const folder = folderWith({ 'boards.txt': '1 2 3/4 5 6/7 0 8' });
    const forms = ['--solver-input', 'princeton', '--solver-output', 'princeton'];
    expect(benchIn(folder, '--solver', answer, ...forms).records).toMatchObject([{ length: 1, moves: 'R' }]);
  });
});
