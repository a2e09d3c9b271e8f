import type { Board } from '../puzzle/board.js';
import { costModelOf } from '../puzzle/costs.js';

/** What solves boards for a user who names no strategy. `auto` handles unit costs alone. */
export function usualStrategy(boards: readonly Board[]): string {
  return costModelOf(boards) ? 'astar:linear-conflict' : 'auto';
}
