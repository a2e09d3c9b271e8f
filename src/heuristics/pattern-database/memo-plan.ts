import type { PatternSpace } from './pattern-space.js';

/** Room beside the tables for the kernel of `kernels/memo-part.ts`. */
export interface MemoPlan {
  /** By space: the address of its edges, which take four bytes for each byte of its records. */
  edges: number[];
  /** Each thread has MEMO_BYTES from here on. */
  slots: number;
  end: number;
}

export const MEMO_SLOT_BITS = 22;
export const MEMO_BYTES = 8 << MEMO_SLOT_BITS;
/** A vector has a lane for each of a side's patterns, and a lane has a byte for each side. */
export const MEMO_LANES = 4;
/** Their cells must fit a word. */
export const MOST_MEMO_TILES = 6;
/** A smaller board is one vector, which this kernel does not read, and its searches are short. */
const LEAST_CELLS = 17;

export function planMemo(
  sides: readonly number[][],
  spaces: readonly PatternSpace[],
  threads: number,
  start: number,
): MemoPlan | undefined {
  const { rows, columns } = spaces[0].size;
  const fits = [sides, ...sides].every(({ length }) => length <= MEMO_LANES);
  if (rows * columns < LEAST_CELLS || !fits || spaces.some(({ tiles }) => tiles > MOST_MEMO_TILES)) return undefined;
  let end = Math.ceil(start / 64) * 64;
  const edges = spaces.map(({ records, shifts }) => {
    const address = end;
    end += 4 * (shifts - records);
    return address;
  });
  return { edges, slots: end, end: end + threads * MEMO_BYTES };
}
