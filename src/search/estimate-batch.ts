import type { Puzzle } from '../puzzle/puzzle.js';
import type { BoardStore } from './board-store.js';
import type { BatchEstimator, Estimator, StrategySetup } from './contract.js';
import type { Meter, Store } from './meter.js';

/** The estimator's own `estimateMany`, or else one that asks it board by board. */
export function estimateManyOf(estimator: Estimator, cells: number): BatchEstimator['estimateMany'] {
  if (estimator.estimateMany) return estimator.estimateMany.bind(estimator);
  const tiles = new Uint8Array(cells);
  return (boards, count) => {
    const estimates = new Float64Array(count);
    for (let index = 0; index < count; index++) {
      for (let cell = 0; cell < cells; cell++) tiles[cell] = boards[index * cells + cell];
      estimates[index] = estimator.estimate(tiles);
    }
    return estimates;
  };
}

/** Beside a board's own bytes: its node, its cost and its estimate. */
const BYTES_PER_ENTRY = 24;

/** Collects nodes of a store, and has any heuristic estimate them in one call. */
export class EstimateBatch implements Store {
  private nodes: number[] = [];
  private costs: number[] = [];
  private mostClaimed = 0;
  private meter!: Meter;

  private constructor(
    private readonly store: BoardStore,
    private readonly cells: number,
    private readonly estimateMany: BatchEstimator['estimateMany'],
  ) {}

  /** Prepares the setup's heuristic, which need have no `estimate`. */
  static async prepare(puzzle: Puzzle, setup: StrategySetup, store: BoardStore): Promise<EstimateBatch> {
    const cells = puzzle.goal.length;
    const estimator = await setup.heuristic.prepare(puzzle, { ...setup, takesBatches: true });
    return new EstimateBatch(store, cells, estimateManyOf(estimator, cells));
  }

  reset(meter: Meter): void {
    this.meter = meter;
    this.nodes.length = this.costs.length = this.mostClaimed = 0;
  }

  add(node: number, cost: number): void {
    if (this.nodes.length === this.mostClaimed) {
      this.meter.claim(this.cells + BYTES_PER_ENTRY);
      this.mostClaimed++;
    }
    this.nodes.push(node);
    this.costs.push(cost);
  }

  /** Empties the batch into the list, in the order of `add`. The heuristic is never asked about no boards. */
  async flush(list: { push(node: number, cost: number, estimate: number): void }): Promise<void> {
    const { nodes, costs, cells, meter } = this;
    if (nodes.length === 0) return;
    // A slow heuristic must not wait for the meter's own polls, which go by expansions.
    meter.checkTime();
    const boards = new Uint8Array(nodes.length * cells);
    const tiles = new Uint8Array(cells);
    for (let index = 0; index < nodes.length; index++) {
      this.store.unpack(nodes[index], tiles);
      boards.set(tiles, index * cells);
    }
    meter.count('batches');
    meter.count('estimates', nodes.length);
    const estimates = await this.estimateMany(boards, nodes.length);
    for (let index = 0; index < nodes.length; index++) list.push(nodes[index], costs[index], estimates[index]);
    nodes.length = costs.length = 0;
  }
}
