import type { Command } from 'commander';
import { type AuditRequest, audit, TIME_LIMIT } from '../operations/audit.js';
import { MOST_BOARDS } from '../puzzle/board.js';
import { parseWholeNumber } from '../support/numbers.js';
import { costOption } from './board-options.js';
import { limitParser } from './limit-options.js';
import { observed } from './observed.js';
import { addPluginOption, optionsOf, type SolverFlags } from './solver-options.js';
import { EXIT, print } from './terminal.js';

export function define(command: Command): void {
  command
    .argument('[heuristic]', 'name[:key=value]..., such as linear-conflict or pdb:partition=1.2.3/4.5.6.7.8')
    .optionsGroup('Your own heuristic:');
  addPluginOption(command);
  command
    .option(
      '--command <command>',
      'a shell command that reads "rows columns start... goal..." lines and prints a number for each',
    )
    .optionsGroup('Boards (up to 10 cells, every board is checked):')
    .option('--size <RxC>', 'rows x columns, from 2x2 to 16x16 (default: 3x3)')
    .option('--goal <goal>', 'blank-last (default), blank-first, spiral, or a board')
    .addOption(costOption())
    .option('--count <n>', 'beyond 10 cells, how many shortest paths (default: 100)', (text) =>
      parseWholeNumber('--count', text, 1, MOST_BOARDS),
    )
    .option('--depth <d>', 'the length of those paths (default: 36)', (text) => parseWholeNumber('--depth', text))
    .option('--seed <text>', 'the same seed always gives the same paths (default: 1)')
    .optionsGroup('Limits ("none" lifts one):')
    .option(
      '--time-limit <seconds>',
      `for one estimate of your own (default: ${TIME_LIMIT})`,
      limitParser('--time-limit'),
    )
    .option('--memory-limit <MiB>', "memory (default: half of the machine's)", limitParser('--memory-limit'))
    .optionsGroup('Output:')
    .option('--json', 'print the report as one JSON object')
    .addHelpText(
      'after',
      '\nExit status: 0 passed, 1 overestimates without admissible: false,\nfalsely called consistent, or crashed, 2 bad usage.',
    )
    .action(run);
}

async function run(
  heuristic: string | undefined,
  flags: AuditRequest & SolverFlags & { json?: boolean },
): Promise<void> {
  const { report, puzzle } = await observed((observer) => {
    observer.signal?.addEventListener('abort', () => process.exit(EXIT.interrupted));
    return audit({ ...optionsOf(flags), heuristic }, observer);
  });
  print(flags.json ? JSON.stringify(report) : (await import('./printing/audit-text.js')).describeAudit(report, puzzle));
  process.exitCode = report.ok ? EXIT.done : EXIT.failed;
}
