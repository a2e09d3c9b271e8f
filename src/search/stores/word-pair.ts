// A board of up to 16 cells as two words of four bits a cell. Shift counts wrap at 32, and `0 - (cell >> 3)` is all ones
// for a cell of the high word, so nothing here branches.
// Hot code copies what it needs from here into constants of its own. V8 loads and checks an imported or exported name
// at every use, but folds a module's private constant.

/** A node's last word holds its cost, its arrival move and its blank's cell, from the highest bits down. */
export const NOTES = { costShift: 11, arrivalShift: 8, arrivalAndBlank: 2047 } as const;

const { arrivalShift: ARRIVAL_SHIFT, arrivalAndBlank: ARRIVAL_AND_BLANK } = NOTES;

/** The notes of the successor by the move in the lowest byte of `moveBytes`, as a BoardBatch has them. */
export function notesAfter(notes: number, moveBytes: number): number {
  return ((notes | ARRIVAL_AND_BLANK) + 1) | (((moveBytes >> 4) & 3) << ARRIVAL_SHIFT) | (moveBytes & 15);
}

export function tileOfPair(low: number, high: number, cell: number): number {
  return ((low ^ ((low ^ high) & (0 - (cell >> 3)))) >>> (cell << 2)) & 15;
}

/** The low word once `tile` has slid from one cell to another. */
export function lowAfter(low: number, tile: number, from: number, to: number): number {
  return low ^ ((tile << (from << 2)) & ((from >> 3) - 1)) ^ ((tile << (to << 2)) & ((to >> 3) - 1));
}

export function highAfter(high: number, tile: number, from: number, to: number): number {
  return high ^ ((tile << (from << 2)) & (0 - (from >> 3))) ^ ((tile << (to << 2)) & (0 - (to >> 3)));
}

export function hashPair(low: number, high: number): number {
  const product = Math.imul(Math.imul(low, 0xc2b2ae35) ^ high, 0x9e3779b1);
  return Math.imul(product ^ (product >>> 15), 0x85ebca6b);
}
