import { expect, test } from 'vitest';
import { compareRuns } from '../../src/analysis/comparison.js';
import { comparisonTables } from '../../src/analysis/comparison-tables.js';
import { AT_LIMIT, boardsOf, detour, runOf, storeRun } from '../analysis/runs.js';
import { tilebench } from '../support/command.js';

const boards = await boardsOf(10, { side: 4, depth: 9 });
const before = runOf(boards, { a: {}, b: {} });

test('compare tells a slower strategy from an unchanged one, and warns of another machine', () => {
  const after = runOf(boards, { a: { answer: () => ({ timeMs: 2, generated: 30 }) }, b: {}, c: {} });
  after.machine.cpu = 'another processor';
  const { status, stdout, stderr } = tilebench(['compare', storeRun(before), storeRun(after)]);
  expect(status).toBe(0);
  expect(stdout).toMatch(/^a .* 2\.00 to 2\.00 +B is slower$/m);
  expect(stdout).toMatch(/^b .* cannot tell$/m);
  expect(stdout).toMatch(/^a .* 1\.50 to 1\.50 +10$/m);
  expect(stdout).toContain('In one run only: c.');
  expect(stderr).toMatch(/machines differ.*a processor.*another processor/);
});

test('a length that changed between runs exits 1', () => {
  const after = runOf(boards, { a: { answer: (board) => ({ moves: detour(board) }) } });
  const { status, stdout, stderr } = tilebench(['compare', storeRun(before), storeRun(after), '--json']);
  expect([status, stderr]).toEqual([1, '']);
  expect(JSON.parse(stdout)).toMatchObject({
    ok: false,
    strategies: [{ strategy: 'a', solved: [10, 0], timeMs: null }],
  });
});

test('boards pair by their tiles, whatever their ids and order', () => {
  const timed = { answer: ({ tiles }) => ({ timeMs: 1 + tiles.indexOf(0) }) };
  const renamed = boards.toReversed().map((board, index) => ({ ...board, id: boards[index].id }));
  const { strategies } = compareRuns(runOf(boards, { old: timed }), runOf(renamed.slice(2), { new: timed }));
  expect(strategies).toMatchObject([{ name: 'old / new', common: 8, timeMs: { differing: 0 } }]);
});

test('a limit in one run removes the board from both means', () => {
  const after = runOf(boards, { a: { answer: (_, index) => (index === 0 ? AT_LIMIT : {}) } });
  expect(compareRuns(before, after).strategies).toMatchObject([{ common: 9, timeMs: { means: [1, 1] } }]);
});

test('runs with nothing to pair are refused', async () => {
  expect(() => compareRuns(before, runOf(boards, { c: {} }))).toThrow('no strategy in common');
  const others = runOf(await boardsOf(2), { a: {} });
  expect(() => compareRuns(before, others)).toThrow('no board in common');
});

test('times that all move together put the machine under suspicion', () => {
  const slower = { answer: () => ({ timeMs: 2 }) };
  const notes = (solvers) => comparisonTables(compareRuns(before, runOf(boards, solvers)))[0].notes.join(' ');
  expect(notes({ a: slower, b: slower })).toContain('suspect the machine');
  expect(notes({ a: slower, b: {} })).not.toContain('suspect the machine');
});

test('compare warns of another engine, and claims nothing where a run names none', () => {
  const on = (engine) => runOf(boards, { a: { answer: () => ({ engine }) } });
  expect(compareRuns(on('wasm'), on('plain')).warnings).toEqual([
    expect.stringMatching(/engines differ.*a is wasm in A and plain in B.*--engine plain/),
  ]);
  expect(compareRuns(on('wasm'), on('command')).warnings).toEqual([expect.not.stringContaining('--engine')]);
  expect(compareRuns(on(undefined), on('plain')).warnings).toEqual([]);
});
