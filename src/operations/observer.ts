import type { Board } from '../puzzle/board.js';
import type { Notice } from '../search/services.js';
import type { SolveRecord } from '../solving/record.js';

export interface Standing {
  /** The solution is proved shortest. */
  optimal: boolean;
  /** No user's code took part, so the record's `lowerBound` is a proof. */
  builtIn: boolean;
}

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
  /** Only `solve` gives a `standing`. */
  onRecord?: (record: SolveRecord, board: Board, standing?: Standing) => void;
}

export type Ending = 'pass' | 'fail' | 'undecided' | 'interrupted';

/** A controller that also aborts when `signal` does. Aborting it lets go of `signal`. */
export function following(signal?: AbortSignal): AbortController {
  const controller = new AbortController();
  if (signal?.aborted) controller.abort();
  else signal?.addEventListener('abort', () => controller.abort(), { signal: controller.signal });
  return controller;
}
