import { LOAD_BYTES, prepareAllowanceMs } from '../process/plugin-protocol.js';
import type { TreeLimits } from '../process/process-tree.js';
import { memoryBytesOf, type RunLimits } from '../solving/run-limits.js';
import type { FromChild, Phase } from './messages.js';

// docs/add-an-algorithm.md states these figures.
/** Time for a solver that heeds `shouldStop` to return with its counts. */
const GRACE_MS = 500;
export const LOAD_SECONDS = 20;
/** Room for compiled code and young garbage, so that a solver that heeds `memoryBytes` reports its own limit. */
const SPARE_BYTES = 64 * 2 ** 20;

export function loadLimits(memoryLimit: number | null): TreeLimits {
  return { timeMs: LOAD_SECONDS * 1000, memoryBytes: memoryBytesOf({ memoryLimit }) + LOAD_BYTES };
}

/** Follows what a process with plugins says it is doing, and gives the limits past which it is ended. */
export class Watchdog {
  phase: Phase = 'loading';
  private loadedBytes = 0;

  /** Tells whether the message starts the clock again. */
  hear(message: FromChild): boolean {
    if (message.kind === 'loaded') {
      this.loadedBytes = message.residentBytes;
      this.phase = 'solving';
    } else if (message.kind === 'phase') this.phase = message.phase;
    else if (message.kind === 'notice') return this.phase === 'preparing' && message.notice?.kind === 'building';
    return true;
  }

  allowance(limits: RunLimits): Partial<TreeLimits> {
    if (this.phase === 'loading') return loadLimits(limits.memoryLimit);
    if (this.phase === 'building') return {};
    const limitMs = (limits.timeLimit ?? Infinity) * 1000;
    return {
      timeMs: this.phase === 'solving' ? limitMs + GRACE_MS : prepareAllowanceMs(limitMs),
      memoryBytes: this.loadedBytes + memoryBytesOf(limits) + SPARE_BYTES,
    };
  }
}
