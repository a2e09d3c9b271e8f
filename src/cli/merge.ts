import type { Command } from 'commander';
import { runDataOf } from '../experiments/run-data.js';
import { environmentDifference } from '../experiments/store/environment.js';
import { type JoinedRun, joinRuns, joinShards } from '../experiments/store/join-shards.js';
import { holdsRun } from '../experiments/store/manifest.js';
import { refuseOverwrite, requireSameExperiment } from '../experiments/store/refusals.js';
import { RunWriter } from '../experiments/store/run-writer.js';
import { InputError } from '../support/input-error.js';
import { formatCount, plural } from '../support/numbers.js';
import { printRunSummary } from './run-summary.js';
import { EXIT, note, printLines, warn } from './terminal.js';

interface MergeOptions {
  out: string;
  partial?: boolean;
  resume?: boolean;
  json?: boolean;
}

export function define(command: Command): void {
  command
    .argument('<dir...>', 'runs stored by `tilebench bench --shard I/N --out`')
    .requiredOption('--out <dir>', 'the folder for the whole run')
    .option('--partial', 'join them even if shards are missing or unfinished')
    .option('--resume', 'add to a run of the same experiment in --out')
    .option('--json', 'print one record a line, in place of the table')
    .action(merge);
}

async function merge(folders: string[], options: MergeOptions): Promise<void> {
  if (options.out === '') throw new InputError('--out needs the name of a folder');
  if (holdsRun(options.out) && !options.resume) refuseOverwrite(options.out);
  const { gaps, ...shards } = await joinShards(folders, options.partial ?? false);
  const { manifest, records } = await store(shards, options);
  const total = manifest.boards.length * manifest.solvers.length;
  if (records.length < total) for (const gap of gaps) warn(gap);
  const differences = manifest.otherEnvironments.flatMap((other) => environmentDifference(manifest, other) ?? []);
  for (const difference of new Set(differences)) warn(`this run mixes times from ${difference}`);
  if (options.json) await printLines(records.map((record) => JSON.stringify(record)));
  const agreed = await printRunSummary(runDataOf(manifest, records), options);
  note(`${options.out} holds ${formatCount(records.length)} of ${plural(total, 'record')}.`);
  process.exitCode = agreed ? EXIT.done : EXIT.failed;
}

async function store(shards: JoinedRun, { out, resume }: MergeOptions): Promise<JoinedRun> {
  const writer = await RunWriter.open(out);
  try {
    const { stored } = writer;
    if (stored && !resume) refuseOverwrite(out);
    if (stored) requireSameExperiment(out, stored.manifest, shards.manifest);
    const joined = stored ? joinRuns([stored, shards]) : shards;
    writer.replace(joined.manifest, joined.records);
    return joined;
  } finally {
    writer.close();
  }
}
