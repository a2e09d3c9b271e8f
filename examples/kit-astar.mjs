// A strategy plugin made from the kit: A*, under any tile costs, with a counter of its own.
//
//   tilebench bench --plugin kit-astar.mjs --strategies astar,kit-astar --engine plain
import { boardStore, OpenList, searchSolver } from 'tilebench/kit';

async function prepare(puzzle, setup) {
  const estimator = await setup.heuristic.prepare(puzzle, setup);
  const boards = boardStore(puzzle);
  const open = new OpenList(); // For another order: new OpenList((cost, estimate) => cost + 2 * estimate)
  const estimates = boards.estimates(estimator);

  // The search is given only solvable boards, and the meter ends it at a limit.
  return searchSolver(puzzle, (start, meter) => {
    meter.use(boards, open);
    open.push(boards.addRoot(start), 0, estimator.estimate(start));
    while (!open.isEmpty) {
      const node = open.pop();
      const { cost, estimate } = open;
      if (cost !== boards.cost(node)) {
        meter.count('outdated'); // A cheaper path has reached this board since it was pushed.
        continue;
      }
      if (boards.isGoal(node)) return boards.pathTo(node);
      meter.lowerBound = Math.max(meter.lowerBound, cost + estimate);
      meter.expand();
      const moves = boards.movesFrom(node);
      estimates.focus(node, estimate);
      for (const move of moves) {
        meter.generated++;
        const child = boards.successor(move);
        const childCost = cost + boards.moveCost(move);
        if (boards.relax(child, childCost, move)) open.push(child, childCost, estimates.after(move));
      }
    }
    return null;
  });
}

export const strategies = [{ name: 'kit-astar', optimal: true, informed: true, costs: true, prepare }];
