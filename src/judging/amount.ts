import type { SolveRecord } from '../solving/record.js';

/** The amount of a board that has no solution. */
export const UNSOLVABLE = -1;

/** Products such as 1.1 times a length are not exact. */
const RELATIVE_TOLERANCE = 1e-9;

/** What an answer is judged by: its length, or under costs the cost of its moves. Null where it has none. */
export function amountOf(
  answer: Pick<SolveRecord, 'length' | 'cost' | 'costModel'> & { status?: string },
): number | null {
  if (answer.status === 'unsolvable') return UNSOLVABLE;
  return answer.costModel ? (answer.cost ?? null) : answer.length;
}

/** Negative, zero or positive, as for sorting. */
export function compareAmounts(one: number, other: number): number {
  const difference = one - other;
  return Math.abs(difference) <= RELATIVE_TOLERANCE * Math.abs(other) ? 0 : difference;
}
