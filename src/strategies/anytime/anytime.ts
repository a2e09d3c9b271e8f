import { linearConflict } from '../../heuristics/linear-conflict.js';
import type { Puzzle } from '../../puzzle/puzzle.js';
import type { Limits, Strategy } from '../../search/contract.js';
import { chooseEngine, type Engine } from '../../search/engine.js';
import type { Meter } from '../../search/meter.js';
import { searchSolver } from '../../search/search-solver.js';
import { constructiveSearch } from '../constructive/constructive.js';
import { prepareIteration } from '../idastar-iteration.js';
import { GuidedBeam } from './guided-beam.js';
import type { EngineStart, MakeLayers } from './layers.js';
import type { Part } from './part.js';
import { beamPass } from './pass.js';
import { PlainLayers } from './plain-layers.js';
import { Prover } from './prover.js';
import { shortenings } from './stretches.js';

const USUAL_TIME_MS = 10_000;
const FIRST_WIDTH = 32;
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

/** Without end: a new solution from a beam twice as wide as the last, and then that beam's work on the best so far. */
function* solutions(board: Part, makeLayers: MakeLayers, meter: Meter): Generator<string | null> {
  for (let width = FIRST_WIDTH; ; width *= 2) {
    const beam = new GuidedBeam(width, board.tiles.length, makeLayers, meter);
    yield beamPass(board, beam);
    yield* shortenings(board, meter.best as string, beam);
  }
}

/**
 * Answers at once with `constructive`, and then finds shorter solutions with ever wider beams, while IDA* raises the
 * lower bound. Work is shared out by counts and never by the clock, so a limit only cuts one fixed run short.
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
      if (!prover.proves()) {
        const makeLayers = startEngine();
        engine = makeLayers ? chosen.engine : 'plain';
        for (const moves of solutions({ puzzle, tiles: start }, makeLayers ?? plainLayers, meter)) {
          if (moves !== null) meter.improve(moves);
          if (prover.proves()) break;
        }
      }
      return meter.best as string;
    });
    return {
      get engine() {
        return engine;
      },
      solve: (tiles, limits) => solver.solve(tiles, withUsualTime(limits)),
    };
  },
};
