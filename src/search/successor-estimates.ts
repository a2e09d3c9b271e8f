import type { Estimator } from './contract.js';
import type { StateTable } from './stores/state-table.js';

/** Estimates the successors of a table's open node, in the cheapest way that the heuristic allows. */
export interface SuccessorEstimates {
  /** Call once the table has listed the node's moves, with that node's own estimate. */
  focus(node: number, estimate: number): void;
  after(move: number): number;
}

export function successorEstimates(table: StateTable, estimator: Estimator, cells: number): SuccessorEstimates {
  return estimator.tileCosts
    ? new FromTileCosts(table, estimator.tileCosts, cells)
    : new FromBoard(table, estimator, cells);
}

class FromTileCosts implements SuccessorEstimates {
  private estimate = 0;
  private blank = 0;

  constructor(
    private readonly table: StateTable,
    private readonly costs: Uint8Array | Float64Array,
    private readonly cells: number,
  ) {}

  focus(node: number, estimate: number): void {
    this.estimate = estimate;
    this.blank = this.table.blank(node);
  }

  after(move: number): number {
    const cell = this.table.cellAfter(move);
    const row = this.table.tileAt(cell) * this.cells;
    return this.estimate + this.costs[row + this.blank] - this.costs[row + cell];
  }
}

class FromBoard implements SuccessorEstimates {
  private estimate = 0;
  private blank = 0;
  private readonly tiles: Uint8Array;
  private readonly bytes: DataView;

  constructor(
    private readonly table: StateTable,
    private readonly estimator: Estimator,
    cells: number,
  ) {
    this.bytes = new DataView(new ArrayBuffer(Math.max(cells, 16)));
    this.tiles = new Uint8Array(this.bytes.buffer, 0, cells);
  }

  focus(node: number, estimate: number): void {
    this.estimate = estimate;
    this.blank = this.table.blank(node);
    if (this.tiles.length <= 16) this.table.spreadOpen(this.bytes);
    else this.table.unpack(node, this.tiles);
  }

  after(move: number): number {
    const { tiles, blank, estimator } = this;
    const cell = this.table.cellAfter(move);
    const tile = tiles[cell];
    tiles[blank] = tile;
    tiles[cell] = 0;
    const estimate = estimator.update
      ? estimator.update(tiles, this.estimate, tile, cell, blank)
      : estimator.estimate(tiles);
    tiles[cell] = tile;
    tiles[blank] = 0;
    return estimate;
  }
}
