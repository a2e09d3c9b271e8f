import { formatTiles } from '../puzzle/board.js';
import type { Puzzle } from '../puzzle/puzzle.js';
import { formatCount } from '../support/numbers.js';
import type { Estimator, Heuristic, Setup } from './contract.js';

/** Far above any true distance, and small enough to number a bucket. All its bits are set, so it is a mask too. */
export const LARGEST_ESTIMATE = 65_535;
/** Above the cost of any solution to the largest board, under any model. */
export const LARGEST_FRACTIONAL_ESTIMATE = 2 ** 24;
/** Sums and differences of fractions that should come to 0 miss it by less than this. */
export const DRIFT = 1e-9;

/**
 * Gives a user's estimates as the searches take them: small whole numbers, or under costs with their fractions. A search
 * hands them back to `update`, so that is used only while every one is the estimator's own, unrounded. `tileCosts` would
 * bypass the checks.
 */
function checkedEstimator(own: Estimator, name: string, puzzle: Puzzle, setup?: Setup): Estimator {
  let isUpdating = typeof own.update === 'function';
  let hasWarned = false;
  const keepsFractions = puzzle.costs !== undefined;
  const largest = keepsFractions ? LARGEST_FRACTIONAL_ESTIMATE : LARGEST_ESTIMATE;

  function rounded(value: unknown, tiles: Uint8Array, method = ''): number {
    if (typeof value !== 'number' || !(value >= 0)) {
      const fact = `heuristic ${name} gave ${String(value)}${method} for ${formatTiles(tiles, puzzle.columns)}`;
      throw new TypeError(`${fact}; an estimate is a number of at least 0`);
    }
    isUpdating = false;
    if (value > largest && !hasWarned) {
      hasWarned = true;
      const message = `heuristic ${name} gives estimates over ${formatCount(largest)}, which all count as that; scale it down`;
      setup?.services?.notify?.({ kind: 'warning', message });
    }
    return Math.min(Math.ceil(value), largest) | 0;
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

  function estimateFraction(tiles: Uint8Array): number {
    const value = own.estimate(tiles);
    return typeof value === 'number' && value >= 0 && value <= largest ? value : rounded(value, tiles);
  }

  function updateFraction(tiles: Uint8Array, before: number, tile: number, from: number, to: number): number {
    if (!isUpdating) return estimateFraction(tiles);
    const value = (own as Required<Estimator>).update(tiles, before, tile, from, to);
    if (typeof value === 'number' && value >= -DRIFT && value <= largest)
      return value > DRIFT ? value : estimateFraction(tiles);
    return rounded(value, tiles, ' from update()');
  }

  if (keepsFractions)
    return isUpdating ? { estimate: estimateFraction, update: updateFraction } : { estimate: estimateFraction };
  return isUpdating ? { estimate, update } : { estimate };
}

/** Makes a user's heuristic safe for the searches. */
export function checkedHeuristic(heuristic: Heuristic): Heuristic {
  const { name } = heuristic;
  return {
    name,
    consistent: heuristic.consistent,
    costs: heuristic.costs,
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
