import { type Command, Option } from 'commander';
import type { GateReport } from '../analysis/gate/gate.js';
import { type CheckOptions, check } from '../operations/check.js';
import { InputError } from '../support/input-error.js';
import { formatCount, parseNumber } from '../support/numbers.js';
import { addLimitOptions } from './limit-options.js';
import { observed } from './observed.js';
import { type CheckOutputOptions, writeGateReport } from './printing/check-output.js';
import { addSolverOptions, optionsOf, type SolverFlags } from './solver-options.js';
import { EXIT_AFTER, note, warn } from './terminal.js';

function fractionOption(flag: string, description: string): Option {
  return new Option(`${flag} <fraction>`, description).argParser((text) => {
    if (text.endsWith('%')) return parseNumber(flag, text.slice(0, -1)) / 100;
    const fraction = parseNumber(flag, text);
    if (fraction > 1)
      warn(`${flag} ${fraction} allows a rise of ${formatCount(fraction * 100)}%; for less, write ${fraction}%`);
    return fraction;
  });
}

export function define(command: Command): void {
  command
    .argument('<dir>', 'a run stored by `tilebench bench --out`')
    .optionsGroup('The gate:')
    .addOption(fractionOption('--tolerance', 'how far a node count may rise, as 0.05 or 5%').default(0))
    .addOption(fractionOption('--time-tolerance', 'also fail a solver that is surely slower by more than this'))
    .option('--update', 'store what changed in place of the old, unless an answer is wrong or missing');
  addSolverOptions(command);
  command.options.find(({ long }) => long === '--strategies')?.hideHelp();
  command.option('--trust', 'run the plugins and commands that the stored run names');
  addLimitOptions(command, {
    time: 'as stored',
    nodes: 'as stored',
    engine: 'as stored',
    memory: "as stored if one was set, or else half of the machine's",
  });
  command
    .optionsGroup('Output:')
    .option('--junit <file>', 'write a JUnit report')
    .option('--json', 'print the verdict as JSON')
    .action(run);
}

async function run(
  folder: string,
  flags: Omit<CheckOptions, 'folder'> & SolverFlags & CheckOutputOptions,
): Promise<void> {
  if (flags.strategies) throw new InputError('check runs the stored strategies, so it takes no --strategies');
  const onReport = (report: GateReport): void => writeGateReport(report, folder, flags);
  const ending = await observed((observer) => check({ ...optionsOf(flags), folder, onReport }, observer));
  if (ending === 'interrupted') note(`Interrupted, with no verdict. ${folder} is unchanged.`);
  process.exitCode = EXIT_AFTER[ending];
}
