// Dijkstra's algorithm outward from the goal. Like the replay, it shares no search code with the solvers.
import { puzzleKey } from './costs.js';
import { exactDistances } from './exact-distances.js';
import { MOVE_COUNT, neighbourTable } from './moves.js';
import type { Puzzle } from './puzzle.js';
import { factorial, rankPermutation, unrankPermutation } from './ranking.js';

/** Four goals of 10 cells, or 44 of nine. */
const MOST_KEPT_RANKS = 16_000_000;

/**
 * Goes only as far as it is asked to. Boards are settled in order of cost, so those reached by moving one tile arrive in
 * order too: a plain queue for each tile takes the place of a heap.
 */
class CostSweep {
  /** By rank; Infinity where unreached. */
  readonly costs: Float64Array;
  private readonly isSettled: Uint8Array;
  /** Ranks. A tile's queue starts at `tile * boardCount`, and holds a board at most once. The goal is in the blank's. */
  private readonly queues: Int32Array;
  private readonly heads: Int32Array;
  private readonly tails: Int32Array;
  private readonly neighbours: Int16Array;
  private readonly tiles: Uint8Array;

  constructor(
    puzzle: Puzzle,
    private readonly tileCosts: Float64Array,
  ) {
    const cells = puzzle.goal.length;
    const boardCount = factorial(cells) / 2;
    this.costs = new Float64Array(2 * boardCount).fill(Infinity);
    this.isSettled = new Uint8Array(2 * boardCount);
    this.queues = new Int32Array(cells * boardCount);
    this.heads = Int32Array.from(puzzle.goal, (_, tile) => tile * boardCount);
    this.tails = this.heads.slice();
    this.neighbours = neighbourTable(puzzle);
    this.tiles = new Uint8Array(cells);
    this.reach(rankPermutation(puzzle.goal), 0, 0);
  }

  costOf(board: Uint8Array): number {
    const wanted = rankPermutation(board);
    while (!this.isSettled[wanted]) {
      const rank = this.takeCheapest();
      if (rank < 0) return -1;
      if (!this.isSettled[rank]) this.settle(rank);
    }
    return this.costs[wanted];
  }

  private takeCheapest(): number {
    const { costs, queues, heads, tails } = this;
    let [cheapest, least] = [-1, Infinity];
    for (let tile = 0; tile < heads.length; tile++) {
      if (heads[tile] === tails[tile] || costs[queues[heads[tile]]] >= least) continue;
      cheapest = tile;
      least = costs[queues[heads[tile]]];
    }
    return cheapest < 0 ? -1 : queues[heads[cheapest]++];
  }

  private settle(rank: number): void {
    this.isSettled[rank] = 1;
    const tiles = unrankPermutation(rank, this.tiles);
    let blank = 0;
    while (tiles[blank] !== 0) blank++;
    for (let move = 0; move < MOVE_COUNT; move++) {
      const cell = this.neighbours[blank * MOVE_COUNT + move];
      if (cell < 0) continue;
      const tile = tiles[cell];
      tiles[blank] = tile;
      tiles[cell] = 0;
      this.reach(rankPermutation(tiles), tile, this.costs[rank] + this.tileCosts[tile]);
      tiles[cell] = tile;
    }
  }

  private reach(rank: number, tile: number, cost: number): void {
    if (cost >= this.costs[rank]) return;
    this.costs[rank] = cost;
    this.queues[this.tails[tile]++] = rank;
  }
}

const sweeps = new Map<string, CostSweep>();

/** For a puzzle that `hasExactDistances`: the least cost of a board, which under unit costs is its distance; -1 for none. */
export function leastCost(tiles: Uint8Array, puzzle: Puzzle): number {
  if (!puzzle.costs) return exactDistances(puzzle).distance(tiles);
  const key = puzzleKey(puzzle);
  let sweep = sweeps.get(key);
  if (!sweep) {
    sweep = new CostSweep(puzzle, puzzle.costs);
    const keptRanks = [...sweeps.values(), sweep].reduce((sum, { costs }) => sum + costs.length, 0);
    if (keptRanks > MOST_KEPT_RANKS) sweeps.clear();
    sweeps.set(key, sweep);
  }
  return sweep.costOf(tiles);
}
