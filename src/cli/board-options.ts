import { type Command, Option } from 'commander';
import { LONGEST_WALK, parseDepth } from '../boards/board-request.js';
import { MOST_BOARDS } from '../puzzle/board.js';
import { COST_MODELS } from '../puzzle/costs.js';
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
    .option('--depth <d>', 'boards exactly this many moves from the goal; A-B gives --count at each', (text) =>
      parseDepth(text, '--depth'),
    )
    .option('--walk <n>', 'boards this many random moves from the goal, never straight back', (text) =>
      parseWholeNumber('--walk', text, 0, LONGEST_WALK),
    )
    .option('--ids <a,b,c>', 'only these boards of a file or suite')
    .option('--goal <goal>', 'blank-last (default), blank-first, spiral, or a board')
    .option('--blank <n>', 'the number that is the missing piece', (text) => parseWholeNumber('--blank', text, 0, 256))
    .option('--pairs', "the input's boards alternate: a start, then its goal")
    .option('--by-column', 'the input lists each board and goal column by column')
    .addOption(costOption());
}

export function costOption(): Option {
  const meaning = 'moving tile t costs 1 (default), t, 1/t, its square root, or cells - t';
  return new Option('--cost <model>', meaning).choices(COST_MODELS);
}
