import type { Board } from '../puzzle/board.js';
import { MOVE_COUNT, MOVE_LETTERS, neighbourTable, reverseMove } from '../puzzle/moves.js';
import { replay } from '../puzzle/replay.js';
import { InputError, quote } from '../support/input-error.js';

/** Where the blank goes, where the tile goes, which tile moves, and which cell (from 0) the blank reaches. */
export const MOVE_NOTATIONS = ['blank', 'tile', 'numbers', 'positions'] as const;
export type MoveNotation = (typeof MOVE_NOTATIONS)[number];

function opposite(moves: string): string {
  return moves.replace(/[ULRD]/g, (letter) => MOVE_LETTERS[reverseMove(MOVE_LETTERS.indexOf(letter))]);
}

/** Between a tile's internal number and the user's, in either direction. */
function swapNumber(tile: number, blank = 0): number {
  return tile === blank ? 0 : tile === 0 ? blank : tile;
}

export function writeMoves(moves: string, board: Board, notation: MoveNotation): string {
  if (notation === 'blank') return moves;
  if (notation === 'tile') return opposite(moves);
  const steps: number[] = [];
  let previous = board.tiles.indexOf(0);
  replay(board.tiles, board.puzzle, moves, (tiles, blank) => {
    steps.push(notation === 'positions' ? blank : swapNumber(tiles[previous], board.blank));
    previous = blank;
  });
  return steps.join(' ');
}

function refuseStray(words: readonly string[], stray: RegExp, expected: string): void {
  const word = words.find((word) => stray.test(word));
  if (word !== undefined) throw new InputError(`${quote(word)} is not a move: expected ${expected}`);
}

/** The blank's letters. A step that is well formed but impossible becomes `?`, and ends the path. */
export function readMoves(text: string, board: Board, notation: MoveNotation): string {
  const words = text.split(/(?:->|[\s,;>→"'()[\]])+/).filter(Boolean);
  if (notation === 'blank' || notation === 'tile') {
    const letters = words.map((word) => (/^(up|down|left|right)$/i.test(word) ? word[0] : word));
    refuseStray(letters, /[^ulrd]/i, 'the letters U, D, L and R');
    const moves = letters.join('').toUpperCase();
    return notation === 'tile' ? opposite(moves) : moves;
  }
  refuseStray(words, /\D/, `the numbers of ${notation === 'numbers' ? 'tiles' : 'cells'}`);
  const neighbours = neighbourTable(board.puzzle);
  const tiles = board.tiles.slice();
  let blank = tiles.indexOf(0);
  let moves = '';
  for (const word of words) {
    const cell = notation === 'positions' ? Number(word) : tiles.indexOf(swapNumber(Number(word), board.blank));
    const move = cell < 0 ? -1 : neighbours.subarray(blank * MOVE_COUNT, (blank + 1) * MOVE_COUNT).indexOf(cell);
    if (move < 0) return `${moves}?`;
    moves += MOVE_LETTERS[move];
    tiles[blank] = tiles[cell];
    tiles[cell] = 0;
    blank = cell;
  }
  return moves;
}
