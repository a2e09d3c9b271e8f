import type { TablePlan } from '../heuristics/pattern-database/plan.js';

/*
 * A node's part is a vector with a byte of slack for each side, and then the views. A view is its set of cells and its
 * order. Above the order is the phase: the two low bits of the value that a step down would give.
 */
export const VIEW = { set: 0, order: 4, bytes: 8 } as const;
/** The last byte of the slack vector is no side's. It holds four times the blank's cell. */
export const BLANK_BYTE = 15;
export const PHASE_SHIFT = 30;

/** A view's offset in the node's part, by which the code knows it. 0 stands for no view. */
export const viewAt = (view: number): number => 16 + view * VIEW.bytes;

/**
 * A candidate, from its word on. `tile` leads to the views that the move changes, and `to` is four times its new cell.
 * For the view at hand, `cell` is the blank's, and `work` is the address of the step, then that of the group, and at
 * last the group's bits. `views` are the results.
 */
export const CANDIDATE = { tile: 4, to: 6, cell: 7, work: 8, descriptor: 12, slack: 16, views: 32 } as const;

/**
 * The part's area. `tiles` lists, in 32 bytes for each label, the views that hold the tile. `cellBits` has a cell's bit
 * in each of the eight symmetries. `inner` is SHIFTED_INNER, with each entry ready to cancel the shift in a step.
 * `moves` has four times the change of the blank's cell.
 */
export const AREA = { tiles: 0, cellBits: 8192, inner: 9216, moves: 9728, descriptors: 9792 } as const;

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
