import type { Command } from 'commander';
import { MOST_BOARDS } from '../puzzle/board.js';
import { parseWholeNumber } from '../support/numbers.js';

/** No option has a default here, so that an experiment file or a conflict can tell what the user gave. */
export function addBoardOptions(command: Command): void {
  command
    .optionsGroup('Boards:')
    .option('--file <path>', 'a file or folder of boards; - is standard input')
    .option('--suite <name>', 'a built-in set of boards; see `tilebench list`')
    .option('--size <RxC>', 'rows x columns, from 2x2 to 16x16 (default: 3x3)')
    .option('--all', 'every solvable board, up to 10 cells')
    .option('--count <n>', 'how many seeded boards (default: 100)', (text) =>
      parseWholeNumber('--count', text, 1, MOST_BOARDS),
    )
    .option('--seed <text>', 'the same seed always gives the same boards (default: 1)')
    .option('--depth <d>', 'boards exactly this many moves from the goal', (text) => parseWholeNumber('--depth', text))
    .option('--goal <goal>', 'blank-last (default), blank-first, spiral, or a board')
    .option('--blank <n>', 'the number that is the missing piece', (text) => parseWholeNumber('--blank', text, 0, 256));
}
