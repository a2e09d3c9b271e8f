import { formatSize, type Size } from '../../puzzle/puzzle.js';
import { countBits, factorial, rankPermutation, unrankPermutation } from '../../puzzle/ranking.js';
import { CellSets, countSets, lowestCell, nextSet } from './cell-sets.js';

/** Entries in each row of `shiftRows`. */
export const SHIFT_ROW_STRIDE = 16;

/** A pattern's last tiles. The orders that differ only among these make a group, which has a bit for each. */
export const INNER_TILES = 4;
export const GROUP_ORDERS = 24;
export const GROUP_BYTES = 3;

/** Carries the tile at place `from` to place `to`. The tiles that it passes close up. */
export function shiftPlaces(places: Uint8Array, from: number, to: number): Uint8Array {
  for (let tile = 0; tile < places.length; tile++) {
    const closed = places[tile] - Number(places[tile] > from);
    places[tile] = places[tile] === from ? to : closed + Number(closed >= to);
  }
  return places;
}

const blockCounts = new Map<string, number>();

/** How many pairs there are of a set of cells and a region that the set leaves for the blank. */
export function countBlocks(size: Size, tiles: number): number {
  const key = `${formatSize(size)} ${tiles}`;
  let blocks = blockCounts.get(key) ?? 0;
  if (blocks > 0) return blocks;
  const sets = new CellSets(size);
  for (let set = (1 << tiles) - 1; set <= sets.all; set = nextSet(set)) {
    for (let free = sets.all & ~set; free !== 0; free &= ~sets.region(free & -free, free)) blocks++;
  }
  blockCounts.set(key, blocks);
  return blocks;
}

/**
 * How all patterns of one number of tiles are indexed. An entry is bit `block * orders + order`:
 *
 * - A block is a set of occupied cells and the blank's region. Keeping the region makes a table consistent.
 * - An order ranks which of the set's cells, first, second and so on, each tile has. A horizontal move keeps it. A
 *   vertical one carries a tile from place i to place j, and the new order is looked up in the shift row for (i, j).
 * - A shift takes a whole group of orders to another, so a row has one step for each group: `new group << 5 | shift`,
 *   where `shift` is `4 * i + j` for the places among the inner tiles alone, or 0 if the tile is not one of them.
 *
 * The look-up tables lie in the WebAssembly memory, where the kernel reads them too; fields hold their byte addresses.
 * A set's record is at `high[its upper cells] + low[its lower cells]`: its first block, then each cell's region.
 */
export class PatternSpace {
  readonly orders: number;
  readonly groups: number;
  readonly blockBytes: number;
  readonly lowBits: number;
  readonly low: number;
  readonly high: number;
  readonly shiftRows: number;
  readonly recordBytes: number;
  readonly records: number;
  /** Where the records end. */
  readonly shifts: number;
  readonly end: number;
  private readonly cells: number;
  private readonly shiftPairs: [number, number][] = [];

  constructor(
    readonly size: Size,
    readonly tiles: number,
    start: number,
  ) {
    this.cells = size.rows * size.columns;
    this.orders = factorial(tiles);
    this.groups = Math.ceil(this.orders / GROUP_ORDERS);
    this.blockBytes = this.groups * GROUP_BYTES;
    this.lowBits = Math.ceil(this.cells / 2);
    this.recordBytes = 4 + Math.ceil(this.cells / 4) * 4;
    for (let apart = 1; apart < size.columns; apart++) {
      for (let place = 0; place + apart < tiles; place++)
        this.shiftPairs.push([place, place + apart], [place + apart, place]);
    }
    this.low = start;
    this.high = this.low + 4 * 2 ** this.lowBits;
    this.shiftRows = this.high + 4 * 2 ** this.lowBits;
    this.records = this.shiftRows + 4 * SHIFT_ROW_STRIDE ** 2;
    this.shifts = this.records + countSets(this.cells, tiles) * this.recordBytes;
    this.end = Math.ceil((this.shifts + 4 * this.groups * (1 + this.shiftPairs.length)) / 64) * 64;
  }

  block(words: Uint32Array, bytes: Uint8Array, set: number, blank: number): number {
    const record =
      words[(this.high >>> 2) + (set >>> this.lowBits)] + words[(this.low >>> 2) + (set & ((1 << this.lowBits) - 1))];
    return words[record >>> 2] + bytes[record + 4 + blank];
  }

  /** The index in `words` of the row for a tile that goes from place `from` of its set to place `to`. */
  shiftRow(words: Uint32Array, from: number, to: number): number {
    return words[(this.shiftRows >>> 2) + from * SHIFT_ROW_STRIDE + to] >>> 2;
  }

  fill(words: Uint32Array, bytes: Uint8Array): void {
    this.fillRecords(words, bytes);
    this.fillShifts(words);
  }

  private fillRecords(words: Uint32Array, bytes: Uint8Array): void {
    const { lowBits, recordBytes } = this;
    const earlier = new Int32Array(lowBits + 1);
    for (let low = 0; low < 1 << lowBits; low++)
      words[(this.low >>> 2) + low] = earlier[countBits(low)]++ * recordBytes;
    const sets = new CellSets(this.size);
    let record = this.records;
    let block = 0;
    let high = -1;
    for (let set = (1 << this.tiles) - 1; set <= sets.all; set = nextSet(set), record += recordBytes) {
      if (set >>> lowBits !== high) {
        high = set >>> lowBits;
        words[(this.high >>> 2) + high] = record;
      }
      words[record >>> 2] = block;
      for (let free = sets.all & ~set, index = 0; free !== 0; index++, block++) {
        const region = sets.region(free & -free, free);
        free &= ~region;
        for (let rest = index > 0 ? region : 0; rest !== 0; rest &= rest - 1)
          bytes[record + 4 + lowestCell(rest)] = index;
      }
    }
  }

  private fillShifts(words: Uint32Array): void {
    const { groups, tiles } = this;
    const pointer = (from: number, to: number): number => (this.shiftRows >>> 2) + from * SHIFT_ROW_STRIDE + to;
    for (let place = 0; place < tiles; place++) words[pointer(place, place)] = this.shifts;
    this.shiftPairs.forEach(([from, to], index) => {
      words[pointer(from, to)] = this.shifts + 4 * (index + 1) * groups;
    });
    const before = new Uint8Array(tiles);
    const after = new Uint8Array(tiles);
    for (let group = 0; group < groups; group++) {
      words[(this.shifts >>> 2) + group] = group << 5;
      unrankPermutation(group * GROUP_ORDERS, before);
      for (const [from, to] of this.shiftPairs) {
        after.set(before);
        const order = rankPermutation(shiftPlaces(after, from, to));
        const isInner = before.indexOf(from) >= tiles - INNER_TILES;
        const shift = isInner ? innerPlace(before, from) * INNER_TILES + innerPlace(after, to) : 0;
        words[this.shiftRow(words, from, to) + group] = (Math.floor(order / GROUP_ORDERS) << 5) | shift;
      }
    }
  }
}

/** Counted from the last, so that a pattern of under four tiles has the last inner places, and so the first orders. */
function innerPlace(places: Uint8Array, place: number): number {
  let inner = INNER_TILES - 1;
  for (let tile = Math.max(0, places.length - INNER_TILES); tile < places.length; tile++)
    if (places[tile] > place) inner--;
  return inner;
}
