import { formatMoves, MOVE_COUNT, NO_MOVE, neighbourTable, reverseMove } from '../puzzle/moves.js';
import { type Puzzle, sameTiles } from '../puzzle/puzzle.js';
import type { Estimator, Strategy } from '../search/contract.js';
import { NO_BOUND } from '../search/depth-first/bounded-search.js';
import type { Meter } from '../search/meter.js';
import { type Search, searchSolver } from '../search/search-solver.js';

const FOUND = -1;
/** A child is one number, its stored value above two bits of move, so that sorting needs no array. */
const NO_CHILD = NO_BOUND << 2;

function recursiveBestFirst(puzzle: Puzzle, estimator: Estimator): Search {
  const { goal } = puzzle;
  const goalBlank = goal.indexOf(0);
  const neighbours = neighbourTable(puzzle);
  const tiles = new Uint8Array(goal.length);
  /** Entry `depth * 4 + move` is the estimate of a child of the path's node at that depth. */
  const estimates: number[] = [];
  const reversedPath: number[] = [];
  let meter: Meter;

  /** A child inherits its parent's stored value where that is higher: it has been searched that far before. */
  function generate(
    move: number,
    blank: number,
    back: number,
    depth: number,
    estimate: number,
    stored: number,
  ): number {
    const cell = neighbours[blank * MOVE_COUNT + move];
    if (cell < 0 || move === back) return NO_CHILD;
    meter.generated++;
    const tile = tiles[cell];
    tiles[blank] = tile;
    tiles[cell] = 0;
    const after = estimator.update ? estimator.update(tiles, estimate, tile, cell, blank) : estimator.estimate(tiles);
    tiles[cell] = tile;
    tiles[blank] = 0;
    estimates[depth * MOVE_COUNT + move] = after;
    return (Math.max(depth + 1 + after, stored > depth + estimate ? stored : 0) << 2) | move;
  }

  /** Searches below a node while its best descendant is within `bound`, and returns its new stored value. */
  function visit(blank: number, back: number, depth: number, estimate: number, stored: number, bound: number): number {
    if (blank === goalBlank && sameTiles(tiles, goal)) return FOUND;
    if (stored > meter.lowerBound) meter.lowerBound = stored;
    meter.expand();
    if (estimates.length === depth * MOVE_COUNT) estimates.push(0, 0, 0, 0);
    let first = generate(0, blank, back, depth, estimate, stored);
    let second = generate(1, blank, back, depth, estimate, stored);
    let third = generate(2, blank, back, depth, estimate, stored);
    let fourth = generate(3, blank, back, depth, estimate, stored);
    for (;;) {
      const leftLow = Math.min(first, second);
      const leftHigh = Math.max(first, second);
      const rightLow = Math.min(third, fourth);
      const rightHigh = Math.max(third, fourth);
      first = Math.min(leftLow, rightLow);
      if (first >> 2 > bound) return first >> 2;
      second = Math.min(Math.max(leftLow, rightLow), leftHigh, rightHigh);
      third = Math.max(leftLow, rightLow, Math.min(leftHigh, rightHigh));
      fourth = Math.max(leftHigh, rightHigh);

      const move = first & 3;
      const cell = neighbours[blank * MOVE_COUNT + move];
      tiles[blank] = tiles[cell];
      tiles[cell] = 0;
      const childEstimate = estimates[depth * MOVE_COUNT + move];
      const value = visit(cell, reverseMove(move), depth + 1, childEstimate, first >> 2, Math.min(bound, second >> 2));
      if (value === FOUND) {
        reversedPath.push(move);
        return FOUND;
      }
      tiles[cell] = tiles[blank];
      tiles[blank] = 0;
      first = (value << 2) | move;
    }
  }

  return (start, solveMeter) => {
    tiles.set(start);
    meter = solveMeter;
    reversedPath.length = 0;
    const estimate = estimator.estimate(tiles);
    visit(start.indexOf(0), reverseMove(NO_MOVE), 0, estimate, estimate, NO_BOUND - 1);
    return formatMoves(reversedPath.reverse());
  };
}

/** Recursive best-first search (Korf 1993). Equal children go in move order. */
export const rbfs: Strategy = {
  name: 'rbfs',
  optimal: true,
  informed: true,
  parameters: {},
  async prepare(puzzle, setup) {
    return searchSolver(puzzle, recursiveBestFirst(puzzle, await setup.heuristic.prepare(puzzle, setup)));
  },
};
