import { linearConflict } from '../../heuristics/linear-conflict.js';
import type { Puzzle } from '../../puzzle/puzzle.js';
import type { Limits, Strategy } from '../../search/contract.js';
import { chooseEngine, type Engine } from '../../search/engine.js';
import { searchSolver } from '../../search/search-solver.js';
import { constructiveSearch } from '../constructive/constructive.js';
import { prepareIteration } from '../idastar-iteration.js';
import { GuidedBeam } from './guided-beam.js';
import type { EngineStart, MakeLayers } from './layers.js';
import { beamPass } from './pass.js';
import { PlainLayers } from './plain-layers.js';
import { Prover } from './prover.js';

const USUAL_TIME_MS = 10_000;
const FIRST_WIDTH = 32;
const WIDTH_GROWTH = 2;
/** Smaller boards are solved and proved before a kernel could be assembled. */
const LEAST_KERNEL_CELLS = 10;

const plainLayers: MakeLayers = (room) => new PlainLayers(room);

const kernelEngine: Engine<Puzzle, Promise<EngineStart>> = {
  name: 'wasm',
  serves: ({ goal }) => typeof WebAssembly !== 'undefined' && goal.length >= LEAST_KERNEL_CELLS,
  prepare: async () => (await import('./kernel-layers.js')).prepareKernel(),
};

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
  async prepare(puzzle, setup) {
    const chosen = chooseEngine(async (): Promise<EngineStart> => () => plainLayers, [kernelEngine], puzzle, setup);
    const startEngine = await chosen.search;
    let { engine } = chosen;
    const construct = constructiveSearch(puzzle);
    const estimator = await linearConflict.prepare(puzzle, setup);
    const parameters = { kernel: engine === 'plain' ? 'js' : 'wasm' };
    const iteration = await prepareIteration(puzzle, estimator, { ...setup, heuristic: linearConflict, parameters });

    const solver = searchSolver(puzzle, (start, meter) => {
      meter.lowerBound = estimator.estimate(start);
      meter.improve(construct(start, meter));
      const prover = new Prover(iteration.search, start, meter);
      if (prover.proves()) return meter.best ?? null;
      const makeLayers = startEngine();
      engine = makeLayers ? chosen.engine : 'plain';
      for (let width = FIRST_WIDTH; ; width *= WIDTH_GROWTH) {
        const beam = new GuidedBeam(width, start.length, makeLayers ?? plainLayers, meter);
        const moves = beamPass({ puzzle, tiles: start }, beam);
        if (moves !== null) meter.improve(moves);
        if (prover.proves()) return meter.best ?? null;
      }
    });
    return {
      get engine() {
        return engine;
      },
      solve: (tiles, limits) => solver.solve(tiles, withUsualTime(limits)),
    };
  },
};
