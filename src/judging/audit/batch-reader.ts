import { checkBatch } from '../../search/checked-heuristic.js';
import type { BatchEstimator } from '../../search/contract.js';

const BATCH = 1024;

/** Holds what `estimateMany` said of the states ahead. */
export class BatchReader {
  private start = 0;
  private values: ArrayLike<unknown> = [];

  constructor(
    private readonly estimator: BatchEstimator,
    private readonly cells: number,
  ) {}

  has(index: number): boolean {
    return index < this.start + this.values.length;
  }

  get(index: number): unknown {
    return this.values[index - this.start];
  }

  /** Afterwards it has this state, unless it throws what is wrong there. */
  async fetch(tiles: Uint8Array, index: number, most = BATCH): Promise<void> {
    const count = Math.min(most, tiles.length / this.cells - index);
    try {
      this.values = await this.ask(tiles, index, count);
    } catch (error) {
      this.values = await this.valuesBeforeFault(tiles, index, count);
      // The fault is this state's, or one that only a whole batch shows.
      if (this.values.length === 0 || this.values.length === count) throw error;
    }
    this.start = index;
  }

  private async valuesBeforeFault(tiles: Uint8Array, index: number, count: number): Promise<unknown[]> {
    const values: unknown[] = [];
    while (values.length < count) {
      const single = await this.ask(tiles, index + values.length, 1).catch(() => undefined);
      if (single === undefined) break;
      values.push(single[0]);
    }
    return values;
  }

  private async ask(tiles: Uint8Array, index: number, count: number): Promise<ArrayLike<unknown>> {
    const boards = new Uint8Array(tiles.subarray(index * this.cells, (index + count) * this.cells));
    const values: unknown = await this.estimator.estimateMany(boards, count);
    checkBatch(values, count, 'it');
    return values;
  }
}
