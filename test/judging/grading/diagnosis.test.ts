import { describe, expect, test } from 'vitest';
import { trapBoards } from '../../../src/judging/grading/collect-answers.js';
import { grade } from '../../../src/judging/grading/grade.js';
import { selectBoards } from '../../../src/node/select-boards.js';
import { readReturned } from '../../../src/running/answer.js';
import { makeRecord } from '../../../src/solving/record.js';
import { astar, CORRECT, FAULTY, manhattan } from '../../gallery/solvers.js';

const right = CORRECT['A*, newest first'];
const HANG = { status: 'limit', limit: 'time', timeMs: 10_000 };
const crash = (error, timeMs = 30) => ({ status: 'error', error, timeMs });

/** Grades a solver as if it had a process of its own. An object stands for an outcome, and times are made up. */
async function diagnoses(answer, { lengthFactor = 1, ...request } = {}) {
  const selection = await selectBoards({ size: '2x3', count: 20, ...request });
  const solver = {
    promises: { name: 'it', optimal: lengthFactor === 1, lengthFactor, deterministic: true, builtIn: false },
    stoppable: true,
    async ask(boards, hear) {
      for (const board of boards) {
        const given = answer(right(board.tiles, board.puzzle), board.tiles, board.puzzle);
        const outcome = typeof given === 'object' ? given : readReturned(given, board);
        if (!hear(makeRecord(board, 'it', { timeMs: 30, ...outcome }), board)) return;
      }
    },
    async rest() {},
  };
  const traps = trapBoards(selection);
  const [{ failureGroups }] = await grade({ boards: selection.boards, traps, solvers: [solver], shrinks: false });
  expect(failureGroups).not.toEqual([]);
  return failureGroups.flatMap(({ diagnosis }) => diagnosis ?? []);
}

const faults = async (...args) => (await diagnoses(...args)).map(({ fault }) => fault);
const onUnsolvable = (outcome) => (moves) => (moves === -1 ? outcome : moves);

describe('no-solvability-check', () => {
  test.each([
    ['hangs', HANG],
    ['runs out of memory', { status: 'limit', limit: 'memory' }],
    ['empties its queue', crash('IndexError: pop from empty list')],
    ['fails after a long search', crash('TypeError: NoneType', 3000)],
    ['gives moves', 'UD'],
  ])('is given to a solver that %s on unsolvable boards alone', async (_, outcome) => {
    expect(await faults(onUnsolvable(outcome))).toEqual(['no-solvability-check']);
  });

  test.each([
    ['throws at once on unsolvable boards', onUnsolvable(crash('ValueError: bad board'))],
    ['says so in an error after a search', onUnsolvable(crash('no path found', 3000))],
    ['answers 0 for unsolvable', onUnsolvable(0)],
    ['gives up at once on unsolvable boards', onUnsolvable({ status: 'gave-up' })],
    ['says so in unreadable words', onUnsolvable({ ...crash('nope', 3000), unreadable: true })],
    ['always answers 0', () => 0],
    ['always answers U', () => 'U'],
    ['hangs on some solvable boards too', (moves) => (moves === -1 || moves.length === 21 ? HANG : moves)],
    [
      'overflows its stack on deep boards too',
      (moves) => (moves === -1 || moves.length > 17 ? crash('RecursionError') : moves),
    ],
    [
      'is near the time limit on every board',
      (moves) => (moves === -1 ? HANG : { status: 'solved', length: moves.length, timeMs: 9000 }),
    ],
  ])('is not given to a solver that %s', async (_, answer) => {
    expect(await faults(answer)).not.toContain('no-solvability-check');
  });
});

describe('parity-rule', () => {
  const cappedAt = (most) => (moves) => (moves.length <= most ? moves : -1);

  test.each([
    ['always says unsolvable', () => -1],
    ['knows the goal alone', cappedAt(0)],
    ['gives up beyond 1 move', cappedAt(1)],
    ['gives up beyond 4 moves', cappedAt(4)],
    ['rejects easy boards and crashes on the rest', (moves) => (moves.length <= 2 ? -1 : crash('oops'))],
  ])('is not given to a solver that %s', async (_, answer) => {
    for (const request of [{ size: '3x3', count: 2 }, { size: '2x2' }, { size: '3x2', goal: 'spiral' }])
      expect(await faults(answer, request)).toEqual([]);
  });

  test('is given to a reversed rule, which hangs on unsolvable boards', async () => {
    expect(await faults((moves) => (moves === -1 ? HANG : -1))).toEqual(['parity-rule']);
  });

  test('is given to a rule that ignores the goal, though its search ends on unsolvable boards', async () => {
    const answer = (moves, tiles, puzzle) =>
      right(tiles, { ...puzzle, goal: [1, 2, 3, 4, 5, 0] }) === -1 ? -1 : moves;
    expect(await faults(answer, { goal: '2 1 3/4 5 0' })).toEqual(['parity-rule']);
  });
});

describe('too-long', () => {
  const running = (solver) => (_, tiles, puzzle) => solver(tiles, puzzle);
  const weighted = (weight) => running(astar({ heuristic: (tiles, puzzle) => weight * manhattan(tiles, puzzle) }));
  const textOf = async (answer, options) => (await diagnoses(answer, { size: '3x3', ...options }))[0].text;

  test.each([
    ['a first path kept', running(FAULTY['keeps the first path'].solver), /overestimates slightly/, false],
    ['a weight of 2', weighted(2), /a weight on the heuristic, or/, true],
    ['a forgotten g', running(astar({ costWeight: 0, revisit: 'never' })), /leaves out g/, true],
    ['a long wander', (moves) => (moves[0] === 'R' ? 'RL'.repeat(300) + moves : moves), /depth-first/, true],
    ['two moves to spare', (moves) => (moves === -1 ? -1 : `${moves}UD`), /always 2 moves too long/, false],
  ])('tells %s by the lengths', async (_, answer, cause, offersPromise) => {
    const text = await textOf(answer);
    expect([text, text.includes('--solver-promise')]).toEqual([expect.stringMatching(cause), offersPromise]);
  });

  test('speaks of the promise that was broken', async () => {
    expect(await textOf(weighted(5), { lengthFactor: 1.2 })).toMatch(/longer than promised.*not 1\.2\./);
  });
});
