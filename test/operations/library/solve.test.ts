import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import * as browser from '../../../src/browser.js';
import { solve } from '../../../src/index.js';
import { scratchFolder } from '../../support/command.js';

const EASY = '4 1 2/0 5 3/7 8 6';
const HARD = '24 23 22 21 20/19 18 17 16 15/14 13 12 11 10/9 8 7 6 5/4 3 2 1 0';
const zero = (onPrepare = () => {}) => ({
  name: 'zero',
  async prepare() {
    await onPrepare();
    return { estimate: () => 0 };
  },
});

test('a timer can abort a search, and one that waits behind it', async () => {
  const [running, waiting] = [new AbortController(), new AbortController()];
  const onProgress = () => setTimeout(() => waiting.abort('second'));
  const first = solve(HARD, { strategy: 'idastar', signal: running.signal, onProgress });
  await expect(solve(EASY, { strategy: 'idastar', signal: waiting.signal })).rejects.toBe('second');
  running.abort('first');
  await expect(first).rejects.toBe('first');
});

test('calls with a signal reuse what was prepared, from a path too', async () => {
  const options = {
    strategy: 'astar:gaschnig',
    plugins: ['examples/heuristic.mjs'],
    signal: new AbortController().signal,
  };
  const records = await Promise.all([solve(EASY, options), solve(EASY, options)]);
  expect(records.map(({ moves, prepareMs }) => [moves, prepareMs > 0])).toEqual([
    ['URRDD', true],
    ['URRDD', false],
  ]);
});

test('an abort in the middle of a build blocks neither the next call nor the exit', () => {
  const input = `
    import { solve } from 'tilebench';
    const [board, strategy] = ['1 2 3 4/5 6 7 8/9 10 11 12/13 14 0 15', 'idastar:pdb-5-5-5'];
    const stop = new AbortController();
    const onProgress = ({ building }) => building && stop.abort('stopped');
    console.log(await solve(board, { strategy, signal: stop.signal, onProgress }).catch(String));
    console.log((await solve(board, { strategy, onProgress() {} })).moves);`;
  const env = { ...process.env, TILEBENCH_CACHE: scratchFolder() };
  const output = execFileSync(process.execPath, ['--input-type=module'], { input, env, timeout: 60_000 });
  expect(String(output)).toBe('stopped\nR\n');
});

test.each([
  ['an object plugin', solve, { strategy: 'idastar:zero', plugins: [{ heuristics: [zero()] }] }],
  ['a page', browser.solve, { strategy: 'idastar' }],
])('with %s, an abort from onProgress stops the search', async (_, solveHere, options) => {
  const stop = new AbortController();
  const onProgress = ({ expanded }) => stop.abort(expanded);
  expect(await solveHere(HARD, { ...options, signal: stop.signal, onProgress }).catch(Number)).toBeGreaterThan(0);
  expect((await solveHere(EASY, options)).moves).toBe('URRDD');
});

test('overlapping calls prepare once, and no other search runs meanwhile', async () => {
  const events = [];
  const mine = zero(async () => {
    await new Promise((resolve) => setTimeout(resolve, 20));
    events.push('prepared');
  });
  const other = {
    name: 'other',
    optimal: false,
    prepare: () => ({ solve: () => events.push('searched') && { status: 'gave-up' } }),
  };
  const call = (strategy) => solve(EASY, { strategy, plugins: [{ heuristics: [mine], strategies: [other] }] });
  await Promise.all([call('astar:zero'), call('other'), call('astar:zero'), call('astar:zero')]);
  expect(events).toEqual(['prepared', 'searched']);
});

test('two heuristics of one name are kept apart', async () => {
  let prepared = 0;
  for (const mine of [zero(() => prepared++), zero(() => prepared++)])
    await solve(EASY, { strategy: 'astar:zero', plugins: [{ heuristics: [mine] }] });
  expect(prepared).toBe(2);
});
