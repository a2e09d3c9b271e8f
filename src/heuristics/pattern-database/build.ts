import { countBits } from '../../puzzle/ranking.js';
import { CellSets, lowestCell, nextSet } from './cell-sets.js';
import type { PatternSpace } from './pattern-space.js';

/** One table. It depends on the shape of a pattern and the blank's region at the goal, not on which tiles they are. */
export interface TablePlan {
  /** Its name in the cache. */
  name: string;
  space: PatternSpace;
  /** The pattern's home cells, and one cell of the blank's region there. */
  cells: number;
  blank: number;
  entries: number;
  address: number;
}

const ENTRIES_BETWEEN_REPORTS = 1 << 21;

/** The two sets of bits that a build needs beside the table. */
export function buildScratchBytes(space: PatternSpace, entries: number): number {
  return (entries / space.orders) * (Math.ceil(space.orders / 32) * 8 + 1);
}

/**
 * Breadth-first search from the pattern's goal, counting only its own tiles' moves, a whole block at a time. All the
 * orders of a block have the same moves, so nothing is ranked: a horizontal move is an OR of two sets of bits, and a
 * vertical one goes through a shift row. A move changes the colour of one occupied cell, so the blocks of one depth
 * never write to each other.
 */
export function buildTable(table: TablePlan, buffer: ArrayBufferLike, report: (fraction: number) => void): void {
  const { space } = table;
  const { orders } = space;
  const words = new Uint32Array(buffer);
  const bytes = new Uint8Array(buffer);
  const sets = new CellSets(space.size);
  const blocks = table.entries / orders;
  const span = Math.ceil(orders / 32);
  const reached = new Int32Array(blocks * span);
  const settled = new Int32Array(blocks * span);
  /** One more than the depth at which a block is next due. */
  const due = new Uint8Array(blocks);
  const fresh = new Int32Array(span);
  const freshOrders = new Int32Array(orders);
  let filled = 0;
  let nextReport = 0;

  function settle(block: number, depth: number): number {
    const entries = bytes.subarray(table.address + block * orders, table.address + (block + 1) * orders);
    let count = 0;
    for (let word = 0, at = block * span; word < span; word++, at++) {
      let bits = reached[at] & ~settled[at];
      fresh[word] = bits;
      settled[at] = reached[at];
      for (; bits !== 0; bits &= bits - 1) {
        const order = (word << 5) + lowestCell(bits);
        entries[order] = depth;
        freshOrders[count++] = order;
      }
    }
    return count;
  }

  function spread(set: number, region: number, count: number, depth: number): void {
    for (let movers = sets.beside(region) & set; movers !== 0; movers &= movers - 1) {
      const from = movers & -movers;
      const fromPlace = countBits(set & (from - 1));
      for (let targets = sets.beside(from) & region; targets !== 0; targets &= targets - 1) {
        const to = targets & -targets;
        const toPlace = countBits((set ^ from) & (to - 1));
        const target = space.block(words, bytes, set ^ from ^ to, lowestCell(from));
        due[target] = depth + 2;
        if (fromPlace === toPlace) reachSame(reached, target * span, fresh);
        else reachShifted(reached, target * span, freshOrders, count, words, space.shiftRow(words, fromPlace, toPlace));
      }
    }
  }

  function sweep(depth: number): void {
    let block = 0;
    for (let set = (1 << space.tiles) - 1; set <= sets.all; set = nextSet(set)) {
      for (let free = sets.all & ~set; free !== 0; block++) {
        const region = sets.region(free & -free, free);
        free &= ~region;
        const count = due[block] === depth + 1 ? settle(block, depth) : 0;
        if (count > 0) spread(set, region, count, depth);
        filled += count;
      }
      if (filled >= nextReport) {
        nextReport = filled + ENTRIES_BETWEEN_REPORTS;
        report(filled / table.entries);
      }
    }
  }

  const goal = space.block(words, bytes, table.cells, table.blank);
  reached[goal * span] = 1;
  due[goal] = 1;
  for (let depth = 0, before = -1; filled > before; depth++) {
    before = filled;
    sweep(depth);
  }
}

function reachSame(reached: Int32Array, start: number, fresh: Int32Array): void {
  for (let word = 0; word < fresh.length; word++) reached[start + word] |= fresh[word];
}

function reachShifted(
  reached: Int32Array,
  start: number,
  orders: Int32Array,
  count: number,
  words: Uint32Array,
  row: number,
): void {
  for (let index = 0; index < count; index++) {
    const order = words[row + orders[index]];
    reached[start + (order >>> 5)] |= 1 << order;
  }
}
