import { puzzleFor } from '../formats/read/boards/goal.js';
import type { ReadOptions } from '../formats/read/source.js';
import { type Board, formatGoal, MOST_BOARDS } from '../puzzle/board.js';
import { formatSize, goalName, type Puzzle, parseSize } from '../puzzle/puzzle.js';
import { InputError, printable, quote } from '../support/input-error.js';
import { formatDuration, parseWholeNumber, plural } from '../support/numbers.js';

/** The Boards options, as a user gives them. */
export interface BoardRequest {
  file?: string;
  suite?: string;
  size?: string;
  all?: boolean;
  count?: number;
  seed?: string;
  depth?: number;
  goal?: string;
  blank?: number;
}

export interface BoardSelection {
  boards: Board[];
  /** Such as `100 uniform 3x3 boards, seed "1", goal blank-last`. */
  description: string;
  /** A suite's own choice. */
  strategies?: string[];
  /** The distance of every board, where it was asked for. */
  depth?: number;
}

const DEFAULT_COUNT = 100;
const DEFAULT_SEED = '1';
const SLOW_DRAW_MS = 5000;
const CONFLICTS: readonly [keyof BoardRequest, readonly (keyof BoardRequest)[]][] = [
  ['file', ['suite', 'all', 'count', 'seed', 'depth']],
  ['suite', ['size', 'all', 'count', 'seed', 'depth', 'blank']],
  ['all', ['count', 'seed', 'depth']],
];

export function readOptionsOf(request: BoardRequest, warn?: (message: string) => void): ReadOptions {
  const size = request.size === undefined ? undefined : parseSize(request.size);
  return { size, goal: request.goal, blank: request.blank, warn };
}

export function describeGoal(puzzle: Puzzle): string {
  return goalName(puzzle) ?? formatGoal(puzzle);
}

/** Never gives an empty list, so that no check can pass on nothing. */
export async function selectBoards(request: BoardRequest, warn?: (message: string) => void): Promise<BoardSelection> {
  const isGiven = (name: keyof BoardRequest): boolean => request[name] !== undefined && request[name] !== false;
  for (const [source, others] of CONFLICTS) {
    const clash = others.find((other) => isGiven(source) && isGiven(other));
    if (clash) throw new InputError(`--${source} and --${clash} cannot be used together`);
  }
  const selection = await gather(request, readOptionsOf(request, warn));
  if (selection.boards.length === 0) throw new InputError(`there is nothing to do: ${selection.description}`);
  return selection;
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

async function gather(request: BoardRequest, options: ReadOptions): Promise<BoardSelection> {
  if (request.file !== undefined) {
    const boards = await (await import('./board-files.js')).readBoardFiles(request.file, options);
    const name =
      request.file === '-' ? 'standard input' : printable((await import('node:path')).basename(request.file));
    return { boards, description: `${plural(boards.length, 'board')} from ${name}` };
  }
  if (request.suite !== undefined) {
    const { name, boards, strategies } = await (await import('./suites.js')).loadSuite(request.suite, options);
    return { boards, strategies, description: `${plural(boards.length, 'board')} of suite ${name}` };
  }
  const { allBoards, seededBoards } = await import('../boards/seeded.js');
  // The library's callers reach this without the command line's checks, and the seed 42 must mean "42".
  const seed = String(request.seed ?? DEFAULT_SEED);
  const count = parseWholeNumber('count', String(request.count ?? DEFAULT_COUNT), 1, MOST_BOARDS);
  const depth = request.depth === undefined ? undefined : parseWholeNumber('depth', String(request.depth));
  const { blank } = request;
  const puzzle = puzzleFor(options.size, options);
  const boards = request.all
    ? allBoards(puzzle)
    : await seededBoards(
        puzzle,
        count,
        seed,
        depth,
        depth === undefined ? undefined : slowDrawWarning(count, options.warn),
        options.warn,
      );
  if (blank) for (const board of boards) board.blank = blank;
  const kind = `${formatSize(puzzle)} board`;
  const drawn = depth === undefined ? plural(count, `uniform ${kind}`) : `${plural(count, kind)} at depth ${depth}`;
  const which = request.all ? `all ${plural(boards.length, kind)}` : `${drawn}, seed ${quote(seed)}`;
  return { boards, depth, description: `${which}, goal ${describeGoal(puzzle)}` };
}
