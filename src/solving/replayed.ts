import type { Board } from '../puzzle/board.js';
import { replay } from '../puzzle/replay.js';
import { quote } from '../support/input-error.js';
import type { SolveRecord } from './record.js';

/** Where no judge follows, this keeps moves that miss the goal from being given as a solution. */
export function replayed(record: SolveRecord, { tiles, puzzle }: Board): SolveRecord {
  const result = record.moves === null ? 'at-goal' : replay(tiles, puzzle, record.moves).result;
  if (result === 'at-goal') return record;
  return {
    ...record,
    status: 'error',
    error: `the replay of ${quote(record.moves ?? '')} gives ${result}`,
    length: null,
    moves: null,
    ...(record.costModel && { cost: null }),
  };
}
