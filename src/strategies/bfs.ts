import type { Puzzle } from '../puzzle/puzzle.js';
import { BulkExpansion } from '../search/batched/bulk-expansion.js';
import type { Strategy } from '../search/contract.js';
import { type SynchronousSolver, searchSolver } from '../search/search-solver.js';
import { StateTable } from '../search/stores/state-table.js';

export function prepareBreadthFirst(puzzle: Puzzle): SynchronousSolver {
  const table = new StateTable(puzzle);
  const bulk = new BulkExpansion(puzzle, table);
  const goal = table.pack(puzzle.goal);

  return searchSolver(puzzle, (start, meter) => {
    meter.use(table, bulk);
    // Nodes are numbered in order of first sight, so the table is its own queue.
    for (let node = table.addRoot(start); node < table.size; node++) {
      node = bulk.from(node, meter);
      const depth = table.cost(node) + 1;
      meter.lowerBound = depth;
      meter.expand();
      const moves = table.open(node);
      for (let index = 0; index < moves.length; index++) {
        meter.generated++;
        const child = table.addSuccessor(moves[index], depth);
        if (child >= 0 && table.equals(child, goal)) return table.pathTo(child);
      }
    }
    return null;
  });
}

export const bfs: Strategy = { name: 'bfs', optimal: true, parameters: {}, prepare: prepareBreadthFirst };
