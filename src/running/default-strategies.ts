import { ManhattanDistance } from '../heuristics/manhattan.js';
import type { BoardSelection } from '../node/select-boards.js';
import type { Board } from '../puzzle/board.js';
import { hasExactDistances } from '../puzzle/exact-distances.js';
import { isSolvable } from '../puzzle/solvability.js';

const CLASSICS = ['bfs', 'bibfs', 'astar', 'idastar'] as const;
type Classic = (typeof CLASSICS)[number];
const MOST_SAMPLES = 200;

/**
 * About how deep each can go in seconds, by the board's shorter side. These are fixed, so that the same command picks
 * the same strategies on every machine. Narrow boards branch less, and their paths wander more.
 */
const REACH: Record<'narrow' | 'small' | 'large', Record<Classic, number>> = {
  narrow: { bfs: 34, bibfs: 66, astar: 62, idastar: 72 },
  small: { bfs: 24, bibfs: 44, astar: 46, idastar: 62 },
  large: { bfs: 18, bibfs: 34, astar: 50, idastar: 60 },
};

function canFinish(strategy: Classic, { tiles, puzzle, optimal, depth }: Board): boolean {
  if (hasExactDistances(puzzle) || !isSolvable(tiles, puzzle)) return true;
  const shape = Math.min(puzzle.rows, puzzle.columns) === 2 ? 'narrow' : tiles.length <= 16 ? 'small' : 'large';
  const guess = new ManhattanDistance(puzzle).estimate(tiles) * (shape === 'narrow' ? 1.8 : 1.45);
  return (depth ?? optimal ?? guess) <= REACH[shape][strategy];
}

/** The suite's strategies, or those of the four classics that can finish most of these boards. */
export function defaultStrategies({ boards, strategies }: BoardSelection): {
  chosen: string[];
  hopeless: string[];
} {
  if (strategies) return { chosen: strategies, hopeless: [] };
  const step = Math.ceil(boards.length / MOST_SAMPLES);
  const sample = boards.filter((_, index) => index % step === 0);
  const chosen = CLASSICS.filter((name) => 2 * sample.filter((board) => canFinish(name, board)).length > sample.length);
  return { chosen, hopeless: CLASSICS.filter((name) => !chosen.includes(name)) };
}
