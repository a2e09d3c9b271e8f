// What both sides of a plugin's process agree on. plugin-process.ts is the parent's side, and serve.ts the child's.
import { InputError, messageOf } from '../support/input-error.js';

/** What any child says, beside the replies of its own job. `refused` is bad input, and `failed` this program's fault. */
export type Status = { kind: 'started' } | { kind: 'refused' | 'failed'; message: string };

/** Node itself, and the TypeScript compiler that a plugin may need. */
export const LOAD_BYTES = 256 * 2 ** 20;

/** The time for a plugin's `prepare`, from that for one answer. docs/add-an-algorithm.md states these figures. */
export function prepareAllowanceMs(limitMs: number): number {
  return Math.max(10_000, 6 * limitMs);
}

/** For work that calls a plugin's code: whatever that throws is bad input. */
export async function blamingPlugins<Result>(work: () => Result | Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    throw new InputError(messageOf(error));
  }
}
