import { withUnsolvable } from '../boards/unsolvable.js';
import { boardRequestOf } from '../node/board-request.js';
import { type BoardRequest, selectBoards } from '../node/select-boards.js';
import { type Board, distinctPuzzles, formatGoal, MOST_BOARDS } from '../puzzle/board.js';
import { exactDistances, hasExactDistances } from '../puzzle/exact-distances.js';
import { isSolvable } from '../puzzle/solvability.js';
import { InputError, quote } from '../support/input-error.js';
import { formatCount } from '../support/numbers.js';
import { type Ending, following, type Observer } from './observer.js';
import type { LimitOptions } from './requests.js';
import { solveBoards } from './solve.js';

export interface GenerateOptions extends BoardRequest, LimitOptions {
  answers?: boolean;
  unsolvable?: number;
}

/** A key with holes in it is of no use, so unless the ending is a pass there are no boards. */
export type Generated = { ending: 'pass'; boards: Board[] } | { ending: Exclude<Ending, 'pass'>; reason?: string };

export const ANSWER_SECONDS = 60;

export async function generate(options: GenerateOptions, observer: Observer = {}): Promise<Generated> {
  const { unsolvable = 0, seed = '1' } = options;
  // The seed also places unsolvable boards among those of a file or suite.
  const isListed = unsolvable > 0 && (options.file ?? options.suite ?? options.all) !== undefined;
  const selection = await selectBoards(
    boardRequestOf(isListed ? { ...options, seed: undefined } : options),
    observer.warn,
  );
  if (selection.boards.length + unsolvable > MOST_BOARDS) {
    throw new InputError(`with --unsolvable there would be more than the limit of ${formatCount(MOST_BOARDS)} boards`);
  }
  const boards = withUnsolvable(selection.boards, unsolvable, seed);
  const open = options.answers ? addKnownAnswers(boards, observer) : [];
  return (open.length > 0 && (await searchAnswers(open, options, observer))) || { ending: 'pass', boards };
}

/** Sets `optimal` where that takes no search, and gives the other boards. */
function addKnownAnswers(boards: Board[], { warn }: Observer): Board[] {
  const small = distinctPuzzles(boards).filter(hasExactDistances);
  const tables = new Map(small.map((puzzle) => [formatGoal(puzzle), exactDistances(puzzle)]));
  for (const board of boards) {
    const exact = tables.get(formatGoal(board.puzzle))?.distance(board.tiles);
    const known = exact ?? (isSolvable(board.tiles, board.puzzle) ? board.depth : -1);
    if (known !== undefined && board.optimal !== undefined && board.optimal !== known) {
      warn?.(`board ${quote(board.id)} is stated to have length ${board.optimal}, but has ${known}`);
    }
    board.optimal = known ?? (board.optimal === -1 ? undefined : board.optimal);
  }
  return boards.filter((board) => board.optimal === undefined);
}

/** Sets `optimal` by search. Stops at the first board that gets no answer, and gives that failure. */
async function searchAnswers(
  boards: Board[],
  options: LimitOptions,
  observer: Observer,
): Promise<Generated | undefined> {
  const { timeLimit = ANSWER_SECONDS, nodeLimit, memoryLimit, jobs, engine } = options;
  const stop = following(observer.signal);
  let failure: Generated | undefined;
  const onRecord: Observer['onRecord'] = ({ status, length, limit, error }, board) => {
    if (status === 'solved' && length !== null) board.optimal = length;
    else if (!stop.signal.aborted) {
      const cause = error ?? `the ${limit === 'nodes' ? 'node' : limit} limit was reached; raise it, or give --depth`;
      failure = {
        ending: status === 'error' ? 'fail' : 'undecided',
        reason: `board ${quote(board.id)} got no answer: ${cause}`,
      };
      stop.abort();
    }
  };
  await solveBoards(
    { boards, timeLimit, nodeLimit, memoryLimit, jobs, engine },
    { ...observer, signal: stop.signal, onRecord },
  );
  stop.abort();
  return observer.signal?.aborted ? { ending: 'interrupted' } : failure;
}
