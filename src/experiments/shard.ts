import { InputError, quote } from '../support/input-error.js';

/** Part `index` of `count`, counted from 1. */
export interface Shard {
  index: number;
  count: number;
}

export const MOST_SHARDS = 100_000;
export const SLURM_SHARDS = 10;

export function parseShard(text: string): Shard {
  const [, index, count] = (/^\s*(\d+)\s*\/\s*(\d+)\s*$/.exec(text) ?? []).map(Number);
  if (index >= 1 && index <= count && count <= MOST_SHARDS) return { index, count };
  throw new InputError(`--shard must be I/N with 1 <= I <= N <= ${MOST_SHARDS}, such as 2/4, not ${quote(text)}`);
}

export function formatShard({ index, count }: Shard): string {
  return `${index}/${count}`;
}

/**
 * Boards are dealt like cards, which spreads a list sorted by difficulty. All the solvers of one board stay together,
 * so they are compared on one machine. Stored shards rely on this rule, so it never changes.
 */
export function boardsOfShard<Item>(boards: readonly Item[], shard: Shard | null): readonly Item[] {
  return shard ? boards.filter((_, place) => place % shard.count === shard.index - 1) : boards;
}
