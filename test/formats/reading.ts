import { readBoardText } from '../../src/formats/read/text.js';
import { formatGoal, formatTiles } from '../../src/puzzle/board.js';

export const FIRST = '4 1 2/0 5 3/7 8 6';
export const SECOND = '1 2 3/4 5 6/7 8 0';
export const BLANK_FIRST = '0 1 2/3 4 5/6 7 8';
export const SPIRAL = '1 2 3/8 0 4/7 6 5';

export const tilesText = (board) => formatTiles(board.tiles, board.puzzle.columns);

/** What a text gives: its boards as plain objects, and the warnings. */
export async function read(text, options = {}) {
  const warnings = [];
  const found = await readBoardText(text, 'in.txt', { ...options, warn: (message) => warnings.push(message) });
  const boards = found.map((board) => ({
    id: board.id,
    tiles: tilesText(board),
    goal: formatGoal(board.puzzle),
    optimal: board.optimal,
    blank: board.blank,
  }));
  return { boards, tiles: boards.map((board) => board.tiles), warnings };
}
