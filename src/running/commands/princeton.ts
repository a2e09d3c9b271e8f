// The input and output of the 8-puzzle assignment in Sedgewick and Wayne's algorithms course.
import { type Board, formatTiles } from '../../puzzle/board.js';
import { MOVE_LETTERS } from '../../puzzle/moves.js';
import { type Puzzle, sameTiles } from '../../puzzle/puzzle.js';
import { replay } from '../../puzzle/replay.js';
import { InputError, quote } from '../../support/input-error.js';
import type { Reply } from '../answer.js';

const LENGTH_LINE = /Minimum number of moves *[=:] *(-1|\d{1,9})\b/i;
/** The course has used both wordings. */
const NO_SOLUTION = /No solution possible|Unsolvable puzzle/i;

/** The form has no place for a goal. */
export function princetonInput(tiles: Uint8Array, { rows, columns }: Puzzle): string {
  return `${rows === columns ? rows : `${rows} ${columns}`}\n${formatTiles(tiles, columns).replaceAll('/', '\n')}\n`;
}

export function isPrincetonOutput(output: string): boolean {
  return LENGTH_LINE.test(output) || NO_SOLUTION.test(output);
}

/** Throws an InputError that says why the output is no answer. */
export function readPrincetonReply(output: string, board: Board): Reply {
  const stated = LENGTH_LINE.exec(output);
  if (stated === null ? NO_SOLUTION.test(output) : stated[1] === '-1') return { status: 'unsolvable' };
  if (stated === null) {
    const printed = output.trim() === '' ? 'nothing' : quote(output.trim());
    throw new InputError(`printed ${printed}, without "Minimum number of moves = N" or "No solution possible"`);
  }
  const length = Number(stated[1]);
  const positions = readPositions(output.slice(stated.index), board.puzzle);
  return { status: 'solved', length, moves: positions.length === 0 ? null : movesThrough(positions, board) };
}

/** Each board may follow its size, as one number or two. Lines with anything but numbers are passed over. */
function readPositions(text: string, { goal }: Puzzle): Uint8Array[] {
  const lines = text.split('\n').filter((line) => /^[\d\s]+$/.test(line));
  const numbers = (lines.join(' ').match(/\d+/g) ?? []).map(Number);
  const cells = goal.length;
  for (const heading of [1, 0, 2]) {
    const positions: Uint8Array[] = [];
    for (let start = heading; start < numbers.length; start += heading + cells) {
      const tiles = numbers.slice(start, start + cells);
      if (new Set(tiles).size !== cells || tiles.some((tile) => tile >= cells)) break;
      positions.push(Uint8Array.from(tiles));
    }
    if (positions.length * (heading + cells) === numbers.length) return positions;
  }
  throw new InputError(`the numbers after its length are not boards of the tiles 0 to ${cells - 1}`);
}

/** A step that no one move makes becomes `?`, and ends the path. */
function movesThrough(positions: Uint8Array[], { tiles, puzzle }: Board): string {
  const fromStart = sameTiles(positions[0], tiles);
  if (!fromStart && sameTiles(positions[positions.length - 1], tiles)) {
    throw new InputError('its boards are in reverse order: they must run from the start to the goal');
  }
  let moves = '';
  let current = tiles;
  for (const next of positions.slice(fromStart ? 1 : 0)) {
    const letter = [...MOVE_LETTERS].find((move) => {
      const played = replay(current, puzzle, move);
      return played.result !== 'illegal-move' && sameTiles(played.tiles, next);
    });
    if (letter === undefined) return `${moves}?`;
    moves += letter;
    current = next;
  }
  return moves;
}
