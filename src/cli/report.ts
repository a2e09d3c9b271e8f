import type { Command } from 'commander';
import { type ReportOptions, report } from '../operations/report.js';
import { plural } from '../support/numbers.js';
import { note, printLines, warn } from './terminal.js';

export function define(command: Command): void {
  command
    .argument('<DIR>', 'the folder of a run that bench --out stored')
    .option('--format <FORMAT>', 'html, md, csv or latex (default: by the ending of --out, or else md)')
    .option('--out <FILE>', 'write to this file, in place of standard output')
    .option('--against <SPEC>', "take ratios against this strategy (default: the run's choice, or the fastest)")
    .option('--summary', 'csv: one row for each strategy, in place of one for each record')
    .option('--fragment', 'latex: the tables alone, for \\input, in place of a whole document')
    .action(run);
}

async function run(folder: string, options: Omit<ReportOptions, 'folder'>): Promise<void> {
  const { text, isSaved, failedBoards } = await report({ ...options, folder }, { warn });
  if (isSaved) note(`Wrote ${options.out}`);
  else await printLines([text]);
  if (failedBoards > 0) warn(`the run holds a wrong answer or an error on ${plural(failedBoards, 'board')}`);
}
