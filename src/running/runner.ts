import type { Board } from '../puzzle/board.js';
import type { Notice } from '../search/services.js';
import type { SolveRecord } from '../solving/record.js';
import type { RunLimits } from '../solving/run-limits.js';
import type { PlannedSolver } from './planned-solver.js';
import { StrategyRunner } from './strategy-runner.js';

export interface Task {
  board: Board;
  limits: RunLimits;
}

export interface RunnerSettings {
  /** Warm up, and repeat fast solves, so that `timeMs` can be published. */
  measure: boolean;
  /** In MiB: what tables may take. */
  memoryLimit: number | null;
  /** How many boards the run has. */
  boardCount: number;
  notify(notice: Notice): void;
}

/** Runs one solver apart from this process. Whatever goes wrong with a board becomes that board's record. */
export interface Runner {
  /** Calls `finish` once for each task, in order. Rejects with an InputError if the solver cannot run at all. */
  run(tasks: readonly Task[], finish: (record: SolveRecord) => void): Promise<void>;
  /** Ends every process that it started. A `run` under way returns early, without further records. */
  close(): Promise<void>;
}

export async function createRunner(solver: PlannedSolver, settings: RunnerSettings): Promise<Runner> {
  if (solver.source.kind === 'strategy') return new StrategyRunner(solver, settings);
  const { CommandRunner } = await import('./commands/command-runner.js');
  return new CommandRunner(solver.source.solver, settings);
}
