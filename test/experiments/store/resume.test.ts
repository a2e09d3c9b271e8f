import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import seedrandom from 'seedrandom';
import { beforeAll, describe, expect, it } from 'vitest';
import { isPosix } from '../../running/user-code.js';
import { commandPath, scratchFolder, startTilebench, tilebench } from '../../support/command.js';
import {
  contentsOf,
  copyOf,
  editLines,
  editManifest,
  fixturePath,
  manifestOf,
  recordCount,
  recordsText,
  timelessRecords,
  until,
} from './runs.js';

const EXPERIMENT = ['--count', '150', '--depth', '12', '--strategies', 'bibfs,astar', '--time-limit', 'none', '--json'];
const bench = (folder, ...more) => ['bench', ...EXPERIMENT, '--out', folder, ...more];
const wholeLines = (folder) => recordsText(folder).replace(/[^\n]*$/, '');
let unbroken: string;

beforeAll(() => {
  unbroken = scratchFolder();
  expect(tilebench(bench(unbroken)).status).toBe(0);
  expect(recordCount(unbroken)).toBe(300);
});

describe('the same records as an unbroken run', () => {
  it('come from a run that is killed at random points and resumed', async () => {
    const folder = scratchFolder();
    const random = seedrandom('kills');
    for (const point of [0, 1, 2].map((third) => Math.floor((third + random()) * 80))) {
      const kept = wholeLines(folder);
      const { child, finished } = startTilebench(bench(folder, '--resume'));
      await until(() => recordCount(folder) >= point || child.exitCode !== null, 1);
      child.kill('SIGKILL');
      await finished;
      expect(recordsText(folder).startsWith(kept)).toBe(true);
    }
    expect(tilebench(['bench', '--resume', '--out', folder]).status).toBe(0);
    expect(timelessRecords(folder)).toEqual(timelessRecords(unbroken));
  });

  it.skipIf(process.platform === 'win32')('come from a run that filled the disk', () => {
    const folder = scratchFolder();
    const limited = ['-c', 'ulimit -f 40 && exec "$@"', 'sh', process.execPath, commandPath, ...bench(folder)];
    const full = spawnSync('sh', limited, { encoding: 'utf8' });
    expect(full.stderr).toMatch(/^error: cannot write to .*--resume\.\n$/);
    expect(full.status).toBe(2);
    const kept = wholeLines(folder);
    expect(kept).not.toBe('');
    expect(tilebench(bench(folder, '--resume')).status).toBe(0);
    expect(recordsText(folder).startsWith(kept)).toBe(true);
    expect(timelessRecords(folder)).toEqual(timelessRecords(unbroken));
  });

  it('come from shards of other machines and job counts, merged in any order', () => {
    const [first, second, merged] = [scratchFolder(), scratchFolder(), scratchFolder()];
    tilebench(bench(first, '--shard', '1/2'));
    tilebench(bench(second, '--shard', '2/2', '--jobs', '2'));
    editManifest(second, ({ machine }) => Object.assign(machine, { cpu: 'Another' }));
    const { status, stderr } = tilebench(['merge', second, first, '--out', merged]);
    expect(stderr).toMatch(/mixes times from .*Another/);
    expect(status).toBe(0);
    expect(timelessRecords(merged)).toEqual(timelessRecords(unbroken));
    expect(manifestOf(merged)).toMatchObject({ shard: null, jobs: 1, otherEnvironments: [{ jobs: 2 }] });
  });
});

describe('a stored run', () => {
  it('is never overwritten', () => {
    const before = contentsOf(unbroken);
    expect(tilebench(bench(unbroken))).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/already holds a run/),
    });
    expect(contentsOf(unbroken)).toEqual(before);
  });

  it('refuses to go on as another experiment, and names each difference', () => {
    const before = contentsOf(unbroken);
    const { status, stderr } = tilebench(
      bench(unbroken, '--resume', '--seed', 'other', '--node-limit', '9', '--shard', '1/2'),
    );
    expect(status).toBe(2);
    expect(stderr).toMatch(/--seed is unset, not other.*\n.*--node-limit is none, not 9\n.*not shard 1\/2/);
    expect(contentsOf(unbroken)).toEqual(before);
  });

  it('goes on under the default memory limit of another machine', () => {
    const folder = copyOf(unbroken);
    editLines(folder, (lines) => lines.pop());
    editManifest(folder, ({ limits, machine }) => {
      limits.memoryLimit = 0.001;
      machine.cpu = 'Another';
    });
    expect(tilebench(bench(folder, '--resume'))).toMatchObject({
      status: 0,
      stderr: expect.stringMatching(/mix times/),
    });
    expect(timelessRecords(folder)).toEqual(timelessRecords(unbroken));
    expect(manifestOf(folder).otherEnvironments).toHaveLength(1);
  });

  it.runIf(isPosix)(
    'refuses a second writer, keeps its records at Ctrl-C, and names no absolute path or host',
    async () => {
      const [folder, hold] = [scratchFolder(), join(scratchFolder(), 'hold')];
      writeFileSync(hold, '');
      const boards = join(scratchFolder(), 'boards.txt');
      writeFileSync(boards, '1 2 3/4 5 6/7 0 8\n1 2 3/4 5 6/0 7 8\n');
      const words = [
        'bench',
        '--file',
        boards,
        '--plugin',
        fixturePath('changeable.mjs'),
        '--strategies',
        'mine',
        '--out',
        folder,
      ];
      const { child, finished } = startTilebench([...words, '--time-limit', 'none'], {
        env: { HOLD: hold, HOLD_BOARD: '1 2 3 4 5 6 0 7 8' },
      });
      await until(() => recordCount(folder) === 1 || child.exitCode !== null);
      const second = tilebench([...words, '--resume']);
      child.kill('SIGINT');
      expect(await finished).toMatchObject({ status: 130, stderr: expect.stringMatching(/1 of 2 records.*--resume/) });
      expect(second).toMatchObject({ status: 2, stderr: expect.stringMatching(/another writer/) });
      expect(existsSync(join(folder, 'writer.lock'))).toBe(false);
      const manifest = readFileSync(join(folder, 'manifest.json'), 'utf8');
      expect(manifest).not.toContain('"/');
      expect(manifest).not.toContain(JSON.stringify(hostname()));

      rmSync(boards);
      expect(tilebench(['bench', '--resume', '--out', folder]).stderr).toMatch(/plugin: test\/fixtures.*\n.*--trust/);
      expect(tilebench(['bench', '--resume', '--out', folder, '--trust']).status).toBe(0);
      expect(recordCount(folder)).toBe(2);
    },
  );
});
