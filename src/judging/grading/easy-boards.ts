import { type Random, seededRandom } from '../../boards/random.js';
import { ManhattanDistance } from '../../heuristics/manhattan.js';
import type { Board } from '../../puzzle/board.js';
import { withCosts } from '../../puzzle/costs.js';
import { MOVE_COUNT, MOVE_LETTERS, neighbourTable } from '../../puzzle/moves.js';
import type { Puzzle } from '../../puzzle/puzzle.js';

/** Nodes times cells: a plain solver copies and scores the whole board at each node. */
const MOST_WORK = 100_000;
const SHORTEST_WALK = 6;
const LONGEST_WALK = 36;

const tools = new WeakMap<Puzzle, { neighbours: Int16Array; manhattan: ManhattanDistance }>();

function toolsFor(puzzle: Puzzle): { neighbours: Int16Array; manhattan: ManhattanDistance } {
  const found = tools.get(puzzle) ?? {
    neighbours: neighbourTable(puzzle),
    manhattan: new ManhattanDistance(withCosts(puzzle)),
  };
  tools.set(puzzle, found);
  return found;
}

/**
 * A shortest solution, if the board is easy. The last iteration runs to its end, so the count is of every path that
 * Manhattan A* or IDA* could take, however it breaks ties and even if it keeps no set of the boards seen.
 */
export function easySolution(start: Uint8Array, puzzle: Puzzle, mostWork = MOST_WORK): string | undefined {
  const { neighbours, manhattan } = toolsFor(puzzle);
  const tiles = start.slice();
  const path: string[] = [];
  let nodesLeft = 0;
  let solution: string | undefined;
  const visit = (blank: number, previous: number, estimate: number, movesLeft: number): void => {
    if (estimate > movesLeft || nodesLeft-- <= 0) return;
    if (estimate === 0) solution ??= path.join('');
    for (let move = 0; move < MOVE_COUNT; move++) {
      const cell = neighbours[blank * MOVE_COUNT + move];
      if (cell < 0 || cell === previous) continue;
      const tile = tiles[cell];
      tiles[blank] = tile;
      tiles[cell] = 0;
      path.push(MOVE_LETTERS[move]);
      visit(cell, blank, manhattan.update(tiles, estimate, tile, cell, blank), movesLeft - 1);
      path.pop();
      tiles[cell] = tile;
      tiles[blank] = 0;
    }
  };
  const estimate = manhattan.estimate(start);
  for (let bound = estimate; solution === undefined; bound += 2) {
    nodesLeft = mostWork / tiles.length;
    visit(start.indexOf(0), -1, estimate, bound);
    if (nodesLeft < 0) return undefined;
  }
  return solution;
}

/** The boards one move away, in the order of the moves. */
export function neighboursOf(tiles: Uint8Array, puzzle: Puzzle): Uint8Array[] {
  const blank = tiles.indexOf(0);
  const cells = [...toolsFor(puzzle).neighbours.subarray(blank * MOVE_COUNT, (blank + 1) * MOVE_COUNT)];
  return cells.filter((cell) => cell >= 0).map((cell) => tiles.with(blank, tiles[cell]).with(cell, 0));
}

/** The end of a random walk from the goal, or the last easy board on the way. */
function easyWalk(puzzle: Puzzle, random: Random): Pick<Board, 'tiles' | 'optimal'> {
  const walk: Uint8Array[] = [puzzle.goal.slice()];
  for (let steps = SHORTEST_WALK + random.below(LONGEST_WALK - SHORTEST_WALK + 1); steps > 0; steps--) {
    const back = walk.at(-2)?.indexOf(0);
    const choices = neighboursOf(walk[walk.length - 1], puzzle).filter((tiles) => tiles.indexOf(0) !== back);
    walk.push(choices[random.below(choices.length)]);
  }
  for (;;) {
    const tiles = walk.pop() as Uint8Array;
    const solution = easySolution(tiles, puzzle);
    if (solution !== undefined) return { tiles, optimal: solution.length };
  }
}

/** Seeded boards that a plain Manhattan A* solves at once, at any size. */
export function easyBoards(puzzle: Puzzle, count: number, seed: string): Board[] {
  const random = seededRandom(seed);
  return Array.from({ length: count }, (_, index) => ({ id: String(index + 1), puzzle, ...easyWalk(puzzle, random) }));
}

/** Every solvable board with its distance, nearest first. Take only what you need: it keeps all that it has seen. */
export function* boardsNearGoal(puzzle: Puzzle): Generator<{ tiles: Uint8Array; distance: number }> {
  const seen = new Set([String.fromCharCode(...puzzle.goal)]);
  const queue: { tiles: Uint8Array; distance: number }[] = [{ tiles: puzzle.goal.slice(), distance: 0 }];
  for (const next of queue) {
    yield next;
    for (const tiles of neighboursOf(next.tiles, puzzle)) {
      const key = String.fromCharCode(...tiles);
      if (!seen.has(key)) queue.push({ tiles, distance: next.distance + 1 });
      seen.add(key);
    }
  }
}
