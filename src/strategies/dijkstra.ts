import type { Strategy } from '../search/contract.js';
import { bestFirstSolver } from '../search/kit.js';

/** Uniform-cost search (Dijkstra 1959): best-first on the cost of the path alone. */
export const dijkstra: Strategy = {
  name: 'dijkstra',
  optimal: true,
  costs: true,
  parameters: {},
  prepare: (puzzle) => bestFirstSolver(puzzle, { estimate: () => 0 }, { reopens: true, lowerBound: (cost) => cost }),
};
