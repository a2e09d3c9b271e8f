import { puzzleFor } from '../formats/read/boards/goal.js';
import type { ReadOptions } from '../formats/read/source.js';
import { type Board, formatGoal, MOST_BOARDS } from '../puzzle/board.js';
import { parseCostModel, withCosts } from '../puzzle/costs.js';
import { type CostModel, formatSize, goalName, type Puzzle, parseSize } from '../puzzle/puzzle.js';
import { InputError, quote } from '../support/input-error.js';
import { formatCount, formatDuration, parseWholeNumber, plural } from '../support/numbers.js';
import { type BoardRequest, depthRange, LONGEST_WALK } from './board-request.js';

export interface BoardSelection {
  boards: Board[];
  /** Such as `100 uniform 3x3 boards, seed "1", goal blank-last`. */
  description: string;
  /** A suite's own choice. */
  strategies?: string[];
}

const DEFAULT_COUNT = 100;
const DEFAULT_SEED = '1';
const SLOW_DRAW_MS = 5000;

export function readOptionsOf(request: BoardRequest, warn?: (message: string) => void): ReadOptions {
  const size = request.size === undefined ? undefined : parseSize(request.size);
  const { goal, blank, pairs, byColumn } = request;
  return { size, goal, blank, pairs, byColumn, costModel: parseCostModel(request.cost), warn };
}

export function describeGoal(puzzle: Puzzle): string {
  return goalName(puzzle) ?? formatGoal(puzzle);
}

/** The end of a description of boards. */
export function describeCosts(model: CostModel | undefined): string {
  return model ? `, ${model} costs` : '';
}

/** Deep boards are certified by search, which can take minutes: a user who waits is told once how long. */
function slowDrawWarning(count: number, warn?: (message: string) => void): (drawn: number) => void {
  const start = performance.now();
  let told = false;
  return (drawn) => {
    const elapsed = performance.now() - start;
    const left = (elapsed / drawn) * (count - drawn);
    if (told || Math.min(elapsed, left) < SLOW_DRAW_MS) return;
    told = true;
    warn?.(
      `proving the depth of these boards takes about ${formatDuration(left)} more; \`generate\` can save them to a file`,
    );
  };
}

/** The boards of a request that names no file or suite. */
export async function drawBoards(request: BoardRequest, options: ReadOptions): Promise<BoardSelection> {
  const puzzle = puzzleFor(options.size, options);
  const { boards, description } = await draw(request, puzzle, options.warn);
  const costed = options.costModel && withCosts(puzzle, options.costModel);
  if (costed) for (const board of boards) board.puzzle = costed;
  if (request.blank) for (const board of boards) board.blank = request.blank;
  return { boards, description: `${description}, goal ${describeGoal(puzzle)}` };
}

async function draw(request: BoardRequest, puzzle: Puzzle, warn?: (message: string) => void): Promise<BoardSelection> {
  const { allBoards, boardsAtDepths, seededBoards, walkedBoards } = await import('./seeded.js');
  const kind = `${formatSize(puzzle)} board`;
  if (request.all) {
    const boards = allBoards(puzzle);
    return { boards, description: `all ${plural(boards.length, kind)}` };
  }
  // The library's callers reach this without the command line's checks, and the seed 42 must mean "42".
  const seed = String(request.seed ?? DEFAULT_SEED);
  const count = parseWholeNumber('count', String(request.count ?? DEFAULT_COUNT), 1, MOST_BOARDS);
  const seeded = (boards: Board[], which: string): BoardSelection => ({
    boards,
    description: `${which}, seed ${quote(seed)}`,
  });
  if (request.walk !== undefined) {
    const moves = parseWholeNumber('walk', String(request.walk), 0, LONGEST_WALK);
    return seeded(
      walkedBoards(puzzle, count, seed, moves),
      `${plural(count, kind)} after ${plural(moves, 'random move')}`,
    );
  }
  if (request.depth === undefined)
    return seeded(await seededBoards(puzzle, count, seed), plural(count, `uniform ${kind}`));
  const [from, to] = depthRange(request.depth);
  const total = count * (to - from + 1);
  if (total > MOST_BOARDS)
    throw new InputError(
      `${plural(count, 'board')} at each depth from ${from} to ${to} pass the limit of ${formatCount(MOST_BOARDS)}`,
    );
  const onDrawn = slowDrawWarning(total, warn);
  if (from === to)
    return seeded(
      await seededBoards(puzzle, count, seed, from, onDrawn, warn),
      `${plural(count, kind)} at depth ${from}`,
    );
  const boards = await boardsAtDepths(puzzle, count, seed, [from, to], onDrawn, warn);
  return seeded(boards, `${plural(count, kind)} at each depth from ${from} to ${to}`);
}
