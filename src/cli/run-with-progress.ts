import { setImmediate as afterPendingSignals, setTimeout as sleep } from 'node:timers/promises';
import { runSchedule, type Schedule } from '../running/schedule.js';
import { ProgressDisplay } from './progress.js';
import { untilInterrupted } from './terminal.js';

/**
 * A scheduler or a shutdown signals every process, and a solver may die of it before this one hears. That is no crash
 * of the solver's, so an error counts only once this long has passed without an interruption. Other records do not wait
 * behind it, since a kill would lose them. docs/experiments.md states the figure.
 */
const GRACE_MS = 500;
const REFRESH_MS = 1000;

/** Runs a schedule that will give `total` records. Tells whether it was interrupted. */
export function runWithProgress(schedule: Schedule, total: number): Promise<boolean> {
  const progress = new ProgressDisplay(total);
  return untilInterrupted(async (interruption) => {
    const stop = new AbortController();
    interruption.addEventListener('abort', () => stop.abort());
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

    const refresh = setInterval(() => progress.refresh(), REFRESH_MS);
    await runSchedule({
      ...schedule,
      signal: stop.signal,
      onNotice: (notice, solver) => progress.notice(notice, solver.name),
      onRecord(record, board, solver) {
        if (record.status !== 'error') schedule.onRecord(record, board, solver);
        else held.push(afterGrace(() => schedule.onRecord(record, board, solver)).catch(fail));
        progress.advance(record.strategy);
      },
    }).catch(fail);
    clearInterval(refresh);
    await Promise.all(held);
    if (failures.length > 0) throw failures[0];
  });
}
