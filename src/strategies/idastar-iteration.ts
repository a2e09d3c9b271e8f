import { wasmEngine } from '../kernels/wasm-engine.js';
import type { Puzzle } from '../puzzle/puzzle.js';
import type { Estimator, StrategySetup } from '../search/contract.js';
import { type BoundedSearch, type BoundedTask, plainBoundedSearch } from '../search/depth-first/bounded-search.js';
import { automatonPruning, parentPruning } from '../search/depth-first/move-automaton.js';
import { threadCount } from '../search/depth-first/workspace.js';
import { chooseEngine } from '../search/engine.js';
import { InputError } from '../support/input-error.js';

/** IDA*'s search within one bound. Thread 0 starts the helpers that the spec asks for, and each of them calls this too. */
export async function prepareIteration(
  puzzle: Puzzle,
  estimator: Estimator,
  setup: StrategySetup,
  thread = 0,
): Promise<{ engine: string; search: BoundedSearch }> {
  const { parameters, services } = setup;
  const heuristic = setup.heuristic.name;
  const { memory } = estimator as { memory?: WebAssembly.Memory };
  const started = Array.from({ length: thread === 0 ? threadCount(parameters) - 1 : 0 }, async (_, index) => {
    if (!services?.startHelper) throw new InputError('threads are not available here');
    return services.startHelper({ puzzle, heuristic, parameters, engine: services.engine, thread: index + 1, memory });
  });
  const automaton = parameters.prune === 'automaton' ? automatonPruning(puzzle) : parentPruning(puzzle);
  const task: BoundedTask = { puzzle, heuristic, estimator, automaton, thread };
  const { engine, search } = chooseEngine(async (own) => plainBoundedSearch(own), [wasmEngine], task, setup);
  const [own, ...helpers] = await Promise.all([search, ...started]);
  if (helpers.length === 0) return { engine, search: own };
  const { parallelBoundedSearch } = await import('../search/depth-first/parallel-search.js');
  return { engine, search: parallelBoundedSearch(task, own, helpers) };
}
