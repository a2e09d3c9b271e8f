import { formatTiles } from '../puzzle/board.js';
import type { Puzzle } from '../puzzle/puzzle.js';
import { InputError } from '../support/input-error.js';
import type { Estimator, Limits, Outcome, Strategy } from './contract.js';
import type { Frontier } from './frontier.js';
import { searchSolver } from './search-solver.js';

export interface BidirectionalAlgorithm<Side extends Frontier> {
  name: string;
  needsConsistency?: boolean;
  Side: new (puzzle: Puzzle) => Side;
  /** Expands nodes until the shortest solution that the sides have seen is proved optimal. */
  search(forward: Side, backward: Side): void;
}

/** A front-to-end search. The backward side's heuristic is prepared for each board, with the start as its goal. */
export function bidirectionalStrategy<Side extends Frontier>(algorithm: BidirectionalAlgorithm<Side>): Strategy {
  const { name, needsConsistency, Side, search } = algorithm;
  return {
    name,
    optimal: true,
    informed: true,
    parameters: {},
    check(_puzzle, { heuristic }) {
      if (heuristic.buildsTables) {
        throw new InputError(
          `${name} also estimates toward the start, and ${heuristic.name} would have to build its tables again for each board; use manhattan or linear-conflict`,
        );
      }
      if (needsConsistency && !heuristic.consistent) {
        throw new InputError(
          `${name} is optimal only with a consistent heuristic, and ${heuristic.name} does not declare consistent: true; mm and nbs take any admissible one`,
        );
      }
    },
    async prepare(puzzle, setup) {
      const { heuristic } = setup;
      const toGoal = await heuristic.prepare(puzzle, setup);
      const forward = new Side(puzzle);
      const backward = new Side(puzzle);
      let toStart: Estimator;

      const solver = searchSolver(puzzle, (start, meter) => {
        // A heuristic with one goal written into it would lead to long solutions that pass for optimal.
        if (toStart.estimate(start) > 0) {
          throw new Error(
            `${name} prepared heuristic ${heuristic.name} with the goal ${formatTiles(start, puzzle.columns)}, and it does not give that board 0; it must estimate toward puzzle.goal`,
          );
        }
        meter.lowerBound = toGoal.estimate(start);
        forward.begin(start, backward, meter, toGoal, toStart);
        backward.begin(puzzle.goal, forward, meter, toStart, toGoal);
        search(forward, backward);
        return forward.solution();
      });

      function solveWith(estimator: Estimator, tiles: Uint8Array, limits: Limits): Outcome {
        toStart = estimator;
        return solver.solve(tiles, limits);
      }

      return {
        engine: solver.engine,
        solve(tiles, limits) {
          const goal = tiles.slice();
          const prepared = heuristic.prepare({ rows: puzzle.rows, columns: puzzle.columns, goal }, setup);
          if ('then' in prepared) return prepared.then((estimator) => solveWith(estimator, tiles, limits));
          return solveWith(prepared, tiles, limits);
        },
      };
    },
  };
}
