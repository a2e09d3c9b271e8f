import type { Strategy } from '../search/contract.js';
import { bestFirstSolver } from '../search/kit.js';

/**
 * Speedy search (Thayer, Ruml and Kreis 2009): greedy on the moves to go, whatever they cost. Those are the heuristic's
 * estimate for the same puzzle without costs. Each board is expanded at most once.
 */
export const speedy: Strategy = {
  name: 'speedy',
  optimal: false,
  informed: true,
  costs: true,
  parameters: {},
  async prepare(puzzle, setup) {
    const { rows, columns, goal, costs } = puzzle;
    const cheapestMove = costs ? Math.min(...costs.subarray(1)) : 1;
    return bestFirstSolver(puzzle, await setup.heuristic.prepare({ rows, columns, goal }, setup), {
      // Among equals, the cheapest path goes first.
      priority: (cost, moves) => moves * 2 ** 32 + cost,
      reopens: false,
      lowerBound: (cost, moves) => (cost === 0 ? moves * cheapestMove : 0),
    });
  },
};
