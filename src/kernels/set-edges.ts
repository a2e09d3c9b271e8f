import { lowestCell, nextSet } from '../heuristics/pattern-database/cell-sets.js';
import type { PatternSpace } from '../heuristics/pattern-database/pattern-space.js';
import { MOVE_COUNT, neighbourTable, reverseMove } from '../puzzle/moves.js';
import { countBits } from '../puzzle/ranking.js';

/**
 * Where the fields of an edge start. The blank, in the set's `region`, makes `move`. That carries a tile from place
 * `from` of the set to place `to` of the next, whose block is `block`.
 */
export const EDGE = { to: 0, from: 4, move: 7, region: 9, block: 12 } as const;

/**
 * Writes a row for each set of cells, with all the moves of its tiles. Reading one row spares a cache miss for each of
 * them. Its head is the set's first block, placed as an edge's is, plus the bytes of its edges.
 */
export function writeEdges(space: PatternSpace, buffer: ArrayBufferLike, address: number): void {
  const words = new Uint32Array(buffer);
  const bytes = new Uint8Array(buffer);
  const neighbours = neighbourTable(space.size);
  const end = address / 4 + space.shifts - space.records;
  for (let row = address / 4, set = (1 << space.tiles) - 1; row < end; row += space.recordBytes, set = nextSet(set)) {
    const first = space.block(words, bytes, set, lowestCell(set));
    let count = 0;
    for (let rest = set, from = 0; rest !== 0; rest &= rest - 1, from++) {
      const cell = lowestCell(rest);
      const others = set ^ (1 << cell);
      for (let step = 0; step < MOVE_COUNT; step++) {
        const blank = neighbours[cell * MOVE_COUNT + step];
        if (blank < 0 || (set >> blank) & 1) continue;
        words[row + ++count] =
          (countBits(others & ((1 << blank) - 1)) << EDGE.to) |
          (from << EDGE.from) |
          (reverseMove(step) << EDGE.move) |
          ((space.block(words, bytes, set, blank) - first) << EDGE.region) |
          (space.block(words, bytes, others | (1 << blank), cell) << EDGE.block);
      }
    }
    words[row] = (first << EDGE.block) | (4 * count);
  }
}
