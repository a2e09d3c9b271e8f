import { seededRandom } from '../../boards/random.js';
import { seededBoards, uniformTiles } from '../../boards/seeded.js';
import { ManhattanDistance } from '../../heuristics/manhattan.js';
import { type Board, swapBlank } from '../../puzzle/board.js';
import type { Size } from '../../puzzle/puzzle.js';

/** Deep enough to look shuffled, and shallow enough that a few stray moves leave a shortest path within reach. */
const DEALT_DEPTH = 36;

export function freshSeed(): string {
  return String(Math.random());
}

/** Pieces are numbered from 0 by their places in the picture, and any one of them is missing. */
function wholeBoard({ rows, columns }: Size, seed: string): Board {
  const blank = seededRandom(`${seed} blank`).below(rows * columns);
  const goal = swapBlank(Uint8Array.from(new Uint8Array(rows * columns).keys()), blank);
  return { id: '1', tiles: goal, puzzle: { rows, columns, goal }, blank: blank || undefined };
}

/** Any solvable order but the few that look nearly finished. */
export function dealShuffled(size: Size, seed: string): Board {
  const board = wholeBoard(size, seed);
  const random = seededRandom(seed);
  const manhattan = new ManhattanDistance(board.puzzle);
  for (;;) {
    const tiles = uniformTiles(board.puzzle, random);
    if (manhattan.estimate(tiles) >= tiles.length) return { ...board, tiles };
  }
}

/** For sizes above 3x3. Proving the depth takes searches, so this belongs in the worker. */
export async function dealWithinReach(size: Size, seed: string): Promise<Board> {
  const board = wholeBoard(size, seed);
  const [{ tiles }] = await seededBoards(board.puzzle, 1, seed, DEALT_DEPTH);
  return { ...board, tiles, optimal: DEALT_DEPTH };
}
