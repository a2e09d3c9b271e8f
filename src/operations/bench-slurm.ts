import { SLURM_SHARDS } from '../experiments/shard.js';
import { activeJobs, cancel, requireSlurm, splitOptions } from '../experiments/slurm/clients.js';
import { type Submission, submitMerge, submitShards, submitTables } from '../experiments/slurm/jobs.js';
import { prepareShards, readSubmittedJobs, writeSubmittedJobs } from '../experiments/slurm/shard-folders.js';
import { InputError, printable } from '../support/input-error.js';
import type { BenchOptions } from './bench.js';
import { type StoredBench, withStoredBench } from './bench-store.js';
import type { Observer } from './observer.js';

export interface SlurmOptions extends BenchOptions {
  shards?: number;
  sbatch?: string[];
}

interface SubmittedArray extends Submission {
  unfinished: number[];
  tables?: string;
  array: string;
}

export type Submitted = SubmittedArray & { merge: string };

/** Submits what is unfinished, if anything is, and returns without waiting for it. */
export async function benchOnSlurm(options: SlurmOptions, observer: Observer = {}): Promise<Submitted | undefined> {
  const folder = options.out;
  requireSlurm();
  if (folder === undefined) throw new InputError('--slurm needs --out, a folder that every node can reach');
  if (options.shard)
    throw new InputError('--slurm and --shard cannot be used together; --shards sets the number of tasks');
  const passed = (options.sbatch ?? []).flatMap(splitOptions);
  const jobs: string[] = [];

  async function submitArray({ manifest, finished }: StoredBench, out: string): Promise<SubmittedArray | undefined> {
    if (manifest.shard) throw new InputError(`${printable(out)} holds one shard; --slurm runs whole experiments`);
    const submitted = await readSubmittedJobs(out);
    const active = activeJobs(submitted?.jobs ?? []);
    if (active.length > 0)
      throw new InputError(`Slurm is still at work on ${printable(out)}. Wait, or run: scancel ${active.join(' ')}`);
    if (finished.length === manifest.boards.length * manifest.solvers.length) return undefined;
    const shardCount = Math.min(options.shards ?? submitted?.shards ?? SLURM_SHARDS, manifest.boards.length);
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
    const submitted = await withStoredBench(folder, { ...options, slurm: true }, observer, (bench) =>
      submitArray(bench, folder),
    );
    if (!submitted) return undefined;
    // The merge needs the folder's lock, so it is submitted once that is free.
    const merge = submitMerge(submitted, submitted.array);
    jobs.push(merge);
    writeSubmittedJobs(folder, { shards: submitted.shardCount, jobs });
    return { ...submitted, merge };
  } catch (error) {
    cancel(jobs);
    throw error;
  }
}
