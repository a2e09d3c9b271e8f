import type { TablePlan } from '../heuristics/pattern-database/plan.js';

/*
 * A node's part is a vector with a byte of slack for each side, and then the views. A view is its set of cells and its
 * order. Above the order is the phase: the two low bits of the value that a step down would give.
 */
export const VIEW = { set: 0, order: 4, bytes: 8 } as const;
export const PHASE_SHIFT = 30;

/** A view's offset in the node's part, by which the code knows it. 0 stands for no view. */
export const viewAt = (view: number): number => 16 + view * VIEW.bytes;

/**
 * A candidate, from its word on. `tile` leads to the views that the move changes; `from` and `to` are four times its
 * cells. For the view at hand, `work` is the address of its group and then the group's bits. `views` are the results.
 */
export const CANDIDATE = { tile: 4, from: 6, to: 7, work: 8, descriptor: 12, slack: 16, views: 32 } as const;

/**
 * The part's area. `tiles` lists, in 32 bytes for each label, the views that hold the tile. `cellBits` has a cell's bit
 * in each of the eight symmetries. `inner` is SHIFTED_INNER, with each entry ready to cancel the shift in a step.
 */
export const AREA = { tiles: 0, cellBits: 8192, inner: 9216, descriptors: 9728 } as const;

/** `charges` are two vectors: what a step down, and a step up, take from the sides' slack. */
export const DESCRIPTOR = {
  charges: 0,
  cellBits: 32,
  low: 36,
  high: 40,
  shiftRows: 44,
  entries: 48,
  blockBytes: 52,
} as const;
export const DESCRIPTOR_SHIFT = 3;
export const descriptorAt = (view: number): number => viewAt(view) << DESCRIPTOR_SHIFT;

export type TableField = Exclude<keyof typeof DESCRIPTOR, 'charges' | 'cellBits'>;

export function tableFields({ space, address }: TablePlan): Record<TableField, number> {
  const { low, high, shiftRows, blockBytes } = space;
  return { low, high, shiftRows, blockBytes, entries: address };
}
