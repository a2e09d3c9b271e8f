// From the user's numbers to the internal ones, in which the blank is 0.

import { checkTiles, swapBlank } from '../../../puzzle/board.js';
import type { Size } from '../../../puzzle/puzzle.js';
import { InputError } from '../../../support/input-error.js';
import {
  countsFromOne,
  type Draft,
  fitsSize,
  fromZero,
  type Grid,
  hasBlank,
  isPiece,
  isWhole,
  MARK,
} from '../draft.js';
import type { Source } from '../source.js';

/** A spreadsheet saves `012345678` as `12345678`. */
export function restoreZero({ grid, line }: Draft, size: Size | undefined, { typed, warn }: Source): Grid {
  if (!grid.digits || hasBlank(grid.cells) || !fitsSize(grid.cells.length + 1, size)) return grid;
  const cells = [0, ...grid.cells];
  if (!isWhole(cells)) return grid;
  const [short, long] = [grid.cells.join(''), cells.join('')];
  if (typed)
    throw new InputError(
      `${short} has no blank: write it as 0 (a leading zero may have been dropped from ${long}), or give --size`,
    );
  warn(line, `restored the leading zero that a spreadsheet drops: ${short} is read as ${long}`);
  return { cells };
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
