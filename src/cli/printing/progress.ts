import type { Notice } from '../../search/services.js';
import { formatCount } from '../../support/numbers.js';
import { note, showStatus, showsStatus, warn } from '../terminal.js';

const REDRAW_MS = 100;
const BAR_WIDTH = 10;
/** A pipe hears of a rising bound or a better solution only from a search that is keeping its user waiting. */
const SLOW_SEARCH_MS = 3000;
/** A bound on cost rises all the time, by steps too small to log. */
const LOGGED_COST_RISE = 1.02;

function timeLeft(elapsedMs: number, fraction: number): string {
  if (elapsedMs < 500 || fraction <= 0) return '';
  const seconds = Math.ceil((elapsedMs * (1 - fraction)) / fraction / 1000);
  if (seconds < 120) return `, about ${seconds} s left`;
  return seconds < 7200
    ? `, about ${Math.round(seconds / 60)} min left`
    : `, about ${Math.round(seconds / 3600)} h left`;
}

function bar(fraction: number): string {
  const filled = Math.max(0, Math.min(BAR_WIDTH, Math.round(fraction * BAR_WIDTH)));
  return `[${'#'.repeat(filled).padEnd(BAR_WIDTH, '.')}] ${Math.floor(fraction * 100)}%`;
}

/** One line that is redrawn on a terminal; in a pipe, only what is worth keeping in a log. */
export class ProgressDisplay {
  private readonly start = performance.now();
  private readonly said = new Set<string>();
  private done = 0;
  private doneAt = this.start;
  /** What the work at hand last said of itself. */
  private latest: (() => string) | undefined;
  private drawnAt = this.start;
  private boardStart = this.start;
  private loggedBound = 0;
  private loggedBest: string | undefined;
  private build: { table: string; start: number } | undefined;

  constructor(
    private readonly total: number,
    private readonly logBounds = false,
  ) {}

  /** One more record is finished. */
  advance(label: string): void {
    this.done++;
    this.doneAt = performance.now();
    this.boardStart = this.doneAt;
    this.loggedBound = 0;
    this.loggedBest = undefined;
    this.latest = undefined;
    this.draw(() => this.counter(label));
  }

  /** Keeps the line alive while a solver says nothing. */
  refresh(): void {
    this.draw(this.latest ?? (() => this.counter()));
  }

  notice(notice: Notice, label: string): void {
    const now = performance.now();
    if (notice.kind === 'building') {
      if (this.build?.table !== notice.table) {
        this.build = { table: notice.table, start: now };
        if (!showsStatus()) note(`Building table ${notice.table}`);
      }
      const left = timeLeft(now - this.build.start, notice.fraction);
      this.boardStart = now;
      this.latest = () => `Building table ${notice.table}: ${bar(notice.fraction)}${left}`;
      this.refresh();
    } else if (notice.kind === 'searching') {
      const { boundIsCost, lowerBound } = notice;
      const best =
        notice.best === undefined ? '' : `best ${formatCount(notice.best.length)}${boundIsCost ? ' moves' : ''}, `;
      const bound = boundIsCost
        ? `cost at least ${Math.floor(lowerBound * 100) / 100}`
        : `at least ${lowerBound} moves`;
      const state = `${best}${lowerBound > 0 ? `${bound}, ` : ''}${formatCount(notice.expanded)} nodes expanded`;
      this.latest = () => this.counter(`${label}: ${state}`);
      this.refresh();
      if (
        this.logBounds &&
        !showsStatus() &&
        (lowerBound > this.loggedBound * (boundIsCost ? LOGGED_COST_RISE : 1) || notice.best !== this.loggedBest) &&
        now - this.boardStart > SLOW_SEARCH_MS
      ) {
        this.loggedBound = lowerBound;
        this.loggedBest = notice.best;
        note(`Searching: ${state}`);
      }
    } else if (!this.said.has(notice.message)) {
      this.said.add(notice.message);
      (notice.kind === 'warning' ? warn : note)(notice.message);
    }
  }

  private counter(detail = ''): string {
    if (this.total <= 1) return detail;
    const elapsed = performance.now() - this.start;
    // The record under way counts as partly done, so the estimate falls while it keeps the pace of the others.
    const paced = Math.min(this.done + 1, this.total, (this.done * elapsed) / (this.doneAt - this.start));
    const left = this.done > 0 && paced < this.total ? timeLeft(elapsed, paced / this.total) : '';
    return `${formatCount(this.done)} of ${formatCount(this.total)}${left}${detail && ` | ${detail}`}`;
  }

  private draw(text: () => string): void {
    if (performance.now() - this.drawnAt < REDRAW_MS) return;
    this.drawnAt = performance.now();
    showStatus(text());
  }
}
