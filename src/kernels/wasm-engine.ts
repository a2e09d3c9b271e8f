import { linearConflict } from '../heuristics/linear-conflict.js';
import { manhattan } from '../heuristics/manhattan.js';
import { pdb, pdb78, pdb555, pdb663, pdb6666, pdbCompound } from '../heuristics/pattern-database/heuristics.js';
import { walkingDistance } from '../heuristics/walking-distance.js';
import type { BoundedSearch, BoundedTask } from '../search/depth-first/bounded-search.js';
import type { Engine } from '../search/engine.js';

/** Those with a part in `kernel-search.ts`. They go by name, so that a plan can ask before any table is built. */
const SERVED = [manhattan, linearConflict, walkingDistance, pdb, pdb555, pdb663, pdb78, pdb6666, pdbCompound].map(
  ({ name }) => name,
);
/** Beyond these, a part's states no longer fit 16 bits. */
const LONGEST_SIDE = { [linearConflict.name]: 5, [walkingDistance.name]: 4 };

export const SERVED_IN_WORDS = 'manhattan, pdb, linear-conflict to 5x5 and walking-distance to 4x4';

export const wasmEngine = {
  name: 'wasm',
  serves: ({ puzzle, heuristic }: Pick<BoundedTask, 'puzzle' | 'heuristic'>) =>
    typeof WebAssembly !== 'undefined' &&
    !puzzle.costs &&
    SERVED.includes(heuristic) &&
    Math.max(puzzle.rows, puzzle.columns) <= (LONGEST_SIDE[heuristic] ?? Infinity),
  prepare: async (task) => (await import('./kernel-search.js')).kernelBoundedSearch(task),
} satisfies Engine<BoundedTask, Promise<BoundedSearch | undefined>>;
