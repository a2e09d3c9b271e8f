import type { Puzzle } from '../puzzle/puzzle.js';
import { boardStore } from './board-store.js';
import type { Estimator } from './contract.js';
import { type SynchronousSolver, searchSolver } from './search-solver.js';
import { OpenList } from './stores/open-list.js';

export interface BestFirstRule {
  /** Lowest first; ties go to the highest cost, then the newest. The default is cost + estimate. */
  priority?(cost: number, estimate: number): number;
  /** Whether a cheaper path to a known board replaces the first one and opens the board again. */
  reopens: boolean;
  /** What selecting such a node proves about the least cost of a solution. */
  lowerBound?(cost: number, estimate: number): number;
}

/** Best-first search in any order, stopping when it selects the goal. */
export function bestFirstSolver(puzzle: Puzzle, estimator: Estimator, rule: BestFirstRule): SynchronousSolver {
  const { priority, reopens, lowerBound = () => 0 } = rule;
  const boards = boardStore(puzzle);
  const open = new OpenList(priority);
  const estimates = boards.estimates(estimator);

  return searchSolver(puzzle, (start, meter) => {
    const startEstimate = estimator.estimate(start);
    meter.lowerBound = lowerBound(0, startEstimate);
    meter.use(boards, open);
    open.push(boards.addRoot(start), 0, startEstimate);
    while (!open.isEmpty) {
      const node = open.pop();
      const { cost, estimate } = open;
      if (cost !== boards.cost(node)) continue;
      if (boards.isGoal(node)) return boards.pathTo(node);
      meter.lowerBound = Math.max(meter.lowerBound, lowerBound(cost, estimate));
      meter.expand();
      const moves = boards.movesFrom(node);
      estimates.focus(node, estimate);
      meter.generated += moves.length;
      for (const move of moves) {
        const child = boards.successor(move);
        if (!reopens && boards.isReached(child)) continue;
        const childCost = cost + boards.moveCost(move);
        if (boards.relax(child, childCost, move)) open.push(child, childCost, estimates.after(move));
      }
    }
    return null;
  });
}
