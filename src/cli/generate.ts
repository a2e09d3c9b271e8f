import { type Command, Option } from 'commander';
import { BOARD_FORMATS, type BoardFormat, writeBoards } from '../formats/write/boards.js';
import { ANSWER_SECONDS, type GenerateOptions, generate } from '../operations/generate.js';
import { distinctPuzzles, formatGoal, MOST_BOARDS } from '../puzzle/board.js';
import { goalName } from '../puzzle/puzzle.js';
import { parseWholeNumber } from '../support/numbers.js';
import { addBoardOptions } from './board-options.js';
import { addLimitOptions } from './limit-options.js';
import { observed } from './observed.js';
import { EXIT_AFTER, note, printLines } from './terminal.js';

export function define(command: Command): void {
  addBoardOptions(command);
  command
    .option('--unsolvable <n>', 'add this many unsolvable boards, at seeded places among the others', (text) =>
      parseWholeNumber('--unsolvable', text, 0, MOST_BOARDS),
    )
    .optionsGroup('Output:')
    .addOption(new Option('--format <form>', 'how boards are written (default: line)').choices(BOARD_FORMATS))
    .option(
      '--answers',
      "add each board's optimal length or, under --cost, least cost, or -1; the limits apply to this search",
    );
  addLimitOptions(command, { time: String(ANSWER_SECONDS) });
  command.action(run);
}

async function run(options: GenerateOptions & { format?: BoardFormat }): Promise<void> {
  const { format = 'line', answers = false } = options;
  const result = await observed((observer) => generate(options, observer), { logBounds: true });
  process.exitCode = EXIT_AFTER[result.ending];
  if (result.ending !== 'pass') return result.reason === undefined ? undefined : note(`error: ${result.reason}`);
  const { boards } = result;
  await printLines(await writeBoards(boards, format, { answers }));
  if (format === 'line' && !answers && options.goal === undefined && options.blank === undefined) {
    const other = distinctPuzzles(boards).find((puzzle) => goalName(puzzle) !== 'blank-last');
    if (other)
      note(`note: these lines leave out the goal, ${goalName(other) ?? formatGoal(other)}; --format tsv keeps it`);
  }
}
