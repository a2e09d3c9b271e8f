import { seededBoards } from '../../boards/seeded.js';
import { parseSpec } from '../../catalog/spec.js';
import type { BoardRequest } from '../../node/select-boards.js';
import { withCosts } from '../../puzzle/costs.js';
import { MOVE_COUNT, MOVE_LETTERS } from '../../puzzle/moves.js';
import type { Puzzle } from '../../puzzle/puzzle.js';
import { replay } from '../../puzzle/replay.js';
import { BoardSolver } from '../../solving/board-solver.js';
import { formatCount, parseWholeNumber, plural } from '../../support/numbers.js';
import { boardsNearGoal } from '../grading/easy-boards.js';
import { trapsFor } from '../grading/traps.js';
import type { States } from './state-list.js';

/** The layer in which the boards near the goal pass this many cells in all is the last. */
const NEAR_CELLS = 500_000;
const DEFAULT_COUNT = 100;
const DEFAULT_DEPTH = 36;

const keyOf = (tiles: Uint8Array): string => String.fromCharCode(...tiles);

/** All the states near the goal, and those along shortest paths from deep boards. */
export async function sampledStates(puzzle: Puzzle, request: BoardRequest): Promise<States> {
  const cells = puzzle.goal.length;
  const found = new Map<string, { tiles: Uint8Array; distance: number }>();
  let radius = 0;
  for (const state of boardsNearGoal(puzzle)) {
    if (state.distance > radius && found.size * cells >= NEAR_CELLS) break;
    radius = state.distance;
    found.set(keyOf(state.tiles), state);
  }
  const near = found.size;

  const { count = DEFAULT_COUNT, seed = '1' } = request;
  // A path passes every smaller depth, so a range would add nothing.
  const depth = parseWholeNumber('depth', String(request.depth ?? DEFAULT_DEPTH));
  const plain = withCosts(puzzle);
  const starts = [...(await seededBoards(plain, count, seed, depth)), ...trapsFor(puzzle)];
  const solver = new BoardSolver(parseSpec('idastar'));
  for (const { tiles } of starts) {
    const limits = { timeLimit: null, nodeLimit: null, memoryLimit: null };
    const { moves, error } = await solver.solve({ id: '', tiles, puzzle: plain }, limits);
    if (error !== undefined) throw new Error(error);
    if (moves === null) continue;
    let distance = moves.length;
    const keep = (state: Uint8Array): unknown =>
      found.set(keyOf(state), { tiles: state.slice(), distance: distance-- });
    keep(tiles);
    replay(tiles, puzzle, moves, keep);
  }

  const sorted = [...found.values()].sort((first, second) => first.distance - second.distance);
  const places = new Map(sorted.map(({ tiles }, index) => [keyOf(tiles), index]));
  const tiles = new Uint8Array(sorted.length * cells);
  for (const [index, state] of sorted.entries()) tiles.set(state.tiles, index * cells);
  const nearer = new Int32Array(sorted.length * MOVE_COUNT).fill(-1);
  for (const [from, state] of sorted.entries()) {
    for (const [move, letter] of [...MOVE_LETTERS].entries()) {
      // A move that cannot be made leaves the board as it is.
      const to = places.get(keyOf(replay(state.tiles, puzzle, letter).tiles)) ?? from;
      if (to < from) nearer[from * MOVE_COUNT + move] = to;
    }
  }
  return {
    puzzle,
    tiles,
    distances: Uint8Array.from(sorted, ({ distance }) => distance),
    nearer,
    sample: `all ${formatCount(near)} within ${plural(radius, 'move')} of the goal, and ${formatCount(sorted.length - near)} on shortest paths from the traps and from ${plural(count, 'board')} at depth ${depth}`,
  };
}
