import { cellsOfTiles, type Puzzle } from '../puzzle/puzzle.js';
import type { Estimator } from '../search/contract.js';
import { roundedCosts } from '../search/rounded-costs.js';

/** An estimate that charges each tile, never the blank, for the moves that it needs from where it stands. */
export class TileCostEstimator implements Estimator {
  readonly tileCosts: Uint8Array | Float64Array;
  private readonly cells: number;

  constructor(puzzle: Puzzle, moves: (cell: number, home: number) => number) {
    const cells = puzzle.goal.length;
    const home = cellsOfTiles(puzzle.goal);
    this.cells = cells;
    const costs = roundedCosts(puzzle);
    this.tileCosts = new (costs ? Float64Array : Uint8Array)(cells * cells);
    for (let tile = 1; tile < cells; tile++) {
      for (let cell = 0; cell < cells; cell++)
        this.tileCosts[tile * cells + cell] = moves(cell, home[tile]) * (costs?.[tile] ?? 1);
    }
  }

  estimate(tiles: Uint8Array): number {
    let sum = 0;
    for (let cell = 0; cell < this.cells; cell++) sum += this.tileCosts[tiles[cell] * this.cells + cell];
    return sum;
  }

  update(_tiles: Uint8Array, before: number, tile: number, from: number, to: number): number {
    return before + this.tileCosts[tile * this.cells + to] - this.tileCosts[tile * this.cells + from];
  }
}
