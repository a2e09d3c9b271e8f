import { expect, test } from 'vitest';
import { reversePath } from '../../src/puzzle/moves.js';
import { replay } from '../../src/puzzle/replay.js';
import { tilesOf } from '../support/published-data.js';
import { puzzleOf } from '../support/walked-boards.js';

const puzzle = puzzleOf('1 2 3/4 5 6/7 8 0');
const start = tilesOf('4 1 2/0 5 3/7 8 6');

test('moves are the directions of the blank, and the start is left alone', () => {
  const visited = [];
  expect(replay(start, puzzle, 'URRDD', (_, blank) => visited.push(blank)).result).toBe('at-goal');
  expect(visited).toEqual([0, 1, 2, 5, 8]);
  expect(start).toEqual(tilesOf('4 1 2/0 5 3/7 8 6'));
});

test.each(['', 'URRD', 'URRDDL'])('%j does not end at the goal', (moves) => {
  expect(replay(start, puzzle, moves).result).toBe('not-at-goal');
});

test.each([
  ['L', 0],
  ['UU', 1],
  ['DD', 1],
  ['RRR', 2],
  ['UX', 1],
])('%s is illegal at index %i: no move wraps round an edge', (moves, index) => {
  expect(replay(start, puzzle, moves)).toMatchObject({ result: 'illegal-move', index });
});

test('a reversed path leads back to the start', () => {
  expect(replay(puzzle.goal, puzzle, reversePath('URRDD')).tiles).toEqual(start);
});
