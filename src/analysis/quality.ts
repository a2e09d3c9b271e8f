import { mean } from 'simple-statistics';
import { amountOf as judgedAmountOf } from '../judging/amount.js';
import type { SolveRecord } from '../solving/record.js';

/** What is compared with an optimum, for a solved record or one of its improvements. */
export function amountOf(solution: Pick<SolveRecord, 'length'>): number {
  return judgedAmountOf(solution) as number;
}

export function geometricMean(values: readonly number[]): number | null {
  return values.length > 0 ? Math.exp(mean(values.map(Math.log))) : null;
}
