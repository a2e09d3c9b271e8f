import type { Observer } from '../operations/observer.js';
import { ProgressDisplay } from './printing/progress.js';
import { clearStatus, note, warn } from './terminal.js';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
const REFRESH_MS = 1000;

/**
 * Runs an operation with its messages and progress on standard error. From `onStart` on, Ctrl-C fires the signal, and
 * so keeps what is done. Until then it ends this process: work in this thread never yields, so a handler would wait.
 */
export async function observed<Result>(
  operation: (observer: Observer) => Promise<Result>,
  { logBounds = false } = {},
): Promise<Result> {
  const controller = new AbortController();
  const abort = (): void => controller.abort();
  let progress = new ProgressDisplay(1);
  let refresh: NodeJS.Timeout | undefined;
  try {
    return await operation({
      signal: controller.signal,
      note,
      warn,
      onStart(total) {
        progress = new ProgressDisplay(total, logBounds);
        refresh = setInterval(() => progress.refresh(), REFRESH_MS);
        for (const signal of SIGNALS) process.on(signal, abort);
      },
      onStep: (name) => progress.advance(name),
      onNotice: (notice, name) => progress.notice(notice, name),
    });
  } finally {
    clearInterval(refresh);
    for (const signal of SIGNALS) process.off(signal, abort);
    clearStatus();
  }
}
