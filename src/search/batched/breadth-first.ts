import { MOVE_COUNT } from '../../puzzle/moves.js';
import type { Puzzle } from '../../puzzle/puzzle.js';
import type { Engine } from '../engine.js';
import type { Search } from '../search-solver.js';
import { StateTable } from '../stores/state-table.js';
import { hashPair } from '../stores/word-pair.js';
import { BATCH, BoardBatch } from './board-batch.js';

/** A smaller table stays in the processor's nearest cache. */
const LEAST_NODES = 1024;

/**
 * Expands the next nodes of the queue as one batch, so that their cache misses overlap. Whatever could end the search,
 * be it the goal or a limit, is left to the single expansion that follows each batch.
 */
export const batchedBreadthFirst: Engine<Puzzle, Search> = {
  name: 'batched',
  serves: ({ goal }) => goal.length <= 16,
  prepare(puzzle) {
    const table = new StateTable(puzzle);
    const batch = new BoardBatch(puzzle);
    const goal = table.pack(puzzle.goal);
    const goalHash = hashPair(goal[0], goal[1]);

    return (start, meter) => {
      meter.use(table);
      for (let node = table.addRoot(start), singlyUntil = LEAST_NODES; node < table.size; node++) {
        if (node >= singlyUntil) {
          const end = Math.min(table.size - 1, node + meter.limits.expansions - meter.expanded) | 0;
          const next = batch.listSuccessors(table.nodes, node, end, Math.min(BATCH, table.spareRoom() - MOVE_COUNT));
          const goalAt = batch.hashes.indexOf(goalHash);
          if (goalAt >= 0 && goalAt < batch.count) singlyUntil = next;
          else {
            table.addAll(batch);
            meter.expanded += next - node;
            meter.generated += batch.count;
            node = next;
          }
        }
        meter.lowerBound = table.cost(node) + 1;
        meter.expand();
        for (const move of table.open(node)) {
          meter.generated++;
          const child = table.addSuccessor(move, meter.lowerBound);
          if (child >= 0 && table.equals(child, goal)) return table.pathTo(child);
        }
      }
      return null;
    };
  },
};
