import type { Command } from 'commander';
import { type ReportOptions, report } from '../operations/report.js';
import { plural } from '../support/numbers.js';
import { collect } from './solver-options.js';
import { note, printLines, warn } from './terminal.js';

type ReportFlags = Omit<ReportOptions, 'folder' | 'labels'> & { label?: string[] };

export function define(command: Command): void {
  command
    .argument('<DIR>', 'the folder of a run that bench --out stored')
    .optionsGroup('Strategies:')
    .option('--strategies <SPECS>', 'show these alone, in this order, with commas between them', collect)
    .option('--label <SPEC=TEXT>', 'show a strategy under another name; may be repeated', collect)
    .option('--against <SPEC>', "take ratios against this strategy (default: the run's choice, or the fastest)")
    .optionsGroup('Output:')
    .option('--format <FORMAT>', 'html, md, csv, latex or svg (default: by the ending of --out, or else md)')
    .option('--out <FILE>', 'write to this file, in place of standard output')
    .option('--plot <NAME>', 'svg: which plot, such as nodes-by-depth, cactus or quality (default: the first)')
    .option('--summary', 'csv: one row for each strategy, in place of one for each record')
    .option('--fragment', 'latex: the tables alone, for \\input, in place of a whole document')
    .action(run);
}

async function run(folder: string, { label, ...options }: ReportFlags): Promise<void> {
  const { text, isSaved, failedBoards } = await report({ ...options, folder, labels: label }, { note, warn });
  if (isSaved) note(`Wrote ${options.out}`);
  else await printLines([text]);
  if (failedBoards > 0) warn(`the run holds a wrong answer or an error on ${plural(failedBoards, 'board')}`);
}
