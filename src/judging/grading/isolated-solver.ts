import type { Board } from '../../puzzle/board.js';
import type { PlannedSolver } from '../../running/planned-solver.js';
import { createRunner, type Runner } from '../../running/runner.js';
import type { Notice } from '../../search/services.js';
import type { RunLimits } from '../../solving/run-limits.js';
import type { GradedSolver } from './graded-solver.js';

export interface Isolation {
  limits: RunLimits;
  jobs: number;
  boardCount: number;
  signal: AbortSignal;
  notify(notice: Notice): void;
}

const LARGEST_BATCH = 256;
const LEAST_BATCHES_PER_JOB = 50;

/** A solver in processes of its own, one for each job. They stay between questions, until it rests. */
export function isolatedSolver(solver: PlannedSolver, isolation: Isolation): GradedSolver {
  const { limits, jobs, boardCount, signal, notify } = isolation;
  let runners: Promise<Runner>[] = [];
  let closing: Promise<unknown> = Promise.resolve();
  const close = (): void => {
    closing = Promise.allSettled([closing, ...runners.map(async (runner) => (await runner).close())]);
    runners = [];
  };

  const ask: GradedSolver['ask'] = async (boards, hear, seconds) => {
    const own =
      seconds === undefined ? limits : { ...limits, timeLimit: Math.min(seconds, limits.timeLimit ?? Infinity) };
    const size = Math.min(LARGEST_BATCH, Math.ceil(boards.length / jobs / LEAST_BATCHES_PER_JOB));
    let next = 0;
    let stopped = signal.aborted;
    const stop = (): void => {
      stopped = true;
      close();
    };
    const work = async (job: number): Promise<void> => {
      while (next < boards.length && !stopped) {
        const batch: Board[] = boards.slice(next, next + size);
        next += size;
        runners[job] ??= createRunner(solver, {
          measure: false,
          memoryLimit: limits.memoryLimit,
          boardCount,
          notify,
        });
        const runner = await runners[job];
        if (stopped) return;
        let done = 0;
        await runner.run(
          batch.map((board) => ({ board, limits: own })),
          (record) => {
            if (!stopped && !hear(record, batch[done++])) stop();
          },
        );
      }
    };
    signal.addEventListener('abort', stop);
    try {
      await Promise.all(Array.from({ length: jobs }, (_, job) => work(job)));
    } catch (error) {
      stop();
      throw error;
    } finally {
      signal.removeEventListener('abort', stop);
    }
  };

  return {
    promises: solver,
    stoppable: true,
    ask,
    async rest() {
      close();
      await closing;
    },
  };
}
