import { type Command, Option } from 'commander';
import { withUnsolvable } from '../boards/unsolvable.js';
import { BOARD_FORMATS, type BoardFormat, writeBoards } from '../formats/write/boards.js';
import { type BoardRequest, selectBoards } from '../node/select-boards.js';
import { type Board, distinctPuzzles, formatGoal, MOST_BOARDS } from '../puzzle/board.js';
import { exactDistances, hasExactDistances } from '../puzzle/exact-distances.js';
import { goalName } from '../puzzle/puzzle.js';
import { isSolvable } from '../puzzle/solvability.js';
import { InputError, quote } from '../support/input-error.js';
import { formatCount, parseWholeNumber } from '../support/numbers.js';
import { addBoardOptions, boardRequestOf } from './board-options.js';
import { addLimitOptions, type LimitOptions, limitsOf } from './limit-options.js';
import { EXIT, note, printLines, untilInterrupted, warn } from './terminal.js';

interface GenerateOptions extends BoardRequest, LimitOptions {
  format?: BoardFormat;
  answers?: boolean;
  unsolvable?: number;
}

const ANSWER_SECONDS = 60;

export function define(command: Command): void {
  addBoardOptions(command);
  command
    .option('--unsolvable <n>', 'add this many unsolvable boards, at seeded places among the others', (text) =>
      parseWholeNumber('--unsolvable', text, 0, MOST_BOARDS),
    )
    .optionsGroup('Output:')
    .addOption(new Option('--format <form>', 'how boards are written (default: line)').choices(BOARD_FORMATS))
    .option('--answers', "add each board's optimal length, or -1; the limits apply to this search");
  addLimitOptions(command, { time: String(ANSWER_SECONDS) });
  command.action(generate);
}

async function generate(options: GenerateOptions): Promise<void> {
  const { format = 'line', answers = false, unsolvable = 0, seed = '1' } = options;
  // The seed also places unsolvable boards among those of a file or suite.
  const isListed = unsolvable > 0 && (options.file ?? options.suite ?? options.all) !== undefined;
  const selection = await selectBoards(boardRequestOf(isListed ? { ...options, seed: undefined } : options), warn);
  if (selection.boards.length + unsolvable > MOST_BOARDS) {
    throw new InputError(`with --unsolvable there would be more than the limit of ${formatCount(MOST_BOARDS)} boards`);
  }
  const boards = withUnsolvable(selection.boards, unsolvable, seed);
  if (answers && !(await addAnswers(boards, selection.depth, options))) return;
  await printLines(await writeBoards(boards, format, { answers }));
  if (format === 'line' && !answers && options.goal === undefined && options.blank === undefined) {
    const other = distinctPuzzles(boards).find((puzzle) => goalName(puzzle) !== 'blank-last');
    if (other)
      note(`note: these lines leave out the goal, ${goalName(other) ?? formatGoal(other)}; --format tsv keeps it`);
  }
}

/** Sets every board's `optimal`, and tells whether it could. */
async function addAnswers(boards: Board[], depth: number | undefined, options: LimitOptions): Promise<boolean> {
  const small = distinctPuzzles(boards).filter(hasExactDistances);
  const tables = new Map(small.map((puzzle) => [formatGoal(puzzle), exactDistances(puzzle)]));
  for (const board of boards) {
    const exact = tables.get(formatGoal(board.puzzle))?.distance(board.tiles);
    const known = exact ?? (isSolvable(board.tiles, board.puzzle) ? depth : -1);
    if (known !== undefined && board.optimal !== undefined && board.optimal !== known) {
      warn(`board ${quote(board.id)} is stated to have length ${board.optimal}, but has ${known}`);
    }
    board.optimal = known ?? (board.optimal === -1 ? undefined : board.optimal);
  }
  const open = boards.filter((board) => board.optimal === undefined);
  return open.length === 0 || searchAnswers(open, options);
}

/** Stops at the first board that gets no answer, since a key with holes in it is of no use. */
async function searchAnswers(boards: Board[], options: LimitOptions): Promise<boolean> {
  const [{ planSolvers }, { runSchedule }, { ProgressDisplay }, { solverRequestOf }] = await Promise.all([
    import('../running/plan.js'),
    import('../running/schedule.js'),
    import('./progress.js'),
    import('./solver-options.js'),
  ]);
  const limits = limitsOf(options, { timeLimit: ANSWER_SECONDS });
  const request = await solverRequestOf({ strategies: ['auto'] });
  const solvers = await planSolvers(request, { boards, description: '' }, limits, note);
  const progress = new ProgressDisplay(boards.length, true);
  const failure = new AbortController();
  const interrupted = await untilInterrupted((signal) => {
    signal.addEventListener('abort', () => failure.abort());
    return runSchedule({
      boards,
      solvers,
      limits,
      jobs: options.jobs ?? 1,
      measure: false,
      signal: failure.signal,
      onNotice: (notice, solver) => progress.notice(notice, solver.name),
      onRecord({ status, length, limit, error, strategy }, board) {
        progress.advance(strategy);
        if (status === 'solved' && length !== null) board.optimal = length;
        else if (!failure.signal.aborted) {
          const cause =
            error ?? `the ${limit === 'nodes' ? 'node' : limit} limit was reached; raise it, or give --depth`;
          note(`error: board ${quote(board.id)} got no answer: ${cause}`);
          process.exitCode = status === 'error' ? EXIT.failed : EXIT.noAnswer;
          failure.abort();
        }
      },
    });
  });
  if (interrupted) process.exitCode = EXIT.interrupted;
  return !failure.signal.aborted;
}
