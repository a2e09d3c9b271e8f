import type { ManhattanDistance } from '../heuristics/manhattan.js';
import type { Puzzle } from '../puzzle/puzzle.js';
import { andLanes, xorLanes } from './lanes.js';
import { type KernelPart, TILE_BYTE } from './layout.js';

const inTileByte = (value: number): number => value << (TILE_BYTE * 8);

/**
 * A move changes the Manhattan distance by exactly 1, so f stays or rises by 2. A tile that slides down, when the blank
 * goes up, nears its home if its home row is at least the blank's row; and likewise, with the label complemented, in
 * the other directions. Subtracting that threshold from the label borrows from the slack exactly when f rises.
 */
export function manhattanPart(distance: ManhattanDistance, { columns }: Puzzle): KernelPart {
  return {
    nodeBytes: 0,
    candidateBytes: 0,
    step(blank, move) {
      const row = Math.floor(blank / columns);
      const column = blank % columns;
      return -inTileByte([row << 4, column, 15 - column, (15 - row) << 4][move]);
    },
    startAt: (tiles, bound) => (bound - distance.estimate(tiles)) >> 1,
    code: () => ({
      constants: { complement: [0, 0, 0xff, 0xff].map(inTileByte), nibble: [0xf0, 0x0f, 0x0f, 0xf0].map(inTileByte) },
      charge: (tiles) => andLanes(xorLanes(tiles, 'complement'), 'nibble'),
    }),
  };
}
