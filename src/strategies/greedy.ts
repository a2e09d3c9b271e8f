import { bestFirstSolver } from '../search/best-first.js';
import type { Strategy } from '../search/contract.js';

/** Greedy best-first search (Doran and Michie 1966). Each board is expanded at most once. */
export const greedy: Strategy = {
  name: 'greedy',
  optimal: false,
  informed: true,
  costs: true,
  parameters: {},
  async prepare(puzzle, setup) {
    return bestFirstSolver(puzzle, await setup.heuristic.prepare(puzzle, setup), {
      // The estimate alone decides. Among equals, the cheapest path goes first.
      priority: (cost, estimate) => estimate * 2 ** 32 + cost,
      reopens: false,
      lowerBound: (cost, estimate) => (cost === 0 ? estimate : 0),
    });
  },
};
