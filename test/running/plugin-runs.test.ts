import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { jsonLines, tilebench } from '../support/command.js';
import { benchIn, folderWith, isPosix, notedPids, pluginWith, stillRunning } from './user-code.js';

function bench(plugin, ...args) {
  const folder = folderWith({ 'plugin.mjs': plugin });
  return { folder, ...benchIn(folder, '--plugin', 'plugin.mjs', ...args) };
}

describe('a fault in a plugin spoils one record', () => {
  test.each([
    ['a throw', 'throw new Error("boom")', /^boom$/],
    ['process.exit', 'process.exit(7)', /exit status 7/],
    ['a rejection that nothing handles', 'Promise.reject(new Error("late"))', /uncaught error: late/],
    ['an error in a timer', 'await new Promise(() => setTimeout(() => { throw new Error("tick") }))', /tick/],
    ['an outcome of the wrong shape', 'return "RR"', /must return an object/],
    ['a throw on the first try alone', 'if (!globalThis.tried) throw (globalThis.tried = new Error("once"))', /once/],
  ])('%s', (_, fault, message) => {
    const { outcomes, records, status } = bench(pluginWith(fault));
    expect(outcomes).toEqual(['solved', 'error', 'solved']);
    expect(records[1].error).toMatch(message);
    expect(status).toBe(1);
  });

  test.each([
    ['an endless loop', 'for (;;);'],
    ['a promise that never settles', 'await new Promise(() => {})'],
    ['a late answer', 'await new Promise((resolve) => setTimeout(resolve, 1200))'],
  ])('%s is a time limit', (_, fault) => {
    const { outcomes, status } = bench(pluginWith(fault), '--time-limit', '1');
    expect(outcomes).toEqual(['solved', 'time', 'solved']);
    expect(status).toBe(0);
  });

  test.each([
    ['typed arrays', 'new Uint8Array(1 << 22).fill(1)'],
    ['the heap', 'new Array(1 << 19).fill(1)'],
  ])('filling %s is a memory limit', (_, block) => {
    const fault = `const kept = []; while (kept.length < 100) kept.push(${block}); for (;;) kept.reverse()`;
    const { outcomes } = bench(pluginWith(fault), '--memory-limit', '32', '--time-limit', '60');
    expect(outcomes).toEqual(['solved', 'memory', 'solved']);
  });

  test('a heuristic that hangs under a built-in strategy', () => {
    const estimate = '(tiles) => { while (tiles[0] === 8); return 0; }';
    const folder = folderWith({
      'plugin.mjs': `export const heuristics = [{ name: 'zero', prepare: () => ({ estimate: ${estimate} }) }];`,
      'boards.txt': '8 1 3/4 0 2/7 6 5\n1 2 3/4 5 6/7 0 8\n',
    });
    expect(benchIn(folder, '--plugin', 'plugin.mjs', '--time-limit', '1').outcomes).toEqual(['time', 'solved']);
  });
});

test('what a plugin prints or sends stays out of the records, and is shown as text', () => {
  const noise = `console.log('{"id":"9"} \\x1b[2J'); process.send({ kind: 'record', record: {} }); process.send(null);
    setup.services.notify({}); limits.shouldStop({})`;
  const { outcomes, stderr } = bench(`console.log('loading');${pluginWith(noise)}`);
  expect(outcomes).toEqual(['solved', 'solved', 'solved']);
  expect(stderr).toContain('mine printed: {"id":"9"} \\u001b[2J');
  expect(stderr).not.toContain('\x1b');
});

test('a slow solve that ignores shouldStop runs once', () => {
  const slow = 'appendFileSync("calls", "x"); await new Promise((resolve) => setTimeout(resolve, 400))';
  const folder = folderWith({ 'plugin.mjs': pluginWith(slow), 'boards.txt': '1 2 3/4 5 6/0 7 8' });
  expect(benchIn(folder, '--plugin', 'plugin.mjs').outcomes).toEqual(['solved']);
  expect(readFileSync(join(folder, 'calls'), 'utf8')).toBe('x');
});

test('an answer that the warm-up cut short is not the record', () => {
  const impatient = `await new Promise((resolve) => setTimeout(resolve, 400));
    if (limits.shouldStop()) return { status: 'gave-up' }`;
  const folder = folderWith({ 'plugin.mjs': pluginWith(impatient), 'boards.txt': '1 2 3/4 5 6/0 7 8' });
  expect(benchIn(folder, '--plugin', 'plugin.mjs').outcomes).toEqual(['solved']);
});

test('prepare is timed apart from the limit', () => {
  const plugin = pluginWith('', 'await new Promise((resolve) => setTimeout(resolve, 1700))');
  const { outcomes, records } = bench(plugin, '--time-limit', '1');
  expect(outcomes).toEqual(['solved', 'solved', 'solved']);
  expect(records[0].prepareMs).toBeGreaterThan(1600);
});

test.runIf(isPosix)('a prepare that hangs is tried once, and ended', () => {
  const plugin = pluginWith('', 'notePid(process.pid); await new Promise(() => {})');
  const { outcomes, stderr, folder } = bench(plugin, '--time-limit', '1');
  expect(outcomes).toEqual(['time', 'time', 'time']);
  expect(stderr).toContain('prepare() of "mine" did not return');
  expect(notedPids(folder)).toHaveLength(1);
  expect(stillRunning(folder)).toEqual([]);
});

test.each([
  ['exits', 'process.exit(3)', /while loading, the process ended with exit status 3/],
  ['throws', 'throw new Error("no luck")', /plugin\.mjs: it failed to load: no luck/],
])('a module that %s on load is bad input', (_, code, message) => {
  const { status, stdout, stderr } = bench(code);
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toMatch(message);
});

test('solve takes the names of a plugin', () => {
  const folder = folderWith({ 'my plugin.mjs': pluginWith('') });
  const args = ['solve', '1 2 3/4 5 6/0 7 8', '--plugin', 'my plugin.mjs', '--strategy', 'mine', '--json'];
  expect(jsonLines(tilebench(args, { cwd: folder }).stdout)).toMatchObject([{ strategy: 'mine', moves: 'RR' }]);
});
