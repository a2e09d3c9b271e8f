import { sameTiles } from '../puzzle/puzzle.js';
import type { Heuristic, Strategy } from '../search/contract.js';
import { idastar } from './idastar.js';

/** One move for every board but the goal, so that boards at the depth limit are tested and not expanded. */
const blind: Heuristic = {
  name: 'blind',
  prepare({ goal }) {
    const goalBlank = goal.indexOf(0);
    return { estimate: (tiles) => (tiles[goalBlank] === 0 && sameTiles(tiles, goal) ? 0 : 1) };
  },
};

/** Depth-first iterative deepening (Korf 1985), which is IDA* without knowledge. */
export const iddfs: Strategy = {
  name: 'iddfs',
  optimal: true,
  parameters: {},
  prepare: (puzzle) => idastar.prepare(puzzle, { parameters: {}, heuristic: blind }),
};
