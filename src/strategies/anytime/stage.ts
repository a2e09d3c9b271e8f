import { GUIDE_UNIT, Guide, type GuideShape } from '../../heuristics/far-first.js';
import { neighbourTable } from '../../puzzle/moves.js';
import { cellDistance, cellsOfTiles, type Puzzle } from '../../puzzle/puzzle.js';

/** What one beam is to do: bring the wanted tiles home, and the others as near as comes cheaply. */
export class Stage {
  readonly guide: Guide;
  readonly neighbours: Int16Array;
  /** By tile: its home if it is wanted, else -1. */
  readonly wantedAt: Int16Array;
  /** By the blank's cell: what is added to a board's value while its layer is ranked. */
  readonly tolls: Int32Array;
  /** The number of layers since the leading board last had its wanted tiles nearer to home than ever. */
  idle = 0;
  private nearest = Infinity;

  /** `pull` is the toll for each step between the blank and the next wanted tile, and `rise` its gain in an idle layer. */
  constructor(
    readonly puzzle: Puzzle,
    shape: GuideShape,
    isWanted: (home: number) => boolean,
    private readonly pull = 0,
    private readonly rise = 0,
  ) {
    this.guide = new Guide(puzzle, shape);
    this.neighbours = neighbourTable(puzzle);
    this.wantedAt = Int16Array.from(cellsOfTiles(puzzle.goal), (home, tile) =>
      tile > 0 && isWanted(home) ? home : -1,
    );
    this.tolls = new Int32Array(puzzle.goal.length);
  }

  isAstray(tile: number, cell: number): boolean {
    return this.wantedAt[tile] >= 0 && this.wantedAt[tile] !== cell;
  }

  /**
   * Takes note of a layer's leading board. The guide does not see a tile that is far from the blank, so the tolls draw
   * the blank to one that is astray, and the harder the longer nothing has been gained.
   */
  follow(leader: Uint8Array): void {
    const { columns } = this.puzzle;
    const blank = leader.indexOf(0);
    let remaining = 0;
    let target = blank;
    let targetSteps = Infinity;
    for (let cell = 0; cell < leader.length; cell++) {
      const tile = leader[cell];
      if (!this.isAstray(tile, cell)) continue;
      remaining += this.guide.costs[(tile << 8) | cell];
      const steps = cellDistance(columns, cell, blank);
      if (steps < targetSteps) [target, targetSteps] = [cell, steps];
    }
    this.idle = remaining < this.nearest ? 0 : this.idle + 1;
    this.nearest = Math.min(this.nearest, remaining);
    const toll = Math.round(GUIDE_UNIT * (this.pull + this.rise * this.idle));
    for (let cell = 0; cell < leader.length; cell++) this.tolls[cell] = toll * cellDistance(columns, cell, target);
  }
}
