import { farFirstShape } from '../../heuristics/far-first.js';
import { ManhattanDistance } from '../../heuristics/manhattan.js';
import { cellDistance, type Puzzle } from '../../puzzle/puzzle.js';
import type { GuidedBeam } from './guided-beam.js';
import { Stage } from './stage.js';

const WHOLE_DISTANCE = 25;
const SIDE_WEIGHT = 1.2;
const SIDE_DECAY = 0.35;
const SIDE_SLOPE = 0;
const SIDE_EXPONENT = 1.8;
const SIDE_CONFLICT = 4;
const PULL = 1;
const RISE = 0.12;

/** The side of a puzzle that is solved next. */
interface Side {
  isRow: boolean;
  /** How many lines lie between the side and a cell. */
  depthOf(cell: number): number;
}

/** Cuts the longer way, so that the rest stays nearly square, and at the end that is further from the blank's home. */
function nextSide({ rows, columns, goal }: Puzzle): Side {
  const isRow = rows >= columns;
  const last = (isRow ? rows : columns) - 1;
  const lineOf = (cell: number): number => (isRow ? Math.floor(cell / columns) : cell % columns);
  return { isRow, depthOf: 2 * lineOf(goal.indexOf(0)) >= last ? lineOf : (cell) => last - lineOf(cell) };
}

/** The smaller puzzle that is left once a side is solved, with its tiles numbered afresh. */
function without(side: Side, { rows, columns, goal }: Puzzle, tiles: Uint8Array): [Puzzle, Uint8Array] {
  const rest = (board: Uint8Array): Uint8Array => board.filter((_, cell) => side.depthOf(cell) > 0);
  const names = rest(goal).sort();
  const renamed = (board: Uint8Array): Uint8Array => rest(board).map((tile) => names.indexOf(tile));
  const size = side.isRow ? { rows: rows - 1, columns } : { rows, columns: columns - 1 };
  return [{ ...size, goal: renamed(goal) }, renamed(tiles)];
}

function sideStage(puzzle: Puzzle, { depthOf }: Side, isAlone: boolean): Stage {
  const weights = Array.from(puzzle.goal, (_, home) =>
    isAlone
      ? 4 * Number(depthOf(home) === 0)
      : 1 +
        SIDE_WEIGHT * SIDE_DECAY ** depthOf(home) +
        SIDE_SLOPE * cellDistance(puzzle.columns, home, puzzle.goal.indexOf(0)),
  );
  const weight = (home: number): number => weights[home];
  return new Stage(
    puzzle,
    { weight, exponent: SIDE_EXPONENT, conflict: SIDE_CONFLICT, blank: 0 },
    (home) => depthOf(home) === 0,
    PULL,
    RISE,
  );
}

/** Solves a board with one beam: side by side until little is left, and then the rest at once. Null if it stalls. */
export function beamPass(whole: Puzzle, start: Uint8Array, beam: GuidedBeam): string | null {
  let [puzzle, tiles] = [whole, start];
  let moves = '';
  const reaches = (stage: Stage): boolean => {
    const leg = beam.search(tiles, stage);
    moves += leg.moves;
    tiles = leg.tiles;
    return leg.isDone;
  };
  for (;;) {
    const oblongness = Math.max(puzzle.rows / puzzle.columns, puzzle.columns / puzzle.rows);
    const isLittle =
      new ManhattanDistance(puzzle).estimate(tiles) * oblongness <= WHOLE_DISTANCE * Math.log2(beam.width);
    if (isLittle && reaches(new Stage(puzzle, farFirstShape(puzzle), () => true))) return moves;
    if (tiles.length <= 6) return null;
    const side = nextSide(puzzle);
    if (!reaches(sideStage(puzzle, side, false)) && !reaches(sideStage(puzzle, side, true))) return null;
    [puzzle, tiles] = without(side, puzzle, tiles);
  }
}
