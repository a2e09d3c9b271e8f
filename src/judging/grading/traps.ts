import { flipParity } from '../../boards/seeded.js';
import type { Board } from '../../puzzle/board.js';
import { exactDistances, hasExactDistances } from '../../puzzle/exact-distances.js';
import { type Puzzle, parseSize, type Size } from '../../puzzle/puzzle.js';
import { replay } from '../../puzzle/replay.js';
import { boardsNearGoal, easySolution } from './easy-boards.js';
import { COMBINED_PATHS, KNOWN_PATHS, TRAP_PATHS } from './trap-paths.js';

type Trap = Pick<Board, 'tiles' | 'optimal'>;

/** What U, L, R and D become under each turn and reflection of the board. */
const SYMMETRIES = ['ULRD', 'LUDR', 'URLD', 'DLRU', 'DRLU', 'RDUL', 'LDUR', 'RUDL'];
export const NEAREST_DEPTH = 2;
const MOST_HARDEST = 4;
const MOST_PATHS = 64;
/** A mirror image exposes the same faults under other orders of the moves, and so gives each a second chance. */
const MOST_IMAGES = 2;

/** The goal and the boards around it, which put the blank in odd and even rows and columns. */
function nearest(puzzle: Puzzle): Trap[] {
  const traps: Trap[] = [];
  for (const { tiles, distance } of boardsNearGoal(puzzle)) {
    if (distance > NEAREST_DEPTH) break;
    traps.push({ tiles, optimal: distance });
  }
  return traps;
}

function hardest(puzzle: Puzzle): Trap[] {
  if (!hasExactDistances(puzzle)) return [];
  const { counts, boardAt } = exactDistances(puzzle);
  const optimal = counts.length - 1;
  return Array.from({ length: Math.min(MOST_HARDEST, counts[optimal]) }, (_, index) => ({
    tiles: boardAt(optimal, index),
    optimal,
  }));
}

/**
 * One for each parity of the blank's row and column. They are easy boards with the first two tiles swapped, so that a
 * solver that searches a board's twin in place of a parity rule finishes too.
 */
function unsolvable(near: readonly Trap[], { columns }: Puzzle): Trap[] {
  const byParity = new Map<number, Trap>();
  for (const { tiles } of near) {
    const parity = blankParity(tiles, columns);
    if (!byParity.has(parity)) byParity.set(parity, { tiles: flipParity(tiles), optimal: -1 });
  }
  return [...byParity.values()];
}

/** From 0 to 3. Every parity rule, right or wrong, depends on the blank through this alone. */
export function blankParity(tiles: Uint8Array, columns: number): number {
  const blank = tiles.indexOf(0);
  return (Math.floor(blank / columns) % 2) * 2 + ((blank % columns) % 2);
}

/** The paths found for this size or the largest that fits in it, and beyond 10 cells those of a small size too. */
function pathsFor(puzzle: Puzzle): string[] {
  const { rows, columns } = puzzle;
  const [short, long] = [Math.min(rows, columns), Math.max(rows, columns)];
  const fitting = Object.keys(TRAP_PATHS).filter((name) => {
    const size = parseSize(name);
    return size.rows <= short && size.columns <= long;
  });
  const names = fitting.sort().slice(-1);
  if (!hasExactDistances(puzzle)) names.push(short === 2 ? '2x4' : '3x3');
  return [...KNOWN_PATHS, ...names.flatMap((name) => TRAP_PATHS[name].split(/\s+/))];
}

function turned(path: string, letters: string): string {
  return path.replace(/./g, (letter) => letters[SYMMETRIES[0].indexOf(letter)]);
}

/** Nothing, if the board is too hard to be a trap. */
function trapOf(tiles: Uint8Array, puzzle: Puzzle): Trap | [] {
  const optimal = hasExactDistances(puzzle)
    ? exactDistances(puzzle).distance(tiles)
    : easySolution(tiles, puzzle)?.length;
  return optimal === undefined ? [] : { tiles, optimal };
}

function exposing(puzzle: Puzzle): Trap[] {
  const paths = pathsFor(puzzle);
  const images = SYMMETRIES.map((letters) =>
    paths
      .map((path) => replay(puzzle.goal, puzzle, turned(path, letters)))
      .filter(({ result }) => result !== 'illegal-move'),
  );
  // The symmetry that most paths survive is the one that takes their goal to this one.
  const boards = images.sort((first, second) => second.length - first.length).flat();
  return boards.slice(0, MOST_PATHS).flatMap(({ tiles }) => trapOf(tiles, puzzle));
}

/** How far the blank can go from a cell, by the letter of the move. */
function roomAround(cell: number, { rows, columns }: Size): Record<string, number> {
  const [row, column] = [Math.floor(cell / columns), cell % columns];
  return { U: row, L: column, R: columns - 1 - column, D: rows - 1 - row };
}

/** The paths of the largest size that, turned or reflected, fits around the blank of the goal. */
function exposingCombinations(puzzle: Puzzle): Trap[] {
  const room = roomAround(puzzle.goal.indexOf(0), puzzle);
  for (const [size, home, paths] of COMBINED_PATHS.toReversed()) {
    const needed = Object.entries(roomAround(home, parseSize(size)));
    const fitting = SYMMETRIES.filter((letters) =>
      needed.every(([move, cells]) => cells <= room[turned(move, letters)]),
    );
    if (fitting.length === 0) continue;
    return fitting
      .slice(0, MOST_IMAGES)
      .flatMap((letters) => paths.split(/\s+/).map((path) => replay(puzzle.goal, puzzle, turned(path, letters))))
      .flatMap(({ tiles }) => trapOf(tiles, puzzle));
  }
  return [];
}

/** The boards that random ones would hardly ever include, each with its shortest length. */
export function trapsFor(puzzle: Puzzle): Trap[] {
  const near = nearest(puzzle);
  const traps = [
    ...near,
    ...exposing(puzzle),
    ...hardest(puzzle),
    ...unsolvable(near, puzzle),
    ...exposingCombinations(puzzle),
  ];
  return [...new Map(traps.map((trap) => [trap.tiles.join(), trap])).values()];
}
