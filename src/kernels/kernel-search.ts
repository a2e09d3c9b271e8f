import { ManhattanDistance } from '../heuristics/manhattan.js';
import { PatternDatabase } from '../heuristics/pattern-database/database.js';
import type { Puzzle } from '../puzzle/puzzle.js';
import type { Estimator } from '../search/contract.js';
import type { BoundedSearch } from '../search/depth-first/bounded-search.js';
import type { MoveAutomaton } from '../search/depth-first/move-automaton.js';
import { allocateMemory, WORKSPACE_BYTES } from '../search/depth-first/workspace.js';
import { instantiate } from './assemble.js';
import { BatchSearch } from './batch-search.js';
import { generateKernel, type KernelExports } from './generator.js';
import { type KernelPart, planLayout, writeTables } from './layout.js';
import { manhattanPart } from './manhattan-part.js';
import { patternPart } from './pattern-part.js';

function partFor(estimator: Estimator, puzzle: Puzzle): KernelPart | undefined {
  if (estimator instanceof ManhattanDistance) return manhattanPart(estimator, puzzle);
  if (estimator instanceof PatternDatabase) return patternPart(estimator);
  return undefined;
}

/** The WebAssembly search for this puzzle, or undefined where the heuristic has no kernel part. */
export async function kernelBoundedSearch(
  puzzle: Puzzle,
  estimator: Estimator,
  automaton: MoveAutomaton,
  thread: number,
): Promise<BoundedSearch | undefined> {
  const part = partFor(estimator, puzzle);
  if (part === undefined || typeof WebAssembly === 'undefined') return undefined;
  const memory = part.memory ?? allocateMemory(WORKSPACE_BYTES, false);
  const layout = planLayout(puzzle, part.memory ? thread * WORKSPACE_BYTES : 0, part);
  const workspace = new DataView(memory.buffer, layout.base, WORKSPACE_BYTES);
  const scratch = writeTables(workspace, layout, automaton, part);
  const kernel = (await instantiate(generateKernel(layout, part), memory)) as unknown as KernelExports;
  const search = new BatchSearch(kernel, layout, part, memory.buffer, scratch);
  return (tiles, state, bound, meter) => search.run(tiles, state, bound, meter);
}
