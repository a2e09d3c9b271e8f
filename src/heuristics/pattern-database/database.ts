import { countBits } from '../../puzzle/ranking.js';
import type { Estimator } from '../../search/contract.js';
import { allocateMemory } from '../../search/depth-first/workspace.js';
import type { Services } from '../../search/services.js';
import { InputError } from '../../support/input-error.js';
import { formatBytes } from '../../support/numbers.js';
import { buildTable } from './build.js';
import type { DatabasePlan, View } from './plan.js';

/** Building one this small is quicker than asking the cache. */
const MOST_UNCACHED_ENTRIES = 100_000;

/** Additive pattern databases (Korf and Felner 2002), in a memory that a kernel and helper threads can share. */
export class PatternDatabase implements Estimator {
  /** The set of cells and the order of the view that was last looked up. */
  set = 0;
  order = 0;
  private readonly words: Uint32Array;
  private readonly bytes: Uint8Array;
  private readonly cellOf = new Uint8Array(32);

  constructor(
    readonly plan: DatabasePlan,
    readonly memory: WebAssembly.Memory,
  ) {
    this.words = new Uint32Array(memory.buffer);
    this.bytes = new Uint8Array(memory.buffer);
  }

  estimate(tiles: Uint8Array): number {
    this.focus(tiles);
    let largest = 0;
    for (const side of this.plan.sides) {
      let sum = 0;
      for (const view of side) sum += this.lookUp(view);
      if (sum > largest) largest = sum;
    }
    return largest;
  }

  /** Chooses the board for `lookUp`. */
  focus(tiles: Uint8Array): void {
    for (let cell = 0; cell < tiles.length; cell++) this.cellOf[tiles[cell]] = cell;
  }

  lookUp({ table, cellMap, tiles }: View): number {
    const { cellOf } = this;
    let set = 0;
    let order = 0;
    // From the last tile back, so that `set` holds the later tiles: those on lower cells give this tile's digit.
    for (let index = tiles.length - 1, weight = 1; index >= 0; weight *= tiles.length - index, index--) {
      const bit = 1 << cellMap[cellOf[tiles[index]]];
      order += countBits(set & (bit - 1)) * weight;
      set |= bit;
    }
    this.set = set;
    this.order = order;
    const block = table.space.block(this.words, this.bytes, set, cellMap[cellOf[0]]);
    return this.bytes[table.address + block * table.space.orders + order];
  }
}

export function isWorthCaching({ entries }: { entries: number }): boolean {
  return entries > MOST_UNCACHED_ENTRIES;
}

export async function loadDatabase(
  plan: DatabasePlan,
  shared: boolean,
  services: Services = {},
): Promise<PatternDatabase> {
  if (services.sharedMemory) return new PatternDatabase(plan, services.sharedMemory);
  let memory: WebAssembly.Memory;
  try {
    memory = allocateMemory(plan.memoryBytes, shared);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    throw new InputError(`the system will not give the ${formatBytes(plan.memoryBytes)} that these tables need`);
  }
  const { buffer } = memory;
  for (const space of plan.spaces) space.fill(new Uint32Array(buffer), new Uint8Array(buffer));
  for (const table of plan.tables) {
    if (!isWorthCaching(table)) {
      buildTable(table, buffer, () => {});
      continue;
    }
    const label = `${table.name} (${formatBytes(table.entries)})`;
    const build = (beat?: () => void): void =>
      buildTable(table, buffer, (fraction) => {
        beat?.();
        services.notify?.({ kind: 'building', table: label, fraction });
      });
    if (services.tables)
      await services.tables.fill(table.name, new Uint8Array(buffer, table.address, table.entries), build);
    else build();
  }
  return new PatternDatabase(plan, memory);
}
