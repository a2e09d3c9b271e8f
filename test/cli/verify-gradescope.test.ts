import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder, tilebench } from '../support/command.js';

const gallery = (name) => ['--solver', `node "${resolve('test/gallery/command.js')}" "${name}"`, '--keep-alive'];

function graded(...args) {
  const path = join(scratchFolder(), 'results.json');
  writeFileSync(path, '{ "score": 99 }');
  const { status } = tilebench(['verify', '--size', '2x3', '--count', '3', '--gradescope', path, ...args]);
  return { status, ...JSON.parse(readFileSync(path, 'utf8')) };
}

test('a failed test shows its easiest board and the diagnosis', () => {
  const { status, score, output, tests } = graded(...gallery('tile directions'));
  expect([status, score, output]).toEqual([1, 25, expect.stringMatching(/^FAIL/)]);
  expect(tests.map((one) => one.status)).toEqual(['failed', 'failed', 'failed', 'passed']);
  expect(tests[1]).toEqual({
    name: 'Ordinary boards',
    score: 0,
    max_score: 25,
    status: 'failed',
    output: expect.stringMatching(/Expected +1 move\n.*Diagnosis +It gives the directions of the tile/s),
  });
});

test('calling every board unsolvable earns nothing', () => {
  expect(graded(...gallery('always says unsolvable')).score).toBe(0);
});

test('with --solvable-only, a solver with no solvability check earns all 100 points', () => {
  const { status, score, tests } = graded(...gallery('no solvability check'), '--solvable-only');
  expect([status, score, tests.map((one) => one.max_score)]).toEqual([0, 100, [33, 33, 34]]);
});

test('a program that cannot start scores 0, and is told why', () => {
  expect(graded('--solver', 'no-such-program-here')).toMatchObject({
    status: 2,
    score: 0,
    output: expect.stringContaining('cannot start'),
    tests: [{ score: 0, max_score: 100, status: 'failed' }],
  });
});
