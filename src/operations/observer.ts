import type { Board } from '../puzzle/board.js';
import type { Notice } from '../search/services.js';
import type { SolveRecord } from '../solving/record.js';

/** All that an operation says and hears while it runs. It never prints, sets an exit code or handles a signal. */
export interface Observer {
  /** Ends the solvers early. What is finished is kept and returned. */
  signal?: AbortSignal;
  note?: (message: string) => void;
  warn?: (message: string) => void;
  /** Planning, which no signal stops, is over: `total` steps now run in other processes. */
  onStart?: (total: number) => void;
  onStep?: (solverName: string) => void;
  onNotice?: (notice: Notice, solverName: string) => void;
  /** `optimal`, from `solve`, says that the solution is proved shortest. */
  onRecord?: (record: SolveRecord, board: Board, optimal?: boolean) => void;
}

export type Ending = 'pass' | 'fail' | 'undecided' | 'interrupted';

/** A controller that also aborts when `signal` does. Aborting it lets go of `signal`. */
export function following(signal?: AbortSignal): AbortController {
  const controller = new AbortController();
  if (signal?.aborted) controller.abort();
  else signal?.addEventListener('abort', () => controller.abort(), { signal: controller.signal });
  return controller;
}
