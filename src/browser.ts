// The package's browser entry: all of the library that needs neither files nor processes.
import type { SolveRecord } from './solving/record.js';
import { type BoardInput, type SolveOptions, solveOn } from './solving/solve.js';

export { breadthFirstSearch } from './classic/breadth-first-search.js';
export { SlidingPuzzle } from './classic/sliding-puzzle.js';
export type { Puzzle } from './puzzle/puzzle.js';
export type {
  BatchEstimator,
  Estimator,
  Heuristic,
  Limits,
  Outcome,
  Setup,
  Solver,
  Strategy,
} from './search/contract.js';
export type { SolveOptions, SolveRecord };

/** A page cannot tell how much memory it may take, so the default is one that phones allow. */
const MEMORY_LIMIT = 512;

/** Solves one board in the calling thread; call it from a Web Worker to keep a page responsive. */
export function solve(board: BoardInput, options: SolveOptions = {}): Promise<SolveRecord> {
  return solveOn({ defaultMemoryLimit: MEMORY_LIMIT, services: (memoryBytes) => ({ memoryBytes }) }, board, options);
}
