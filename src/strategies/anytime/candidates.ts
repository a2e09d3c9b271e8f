import type { Meter } from '../../search/meter.js';
import { claimWords } from './layer.js';

/** Scores this far above the best, or further, rank alike. */
const LAST_RANK = 2047;
const FORGIVEN_SHARE = 0.4;
const NO_VALUE = 2 ** 30 - 1;

/** The successors of a layer. Each is only a parent and a move, so those that miss the cut cost no board. */
export class Candidates {
  count = 0;
  /** `parent << 2 | move`. */
  readonly origins: Int32Array;
  readonly values: Int32Array;
  /** The blank's cell, until `select` puts the rank in its place. */
  private readonly keys: Int32Array;
  /** By the blank's cell. */
  private readonly least = new Int32Array(256);
  private readonly handicaps = new Int32Array(256);
  private readonly histogram = new Int32Array(LAST_RANK + 1);

  constructor(
    private readonly width: number,
    meter: Meter,
  ) {
    // Only a root has four successors.
    this.origins = claimWords(meter, 3 * width + 1);
    this.values = claimWords(meter, 3 * width + 1);
    this.keys = claimWords(meter, 3 * width + 1);
  }

  clear(): void {
    this.count = 0;
    this.least.fill(NO_VALUE);
  }

  add(origin: number, value: number, blank: number): void {
    const at = this.count++;
    this.origins[at] = origin;
    this.values[at] = value;
    this.keys[at] = blank;
    if (value < this.least[blank]) this.least[blank] = value;
  }

  /**
   * Keeps the best `width`, in their order. A candidate's score is its value plus the toll of its blank's cell. Each
   * cell is forgiven part of what its best lags behind, so that the beam does not crowd into one corner of the board.
   */
  select(tolls: Int32Array): void {
    const { count, origins, values, keys, least, handicaps, histogram } = this;
    let best = NO_VALUE;
    for (let cell = 0; cell < tolls.length; cell++) best = Math.min(best, least[cell] + tolls[cell]);
    for (let cell = 0; cell < tolls.length; cell++) {
      handicaps[cell] = tolls[cell] - best - Math.floor(FORGIVEN_SHARE * (least[cell] + tolls[cell] - best));
    }
    histogram.fill(0);
    for (let at = 0; at < count; at++) {
      const rank = Math.min(values[at] + handicaps[keys[at]], LAST_RANK);
      keys[at] = rank;
      histogram[rank]++;
    }
    let cut = 0;
    let ties = this.width;
    while (cut < LAST_RANK && histogram[cut] < ties) ties -= histogram[cut++];
    let kept = 0;
    for (let at = 0; at < count; at++) {
      origins[kept] = origins[at];
      values[kept] = values[at];
      // Counted without a branch, which would be mispredicted half of the time.
      kept += +(keys[at] < cut + +(ties > 0));
      ties -= +(keys[at] === cut);
    }
    this.count = kept;
  }
}
