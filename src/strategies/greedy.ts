import { bestFirstSolver } from '../search/best-first.js';
import type { Strategy } from '../search/contract.js';
import { UNREACHED } from '../search/stores/state-table.js';

/** Greedy best-first search (Doran and Michie 1966). Each board is expanded at most once. */
export const greedy: Strategy = {
  name: 'greedy',
  optimal: false,
  informed: true,
  parameters: {},
  async prepare(puzzle, setup) {
    return bestFirstSolver(puzzle, await setup.heuristic.prepare(puzzle, setup), {
      // The estimate alone decides. Among equals, the shortest path goes first.
      priority: (cost, estimate) => estimate * UNREACHED + cost,
      reopens: false,
      lowerBound: () => 0,
    });
  },
};
