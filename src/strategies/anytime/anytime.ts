import { linearConflict } from '../../heuristics/linear-conflict.js';
import type { Limits, Strategy } from '../../search/contract.js';
import { plainBoundedSearch } from '../../search/depth-first/bounded-search.js';
import { parentPruning } from '../../search/depth-first/move-automaton.js';
import { searchSolver } from '../../search/search-solver.js';
import { constructiveSearch } from '../constructive/constructive.js';
import { GuidedBeam } from './guided-beam.js';
import { beamPass } from './pass.js';
import { Prover } from './prover.js';

const USUAL_TIME_MS = 10_000;
const FIRST_WIDTH = 32;
const WIDTH_GROWTH = 2;

/** With no limit on time or nodes, the search would fill the memory before it answered. */
function withUsualTime(limits: Limits): Limits {
  if (limits.expansions < Infinity || (limits.timeMs ?? Infinity) < Infinity) return limits;
  const end = performance.now() + USUAL_TIME_MS;
  return { ...limits, shouldStop: (progress) => limits.shouldStop(progress) || performance.now() >= end };
}

/**
 * Answers at once with `constructive`, and then solves the board again and again with ever wider beams, while IDA*
 * raises the lower bound. Work is shared out by counts and never by the clock, so a limit only cuts one fixed run short.
 */
export const anytime: Strategy = {
  name: 'anytime',
  optimal: false,
  parameters: {},
  async prepare(puzzle) {
    const construct = constructiveSearch(puzzle);
    const estimator = await linearConflict.prepare(puzzle, { parameters: {} });
    const automaton = parentPruning(puzzle);
    const searchWithin = plainBoundedSearch({
      puzzle,
      heuristic: linearConflict.name,
      estimator,
      automaton,
      thread: 0,
    });

    const solver = searchSolver(puzzle, (start, meter) => {
      meter.lowerBound = estimator.estimate(start);
      meter.improve(construct(start, meter));
      const prover = new Prover(searchWithin, start, meter);
      for (let width = FIRST_WIDTH; !prover.proves(); width *= WIDTH_GROWTH) {
        const beam = new GuidedBeam(width, start.length, meter);
        meter.peakStored = 2 * width;
        const moves = beamPass(puzzle, start, beam);
        if (moves !== null) meter.improve(moves);
      }
      return meter.best ?? null;
    });
    return { engine: solver.engine, solve: (tiles, limits) => solver.solve(tiles, withUsualTime(limits)) };
  },
};
