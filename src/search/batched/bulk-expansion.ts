import { MOVE_COUNT } from '../../puzzle/moves.js';
import type { Puzzle } from '../../puzzle/puzzle.js';
import type { Meter, Store } from '../meter.js';
import type { StateTable } from '../stores/state-table.js';
import { hashPair } from '../stores/word-pair.js';
import { BATCH, BoardBatch } from './board-batch.js';

/** A smaller table stays in the processor's nearest cache. */
const LEAST_NODES = 1024;

/**
 * Speeds up a breadth-first search, and changes nothing else: it expands the next nodes of the queue as one batch, so
 * that their cache misses overlap. Whatever could end the search, be it the goal or a limit, is left to the plain loop.
 */
export class BulkExpansion implements Store {
  private readonly batch: BoardBatch | undefined;
  private readonly goalHash: number;
  private plainUntil = 0;

  constructor(
    puzzle: Puzzle,
    private readonly table: StateTable,
  ) {
    this.batch = puzzle.goal.length <= 16 ? new BoardBatch(puzzle) : undefined;
    const [low, high] = table.pack(puzzle.goal);
    this.goalHash = hashPair(low, high);
  }

  reset(): void {
    this.plainUntil = LEAST_NODES;
  }

  release(): void {}

  /** Expands some nodes from `first` on, perhaps none, and gives the next one, which is in the table already. */
  from(first: number, meter: Meter): number {
    const { batch, table } = this;
    if (batch === undefined || first < this.plainUntil) return first;
    const end = Math.min(table.size - 1, first + meter.limits.expansions - meter.expanded) | 0;
    const next = batch.listSuccessors(table.nodes, first, end, Math.min(BATCH, table.spareRoom() - MOVE_COUNT));
    const goalAt = batch.hashes.indexOf(this.goalHash);
    if (goalAt >= 0 && goalAt < batch.count) {
      this.plainUntil = next;
      return first;
    }
    table.addAll(batch);
    meter.expanded += next - first;
    meter.generated += batch.count;
    return next;
  }
}
