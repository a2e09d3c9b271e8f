import type { Notice } from '../../search/services.js';
import type { SolveRecord } from '../../solving/record.js';
import { formatDuration, plural } from '../../support/numbers.js';

/** Browsers blur their clocks to this. */
export const CLOCK_STEP_MS = 0.1;

export function formatTime(milliseconds: number): string {
  if (milliseconds < CLOCK_STEP_MS / 2) return `<${CLOCK_STEP_MS} ms`;
  return milliseconds < 99.95 ? `${milliseconds.toFixed(1)} ms` : formatDuration(milliseconds);
}

export function describeProgress(notice: Extract<Notice, { kind: 'building' | 'searching' }>): string {
  if (notice.kind === 'building') return `Building a table: ${Math.floor(notice.fraction * 100)}%`;
  const bound = notice.lowerBound > 0 ? `, at least ${plural(notice.lowerBound, 'move')}` : '';
  const best = notice.best === undefined ? '' : `, best so far ${notice.best.length}`;
  return `${plural(notice.expanded, 'node')}${bound}${best}`;
}

export function describeWork({ strategy, resolved, expanded, timeMs }: SolveRecord): string {
  const nodes = expanded === null ? '' : ` and ${plural(expanded, 'node')}`;
  return `Found by ${resolved ?? strategy} in ${formatTime(timeMs).replace(' ', '\u00a0')}${nodes}.`;
}

/** Why a search has no moves to show. */
export function describeStop({ status, limit, lowerBound, error }: SolveRecord): string {
  if (status === 'error') return `the search failed: ${error}`;
  if (status !== 'limit') return status === 'gave-up' ? 'the search gave up' : 'the board is unsolvable';
  const bound = lowerBound ? `; a path takes at least ${plural(lowerBound, 'move')}` : '';
  return `the search reached its ${limit} limit${bound}`;
}
