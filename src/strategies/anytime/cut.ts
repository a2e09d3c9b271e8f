import { NO_VALUE } from './layers.js';

/** Candidates this far behind the best, or further, rank alike. */
export const LAST_RANK = 2047;
const FORGIVEN_SHARE = 0.5;

/**
 * Finds the best candidates of a layer without sorting them. A candidate's rank is its value plus the handicap of its
 * blank's cell. The caller fills in `least`, calls `setHandicaps`, counts the ranks in `histogram`, and calls `find`.
 */
export class Cut {
  constructor(
    /** By the blank's cell, the least value of a candidate. */
    readonly least: Int32Array = new Int32Array(256),
    readonly handicaps: Int32Array = new Int32Array(256),
    readonly histogram: Int32Array = new Int32Array(LAST_RANK + 1),
  ) {
    least.fill(NO_VALUE);
  }

  /** Each cell is forgiven part of what its best lags behind, so that the beam does not crowd into one corner. */
  setHandicaps(tolls: Int32Array): void {
    const { least, handicaps } = this;
    let best = NO_VALUE;
    for (let cell = 0; cell < tolls.length; cell++) best = Math.min(best, least[cell] + tolls[cell]);
    for (let cell = 0; cell < tolls.length; cell++) {
      handicaps[cell] = tolls[cell] - best - Math.floor(FORGIVEN_SHARE * (least[cell] + tolls[cell] - best));
    }
    least.fill(NO_VALUE);
    this.histogram.fill(0);
  }

  /** The best `width` are those below `rank`, and the first `ties` of those at it. */
  find(width: number): { rank: number; ties: number } {
    let rank = 0;
    let ties = width;
    while (rank < LAST_RANK && this.histogram[rank] < ties) ties -= this.histogram[rank++];
    return { rank, ties };
  }
}
