import { MOVE_COUNT, MOVE_LETTERS, neighbourTable, reversePath } from '../../puzzle/moves.js';
import type { GuidedBeam } from './guided-beam.js';
import { type Part, partAround } from './part.js';
import { wholeStage } from './pass.js';

/** The moves of a solution from `first` up to `end`, and how to search for fewer. */
export interface Stretch {
  first: number;
  end: number;
  isBackward: boolean;
  width: number;
}

/** The board after these moves, and the cells that the blank has been in. */
function walk({ puzzle, tiles: start }: Part, moves: string): { tiles: Uint8Array; visited: number[] } {
  const neighbours = neighbourTable(puzzle);
  const tiles = start.slice();
  const visited = [tiles.indexOf(0)];
  for (let step = 0; step < moves.length; step++) {
    const cell = neighbours[visited[step] * MOVE_COUNT + MOVE_LETTERS.indexOf(moves[step])];
    tiles[visited[step]] = tiles[cell];
    tiles[cell] = 0;
    visited.push(cell);
  }
  return { tiles, visited };
}

/** The solution with a shorter way between the two ends of the stretch, if the beam finds one. */
export function shortened(board: Part, moves: string, stretch: Stretch, beam: GuidedBeam): string {
  const { first, end, isBackward, width } = stretch;
  const old = moves.slice(first, end);
  const before = walk(board, moves.slice(0, first)).tiles;
  const { tiles: after, visited } = walk({ ...board, tiles: before }, old);
  const [start, goal] = isBackward ? [after, before] : [before, after];
  const { puzzle, tiles } = partAround({ puzzle: { ...board.puzzle, goal }, tiles: start }, visited);
  const leg = beam.search(tiles, wholeStage(puzzle), width, old.length - 2);
  if (!leg.isDone) return moves;
  return moves.slice(0, first) + (isBackward ? reversePath(leg.moves) : leg.moves) + moves.slice(end);
}
