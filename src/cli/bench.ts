import type { Command } from 'commander';
import { MOST_SHARDS, parseShard, SLURM_SHARDS } from '../experiments/shard.js';
import { bench } from '../operations/bench.js';
import { TIME_LIMIT } from '../operations/bench-plan.js';
import type { SlurmOptions } from '../operations/bench-slurm.js';
import { InputError } from '../support/input-error.js';
import { formatCount, parseWholeNumber, plural } from '../support/numbers.js';
import { addBoardOptions } from './board-options.js';
import { addLimitOptions } from './limit-options.js';
import { observed } from './observed.js';
import { printRunSummary } from './printing/run-summary.js';
import { addSolverOptions, collect, optionsOf, type SolverFlags } from './solver-options.js';
import { EXIT, note, print, warn } from './terminal.js';

interface BenchFlags extends SlurmOptions, SolverFlags {
  slurm?: boolean;
  byDepth?: boolean;
  json?: boolean;
}

export function define(command: Command): void {
  command.option(
    '--experiment <file>',
    'boards, solvers and limits from a JSON file or a stored run; flags override it',
  );
  addBoardOptions(command);
  addSolverOptions(command);
  command.option('--trust', 'run the plugins and commands that a stored run names');
  addLimitOptions(command, { time: String(TIME_LIMIT) });
  command
    .option('--resume', 'continue the run in --out, repeating no finished record')
    .option('--add', 'add the given solvers to the run in --out, and run only those')
    .option('--retry', 'run again the records in --out that reached a limit, under the higher one given')
    .option('--shard <I/N>', 'run only part I of N, for `tilebench merge` to join', parseShard)
    .option('--slurm', 'submit the run as a Slurm job array, and merge it into --out')
    .option('--shards <n>', `how many tasks the array has (default: ${SLURM_SHARDS})`, (text) =>
      parseWholeNumber('--shards', text, 1, MOST_SHARDS),
    )
    .option('--throttle <n>', 'the most tasks of the array that run at once (default: no limit)', (text) =>
      parseWholeNumber('--throttle', text, 1, MOST_SHARDS),
    )
    .option('--sbatch <options>', 'pass options on to sbatch, as in --sbatch="--partition=short --time=60"', collect)
    .optionsGroup('Output:')
    .option('--out <dir>', 'store the run in this folder, each record as it finishes')
    .option('--against <spec>', 'take ratios against this strategy (default: the fastest)')
    .option('--by-depth', 'add the table of cost and effective branching factor by solution length')
    .option('--json', 'print one record a line, in place of the table')
    .action((flags: BenchFlags) => (flags.slurm ? submit : runHere)(optionsOf(flags)));
}

async function runHere(options: BenchFlags): Promise<void> {
  const stray = (['shards', 'throttle', 'sbatch'] as const).find((name) => options[name]);
  if (stray) throw new InputError(`--${stray} needs --slurm`);
  const { run, interrupted } = await observed(async (observer) => {
    if (options.json) observer.onRecord = (record) => print(JSON.stringify(record));
    return { run: await bench(options, observer), interrupted: observer.signal?.aborted };
  });
  if (run.boards.length === 0) return note('This shard is empty, as there are more shards than boards.');
  const agreed = await printRunSummary(run, options);
  if (interrupted) {
    const advice = options.out
      ? `They are stored in ${options.out}; ${options.add || options.retry ? 'give the same command' : 'add --resume'} to go on.`
      : 'With --out, a run can be resumed.';
    const total = run.boards.length * run.solvers.length;
    note(`Interrupted after ${formatCount(run.records.length)} of ${plural(total, 'record')}. ${advice}`);
  }
  process.exitCode = interrupted ? EXIT.interrupted : agreed ? EXIT.done : EXIT.failed;
}

async function submit(options: BenchFlags): Promise<void> {
  const { printSubmission } = await import('./printing/submission.js');
  const { benchOnSlurm } = await import('../operations/bench-slurm.js');
  printSubmission(await benchOnSlurm(options, { note, warn }), options);
}
