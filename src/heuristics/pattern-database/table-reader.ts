import { countBits } from '../../puzzle/ranking.js';
import { CellSets, lowestCell } from './cell-sets.js';
import { SHIFTED_INNER } from './inner-orders.js';
import { GROUP_BYTES } from './pattern-space.js';
import type { TablePlan } from './plan.js';

const MOST_SLOT_BITS = 19;
export const UNKNOWN = -1;

/**
 * Gives a table's values. An entry holds only the second bit of its value (Clausecker and Reinefeld 2019). A move
 * changes the value by exactly 1, so that bit tells a step up from a step down, and the value is the number of steps
 * down to the goal. Searches ask about the same few entries again and again, so a hash table keeps recent values.
 *
 * An entry is named by the offset of its group in the table, and its order, written `group << 5 | inner`.
 */
export class TableReader {
  private readonly words: Uint32Array;
  private readonly bytes: Uint8Array;
  private readonly entries: Uint8Array;
  private readonly sets: CellSets;
  private readonly hashShift: number;
  /** Pairs of words: the offset, and `value + 1 << 5 | inner`. */
  private readonly recent: Int32Array;

  constructor(
    private readonly table: TablePlan,
    buffer: ArrayBufferLike,
  ) {
    this.words = new Uint32Array(buffer);
    this.bytes = new Uint8Array(buffer);
    this.entries = new Uint8Array(buffer, table.address, table.bytes);
    this.sets = new CellSets(table.space.size);
    const slotBits = Math.min(MOST_SLOT_BITS, Math.ceil(Math.log2(table.entries)));
    this.hashShift = 32 - slotBits;
    this.recent = new Int32Array(2 << slotBits);
  }

  offset(set: number, order: number, blank: number): number {
    const { space } = this.table;
    return space.block(this.words, this.bytes, set, blank) * space.blockBytes + (order >> 5) * GROUP_BYTES;
  }

  /** The value, if it is among the recent ones, or else UNKNOWN. */
  recall(offset: number, order: number): number {
    const slot = this.slot(offset, order);
    const kept = this.recent[slot + 1];
    return this.recent[slot] === (offset | 0) && ((kept ^ order) & 31) === 0 ? (kept >> 5) - 1 : UNKNOWN;
  }

  /** The value of an entry that is one move from an entry of value `neighbour`. */
  valueBeside(offset: number, order: number, neighbour: number): number {
    return this.keep(offset, order, this.isBelow(offset, order, neighbour) ? neighbour - 1 : neighbour + 1);
  }

  value(set: number, order: number, blank: number): number {
    const offset = this.offset(set, order, blank);
    const known = this.recall(offset, order);
    if (known !== UNKNOWN) return known;
    const { sets, words, table } = this;
    const lowBits = 2 * this.bit(offset, order) + (countBits((set ^ table.cells) & sets.dark) & 1);
    const region = sets.region(1 << blank, sets.all & ~set);
    for (let movers = sets.beside(region) & set; movers !== 0; movers &= movers - 1) {
      const from = movers & -movers;
      const others = set ^ from;
      for (let targets = sets.beside(from) & region; targets !== 0; targets &= targets - 1) {
        const to = targets & -targets;
        const row = table.space.shiftRow(words, countBits(others & (from - 1)), countBits(others & (to - 1)));
        const step = words[row + (order >> 5)];
        const next = (step & ~31) | SHIFTED_INNER[((step & 31) << 5) | (order & 31)];
        if (this.isBelow(this.offset(others | to, next, lowestCell(from)), next, lowBits))
          return this.keep(offset, order, 1 + this.value(others | to, next, lowestCell(from)));
      }
    }
    return this.keep(offset, order, 0);
  }

  private bit(offset: number, order: number): number {
    return (this.entries[offset + ((order & 31) >> 3)] >> (order & 7)) & 1;
  }

  private isBelow(offset: number, order: number, neighbour: number): boolean {
    return this.bit(offset, order) === (((neighbour - 1) >> 1) & 1);
  }

  private slot(offset: number, order: number): number {
    return (Math.imul((offset << 3) + (order & 31), 0x9e3779b1) >>> this.hashShift) << 1;
  }

  private keep(offset: number, order: number, value: number): number {
    const slot = this.slot(offset, order);
    this.recent[slot] = offset;
    this.recent[slot + 1] = ((value + 1) << 5) | (order & 31);
    return value;
  }
}
