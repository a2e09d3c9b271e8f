import type { Board } from '../puzzle/board.js';
import type { Notice } from '../search/services.js';
import type { SolveRecord } from '../solving/record.js';
import type { RunLimits } from '../solving/run-limits.js';
import type { PlannedSolver } from './planned-solver.js';
import { createRunner, type Runner, type Task } from './runner.js';

export interface Schedule {
  boards: readonly Board[];
  solvers: readonly PlannedSolver[];
  limits: RunLimits;
  /** Other limits for one pair; or null to skip it. */
  limitsFor?(board: Board, solver: PlannedSolver): RunLimits | null;
  /** How many boards are solved at once. */
  jobs: number;
  /** Warm up and repeat, for times that can be published. */
  measure: boolean;
  /** Stops the run early, and ends its processes. */
  signal?: AbortSignal;
  /** Called as each record finishes. If it throws, the run stops with that error. */
  onRecord(record: SolveRecord, board: Board, solver: PlannedSolver): void;
  onNotice?(notice: Notice, solver: PlannedSolver): void;
}

const LEAST_ROUNDS = 50;
const LARGEST_ROUND = 256;

/**
 * Contenders take turns on short stretches of boards, and a different one goes first each time, so that drift in the
 * machine's speed favours none.
 */
function* turns({ boards, solvers, limits, limitsFor, jobs }: Schedule): Generator<[PlannedSolver, Task[]]> {
  const size = Math.min(LARGEST_ROUND, Math.ceil(boards.length / LEAST_ROUNDS / jobs));
  for (let round = 0; round * size < boards.length; round++) {
    for (let turn = 0; turn < solvers.length; turn++) {
      const solver = solvers[(round + turn) % solvers.length];
      const tasks: Task[] = [];
      for (const board of boards.slice(round * size, (round + 1) * size)) {
        const own = limitsFor ? limitsFor(board, solver) : limits;
        if (own) tasks.push({ board, limits: own });
      }
      if (tasks.length > 0) yield [solver, tasks];
    }
  }
}

/** Runs every solver on every board. However it ends, no process is left. */
export async function runSchedule(schedule: Schedule): Promise<void> {
  const pending = turns(schedule);
  const runners: Runner[] = [];
  let closing: Promise<unknown> | undefined;
  const stop = (): void => {
    closing ??= Promise.all(runners.map((runner) => runner.close()));
  };

  const runJob = async (): Promise<void> => {
    const own = new Map<PlannedSolver, Runner>();
    for (let next = pending.next(); !next.done && !closing; next = pending.next()) {
      const [solver, tasks] = next.value;
      let runner = own.get(solver);
      if (runner === undefined) {
        runner = await createRunner(solver, {
          measure: schedule.measure,
          memoryLimit: schedule.limits.memoryLimit,
          boardCount: schedule.boards.length,
          notify: (notice) => schedule.onNotice?.(notice, solver),
        });
        if (closing) return runner.close();
        own.set(solver, runner);
        runners.push(runner);
      }
      let done = 0;
      await runner.run(tasks, (record) => schedule.onRecord(record, tasks[done++].board, solver));
    }
  };

  if (schedule.signal?.aborted) return;
  schedule.signal?.addEventListener('abort', stop);
  try {
    await Promise.all(Array.from({ length: schedule.jobs }, runJob));
  } finally {
    schedule.signal?.removeEventListener('abort', stop);
    stop();
    await closing;
  }
}
