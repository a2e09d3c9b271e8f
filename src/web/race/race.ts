import type { Board } from '../../puzzle/board.js';
import { messageOf } from '../../support/input-error.js';
import { SearchWorker } from '../searching/search-worker.js';
import { afterAnswer, afterNotice, isUnderWay, type Lane } from './lane.js';

/** More searches than cores would spoil the times, and each may take its whole memory limit. */
const MOST_AT_ONCE = Math.min(4, navigator.hardwareConcurrency || 2);

/** One run of some lanes on one board. It writes to the lanes, and calls `changed` after each write. */
export class Race {
  private readonly workers = new Set<SearchWorker>();

  constructor(
    readonly board: Board,
    readonly timeLimit: number,
    private readonly lanes: readonly Lane[],
    private readonly changed: () => void,
  ) {}

  get running(): boolean {
    return this.lanes.some(isUnderWay);
  }

  start(): void {
    for (const lane of this.lanes) lane.state = 'waiting';
    for (let started = 0; started < MOST_AT_ONCE; started++) this.runNext();
  }

  cancel(): void {
    for (const worker of this.workers) worker.close();
    for (const lane of this.lanes.filter(isUnderWay)) Object.assign(lane, { state: 'stopped', remark: 'cancelled' });
    this.changed();
  }

  private async runNext(): Promise<void> {
    const lane = this.lanes.find(({ state }) => state === 'waiting');
    if (!lane) return;
    const update = (news: Partial<Lane>): void => {
      Object.assign(lane, news);
      this.changed();
    };
    // A worker of its own, so that no strategy inherits another's warm code or garbage.
    const worker = new SearchWorker();
    this.workers.add(worker);
    update({ state: 'preparing' });
    try {
      const answer = await worker.solve(this.board, lane.strategy, this.timeLimit, (notice) =>
        update(afterNotice(notice)),
      );
      if (answer) update(afterAnswer(answer));
    } catch (error) {
      update({ state: 'failed', remark: messageOf(error) });
    }
    worker.close();
    this.runNext();
  }
}
