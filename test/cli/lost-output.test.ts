import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { commandPath, jsonLines, scratchFolder, tilebench } from '../support/command.js';

const RUN = resolve('test/fixtures/released/3x3');

/** Runs a line of shell in which `t` is the command. */
function shell(cwd, line) {
  const script = `t() { "$NODE" "$MAIN" "$@"; }; ${line}`;
  const env = { ...process.env, NODE: process.execPath, MAIN: commandPath, RUN };
  return spawnSync('/bin/sh', ['-c', script], { cwd, env, encoding: 'utf8' });
}

describe.skipIf(process.platform === 'win32')('with files limited to a few hundred bytes', () => {
  test.each(['generate --count 1000', 'report "$RUN"', 'verify --size 2x3 --strategies bfs --json', 'bench --help'])(
    '%s into a file exits 2',
    (words) => {
      const { status, stderr } = shell(scratchFolder(), `ulimit -f 1; t ${words} > out`);
      expect([status, stderr]).toEqual([2, expect.stringContaining('cannot write the output')]);
    },
  );

  test.each(['', 'ln out.md other;'])('a report that fails leaves the earlier one: %s', (link) => {
    const folder = scratchFolder();
    const { status } = shell(folder, `echo earlier > out.md; ${link} ulimit -f 1; t report "$RUN" --out out.md`);
    expect([status, fs.readFileSync(join(folder, 'out.md'), 'utf8')]).toEqual([2, 'earlier\n']);
    expect(fs.readdirSync(folder).filter((name) => name.endsWith('.partial'))).toEqual([]);
  });
});

describe.skipIf(process.platform === 'win32')('a report that replaces a file', () => {
  const whole = () => tilebench(['report', RUN]).stdout;

  test('keeps its mode, and the links to it', () => {
    const folder = scratchFolder();
    shell(folder, 'echo old > a.md; chmod 640 a.md; ln -s a.md soft.md; seq 99999 > b.md; ln b.md hard.md');
    shell(folder, 't report "$RUN" --out soft.md; t report "$RUN" --out b.md');
    const texts = ['a.md', 'hard.md'].map((name) => fs.readFileSync(join(folder, name), 'utf8'));
    expect(texts).toEqual(Array(2).fill(whole()));
    expect(fs.lstatSync(join(folder, 'soft.md')).isSymbolicLink()).toBe(true);
    expect(fs.statSync(join(folder, 'a.md')).mode & 0o777).toBe(0o640);
  });

  test('writes through /dev/stdout, to the file that the shell holds open', () => {
    const folder = scratchFolder();
    shell(folder, '{ t report "$RUN" --out /dev/stdout; echo after; } >> log');
    expect(fs.readFileSync(join(folder, 'log'), 'utf8')).toBe(`${whole()}after\n`);
  });
});

test.each([
  ['solve', '--json'],
  ['bench', '--json', '--strategies', 'bfs'],
  ['verify', '--json', '--strategies', 'bfs'],
  ...['csv', 'tsv', 'jsonl'].map((format) => ['generate', '--format', format]),
])('%s %s %s lets no id steer the terminal', (...words) => {
  const id = 'a\u001b[31m\u009b\u202eb';
  const { stdout } = tilebench([...words, '--file', '-'], { input: JSON.stringify({ id, board: '1 2/0 3' }) });
  expect(stdout).toContain('a\\u001b[31m\\u009b\\u202eb');
  expect([...'\u001b\u009b\u202e'].filter((character) => stdout.includes(character))).toEqual([]);
  if (words[0] === 'solve') expect(jsonLines(stdout)[0].id).toBe(id);
});

test.each(['-1', '0'])('--time-limit %s says what is allowed', (value) => {
  const { status, stderr } = tilebench(['solve', '1 2/0 3', '--time-limit', value]);
  expect([status, stderr]).toEqual([
    2,
    `error: --time-limit must be above 0, not "${value}"; "none" lifts the limit\n`,
  ]);
});
