import type { Strategy } from '../search/contract.js';
import { choiceParameter, wholeParameter } from '../search/parameters.js';
import { type Search, searchSolver } from '../search/search-solver.js';
import { prepareIteration } from './idastar-iteration.js';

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
    const { engine, search: searchWithin } = await prepareIteration(puzzle, estimator, setup);
    const deepen: Search = (start, meter) => {
      let bound = estimator.estimate(start);
      for (;;) {
        meter.lowerBound = bound;
        const result = searchWithin(start, start.indexOf(0), bound, meter);
        if (typeof result === 'string') return result;
        bound = result;
      }
    };
    return searchSolver(puzzle, deepen, engine);
  },
};
