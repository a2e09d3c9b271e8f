import { afterEach, expect, test, vi } from 'vitest';
import { parseSpec } from '../../src/catalog/spec.js';
import { SolveTimer } from '../../src/running/timing.js';
import { BoardSolver } from '../../src/solving/board-solver.js';

const puzzle = { rows: 2, columns: 2, goal: Uint8Array.of(1, 2, 3, 0) };
const board = { id: '1', tiles: Uint8Array.of(1, 2, 0, 3), puzzle };
const LIMITS = { timeLimit: 10, nodeLimit: null, memoryLimit: null };
const SOLVED = { status: 'solved', moves: 'R', expanded: 1 };

afterEach(() => vi.restoreAllMocks());

/**
 * A timer on a clock that only its solver moves. Each call of `measure` scripts the solves: milliseconds of work, or
 * `{ work, wait, outcome }`. The last step repeats.
 */
function fakeTimer({ prepareMs = 0, ranToItsEnd = false } = {}) {
  const clock = { wall: 0, processor: 0 };
  vi.spyOn(performance, 'now').mockImplementation(() => clock.wall);
  vi.spyOn(process, 'cpuUsage').mockImplementation((before) => ({
    user: clock.processor * 1000 - (before?.user ?? 0),
    system: 0,
  }));
  let script = [];
  let solves = 0;
  const solve = (_, limits) => {
    const step = script[Math.min(solves++, script.length - 1)];
    const { work = step, wait = 0, outcome = SOLVED } = step;
    clock.wall += work + wait;
    clock.processor += work;
    if (outcome instanceof Error) throw outcome;
    return limits.shouldStop() && !ranToItsEnd ? { status: 'limit', limit: 'time', expanded: 1 } : outcome;
  };
  const prepare = () => {
    clock.wall += prepareMs;
    clock.processor += prepareMs;
    return { solve };
  };
  const solver = new BoardSolver({ ...parseSpec('bfs'), strategy: { name: 'fake', optimal: true, prepare } });
  const timer = new SolveTimer(solver, () => ranToItsEnd);
  return async (...steps) => {
    [script, solves] = [steps, 0];
    return { ...(await timer.measure(board, LIMITS)), solves };
  };
}

async function warmTimer() {
  const measure = fakeTimer();
  await measure(300);
  return measure;
}

test('warms up for 60 ms a board and 300 ms in all, and reports none of it', async () => {
  const measure = fakeTimer();
  for (let index = 0; index < 5; index++) expect(await measure(30, 30, 7)).toMatchObject({ timeMs: 7, solves: 3 });
  expect(await measure(9, 7)).toMatchObject({ timeMs: 9, solves: 1 });
});

test('a warm-up that is cut short is not the record', async () => {
  expect(await fakeTimer()(80, 500)).toMatchObject({ status: 'solved', timeMs: 500, solves: 2 });
});

test('a long solve that ignores the limit of the warm-up runs once', async () => {
  expect(await fakeTimer({ ranToItsEnd: true })(400, 7)).toMatchObject({ timeMs: 400, solves: 1 });
});

test('what the warm-up prepared is reported apart', async () => {
  expect(await fakeTimer({ prepareMs: 900 })(30, 30, 7)).toMatchObject({ prepareMs: 900, timeMs: 7, solves: 3 });
});

test('a solve under 5 ms gets the median of five more', async () => {
  const measure = await warmTimer();
  expect(await measure(4.5, 1, 40, 3, 4, 2)).toMatchObject({ timeMs: 3, solves: 6 });
  expect(await measure(5, 1)).toMatchObject({ timeMs: 5, solves: 1 });
});

test('a solve too short for the clock is timed in groups', async () => {
  const measure = await warmTimer();
  expect(await measure(1 / 64)).toMatchObject({ timeMs: expect.closeTo(1 / 64, 3), solves: 1 + 5 * 4 });
  expect(await measure(0)).toMatchObject({ solves: 1 + 5 * 200 });
});

test('a fast solve that stalled is repeated, unless it waited for 100 ms', async () => {
  const measure = await warmTimer();
  expect(await measure({ work: 1, wait: 50 }, 1)).toMatchObject({ timeMs: 1, solves: 6 });
  expect(await measure({ work: 1, wait: 99 }, 1)).toMatchObject({ timeMs: 100, solves: 1 });
});

test('only an answer is repeated, and it stands if a repeat throws', async () => {
  const measure = await warmTimer();
  expect(await measure({ work: 2, outcome: { status: 'gave-up' } })).toMatchObject({ timeMs: 2, solves: 1 });
  expect(await measure(2, { work: 1, outcome: new Error('once only') })).toMatchObject({ status: 'solved', timeMs: 2 });
});

test('on a busy machine the warm-up still gets 60 ms of the processor', async () => {
  const slowed = { work: 15, wait: 45 };
  expect(await fakeTimer()(slowed, slowed, slowed, slowed, 7)).toMatchObject({ timeMs: 7, solves: 5 });
});

test('the warm-up of a solver that only waits comes to an end', async () => {
  expect(await fakeTimer()({ work: 0, wait: 200 })).toMatchObject({ solves: 4 });
});

test('a solve with improvements is not repeated, since their times are its own', async () => {
  const measure = await warmTimer();
  const outcome = { ...SOLVED, improvements: [{ timeMs: 1, expanded: 1, length: 1 }] };
  expect(await measure({ work: 2, outcome })).toMatchObject({ timeMs: 2, solves: 1 });
});
