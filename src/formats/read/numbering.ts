// From the user's numbers to the internal ones, in which the blank is 0.
import { checkTiles, swapBlank } from '../../puzzle/board.js';
import { checkSize, formatSize, LARGEST_SIDE, type Size, SMALLEST_SIDE } from '../../puzzle/puzzle.js';
import { InputError } from '../../support/input-error.js';
import type { Grid } from './draft.js';

/** A blank written as a symbol or an empty cell. No tile that is read can have this value. */
export const MARK = -(2 ** 30);
export const MOST_CELLS = LARGEST_SIDE ** 2;
export const SIZE_LIMIT = 'sizes run from 2x2 to 16x16';

/** Whether `blank` is the number of a piece of the picture, and not just another way to write the hole. */
export function isPiece(blank: number | undefined, cellCount: number): blank is number {
  return blank !== undefined && blank > 0 && blank < cellCount;
}

/** Whether the pieces are numbered 1 to n, so that n takes the place of 0. */
export function countsFromOne(cells: readonly number[], blank: number | undefined): boolean {
  return isPiece(blank, cells.length) ? !cells.includes(0) : blank === undefined && !hasBlank(cells);
}

export function hasBlank(cells: readonly number[]): boolean {
  return cells.includes(0) || cells.includes(MARK);
}

function fromZero(cells: readonly number[], blank: number | undefined): number[] {
  const hole = isPiece(blank, cells.length) ? blank : 0;
  const last = countsFromOne(cells, blank) ? cells.length : 0;
  return cells.map((cell) => (cell === MARK || cell === blank ? hole : cell === last ? 0 : cell));
}

const seen = new Uint8Array(MOST_CELLS);

/** Whether the cells are those of one whole board, of whatever shape. */
export function isWhole(cells: readonly number[], blank: number | undefined): boolean {
  if (cells.length < SMALLEST_SIDE ** 2 || cells.length > MOST_CELLS) return false;
  seen.fill(0, 0, cells.length);
  for (const tile of fromZero(cells, blank)) {
    if (!(tile >= 0 && tile < cells.length) || seen[tile]) return false;
    seen[tile] = 1;
  }
  return true;
}

export function toTiles(cells: readonly number[], blank: number | undefined): Uint8Array {
  const marked = cells.includes(MARK);
  if (blank !== undefined && !marked && !cells.includes(blank)) {
    throw new InputError(`the missing piece is ${blank}, but the board has no ${blank}`);
  }
  const plain = fromZero(cells, blank);
  if (isPiece(blank, cells.length)) {
    if (!isWhole(cells, blank)) throw pieceFault(plain, countsFromOne(cells, blank) && cells.includes(cells.length));
    return swapBlank(Uint8Array.from(plain), blank);
  }
  if (marked && blank === undefined && cells.includes(0)) {
    const absent = cells.findIndex((_, number) => !cells.includes(number));
    if (isWhole(cells, absent)) {
      throw new InputError(`the blank appears twice, and ${absent} is missing; if 0 is a tile, give --blank ${absent}`);
    }
  }
  return checkTiles(plain);
}

// Here 0 is a tile like any other, so the usual message, which calls it the blank, would mislead.
function pieceFault(plain: readonly number[], fromOne: boolean): InputError {
  const own = (tile: number): number => (fromOne && tile === 0 ? plain.length : tile);
  const missing = own(plain.findIndex((_, number) => !plain.includes(number)));
  const stray = plain.find((tile) => tile < 0 || tile >= plain.length);
  const repeated = own(plain.find((tile, cell) => plain.indexOf(tile) !== cell) ?? 0);
  const fault = stray === undefined ? `tile ${repeated} appears more than once` : `tile ${stray} is out of range`;
  return new InputError(`${fault}, and ${missing} is missing`);
}

/** Every size with this many cells, the most nearly square first. */
export function sizesOf(cellCount: number): Size[] {
  const sizes: Size[] = [];
  for (let rows = SMALLEST_SIDE; rows <= LARGEST_SIDE; rows++) {
    const columns = cellCount / rows;
    if (Number.isInteger(columns) && columns >= SMALLEST_SIDE && columns <= LARGEST_SIDE) sizes.push({ rows, columns });
  }
  return sizes.sort((first, second) => first.rows + first.columns - second.rows - second.columns);
}

/** Whether a flat list of this length needs no more said about its shape. */
export function fitsSize(cellCount: number, size: Size | undefined): boolean {
  return size ? cellCount === size.rows * size.columns : cellCount >= 4 && Number.isInteger(Math.sqrt(cellCount));
}

export function sizeOfGrid({ cells, columns }: Grid, size: Size | undefined): Size {
  const count = cells.length;
  if (columns !== undefined) {
    const own = checkSize({ rows: count / columns, columns });
    if (!size || (size.rows === own.rows && size.columns === columns)) return own;
    throw new InputError(`the board is ${formatSize(own)}, but the size given is ${formatSize(size)}`);
  }
  if (fitsSize(count, size)) return checkSize(size ?? { rows: Math.sqrt(count), columns: Math.sqrt(count) });
  const counted = `${count} ${count === 1 ? 'tile' : 'tiles'}`;
  if (size) throw new InputError(`found ${counted}, but a ${formatSize(size)} board has ${size.rows * size.columns}`);
  if (count > MOST_CELLS) throw new InputError(`a board of ${counted} is outside the limit: ${SIZE_LIMIT}`);
  const choices = sizesOf(count).map((choice) => `--size ${formatSize(choice)}`);
  const lost = fitsSize(count + 1, undefined) && !hasBlank(cells) ? 'write the blank as 0 if it is left out, or ' : '';
  if (choices.length > 0 && !lost && !isWhole(cells, undefined)) {
    throw new InputError(`${counted} make no square: look for a tile too many or too few, or give ${choices[0]}`);
  }
  if (choices.length > 0) {
    throw new InputError(`${counted} make no square: ${lost}give ${choices.join(' or ')}, or split the rows with /`);
  }
  throw new InputError(`found ${counted}, which no --size fits: ${lost}look for a tile too many or too few`);
}
