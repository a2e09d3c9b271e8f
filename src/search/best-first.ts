import type { Puzzle } from '../puzzle/puzzle.js';
import type { Estimator } from './contract.js';
import { type SynchronousSolver, searchSolver } from './search-solver.js';
import { GroupQueue } from './stores/group-queue.js';
import { StateTable, UNREACHED } from './stores/state-table.js';
import { successorEstimates } from './successor-estimates.js';

export interface BestFirstRule {
  /** Lowest first; ties go to the highest cost, then the newest. It must rise with the estimate. */
  priority(cost: number, estimate: number): number;
  /** Whether a shorter path to a known board replaces the first one and opens the board again. */
  reopens: boolean;
  /** What selecting such a node proves about the optimal length. */
  lowerBound(cost: number, estimate: number): number;
}

/** Best-first search in any order, stopping when it selects the goal. */
export function bestFirstSolver(puzzle: Puzzle, estimator: Estimator, rule: BestFirstRule): SynchronousSolver {
  const table = new StateTable(puzzle);
  const open = new GroupQueue(rule.priority);
  const estimates = successorEstimates(table, estimator, puzzle.goal.length);
  const goal = table.pack(puzzle.goal);

  return searchSolver(puzzle, (start, meter) => {
    const startEstimate = estimator.estimate(start);
    meter.lowerBound = startEstimate;
    meter.use(table, open);
    open.push(table.addRoot(start), 0, startEstimate);
    while (!open.isEmpty) {
      const node = open.pop();
      const { cost, estimate } = open;
      if (cost !== table.cost(node)) continue;
      if (table.equals(node, goal)) return table.pathTo(node);
      meter.lowerBound = Math.max(meter.lowerBound, rule.lowerBound(cost, estimate));
      meter.expand();
      // The table can record no longer path.
      if (cost + 1 === UNREACHED) continue;
      const keptUpTo = rule.reopens ? cost + 1 : UNREACHED - 1;
      const moves = table.open(node);
      estimates.focus(node, estimate);
      meter.generated += moves.length;
      for (const move of moves) {
        const child = table.successor(move);
        if (table.cost(child) <= keptUpTo) continue;
        table.reach(child, cost + 1, move);
        open.push(child, cost + 1, estimates.after(move));
      }
    }
    return null;
  });
}
