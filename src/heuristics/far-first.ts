import { cellDistance, cellsOfTiles, type Puzzle } from '../puzzle/puzzle.js';

export interface GuideShape {
  /** How much the tile with this home matters. Those with 0 are left out. */
  weight(home: number): number;
  /** The power of a tile's distance. Above 1, far tiles come first, and none is left for a long trip at the end. */
  exponent: number;
  /** For two tiles that are in their home line in the wrong order, times their mean weight. */
  conflict: number;
  /** For each step between the blank and its home. */
  blank: number;
}

/** Values are whole numbers, with this many to the cost of a tile of weight 1 that is one step from home. */
export const GUIDE_UNIT = 16;
/** How much of a tile's distance is measured straight. Tiles travel faster along diagonals than along lines. */
const STRAIGHT_SHARE = 0.5;

/** Ranks boards by how soon they can be solved. It bounds nothing. */
export class Guide {
  /** By `tile << 8 | cell`. */
  readonly costs: Int32Array;
  /** By tile: its part of the cost of a conflict. */
  readonly stakes: Int32Array;
  private readonly rows: number;
  private readonly columns: number;
  private readonly rowOf: Uint8Array;
  private readonly columnOf: Uint8Array;
  /** By tile; -1 for one that has no conflicts. */
  private readonly homeRow: Int8Array;
  private readonly homeColumn: Int8Array;
  /** By `first << 8 | second`: the cost of two tiles standing in that order in the home row or column of one. */
  private readonly rowConflicts: Int16Array;
  private readonly columnConflicts: Int16Array;

  constructor({ rows, columns, goal }: Puzzle, shape: GuideShape) {
    const home = cellsOfTiles(goal);
    const rowOf = goal.map((_, cell) => Math.floor(cell / columns));
    const columnOf = goal.map((_, cell) => cell % columns);
    const weights = Array.from(home, (cell, tile) => (tile === 0 ? 0 : GUIDE_UNIT * shape.weight(cell)));
    const powers = Array.from(goal, (_, offset) => {
      const [down, across] = [rowOf[offset], columnOf[offset]];
      return ((1 - STRAIGHT_SHARE) * (down + across) + STRAIGHT_SHARE * Math.hypot(down, across)) ** shape.exponent;
    });
    this.rows = rows;
    this.columns = columns;
    this.rowOf = rowOf;
    this.columnOf = columnOf;
    this.stakes = Int32Array.from(weights, (weight) => Math.round((weight * shape.conflict) / 2));
    this.homeRow = Int8Array.from(home, (cell, tile) => (weights[tile] > 0 ? rowOf[cell] : -1));
    this.homeColumn = Int8Array.from(home, (cell, tile) => (weights[tile] > 0 ? columnOf[cell] : -1));
    this.costs = new Int32Array(goal.length << 8);
    this.rowConflicts = new Int16Array(goal.length << 8);
    this.columnConflicts = new Int16Array(goal.length << 8);
    for (let cell = 0; cell < goal.length; cell++) {
      this.costs[cell] = Math.round(GUIDE_UNIT * shape.blank * cellDistance(columns, cell, home[0]));
    }
    for (let tile = 1; tile < goal.length; tile++) {
      if (weights[tile] === 0) continue;
      for (let cell = 0; cell < goal.length; cell++) {
        const down = Math.abs(rowOf[cell] - this.homeRow[tile]);
        const across = Math.abs(columnOf[cell] - this.homeColumn[tile]);
        this.costs[(tile << 8) | cell] = Math.round(weights[tile] * powers[down * columns + across]);
        const other = goal[cell];
        if (cell >= home[tile] || weights[other] === 0) continue;
        if (down === 0) this.rowConflicts[(tile << 8) | other] = this.stakes[tile] + this.stakes[other];
        if (across === 0) this.columnConflicts[(tile << 8) | other] = this.stakes[tile] + this.stakes[other];
      }
    }
  }

  value(tiles: Uint8Array): number {
    let sum = 0;
    let conflictsTwice = 0;
    tiles.forEach((tile, cell) => {
      sum += this.costs[(tile << 8) | cell];
      if (this.homeRow[tile] === this.rowOf[cell]) conflictsTwice += this.inRow(tiles, 0, tile, cell);
      if (this.homeColumn[tile] === this.columnOf[cell]) conflictsTwice += this.inColumn(tiles, 0, tile, cell);
    });
    return sum + conflictsTwice / 2;
  }

  /** What sliding `tile` adds to the value of the board at `offset`, which may show the move as made or not. */
  change(boards: Uint8Array, offset: number, tile: number, from: number, to: number): number {
    const { costs } = this;
    return (
      costs[(tile << 8) | to] -
      costs[(tile << 8) | from] +
      costs[from] -
      costs[to] +
      this.conflictChange(boards, offset, tile, from, to)
    );
  }

  /** A move keeps the order along its own line, so only the tile's home line across the move can change. */
  private conflictChange(boards: Uint8Array, offset: number, tile: number, from: number, to: number): number {
    const { rowOf, columnOf } = this;
    if (rowOf[from] === rowOf[to]) {
      const column = this.homeColumn[tile];
      if (column === columnOf[to]) return this.inColumn(boards, offset, tile, to);
      return column === columnOf[from] ? -this.inColumn(boards, offset, tile, from) : 0;
    }
    const row = this.homeRow[tile];
    if (row === rowOf[to]) return this.inRow(boards, offset, tile, to);
    return row === rowOf[from] ? -this.inRow(boards, offset, tile, from) : 0;
  }

  private inRow(boards: Uint8Array, offset: number, tile: number, cell: number): number {
    const first = offset + cell - this.columnOf[cell];
    return conflictsAlong(this.rowConflicts, boards, tile, offset + cell, first, this.columns, 1);
  }

  private inColumn(boards: Uint8Array, offset: number, tile: number, cell: number): number {
    const first = offset + this.columnOf[cell];
    return conflictsAlong(this.columnConflicts, boards, tile, offset + cell, first, this.rows, this.columns);
  }
}

function conflictsAlong(
  conflicts: Int16Array,
  boards: Uint8Array,
  tile: number,
  place: number,
  first: number,
  count: number,
  step: number,
): number {
  let sum = 0;
  for (let at = first, left = count; left > 0; left--, at += step) {
    // 8 for the tiles before `place`, else 0: a branch here would be mispredicted.
    const shift = ((at - place) >> 31) & 8;
    sum += conflicts[(boards[at] << shift) | (tile << (8 - shift))];
  }
  return sum;
}
