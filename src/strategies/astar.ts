import type { Puzzle } from '../puzzle/puzzle.js';
import { batchedAStar } from '../search/batched/layered-search.js';
import type { Estimator, Strategy } from '../search/contract.js';
import { chooseEngine } from '../search/engine.js';
import { type Search, searchSolver } from '../search/search-solver.js';
import { BucketQueue } from '../search/stores/bucket-queue.js';
import { StateTable } from '../search/stores/state-table.js';
import { successorEstimates } from '../search/successor-estimates.js';

function plainAStar({ puzzle, estimator }: { puzzle: Puzzle; estimator: Estimator }): Search {
  const table = new StateTable(puzzle);
  const open = new BucketQueue();
  const estimates = successorEstimates(table, estimator, puzzle.goal.length);
  const goal = table.pack(puzzle.goal);

  return (start, meter) => {
    const startEstimate = estimator.estimate(start);
    meter.lowerBound = startEstimate;
    meter.use(table, open);
    // Ordered by f = g + h, then highest g, then newest.
    open.push(table.addRoot(start), startEstimate, 0);
    while (open.length > 0) {
      const node = open.pop();
      const { priority: total, tie: cost } = open;
      // A shorter path has reached the node since this entry was made, and has an entry of its own.
      if (cost !== table.cost(node)) continue;
      if (table.equals(node, goal)) return table.pathTo(node);
      if (total > meter.lowerBound) meter.lowerBound = total;
      meter.expand();
      const moves = table.open(node);
      estimates.focus(node, total - cost);
      for (let index = 0; index < moves.length; index++) {
        const move = moves[index];
        meter.generated++;
        const child = table.successor(move);
        // There is no closed list: any shorter path reopens a node, as an inconsistent heuristic requires.
        if (table.cost(child) <= cost + 1) continue;
        table.reach(child, cost + 1, move);
        open.push(child, cost + 1 + estimates.after(move), cost + 1);
      }
    }
    return null;
  };
}

export const astar: Strategy = {
  name: 'astar',
  optimal: true,
  informed: true,
  parameters: {},
  async prepare(puzzle, setup) {
    const estimator = await setup.heuristic.prepare(puzzle, setup);
    const { engine, search } = chooseEngine(plainAStar, [batchedAStar], { puzzle, estimator }, setup);
    return searchSolver(puzzle, search, engine);
  },
};
