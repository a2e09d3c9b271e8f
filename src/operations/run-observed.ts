import { setImmediate as afterPendingSignals, setTimeout as sleep } from 'node:timers/promises';
import { runSchedule, type Schedule } from '../running/schedule.js';
import { following, type Observer } from './observer.js';

/**
 * A scheduler or a shutdown signals every process, and a solver may die of it before this one hears. That is no crash
 * of the solver's, so an error counts only once this long has passed without an interruption. Other records do not wait
 * behind it, since a kill would lose them. docs/experiments.md states the figure.
 */
const GRACE_MS = 500;

/** Runs a schedule that will give `total` records. */
export async function runObserved(schedule: Schedule, total: number, observer: Observer): Promise<void> {
  observer.onStart?.(total);
  const stop = following(observer.signal);
  const held: Promise<void>[] = [];
  const failures: unknown[] = [];
  const fail = (error: unknown): void => {
    failures.push(error);
    stop.abort();
  };
  const afterGrace = async (deliver: () => void): Promise<void> => {
    await sleep(GRACE_MS);
    await afterPendingSignals();
    if (!stop.signal.aborted) deliver();
  };

  await runSchedule({
    ...schedule,
    signal: stop.signal,
    onNotice: (notice, solver) => observer.onNotice?.(notice, solver.name),
    onRecord(record, board, solver) {
      if (record.status !== 'error') schedule.onRecord(record, board, solver);
      else held.push(afterGrace(() => schedule.onRecord(record, board, solver)).catch(fail));
      observer.onStep?.(record.strategy);
    },
  }).catch(fail);
  await Promise.all(held);
  stop.abort();
  if (failures.length > 0) throw failures[0];
}
