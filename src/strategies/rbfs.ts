import { formatMoves, MOVE_COUNT, NO_MOVE, neighbourTable, reverseMove } from '../puzzle/moves.js';
import { type Puzzle, sameTiles } from '../puzzle/puzzle.js';
import type { Estimator, Strategy } from '../search/contract.js';
import { NO_BOUND } from '../search/depth-first/bounded-search.js';
import type { Meter } from '../search/meter.js';
import { roundedCosts } from '../search/rounded-costs.js';
import { type Search, searchSolver } from '../search/search-solver.js';

const FOUND = -1;

function recursiveBestFirst(puzzle: Puzzle, estimator: Estimator): Search {
  const { goal } = puzzle;
  const goalBlank = goal.indexOf(0);
  const neighbours = neighbourTable(puzzle);
  const tiles = new Uint8Array(goal.length);
  /** Entry `depth * 4 + move` is the estimate of a child of the path's node at that depth. */
  const estimates: number[] = [];
  const reversedPath: number[] = [];
  let meter: Meter;
  const costs = roundedCosts(puzzle);
  const costOf = (tile: number): number => (costs === undefined ? 1 : costs[tile]);

  /** Gives a child's value, which is at least `inherited`; NO_BOUND where there is no such child. */
  function generate(
    move: number,
    blank: number,
    back: number,
    depth: number,
    cost: number,
    estimate: number,
    inherited: number,
  ): number {
    const cell = neighbours[blank * MOVE_COUNT + move];
    if (cell < 0 || move === back) return NO_BOUND;
    meter.generated++;
    const tile = tiles[cell];
    tiles[blank] = tile;
    tiles[cell] = 0;
    const after = estimator.update ? estimator.update(tiles, estimate, tile, cell, blank) : estimator.estimate(tiles);
    tiles[cell] = tile;
    tiles[blank] = 0;
    estimates[depth * MOVE_COUNT + move] = after;
    return Math.max(cost + costOf(tile) + after, inherited);
  }

  /** Searches below a node while its best descendant is within `bound`, and returns its new stored value. */
  function visit(
    blank: number,
    back: number,
    depth: number,
    cost: number,
    estimate: number,
    stored: number,
    bound: number,
  ): number {
    if (blank === goalBlank && sameTiles(tiles, goal)) return FOUND;
    if (stored > meter.lowerBound) meter.lowerBound = stored;
    meter.expand();
    if (estimates.length === depth * MOVE_COUNT) estimates.push(0, 0, 0, 0);
    // A stored value above the node's own f tells that it has been searched that far before.
    const inherited = stored > cost + estimate ? stored : 0;
    // Four variables and no array, which would cost more than the rest of the visit.
    let up = generate(0, blank, back, depth, cost, estimate, inherited);
    let left = generate(1, blank, back, depth, cost, estimate, inherited);
    let right = generate(2, blank, back, depth, cost, estimate, inherited);
    let down = generate(3, blank, back, depth, cost, estimate, inherited);
    for (;;) {
      const early = Math.min(up, left);
      const late = Math.min(right, down);
      const best = Math.min(early, late);
      if (best > bound) return best;
      const childBound = Math.min(bound, Math.max(early, late), Math.max(up, left), Math.max(right, down));
      const move = early <= late ? Number(left < up) : 2 + Number(down < right);
      const cell = neighbours[blank * MOVE_COUNT + move];
      const tile = tiles[cell];
      tiles[blank] = tile;
      tiles[cell] = 0;
      const childEstimate = estimates[depth * MOVE_COUNT + move];
      const value = visit(cell, reverseMove(move), depth + 1, cost + costOf(tile), childEstimate, best, childBound);
      if (value === FOUND) {
        reversedPath.push(move);
        return FOUND;
      }
      tiles[cell] = tile;
      tiles[blank] = 0;
      if (move === 0) up = value;
      else if (move === 1) left = value;
      else if (move === 2) right = value;
      else down = value;
    }
  }

  return (start, solveMeter) => {
    tiles.set(start);
    meter = solveMeter;
    reversedPath.length = 0;
    const estimate = estimator.estimate(tiles);
    visit(start.indexOf(0), reverseMove(NO_MOVE), 0, 0, estimate, estimate, NO_BOUND - 1);
    return formatMoves(reversedPath.reverse());
  };
}

/** Recursive best-first search (Korf 1993). Equal children go in move order. */
export const rbfs: Strategy = {
  name: 'rbfs',
  optimal: true,
  informed: true,
  costs: true,
  parameters: {},
  async prepare(puzzle, setup) {
    return searchSolver(puzzle, recursiveBestFirst(puzzle, await setup.heuristic.prepare(puzzle, setup)));
  },
};
