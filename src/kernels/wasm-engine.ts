import { manhattan } from '../heuristics/manhattan.js';
import { pdb, pdb78, pdb555, pdb663, pdb6666 } from '../heuristics/pattern-database/heuristics.js';
import type { BoundedSearch, BoundedTask } from '../search/depth-first/bounded-search.js';
import type { Engine } from '../search/engine.js';

/** Those with a part in `kernel-search.ts`. They go by name, so that a plan can ask before any table is built. */
const SERVED = [manhattan, pdb, pdb555, pdb663, pdb78, pdb6666].map(({ name }) => name);

export const wasmEngine = {
  name: 'wasm',
  serves: ({ heuristic }: Pick<BoundedTask, 'puzzle' | 'heuristic'>) =>
    typeof WebAssembly !== 'undefined' && SERVED.includes(heuristic),
  prepare: async (task) => (await import('./kernel-search.js')).kernelBoundedSearch(task),
} satisfies Engine<BoundedTask, Promise<BoundedSearch>>;
