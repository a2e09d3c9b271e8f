import type { Puzzle } from '../puzzle/puzzle.js';
import { batchedAStar } from '../search/batched/layered-search.js';
import { boardStore } from '../search/board-store.js';
import type { Estimator, Strategy } from '../search/contract.js';
import { chooseEngine } from '../search/engine.js';
import { type Search, searchSolver } from '../search/search-solver.js';
import { OpenList } from '../search/stores/open-list.js';

function plainAStar({ puzzle, estimator }: { puzzle: Puzzle; estimator: Estimator }): Search {
  const boards = boardStore(puzzle);
  // Ordered by f = g + h, then highest g, then newest.
  const open = new OpenList();
  const estimates = boards.estimates(estimator);

  return (start, meter) => {
    const startEstimate = estimator.estimate(start);
    meter.lowerBound = startEstimate;
    meter.use(boards, open);
    open.push(boards.addRoot(start), 0, startEstimate);
    while (!open.isEmpty) {
      const node = open.pop();
      const { cost, estimate } = open;
      // A cheaper path has reached the node since this entry was made, and has an entry of its own.
      if (cost !== boards.cost(node)) continue;
      if (boards.isGoal(node)) return boards.pathTo(node);
      if (cost + estimate > meter.lowerBound) meter.lowerBound = cost + estimate;
      meter.expand();
      const moves = boards.movesFrom(node);
      estimates.focus(node, estimate);
      for (let index = 0; index < moves.length; index++) {
        const move = moves[index];
        meter.generated++;
        const child = boards.successor(move);
        const childCost = cost + boards.moveCost(move);
        // There is no closed list: any cheaper path reopens a node, as an inconsistent heuristic requires.
        if (boards.relax(child, childCost, move)) open.push(child, childCost, estimates.after(move));
      }
    }
    return null;
  };
}

export const astar: Strategy = {
  name: 'astar',
  optimal: true,
  informed: true,
  costs: true,
  parameters: {},
  async prepare(puzzle, setup) {
    const estimator = await setup.heuristic.prepare(puzzle, setup);
    const { engine, search } = chooseEngine(plainAStar, [batchedAStar], { puzzle, estimator }, setup);
    return searchSolver(puzzle, search, engine);
  },
};
