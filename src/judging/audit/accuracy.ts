import { mean, sampleRankCorrelation } from 'simple-statistics';
import type { States } from './state-list.js';

/** How near the estimates come to the true distances, or costs. Every state counts once. */
export interface Accuracy {
  /** Estimate minus truth, so it is above 0 for a heuristic that tends to overestimate. */
  meanError: number;
  meanAbsoluteError: number;
  /** Spearman's, with tied values at their mean rank. Null if all estimates are equal. */
  rankCorrelation: number | null;
}

export function accuracyOf({ distances, costs }: States, values: Float64Array): Accuracy {
  const [estimates, truths] = [Array.from(values), Array.from(costs ?? distances)];
  const errors = estimates.map((estimate, index) => estimate - truths[index]);
  const isFlat = estimates.every((estimate) => estimate === estimates[0]);
  return {
    meanError: mean(errors),
    meanAbsoluteError: mean(errors.map(Math.abs)),
    rankCorrelation: isFlat ? null : sampleRankCorrelation(estimates, truths),
  };
}
