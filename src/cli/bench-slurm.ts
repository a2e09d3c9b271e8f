import { activeJobs, cancel, requireSlurm, splitOptions } from '../experiments/slurm/clients.js';
import { ranges, type Submission, submitMerge, submitShards, submitTables } from '../experiments/slurm/jobs.js';
import { logFolder, prepareShards, readSubmittedJobs, writeSubmittedJobs } from '../experiments/slurm/shard-folders.js';
import { InputError, printable } from '../support/input-error.js';
import { type StoredBench, type StoreOptions, withStoredBench } from './bench-store.js';
import { note, print } from './terminal.js';

export interface SlurmOptions {
  slurm?: boolean;
  shards?: number;
  sbatch?: string[];
  json?: boolean;
}

interface Submitted extends Submission {
  unfinished: number[];
  tables?: string;
  array: string;
}

/** Submits what is unfinished, and returns without waiting for it. */
export async function benchOnSlurm(
  folder: string | undefined,
  options: StoreOptions & SlurmOptions,
  usualShards: number,
): Promise<void> {
  requireSlurm();
  if (folder === undefined) throw new InputError('--slurm needs --out, a folder that every node can reach');
  if (options.shard)
    throw new InputError('--slurm and --shard cannot be used together; --shards sets the number of tasks');
  const passed = (options.sbatch ?? []).flatMap(splitOptions);
  const jobs: string[] = [];

  async function submitArray({ manifest, finished }: StoredBench, out: string): Promise<Submitted | undefined> {
    if (manifest.shard) throw new InputError(`${printable(out)} holds one shard; --slurm runs whole experiments`);
    const submitted = await readSubmittedJobs(out);
    const active = activeJobs(submitted?.jobs ?? []);
    if (active.length > 0)
      throw new InputError(`Slurm is still at work on ${printable(out)}. Wait, or run: scancel ${active.join(' ')}`);
    if (finished.length === manifest.boards.length * manifest.solvers.length) return undefined;
    const shardCount = Math.min(options.shards ?? submitted?.shards ?? usualShards, manifest.boards.length);
    const unfinished = await prepareShards(out, manifest, finished, shardCount);
    const submission = { folder: out, manifest, shardCount, options: passed };
    const tables = submitTables(submission);
    if (tables) jobs.push(tables);
    const array = submitShards(submission, unfinished, tables);
    jobs.push(array);
    writeSubmittedJobs(out, { shards: shardCount, jobs });
    return { ...submission, unfinished, tables, array };
  }

  try {
    const submitted = await withStoredBench(folder, options, (bench) => submitArray(bench, folder));
    if (!submitted) return note('The run is finished, so there is nothing to submit.');
    // The merge needs the folder's lock, so it is submitted once that is free.
    const merge = submitMerge(submitted, submitted.array);
    jobs.push(merge);
    writeSubmittedJobs(folder, { shards: submitted.shardCount, jobs });
    describe(submitted, merge, options);
  } catch (error) {
    cancel(jobs);
    throw error;
  }
}

function describe(
  { folder, shardCount, unfinished, tables, array }: Submitted,
  merge: string,
  { json }: SlurmOptions,
): void {
  if (json)
    print(
      JSON.stringify({ shards: shardCount, submitted: unfinished, jobs: { tables: tables ?? null, array, merge } }),
    );
  else {
    if (tables) print(`Job ${tables} builds the tables.`);
    print(`Job ${array} runs shard${unfinished.length > 1 ? 's' : ''} ${ranges(unfinished)} of ${shardCount}.`);
    print(printable(`Job ${merge} merges the records into ${folder}.`));
  }
  note(`Logs go to ${logFolder(folder)}. If a task fails or is cancelled, run this command again with --resume.`);
}
