import { describe, expect, test } from 'vitest';
import { breadthFirstSearch, SlidingPuzzle } from '../../src/index.js';
import { InputError } from '../../src/support/input-error.js';
import { textbookOutcome } from '../support/textbook-searches.js';
import { walk } from '../support/walked-boards.js';

describe('minMoves', () => {
  test.each([
    ['357', '2 4', '618', 24],
    ['846', '215', ' 37', 26],
    ['145', '273', ' 68', 24],
    ['172', '584', ' 63', 20],
    ['412', ' 53', '786', 5],
    ['412', ' 37', '856', -1],
    ['542', '713', ' 86', 10],
    ['123', '456', '78 ', 0],
  ])('%j %j %j takes %i', (top, middle, bottom, moves) => {
    expect(new SlidingPuzzle().minMoves(top, middle, bottom)).toBe(moves);
  });

  test.each([
    [['12', '3456', '78 '], 'the top row'],
    [['123', '456', '780'], 'the bottom row'],
    [['123', 456, '78 '], 'the middle row'],
    [['123', '456'], 'the bottom row'],
    [['123', '456', '77 '], 'tile 7 appears twice, and 8 is missing'],
    [['123', '456', '7  '], 'the blank appears twice'],
  ])('%j is refused', (rows, message) => {
    expect(() => new SlidingPuzzle().minMoves(...rows)).toThrow(message);
  });
});

describe('breadthFirstSearch', () => {
  const ordered = [0, 1, 2, 3, 4, 5, 6, 7, 8];

  test('appends the positions that the missing piece visits, and leaves the board alone', () => {
    const solution = [99];
    expect(breadthFirstSearch(Object.freeze([0, 4, 1, 3, 8, 2, 6, 7, 5]), 8, solution)).toBe(true);
    expect(solution).toEqual([99, 1, 2, 5, 8]);
  });

  test.each(ordered)('finds a shortest path when %i is the missing piece', (missing) => {
    const swap = (pieces) => Array.from(pieces, (piece) => (piece === missing ? 0 : piece === 0 ? missing : piece));
    const puzzle = { rows: 3, columns: 3, goal: swap(ordered) };
    const tiles = walk(puzzle, [0, 1, 1, 0, 2, 1, 0, 0, 1, 2, 1, 1]);
    const pieces = swap(tiles);
    const solution = [];
    expect(breadthFirstSearch(pieces, missing, solution)).toBe(true);
    expect(solution).toHaveLength(textbookOutcome('idastar', tiles, puzzle).moves.length);
    for (const position of solution) {
      pieces[pieces.indexOf(missing)] = pieces[position];
      pieces[position] = missing;
    }
    expect(pieces).toEqual(ordered);
  });

  test.each([
    [ordered, true],
    [[1, 0, 2, 3, 4, 5, 6, 7, 8], false],
  ])('%j appends nothing, and gives %s', (pieces, hasPath) => {
    const solution = [];
    expect([breadthFirstSearch(pieces, 8, solution), solution]).toEqual([hasPath, []]);
  });

  test.each([
    [[0, 1, 2], 0, []],
    [null, 0, []],
    [ordered.with(8, 7), 0, []],
    [ordered, 9, []],
    [ordered, '8', []],
    [ordered, 8, undefined],
  ])('(%j, %j, %j) is refused', (...call) => {
    expect(() => breadthFirstSearch(...call)).toThrow(InputError);
  });
});
