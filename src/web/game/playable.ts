import { readBoard } from '../../formats/read/typed.js';
import type { Board } from '../../puzzle/board.js';
import { formatSize, GOAL_NAMES, namedPuzzle } from '../../puzzle/puzzle.js';
import { isSolvable } from '../../puzzle/solvability.js';
import { InputError } from '../../support/input-error.js';
import { parseWholeNumber } from '../../support/numbers.js';

const SIDES = [3, 4, 5];

/** The reader's advice names options of the command line, which the page does not have. */
function withoutOptions(message: string): string {
  return message
    .replace(/give --size(?: \w+)?(?: or --size \w+)*(?:, or split the rows with \/)?/, 'split the rows with /')
    .replace('no --size fits', 'no size fits')
    .replace(/give --blank (\d+)/, 'give $1 as the missing piece');
}

function readFields(text: string, goal: string, blank: string): Board {
  try {
    return readBoard(text, {
      goal: goal.trim() || undefined,
      blank: blank.trim() ? parseWholeNumber('the missing piece', blank) : undefined,
    });
  } catch (error) {
    throw error instanceof InputError ? new InputError(withoutOptions(error.message)) : error;
  }
}

/** Reads a board as the command line does, and refuses what the page cannot play. Empty text means the default. */
export function readPlayable(text: string, goal = '', blank = ''): Board {
  if (text.trim() === '') throw new InputError('the board is empty; write it like 4 1 2/0 5 3/7 8 6');
  const board = readFields(text, goal, blank);
  const { id, tiles, puzzle } = board;
  if (!SIDES.includes(puzzle.rows) || !SIDES.includes(puzzle.columns)) {
    throw new InputError(`the page plays sizes from 3x3 to 5x5, and this board is ${formatSize(puzzle)}`);
  }
  // A stated optimal length is the user's claim, so it is left behind.
  if (isSolvable(tiles, puzzle)) return { id, tiles, puzzle, blank: board.blank };
  const other = board.blank ? undefined : GOAL_NAMES.find((name) => isSolvable(tiles, namedPuzzle(puzzle, name)));
  const advice = other ? `swap two pieces, or use the goal ${other}` : 'swap two pieces';
  throw new InputError(`this board is unsolvable, as no moves lead to its goal: ${advice}`);
}
