import { Bench } from 'tinybench';
import type { Board } from '../puzzle/board.js';
import type { BoardSolver } from '../solving/board-solver.js';
import { roundTime, type SolveRecord } from '../solving/record.js';
import type { RunLimits } from '../solving/run-limits.js';

// docs/method.md states these figures.
const WARM_UP_MS = 300;
const WARM_UP_MS_PER_BOARD = 60;
/** A solve that takes longer runs once. */
const FAST_MS = 5;
/** Up to here, a solve that took little of the processor's time was a fast one that had to wait for it. */
const LONGEST_STALL_MS = 100;
/** Hundreds of times the cost of reading the clock. */
const LEAST_SAMPLE_MS = 0.05;
const MOST_SOLVES_PER_SAMPLE = 200;
const SAMPLES = 5;

/** Gives records whose times can be published: taken after a warm-up, and for fast solves the median of several. */
export class SolveTimer {
  private warmedMs = 0;

  /** `ranToItsEnd`, for a solver that may ignore the limits, tells whether its last solve was left undisturbed. */
  constructor(
    private readonly solver: BoardSolver,
    private readonly ranToItsEnd: () => boolean = () => false,
  ) {}

  async measure(board: Board, limits: RunLimits): Promise<SolveRecord> {
    const { prepareMs: warmUpPrepareMs, final } = await this.warmUp(board, limits);
    const before = process.cpuUsage();
    const record = final ?? (await this.solver.solve(board, limits));
    const { user, system } = process.cpuUsage(before);
    const isFast = record.timeMs < FAST_MS || (record.timeMs < LONGEST_STALL_MS && (user + system) / 1000 < FAST_MS);
    if (warmUpPrepareMs > 0) record.prepareMs = roundTime(warmUpPrepareMs + (record.prepareMs ?? 0));
    if ((record.status === 'solved' || record.status === 'unsolvable') && isFast) {
      record.timeMs = await this.repeat(board, limits, record.timeMs).catch(() => record.timeMs);
    }
    record.peakMemoryBytes = process.resourceUsage().maxRSS * 1024;
    return record;
  }

  /** Only the board at hand is used, so that a solver's trouble with another board spoils that record alone. */
  private async warmUp(board: Board, limits: RunLimits): Promise<{ prepareMs: number; final?: SolveRecord }> {
    let prepareMs = 0;
    const cutShort = { ...limits, timeLimit: Math.min(limits.timeLimit ?? Infinity, WARM_UP_MS_PER_BOARD / 1000) };
    for (let spent = 0; spent < WARM_UP_MS_PER_BOARD && this.warmedMs < WARM_UP_MS; ) {
      const start = performance.now();
      const record = await this.solver.solve(board, cutShort);
      // A solve that outlasts the whole warm-up is not run twice, and a second try must not hide an error.
      const isFinal = (record.timeMs >= WARM_UP_MS || record.status === 'error') && this.ranToItsEnd();
      if (isFinal) {
        this.warmedMs += record.timeMs;
        return { prepareMs, final: record };
      }
      prepareMs += record.prepareMs ?? 0;
      if (record.status === 'error' || record.expanded === 0) break;
      const elapsed = Math.max(record.timeMs, performance.now() - start - (record.prepareMs ?? 0));
      spent += elapsed;
      this.warmedMs += elapsed;
    }
    return { prepareMs };
  }

  private async repeat(board: Board, limits: RunLimits, firstMs: number): Promise<number> {
    const solver = await this.solver.solverFor(board.puzzle);
    const running = this.solver.startLimits({ ...limits, timeLimit: null });
    const solves = Math.min(MOST_SOLVES_PER_SAMPLE, Math.ceil(LEAST_SAMPLE_MS / firstMs));
    const tiles = board.tiles.slice();
    // The sample times itself, so that a synchronous solver is never charged for a turn of the event loop.
    const sample = async (): Promise<{ overriddenDuration: number }> => {
      const start = performance.now();
      for (let solve = 0; solve < solves; solve++) {
        tiles.set(board.tiles);
        const result = solver.solve(tiles, running);
        if (result instanceof Promise) await result;
      }
      return { overriddenDuration: (performance.now() - start) / solves };
    };
    const bench = new Bench({ time: 0, iterations: SAMPLES, warmup: false, throws: true });
    const [{ result }] = await bench.add('solve', sample, { async: true }).run();
    return result.state === 'completed' ? roundTime(result.latency.p50) : firstMs;
  }
}
