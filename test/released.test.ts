import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { jsonLines, tilebench } from './support/command.js';

const folder = fileURLToPath(new URL('fixtures/released/', import.meta.url));
const LASTING = ['board', 'goal', 'status', 'limit', 'length', 'moves', 'expanded', 'generated', 'lowerBound'];
const lasting = (records) =>
  Object.fromEntries(records.map((record) => [`${record.strategy} ${record.id}`, LASTING.map((key) => record[key])]));

test.each(['3x3', '2x4-spiral', '4x4', '5x5', 'node-limit', 'plugin'])(
  'the released run %s has the same boards, moves and counts today',
  (name) => {
    const { boardOptions } = JSON.parse(readFileSync(join(folder, name, 'manifest.json'), 'utf8'));
    // Given as flags, the boards are drawn again from the seed, and not read from the run.
    const boards = Object.entries(boardOptions).map(([key, value]) => `--${key}=${value}`);
    const today = tilebench(['bench', '--experiment', name, ...boards, '--trust', '--json'], { cwd: folder });
    expect(today.status, today.stderr).toBe(0);
    const stored = jsonLines(readFileSync(join(folder, name, 'runs.jsonl'), 'utf8'));
    expect(lasting(jsonLines(today.stdout))).toEqual(lasting(stored));
  },
);

test('a program written for the released library prints the same', () => {
  const printed = execFileSync(process.execPath, ['program.mjs'], { cwd: folder, encoding: 'utf8' });
  expect(printed).toBe(readFileSync(join(folder, 'program.out'), 'utf8'));
});
