import { describe, expect, test } from 'vitest';
import { checkTiles, distinctPuzzles, formatGoal, swapBlank } from '../../src/puzzle/board.js';
import { goalName, namedPuzzle, parseSize } from '../../src/puzzle/puzzle.js';
import { InputError } from '../../src/support/input-error.js';
import { puzzleOf } from '../support/walked-boards.js';

describe('sizes', () => {
  test.each(['3x5', '3X5', ' 3 × 5 '])('%j is three rows of five', (text) => {
    expect(parseSize(text)).toEqual({ rows: 3, columns: 5 });
  });

  test.each(['1x4', '4x17', '4', '4x', '3x3x3', '2.5x3', '-3x3', ''])('%j is refused', (text) => {
    expect(() => parseSize(text)).toThrow(InputError);
  });
});

describe('goals', () => {
  test.each([
    ['blank-last', '1 2 3/4 5 0'],
    ['blank-first', '0 1/2 3/4 5'],
    ['spiral', '1 2/0 3'],
    ['spiral', '1 2 3/8 0 4/7 6 5'],
    ['spiral', '1 2 3 4/10 11 0 5/9 8 7 6'],
    ['spiral', '1 2 3/10 11 4/9 0 5/8 7 6'],
    ['spiral', '1 2 3 4/12 13 14 5/11 0 15 6/10 9 8 7'],
  ])('%s is %s', (name, goal) => {
    expect(formatGoal(namedPuzzle(puzzleOf(goal), name))).toBe(goal);
    expect(goalName(puzzleOf(goal))).toBe(name);
  });

  test('the spiral of every size holds each tile once', () => {
    for (let rows = 2; rows <= 16; rows++) {
      for (let columns = 2; columns <= 16; columns++) {
        expect(new Set(namedPuzzle({ rows, columns }, 'spiral').goal).size).toBe(rows * columns);
      }
    }
  });

  test('the same tiles in another shape are another puzzle', () => {
    const boards = ['1 2 3/4 5 0', '1 2/3 4/5 0', '1 2 3/4 5 0'].map((goal) => ({ puzzle: puzzleOf(goal) }));
    expect(distinctPuzzles(boards)).toHaveLength(2);
  });
});

describe('tiles', () => {
  test.each([
    [[1, 1, 2, 0], 'tile 1 appears twice, and 3 is missing'],
    [[0, 0, 0, 1], 'the blank appears 3 times, and 2 is missing'],
    [[1, 2, 3, 4], 'tile 4 is not one of 0 to 3, and the blank is missing'],
    [[1, 2, 0, 259], 'tile 259 is not one of 0 to 3, and 3 is missing'],
    [[1, 2.5, 3, 0], 'tile 2.5 is not one of 0 to 3, and 2 is missing'],
  ])('%j: %s', (tiles, message) => {
    expect(() => checkTiles(tiles)).toThrow(new InputError(message));
  });

  test('another blank trades numbers with 0', () => {
    expect([...swapBlank(Uint8Array.of(0, 1, 2, 3), 2)]).toEqual([2, 1, 0, 3]);
  });
});
