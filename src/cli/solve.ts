import { type Command, Option } from 'commander';
import { parseSpec } from '../catalog/spec.js';
import { MOVE_NOTATIONS } from '../formats/moves.js';
import { readTypedBoards } from '../formats/read/typed.js';
import { type BoardRequest, readOptionsOf, selectBoards } from '../node/select-boards.js';
import { nodeServices } from '../node/services.js';
import type { Board } from '../puzzle/board.js';
import { replay } from '../puzzle/replay.js';
import { BoardSolver } from '../solving/board-solver.js';
import type { SolveRecord } from '../solving/record.js';
import type { RunLimits } from '../solving/run-limits.js';
import { InputError, quote } from '../support/input-error.js';
import { addBoardOptions, boardRequestOf } from './board-options.js';
import { addLimitOptions, type LimitOptions, limitsOf } from './limit-options.js';
import { type SolutionOptions, showSolution } from './solution-text.js';
import { addPluginOption, type SolverOptions, solverRequestOf } from './solver-options.js';
import { EXIT, note, untilInterrupted, warn } from './terminal.js';

interface SolveOptions extends BoardRequest, LimitOptions, SolutionOptions, Pick<SolverOptions, 'plugin'> {
  strategy?: string;
}

const SOURCES = ['file', 'suite', 'all', 'count', 'seed', 'depth'] as const;
/** `auto` answers this many boards of up to nine cells sooner than another process could start. */
const MOST_QUICK_BOARDS = 20;

export function define(command: Command): void {
  command.argument('[board...]', 'such as "4 1 2/0 5 3/7 8 6" or 412053786; with none, piped input is read');
  addBoardOptions(command);
  command.optionsGroup('Solvers:').option('--strategy <spec>', 'name[:heuristic][:key=value]... (default: auto)');
  addPluginOption(command);
  addLimitOptions(command, { time: 'none' });
  command
    .optionsGroup('Output:')
    .addOption(
      new Option('--moves <notation>', 'how moves are written; by default, the way that the blank goes').choices(
        MOVE_NOTATIONS,
      ),
    )
    .option('--steps', 'draw each position')
    .option('--json', 'print one record a line')
    .action(solve);
}

async function boardsOf(words: string[], options: SolveOptions): Promise<Board[]> {
  const request = boardRequestOf(options);
  const source = SOURCES.find((name) => request[name] !== undefined);
  if (words.length > 0) {
    if (source) throw new InputError(`give boards as arguments or with --${source}, not both`);
    return readTypedBoards(words, readOptionsOf(request, warn));
  }
  if (source) return (await selectBoards(request, warn)).boards;
  if (process.stdin.isTTY)
    throw new InputError('no board to solve. Try: tilebench solve "4 1 2/0 5 3/7 8 6", or --file, or pipe boards in');
  return (await selectBoards({ ...request, file: '-' }, warn)).boards;
}

async function solve(words: string[], options: SolveOptions): Promise<void> {
  const limits = limitsOf(options);
  if (/[,+]/.test(options.strategy ?? '')) {
    throw new InputError(`solve takes one strategy, not ${quote(options.strategy ?? '')}; bench compares several`);
  }
  const boards = await boardsOf(words, options);
  const statuses = new Set<SolveRecord['status']>();
  const show = (answer: SolveRecord, board: Board, optimal: boolean): void => {
    const record = replayed(answer, board);
    statuses.add(record.status);
    showSolution(record, board, { ...options, optimal, several: boards.length > 1 });
  };

  const isQuick = boards.length <= MOST_QUICK_BOARDS && boards.every((board) => board.tiles.length <= 9);
  if (isQuick && (options.strategy ?? 'auto') === 'auto' && !options.plugin) {
    const solver = new BoardSolver(parseSpec('auto'), nodeServices({ boardCount: boards.length }));
    for (const board of boards) show(await solver.solve(board, limits), board, true);
  } else if (await solveApart(boards, limits, options, show)) {
    process.exitCode = EXIT.interrupted;
    return;
  }
  if (statuses.has('error')) process.exitCode = EXIT.failed;
  else if (statuses.has('limit') || statuses.has('gave-up')) process.exitCode = EXIT.noAnswer;
}

function replayed(record: SolveRecord, { tiles, puzzle }: Board): SolveRecord {
  const result = record.moves === null ? 'at-goal' : replay(tiles, puzzle, record.moves).result;
  if (result === 'at-goal') return record;
  return {
    ...record,
    status: 'error',
    error: `the replay of ${quote(record.moves ?? '')} gives ${result}`,
    length: null,
    moves: null,
  };
}

/** Solves in other processes, which leaves this one free to show progress and hear Ctrl-C. Keeps the input's order. */
async function solveApart(
  boards: Board[],
  limits: RunLimits,
  options: SolveOptions,
  show: (record: SolveRecord, board: Board, optimal: boolean) => void,
): Promise<boolean> {
  const [{ planSolvers }, { runSchedule }, { ProgressDisplay }] = await Promise.all([
    import('../running/plan.js'),
    import('../running/schedule.js'),
    import('./progress.js'),
  ]);
  const request = await solverRequestOf({ plugin: options.plugin, strategies: [options.strategy ?? 'auto'] });
  const solvers = await planSolvers(request, { boards, description: '' }, limits, note);
  const progress = new ProgressDisplay(boards.length, true);
  const waiting = new Map<Board, SolveRecord>();
  let shown = 0;
  const interrupted = await untilInterrupted((signal) =>
    runSchedule({
      boards,
      solvers,
      limits,
      jobs: options.jobs ?? 1,
      measure: false,
      signal,
      onNotice: (notice, solver) => progress.notice(notice, solver.name),
      onRecord(record, board, solver) {
        waiting.set(board, record);
        for (let next = waiting.get(boards[shown]); next; next = waiting.get(boards[shown])) {
          waiting.delete(boards[shown]);
          show(next, boards[shown++], solver.optimal);
        }
        progress.advance(record.strategy);
      },
    }),
  );
  for (const board of waiting.size > 0 ? boards : []) {
    const record = waiting.get(board);
    if (record) show(record, board, solvers[0].optimal);
  }
  return interrupted;
}
