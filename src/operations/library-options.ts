import type { BoardRequest } from '../node/select-boards.js';
import { MOST_BOARDS } from '../puzzle/board.js';
import { type BoardInput, goalText } from '../solving/solve.js';
import { InputError, unknownName } from '../support/input-error.js';
import { parseWholeNumber } from '../support/numbers.js';

/** The options that the library's `verify` and `audit` share. */
export interface SeededOptions {
  /** Rows by columns; `3x3` by default. */
  size?: string;
  /** `blank-last` (the default), `blank-first`, `spiral`, or a board. */
  goal?: BoardInput;
  /** How many seeded boards; 100 by default. */
  count?: number;
  seed?: string | number;
  /** The boards' distance from the goal. */
  depth?: number;
}

/** A misspelt option would otherwise make a check pass on other boards than were meant. */
export function checkOptionNames(options: unknown, own: readonly string[]): void {
  if (typeof options !== 'object' || options === null)
    throw new InputError(`the options are an object, such as { ${own[0]}, size: '3x3' }`);
  const names = [...own, 'size', 'goal', 'count', 'seed', 'depth'];
  const unknown = Object.keys(options).find((name) => !names.includes(name));
  if (unknown !== undefined) throw unknownName('option', unknown, names);
}

export function seededRequestOf({ size, goal, count, seed, depth }: SeededOptions): BoardRequest {
  return {
    size: size === undefined ? undefined : String(size),
    goal: goalText(goal),
    count: count === undefined ? undefined : parseWholeNumber('count', String(count), 1, MOST_BOARDS),
    seed: seed === undefined ? undefined : String(seed),
    depth: depth === undefined ? undefined : parseWholeNumber('depth', String(depth)),
  };
}
