import { type Command, Option } from 'commander';
import { boardRequestOf, choosesOrigin, flagOf, givenOptions, suitsTypedBoards } from '../boards/board-request.js';
import { readOptionsOf } from '../boards/selection.js';
import { MOVE_NOTATIONS } from '../formats/moves.js';
import { readTypedBoards } from '../formats/read/typed.js';
import { type BoardRequest, selectBoards } from '../node/select-boards.js';
import type { Observer } from '../operations/observer.js';
import type { LimitOptions } from '../operations/requests.js';
import { solveBoards } from '../operations/solve.js';
import type { Board } from '../puzzle/board.js';
import { mayBeOutOfReach } from '../strategies/auto.js';
import { InputError } from '../support/input-error.js';
import { addBoardOptions } from './board-options.js';
import { addLimitOptions } from './limit-options.js';
import { observed } from './observed.js';
import { boardWords, offeredCommand } from './offered-command.js';
import { type SolutionOptions, showSolution } from './printing/solution-text.js';
import { addPluginOption, optionsOf, type SolverFlags } from './solver-options.js';
import { EXIT_AFTER, note, warn } from './terminal.js';

interface SolveFlags extends BoardRequest, LimitOptions, SolutionOptions, SolverFlags {
  strategy?: string;
}

export function define(command: Command): void {
  command.argument('[board...]', 'such as "4 1 2/0 5 3/7 8 6" or 412053786; with none, piped input is read');
  addBoardOptions(command);
  command
    .optionsGroup('Solvers:')
    .option(
      '--strategy <spec>',
      'name[:heuristic][:key=value]... (default: auto, or under --cost one that handles it)',
    );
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

async function boardsOf(words: string[], options: SolveFlags): Promise<Board[]> {
  const request = boardRequestOf(options);
  const given = givenOptions(request);
  if (words.length > 0) {
    const source = given.find((name) => !suitsTypedBoards(name));
    if (source) throw new InputError(`give boards as arguments or with ${flagOf(source)}, not both`);
    return readTypedBoards(words, readOptionsOf(request, warn));
  }
  if (given.some(choosesOrigin)) return (await selectBoards(request, warn)).boards;
  if (process.stdin.isTTY)
    throw new InputError('no board to solve. Try: tilebench solve "4 1 2/0 5 3/7 8 6", or --file, or pipe boards in');
  return (await selectBoards({ ...request, file: '-' }, warn)).boards;
}

function offerAnytime(board: Board, isOneOfSeveral: boolean): void {
  const how = isOneOfSeveral
    ? 'use --strategy anytime'
    : `run:\n${offeredCommand(['solve', ...boardWords(board), '--strategy', 'anytime'])}`;
  note(`hint: for a short answer that may not be the shortest, ${how}`);
}

async function solve(words: string[], flags: SolveFlags): Promise<void> {
  const boards = await boardsOf(words, flags);
  let beyondReach: Board | undefined;
  const onRecord: Observer['onRecord'] = (record, board, standing) => {
    showSolution(record, board, { ...flags, ...standing, several: boards.length > 1 });
    const stoppedAuto = record.strategy === 'auto' && record.status === 'limit' && !board.puzzle.costs;
    if (stoppedAuto && mayBeOutOfReach(board.puzzle, board.tiles, record.expanded ?? 0)) beyondReach ??= board;
  };
  const options = { ...optionsOf(flags), boards };
  const ending = await observed((observer) => solveBoards(options, { ...observer, onRecord }), { logBounds: true });
  if (beyondReach) offerAnytime(beyondReach, boards.length > 1);
  process.exitCode = EXIT_AFTER[ending];
}
