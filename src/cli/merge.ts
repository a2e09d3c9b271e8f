import type { Command } from 'commander';
import { type MergeOptions, merge } from '../operations/merge.js';
import { formatCount, plural } from '../support/numbers.js';
import { printRunSummary } from './printing/run-summary.js';
import { EXIT, note, printLines, warn } from './terminal.js';

export function define(command: Command): void {
  command
    .argument('<dir...>', 'runs stored by `tilebench bench --shard I/N --out`')
    .requiredOption('--out <dir>', 'the folder for the whole run')
    .option('--partial', 'join them even if shards are missing or unfinished')
    .option('--resume', 'add to a run of the same experiment in --out')
    .option('--against <spec>', "take ratios against this strategy (default: the shards' choice, or the fastest)")
    .option('--json', 'print one record a line, in place of the table')
    .action(mergeFolders);
}

async function mergeFolders(
  folders: string[],
  options: Omit<MergeOptions, 'folders'> & { json?: boolean },
): Promise<void> {
  const run = await merge({ ...options, folders }, { warn });
  const { boards, solvers, records } = run;
  if (options.json) await printLines(records.map((record) => JSON.stringify(record)));
  const agreed = await printRunSummary(run, options);
  note(`${options.out} holds ${formatCount(records.length)} of ${plural(boards.length * solvers.length, 'record')}.`);
  process.exitCode = agreed ? EXIT.done : EXIT.failed;
}
