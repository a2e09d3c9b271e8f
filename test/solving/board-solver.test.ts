import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { BUILT_IN } from '../../src/catalog/catalog.js';
import { parseSpec } from '../../src/catalog/spec.js';
import { BoardSolver } from '../../src/solving/board-solver.js';
import { InputError } from '../../src/support/input-error.js';
import { tilesOf } from '../support/published-data.js';
import { puzzleOf } from '../support/walked-boards.js';

const UNLIMITED = { timeLimit: null, nodeLimit: null, memoryLimit: null };
const SOLVED = { status: 'solved', moves: 'R' };
const newBoard = () => ({ id: '1', tiles: tilesOf('1 2/0 3'), puzzle: puzzleOf('1 2/3 0') });
const solverOf = (prepare) =>
  new BoardSolver(parseSpec('mine', { ...BUILT_IN, strategies: [{ name: 'mine', optimal: true, prepare }] }));
const recordOf = (solve, limits) => solverOf(() => ({ solve })).solve(newBoard(), { ...UNLIMITED, ...limits });
const pass = (milliseconds) => vi.advanceTimersByTime(milliseconds);

beforeEach(() => vi.useFakeTimers({ toFake: ['performance'] }));
afterEach(() => vi.useRealTimers());

test('counts that a solver does not report are null', async () => {
  expect(await recordOf(async () => SOLVED)).toEqual({
    id: '1',
    board: '1 2/0 3',
    engine: 'plugin',
    goal: '1 2/3 0',
    strategy: 'mine',
    status: 'solved',
    length: 1,
    moves: 'R',
    expanded: null,
    generated: null,
    timeMs: 0,
  });
});

test('preparing happens once, and is timed apart from the search', async () => {
  const solver = solverOf(() => {
    pass(500);
    return { solve: () => pass(7) && SOLVED };
  });
  expect(await solver.solve(newBoard(), UNLIMITED)).toMatchObject({ timeMs: 7, prepareMs: 500 });
  expect(await solver.solve(newBoard(), UNLIMITED)).not.toHaveProperty('prepareMs');
});

test('set-up in mid-solve, even nested, is counted once and spends none of the time limit', async () => {
  const solver = solverOf((_, { services: { untimed } }) => ({
    async solve(_tiles, limits) {
      await untimed(() => untimed(async () => pass(5000)));
      pass(7);
      return limits.shouldStop() ? { status: 'limit', limit: 'time' } : SOLVED;
    },
  }));
  const record = await solver.solve(newBoard(), { ...UNLIMITED, timeLimit: 1 });
  expect(record).toMatchObject({ status: 'solved', timeMs: 7, prepareMs: 5000 });
});

test('limits reach a solver in its own units', async () => {
  const solve = (_, { shouldStop, expansions, memoryBytes }) => {
    for (let step = 0; step < 100 && !shouldStop(); step++) pass(100);
    return { status: 'limit', limit: 'time', expanded: expansions, stored: memoryBytes };
  };
  const record = await recordOf(solve, { timeLimit: 1.5, nodeLimit: 9, memoryLimit: 2 });
  expect(record).toMatchObject({
    limit: 'time',
    timeMs: 1500,
    expanded: 9,
    stored: 2 ** 21,
    length: null,
    moves: null,
  });
});

test('a solver that throws gives an error record', async () => {
  const record = await recordOf(() => {
    throw new InputError('lost');
  });
  expect(record).toMatchObject({ status: 'error', error: 'lost', length: null });
});

test('a refusal of the puzzle is thrown', async () => {
  const solver = solverOf(() => Promise.reject(new InputError('too small')));
  await expect(solver.solve(newBoard(), UNLIMITED)).rejects.toThrow('too small');
});

test.each([
  [undefined, 'must return an object'],
  [{ status: 'done' }, 'status must be'],
  [{ status: 'solved', moves: ['R'] }, 'needs moves'],
  [{ status: 'limit' }, 'needs a limit'],
  [{ ...SOLVED, expanded: -1 }, 'expanded must be'],
  [{ ...SOLVED, generated: '3' }, 'generated must be'],
  [{ ...SOLVED, counters: { reopened: '3' } }, 'must be a finite number'],
  [{ ...SOLVED, counters: [3] }, 'counters must be an object'],
])('the outcome %j is unreadable', async (outcome, message) => {
  const record = await recordOf(() => outcome);
  expect(record).toMatchObject({ status: 'error', unreadable: true, error: expect.stringContaining(message) });
});

test('a solver that scribbles on the board and the goal changes neither for the referee', async () => {
  const board = newBoard();
  await solverOf(({ goal }) => goal.fill(9) && { solve: (tiles) => tiles.fill(9) && SOLVED }).solve(board, UNLIMITED);
  expect(board).toEqual(newBoard());
});
