import { farFirstShape } from '../../heuristics/far-first.js';
import { ManhattanDistance } from '../../heuristics/manhattan.js';
import type { Puzzle } from '../../puzzle/puzzle.js';
import type { GuidedBeam } from './guided-beam.js';
import { type Part, partAround } from './part.js';
import { Stage } from './stage.js';

/** Each doubling of a beam's width lets it solve, all at once, a square board of this much more Manhattan distance. */
const DISTANCE_PER_DOUBLING = 21;
const PULL = 3.5;
const RISE = 0.4;

/**
 * Chooses the side to solve next, and gives the number of lines between it and a cell. It cuts the longer way, so that
 * the rest stays nearly square, and at the end that is further from the blank's home.
 */
function nextSide({ rows, columns, goal }: Puzzle): (cell: number) => number {
  const last = Math.max(rows, columns) - 1;
  const lineOf = (cell: number): number => (rows >= columns ? Math.floor(cell / columns) : cell % columns);
  return 2 * lineOf(goal.indexOf(0)) >= last ? lineOf : (cell) => last - lineOf(cell);
}

function sideStage(puzzle: Puzzle, depthOf: (cell: number) => number, weightAt: (depth: number) => number): Stage {
  const shape = { weight: (home: number) => weightAt(depthOf(home)), exponent: 1.8, conflict: 4, blank: 0 };
  return new Stage(puzzle, shape, (home) => depthOf(home) === 0, PULL, RISE);
}

/** The tiles of later sides count too, so the blank sorts them as it passes. That halves a solution. */
const withTheRest = (depth: number): number => 1 + 1.2 * 0.35 ** depth;
/** For a side whose last tiles will not go in without disturbing the rest. */
const alone = (depth: number): number => (depth === 0 ? 4 : 0);

export const wholeStage = (puzzle: Puzzle): Stage => new Stage(puzzle, farFirstShape(puzzle), () => true);

function isWithinReach({ puzzle, tiles }: Part, width: number): boolean {
  const oblongness = Math.max(puzzle.rows / puzzle.columns, puzzle.columns / puzzle.rows);
  return new ManhattanDistance(puzzle).estimate(tiles) * oblongness <= DISTANCE_PER_DOUBLING * Math.log2(width);
}

/** Solves a board side by side until little is left, and then the rest at once. Null if the beam stalls for good. */
export function beamPass(board: Part, beam: GuidedBeam): string | null {
  let part = board;
  let moves = '';
  const reaches = (stage: Stage): boolean => {
    const leg = beam.search(part.tiles, stage);
    moves += leg.moves;
    part = { ...part, tiles: leg.tiles };
    return leg.isDone;
  };
  for (;;) {
    const { puzzle } = part;
    if (isWithinReach(part, beam.width) && reaches(wholeStage(puzzle))) return moves;
    if (puzzle.goal.length <= 6) return null;
    const depthOf = nextSide(puzzle);
    if (![withTheRest, alone].some((weightAt) => reaches(sideStage(puzzle, depthOf, weightAt)))) return null;
    part = partAround(
      part,
      [...puzzle.goal.keys()].filter((cell) => depthOf(cell) > 0),
    );
  }
}
