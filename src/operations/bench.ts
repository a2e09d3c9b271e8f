import { type RunData, runDataOf } from '../experiments/run-data.js';
import type { Board } from '../puzzle/board.js';
import { PairMap } from '../running/pair-map.js';
import { InputError } from '../support/input-error.js';
import { type BenchPlan, type PlanOptions, planBench } from './bench-plan.js';
import type { StoredBench } from './bench-store.js';
import type { Observer } from './observer.js';
import { runObserved } from './run-observed.js';

export interface BenchOptions extends PlanOptions {
  out?: string;
  resume?: boolean;
}

/** The run holds the records that were resumed, and `onRecord` hears those first. */
export async function bench(options: BenchOptions, observer: Observer = {}): Promise<RunData> {
  if (options.out === undefined) {
    if (options.resume) throw new InputError('--resume needs --out, the folder of the run');
    return runHere(await planBench(options, observer), observer);
  }
  const { withStoredBench } = await import('./bench-store.js');
  return withStoredBench(options.out, options, observer, (stored) => runHere(stored, observer));
}

async function runHere(plan: BenchPlan & Partial<StoredBench>, observer: Observer): Promise<RunData> {
  const { manifest, solvers, writer, finished = [] } = plan;
  const records = [...finished];
  const run = runDataOf(manifest, records);
  const { boards, limits, jobs } = run;
  const done = new PairMap(finished);
  const boardsById = new Map(boards.map((board) => [board.id, board]));
  for (const record of finished) observer.onRecord?.(record, boardsById.get(record.id) as Board);
  await runObserved(
    {
      boards,
      solvers,
      limits,
      jobs,
      measure: true,
      engine: manifest.engine,
      limitsFor: (board, solver) => (done.get(board, solver) ? null : limits),
      onRecord(record, board) {
        writer?.append(record);
        records.push(record);
        observer.onRecord?.(record, board);
      },
    },
    boards.length * solvers.length - finished.length,
    observer,
  );
  return run;
}
