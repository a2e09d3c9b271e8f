import type { PlannedSolver } from '../../running/planned-solver.js';
import { solverPool, turns } from '../../running/schedule.js';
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

/** A solver in processes of its own, one for each job. They stay between questions, until it rests. */
export function isolatedSolver(solver: PlannedSolver, isolation: Isolation): GradedSolver {
  const { limits, jobs, boardCount, signal, notify } = isolation;
  const pool = solverPool({ jobs, measure: false, limits, onNotice: (notice) => notify(notice) }, boardCount);
  return {
    promises: solver,
    stoppable: true,
    ask(boards, hear, seconds) {
      const own =
        seconds === undefined ? limits : { ...limits, timeLimit: Math.min(seconds, limits.timeLimit ?? Infinity) };
      const batches = turns({ boards, solvers: [solver], limits: own, jobs });
      return pool.run(batches, (record, { board }) => hear(record, board) || pool.close(), signal);
    },
    rest: () => pool.close(),
  };
}
