import type { Command } from 'commander';
import { runDataOf } from '../experiments/run-data.js';
import { MOST_SHARDS, parseShard } from '../experiments/shard.js';
import { PairMap } from '../running/pair-map.js';
import { InputError } from '../support/input-error.js';
import { formatCount, parseWholeNumber, plural } from '../support/numbers.js';
import { type BenchPlan, planBench, TIME_LIMIT } from './bench-plan.js';
import type { SlurmOptions } from './bench-slurm.js';
import type { StoredBench, StoreOptions } from './bench-store.js';
import { addBoardOptions } from './board-options.js';
import { addLimitOptions } from './limit-options.js';
import { printRunSummary } from './run-summary.js';
import { runWithProgress } from './run-with-progress.js';
import { addSolverOptions, collect } from './solver-options.js';
import { EXIT, note, print } from './terminal.js';

interface BenchOptions extends StoreOptions, SlurmOptions {
  out?: string;
  byDepth?: boolean;
}

const SLURM_SHARDS = 10;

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
    .option('--shard <I/N>', 'run only part I of N, for `tilebench merge` to join', parseShard)
    .option('--slurm', 'submit the run as a Slurm job array, and merge it into --out')
    .option('--shards <n>', `how many tasks the array has (default: ${SLURM_SHARDS})`, (text) =>
      parseWholeNumber('--shards', text, 1, MOST_SHARDS),
    )
    .option('--sbatch <options>', 'pass options on to sbatch, as in --sbatch="--partition=short --time=60"', collect)
    .optionsGroup('Output:')
    .option('--out <dir>', 'store the run in this folder, each record as it finishes')
    .option('--by-depth', 'add the table of cost and effective branching factor by solution length')
    .option('--json', 'print one record a line, in place of the table')
    .action(bench);
}

async function bench(options: BenchOptions): Promise<void> {
  if (options.out === '') throw new InputError('--out needs the name of a folder');
  if (options.slurm) return (await import('./bench-slurm.js')).benchOnSlurm(options.out, options, SLURM_SHARDS);
  if (options.shards || options.sbatch)
    throw new InputError(`${options.shards ? '--shards' : '--sbatch'} needs --slurm`);
  if (options.out === undefined) {
    if (options.resume) throw new InputError('--resume needs --out, the folder of the run');
    return runHere(await planBench(options), options);
  }
  const { withStoredBench } = await import('./bench-store.js');
  await withStoredBench(options.out, options, (stored) => runHere(stored, options));
}

async function runHere(plan: BenchPlan & Partial<StoredBench>, options: BenchOptions): Promise<void> {
  const { manifest, solvers, writer, finished = [] } = plan;
  const records = [...finished];
  const run = runDataOf(manifest, records);
  const { boards, limits, jobs } = run;
  if (boards.length === 0) return note('This shard is empty, as there are more shards than boards.');
  const done = new PairMap(finished);
  const total = boards.length * solvers.length;
  if (options.json) for (const record of finished) print(JSON.stringify(record));
  const interrupted = await runWithProgress(
    {
      boards,
      solvers,
      limits,
      jobs,
      measure: true,
      limitsFor: (board, solver) => (done.get(board, solver) ? null : limits),
      onRecord(record) {
        writer?.append(record);
        records.push(record);
        if (options.json) print(JSON.stringify(record));
      },
    },
    total - finished.length,
  );
  const agreed = await printRunSummary(run, options);
  if (interrupted) {
    const advice = writer
      ? `They are stored in ${options.out}; add --resume to go on.`
      : 'With --out, a run can be resumed.';
    note(`Interrupted after ${formatCount(records.length)} of ${plural(total, 'record')}. ${advice}`);
  }
  process.exitCode = interrupted ? EXIT.interrupted : agreed ? EXIT.done : EXIT.failed;
}
