import { expect, test } from 'vitest';
import { easyBoards } from '../../../src/judging/grading/easy-boards.js';
import { trapsFor } from '../../../src/judging/grading/traps.js';
import { namedPuzzle, parseSize } from '../../../src/puzzle/puzzle.js';
import { astar, CORRECT, misplacedWithBlank } from '../../gallery/solvers.js';

const lengthOf = CORRECT['lengths alone'];

test('the 3x3 traps run from the goal to the two hardest boards, with unsolvable ones', () => {
  const lengths = trapsFor(namedPuzzle(parseSize('3x3'))).map(({ optimal }) => optimal);
  const counted = (length) => lengths.filter((one) => one === length).length;
  expect([-1, 0, 1, 31].map(counted)).toEqual([4, 1, 2, 2]);
});

test.each([
  ['2x2', 'spiral'],
  ['2x8', 'blank-last'],
  ['4x3', 'blank-first'],
  ['5x5', 'spiral'],
  ['16x16', 'blank-last'],
])('on %s with goal %s, a plain A* confirms the length of every trap and easy board', (size, goal) => {
  const puzzle = namedPuzzle(parseSize(size), goal);
  const boards = [...trapsFor(puzzle), ...easyBoards(puzzle, 5, '1')];
  expect(boards.map(({ tiles }) => lengthOf(tiles, puzzle))).toEqual(boards.map(({ optimal }) => optimal));
});

const ORDERS = [...'ULRD']
  .reduce((orders) => orders.flatMap((order) => [...'ULRD'].map((letter) => order + letter)), [''])
  .filter((order) => new Set(order).size === 4);

test.each(['blank-last', 'blank-first', 'spiral'])(
  'with goal %s, A* that keeps its first path and counts the blank as misplaced is caught under any ties and order',
  (goal) => {
    const puzzle = namedPuzzle(parseSize('3x3'), goal);
    // The traps for combinations come last.
    const traps = trapsFor(puzzle)
      .filter(({ optimal }) => optimal > 2 && optimal < 20)
      .reverse();
    const variants = [{ newest: false }, { newest: true }, { deepest: true }].flatMap((ties) =>
      ORDERS.map((order) => ({ ...ties, order })),
    );
    const missed = variants.filter((variant) => {
      const solver = astar({ ...variant, revisit: 'never', heuristic: misplacedWithBlank });
      return traps.every(({ tiles, optimal }) => solver(tiles, puzzle).length === optimal);
    });
    expect([variants.length, missed]).toEqual([72, []]);
  },
);

test('a larger count of easy boards begins with the smaller one', () => {
  const puzzle = namedPuzzle(parseSize('4x4'));
  expect(easyBoards(puzzle, 6, 'a').slice(0, 3)).toEqual(easyBoards(puzzle, 3, 'a'));
});
