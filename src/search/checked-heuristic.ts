import { formatTiles } from '../puzzle/board.js';
import type { Puzzle } from '../puzzle/puzzle.js';
import { formatCount } from '../support/numbers.js';
import type { Estimator, Heuristic, Setup } from './contract.js';

/** Far above any true distance, and small enough to number a bucket. All its bits are set, so it is a mask too. */
const LARGEST_ESTIMATE = 65_535;

/**
 * Gives a user's estimates as the small whole numbers that the searches take. A search hands them back to `update`, so
 * that is used only while every one is the estimator's own, unrounded. `tileCosts` would bypass the checks.
 */
function checkedEstimator(own: Estimator, name: string, puzzle: Puzzle, setup?: Setup): Estimator {
  let isUpdating = typeof own.update === 'function';
  let hasWarned = false;

  function rounded(value: unknown, tiles: Uint8Array, method = ''): number {
    if (typeof value !== 'number' || !(value >= 0)) {
      const fact = `heuristic ${name} gave ${String(value)}${method} for ${formatTiles(tiles, puzzle.columns)}`;
      throw new TypeError(`${fact}; an estimate is a number of at least 0`);
    }
    isUpdating = false;
    if (value > LARGEST_ESTIMATE && !hasWarned) {
      hasWarned = true;
      const message = `heuristic ${name} gives estimates over ${formatCount(LARGEST_ESTIMATE)}, which all count as that; scale it down`;
      setup?.services?.notify?.({ kind: 'warning', message });
    }
    return Math.min(Math.ceil(value), LARGEST_ESTIMATE) | 0;
  }

  function estimate(tiles: Uint8Array): number {
    const value = own.estimate(tiles);
    const whole = value & LARGEST_ESTIMATE;
    return whole === value ? whole : rounded(value, tiles);
  }

  function update(tiles: Uint8Array, before: number, tile: number, from: number, to: number): number {
    if (!isUpdating) return estimate(tiles);
    const value = (own as Required<Estimator>).update(tiles, before, tile, from, to);
    const whole = value & LARGEST_ESTIMATE;
    if (whole === value) return whole;
    // A sum of fractions can round otherwise than `estimate` does.
    rounded(value, tiles, ' from update()');
    return estimate(tiles);
  }

  return isUpdating ? { estimate, update } : { estimate };
}

/** Makes a user's heuristic safe for the searches. */
export function checkedHeuristic(heuristic: Heuristic): Heuristic {
  const { name } = heuristic;
  return {
    name,
    consistent: heuristic.consistent,
    parameters: heuristic.parameters,
    buildsTables: heuristic.buildsTables,
    check: (puzzle, setup) => heuristic.check?.(puzzle, setup),
    async prepare(puzzle, setup): Promise<Estimator> {
      const estimator = await heuristic.prepare(puzzle, setup);
      if (typeof estimator?.estimate !== 'function')
        throw new TypeError(`prepare() of heuristic ${name} must return an object with an estimate(tiles) method`);
      return checkedEstimator(estimator, name, puzzle, setup);
    },
  };
}
