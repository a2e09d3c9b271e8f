import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { contentsOf, copyOf, editLines, editManifest, fixturePath } from '../experiments/store/runs.js';
import { scratchFolder, tilebench } from '../support/command.js';

const plugin = ['--plugin', fixturePath('changeable.mjs')];
const check = (folder, words = [], env = {}) =>
  tilebench(['check', folder, ...words], { env: { GITHUB_STEP_SUMMARY: '', ...env } });
let baseline: string;

beforeAll(() => {
  baseline = scratchFolder();
  const words = ['--count', '4', '--depth', '14', '--strategies', 'astar:distance,mine', '--out', baseline];
  expect(tilebench(['bench', ...plugin, ...words]).status).toBe(0);
});

describe('check', () => {
  it('passes a run of format version 1 whatever the time limit, and counts what it skips', () => {
    const folder = copyOf(fixturePath('version-1'));
    editManifest(folder, ({ limits }) => Object.assign(limits, { timeLimit: 1e-9 }));
    const { status, stdout } = check(folder);
    expect(stdout).toContain('Passed: no regression in 9 records. Skipped 1 record stored as a limit.');
    expect(status).toBe(0);
  });

  it('passes an unchanged plugin, and changes nothing', () => {
    const before = contentsOf(baseline);
    const { status, stdout } = check(baseline, ['--trust', '--json']);
    expect([status, JSON.parse(stdout)]).toMatchObject([0, { ok: true, totals: [{ passed: 4 }, { passed: 4 }] }]);
    expect(contentsOf(baseline)).toEqual(before);
  });

  it.each([
    ['weak', /astar:distance: expanded rose from \d+ to at least/],
    ['longer', /mine: too-long: took 16 moves/],
    ['unsolvable', /mine: wrong-solvability/],
  ])('fails for the fault "%s", in its output, JUnit report and step summary', (FAULT, message) => {
    const [junit, summary] = ['new/junit.xml', 'summary.md'].map((name) => join(scratchFolder(), name));
    const { status, stdout } = check(baseline, [...plugin, '--junit', junit], { FAULT, GITHUB_STEP_SUMMARY: summary });
    expect(status).toBe(1);
    for (const text of [stdout, readFileSync(junit, 'utf8'), readFileSync(summary, 'utf8')])
      expect(text).toMatch(message);
  });

  it('accepts a regression with --update, and then reports the way back as an improvement', () => {
    const folder = copyOf(baseline);
    expect(check(folder, [...plugin, '--update'], { FAULT: 'weak' }).status).toBe(0);
    expect(check(folder, plugin)).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/Improvements:\n.*expanded fell/),
    });
  });

  it('never accepts a wrong answer', () => {
    const before = contentsOf(baseline);
    expect(check(baseline, [...plugin, '--update'], { FAULT: 'longer' }).status).toBe(1);
    expect(contentsOf(baseline)).toEqual(before);
  });

  it('prints stored code in place of running it', () => {
    const folder = copyOf(fixturePath('version-1-shard'));
    const mark = join(folder, 'ran');
    editManifest(folder, ({ solvers }) => Object.assign(solvers[1].command, { command: `echo > ${mark}` }));
    expect(check(folder).stderr).toMatch(/plugin: test\/fixtures\/runs\/changeable.mjs\n {2}command: echo/);
    expect([check(folder, plugin).status, existsSync(mark)]).toEqual([2, false]);
    expect([check(folder, ['--trust']).status, existsSync(mark)]).toEqual([1, true]);
  });

  it('refuses an unfinished run', () => {
    const folder = copyOf(baseline);
    editLines(folder, (lines) => lines.pop());
    expect(check(folder, plugin)).toMatchObject({ status: 2, stderr: expect.stringMatching(/lacks 1 record/) });
  });
});
