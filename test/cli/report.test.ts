import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { boardsOf, runOf, storeRun } from '../analysis/runs.js';
import { scratchFolder, tilebench } from '../support/command.js';

const folder = storeRun(runOf(await boardsOf(3), { a: {} }));

test('the ending of --out picks the format', () => {
  const out = join(scratchFolder(), 'new', 'table.tex');
  expect(tilebench(['report', folder, '--out', out])).toMatchObject({ status: 0, stdout: '' });
  expect(readFileSync(out, 'utf8')).toContain('\\toprule');
});

test('a mistyped format gets the nearest name', () => {
  const { status, stderr } = tilebench(['report', folder, '--format', 'htm']);
  expect([status, stderr]).toEqual([2, expect.stringContaining('Did you mean "html"')]);
});

test('a report never overwrites the run', () => {
  const records = join(folder, 'runs.jsonl');
  const before = readFileSync(records, 'utf8');
  expect(tilebench(['report', folder, '--out', records]).status).toBe(2);
  expect(readFileSync(records, 'utf8')).toBe(before);
});

test('an ending that names no format gets Markdown and a warning', () => {
  const stderrFor = (name) => tilebench(['report', folder, '--out', join(scratchFolder(), name)]).stderr;
  expect(stderrFor('paper.rst')).toContain('no format ends in .rst, so the report is Markdown');
  expect(stderrFor('paper.md')).not.toContain('warning');
});

test.each(['plot.png', 'paper.PDF'])('%s is refused, and not written', (name) => {
  const out = join(scratchFolder(), name);
  const { status, stderr } = tilebench(['report', folder, '--out', out]);
  expect([status, stderr, existsSync(out)]).toEqual([2, expect.stringContaining('as .svg'), false]);
});

test('one command writes a plot as an SVG file, with its legend as text', () => {
  const out = join(scratchFolder(), 'plot.svg');
  const { stderr } = tilebench(['report', folder, '--out', out, '--plot', 'cac', '--label', 'a=a<b & "c"']);
  expect(readFileSync(out, 'utf8')).toMatch(/^<svg [^>]*xmlns=.*Boards solved against time.*>a&lt;b &amp; "c"</s);
  expect(stderr).toContain('cactus: How many of the 3 boards');
});

test('a plot that the run lacks is refused with those that it has, and the reason', () => {
  const { status, stderr } = tilebench(['report', folder, '--plot', 'quality']);
  expect([status, stderr]).toEqual([2, expect.stringMatching(/cactus.*every compared strategy promises/s)]);
});

test('--plot is refused with another format', () => {
  expect(tilebench(['report', folder, '--plot', 'cactus', '--format', 'html']).status).toBe(2);
});

test.each([
  ['report', 'file'],
  ['merge', 'folder'],
])('%s refuses an empty --out', (command, noun) => {
  const stderr = `error: --out needs the name of a ${noun}\n`;
  expect(tilebench([command, folder, '--out', ''])).toMatchObject({ status: 2, stderr });
});
