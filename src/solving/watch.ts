import type { Notice } from '../search/services.js';
import { InputError } from '../support/input-error.js';

/** An AbortSignal, spelt out so that the declarations need neither Node's types nor the DOM's. */
export interface Signal {
  readonly aborted: boolean;
  readonly reason: unknown;
  addEventListener(type: 'abort', listener: () => void): void;
  removeEventListener(type: 'abort', listener: () => void): void;
}

export interface SolveProgress {
  /** Search time so far. */
  timeMs: number;
  expanded: number;
  generated: number;
  /** No solution is shorter. */
  lowerBound: number;
  /** The best moves so far, from an anytime strategy. */
  best?: string;
  /** Present while the search waits for a table. */
  building?: { table: string; fraction: number };
}

export function checkSignal(signal: Signal | undefined): void {
  if (signal !== undefined && typeof signal?.addEventListener !== 'function')
    throw new InputError('signal must be an AbortSignal, such as the signal of an AbortController');
}

/** One call's `signal` and `onProgress`. A throw from `onProgress` stops the call as an abort does. */
export class Watch {
  isStopped = false;
  /** Set by whoever runs the search, while it runs. */
  onStop: (() => void) | undefined;
  private reject: (reason: unknown) => void = () => {};
  private progress: SolveProgress = { timeMs: 0, expanded: 0, generated: 0, lowerBound: 0 };

  constructor(
    private readonly signal?: Signal,
    private readonly onProgress?: (progress: SolveProgress) => void,
  ) {
    checkSignal(signal);
    if (onProgress !== undefined && typeof onProgress !== 'function')
      throw new InputError('onProgress must be a function');
  }

  /** Rejects the moment that the call is stopped, without waiting for the work to notice. */
  over<Result>(work: () => Promise<Result>): Promise<Result> {
    const { signal } = this;
    if (signal?.aborted) return Promise.reject(signal.reason);
    const abort = (): void => this.stop(signal?.reason);
    signal?.addEventListener('abort', abort);
    return new Promise<Result>((resolve, reject) => {
      this.reject = reject;
      work().then(resolve, reject);
    }).finally(() => signal?.removeEventListener('abort', abort));
  }

  hear(notice: Notice): void {
    if (this.isStopped || !this.onProgress) return;
    if (notice.kind === 'searching') {
      const { timeMs, expanded, generated, lowerBound, best } = notice;
      this.progress = { timeMs, expanded, generated, lowerBound, ...(best !== undefined && { best }) };
    } else if (notice.kind !== 'building') return;
    const building = notice.kind === 'building' && { building: { table: notice.table, fraction: notice.fraction } };
    try {
      this.onProgress({ ...this.progress, ...building });
    } catch (error) {
      this.stop(error);
    }
  }

  private stop(reason: unknown): void {
    this.isStopped = true;
    this.reject(reason);
    this.onStop?.();
  }
}
