import type { Puzzle } from '../puzzle/puzzle.js';
import type { Estimator, Heuristic, Setup, Strategy } from '../search/contract.js';
import { type BoundedSearch, plainBoundedSearch } from '../search/depth-first/bounded-search.js';
import { automatonPruning, type MoveAutomaton, parentPruning } from '../search/depth-first/move-automaton.js';
import { threadCount } from '../search/depth-first/workspace.js';
import { choiceParameter, wholeParameter } from '../search/parameters.js';
import { searchSolver } from '../search/search-solver.js';
import { InputError } from '../support/input-error.js';

/** One thread's means of searching within a bound. */
export async function prepareIteration(
  puzzle: Puzzle,
  estimator: Estimator,
  { parameters }: Setup,
  thread: number,
): Promise<{ search: BoundedSearch; automaton: MoveAutomaton }> {
  const automaton = parameters.prune === 'automaton' ? automatonPruning(puzzle) : parentPruning(puzzle);
  let search: BoundedSearch | undefined;
  if (parameters.kernel !== 'js') {
    const { kernelBoundedSearch } = await import('../kernels/kernel-search.js');
    search = await kernelBoundedSearch(puzzle, estimator, automaton, thread);
  }
  return { search: search ?? plainBoundedSearch(puzzle, estimator, automaton), automaton };
}

async function prepareThreads(
  puzzle: Puzzle,
  estimator: Estimator,
  setup: Setup & { heuristic: Heuristic },
): Promise<BoundedSearch> {
  const { parameters, services, heuristic } = setup;
  const own = prepareIteration(puzzle, estimator, setup, 0);
  if (threadCount(parameters) === 1) return (await own).search;
  const { memory } = estimator as { memory?: WebAssembly.Memory };
  const started = Array.from({ length: threadCount(parameters) - 1 }, async (_, index) => {
    if (!services?.startHelper) throw new InputError('threads are not available here');
    return services.startHelper({ puzzle, heuristic: heuristic.name, parameters, thread: index + 1, memory });
  });
  const [{ search, automaton }, { parallelBoundedSearch }, ...helpers] = await Promise.all([
    own,
    import('../search/depth-first/parallel-search.js'),
    ...started,
  ]);
  const top = (depth: number, below: BoundedSearch): BoundedSearch =>
    plainBoundedSearch(puzzle, estimator, automaton, { depth, search: below });
  return parallelBoundedSearch(search, top, helpers);
}

export const idastar: Strategy = {
  name: 'idastar',
  optimal: true,
  informed: true,
  parameters: {
    kernel: choiceParameter('kernel', ['wasm', 'js'], 'wasm serves manhattan and the pattern databases; js is plain'),
    prune: choiceParameter('prune', ['parent', 'automaton'], 'parent cuts the move back; automaton, duplicate paths'),
    threads: wholeParameter('threads', 1, 64, 'splits one search; the moves and counts stay the same'),
  },
  async prepare(puzzle, setup) {
    const estimator = await setup.heuristic.prepare(puzzle, setup);
    const searchWithin = await prepareThreads(puzzle, estimator, setup);

    return searchSolver(puzzle, (start, meter) => {
      let bound = estimator.estimate(start);
      for (;;) {
        meter.lowerBound = bound;
        const result = searchWithin(start, start.indexOf(0), bound, meter);
        if (typeof result === 'string') return result;
        bound = result;
      }
    });
  },
};
