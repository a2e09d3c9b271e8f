import { withShardRecords } from '../experiments/slurm/shard-folders.js';
import { environmentDifference, joinEnvironments } from '../experiments/store/environment.js';
import { holdsRun, type Manifest, readManifest } from '../experiments/store/manifest.js';
import type { StoredRun } from '../experiments/store/read.js';
import { refuseOverwrite, requireSameExperiment } from '../experiments/store/refusals.js';
import { RunWriter } from '../experiments/store/run-writer.js';
import { PairMap } from '../running/pair-map.js';
import type { SolveRecord } from '../solving/record.js';
import { formatCount, plural } from '../support/numbers.js';
import { type BenchPlan, type PlanOptions, planBench } from './bench-plan.js';
import type { Observer } from './observer.js';

interface StoreOptions extends PlanOptions {
  resume?: boolean;
  /** The records will be made on other machines. */
  slurm?: boolean;
}

export interface StoredBench extends BenchPlan {
  writer: RunWriter;
  finished: readonly SolveRecord[];
}

/** Locks the folder and gets it ready for records, for as long as `work` takes. A refusal leaves it untouched. */
export async function withStoredBench<Result>(
  folder: string,
  options: StoreOptions,
  observer: Observer,
  work: (bench: StoredBench) => Promise<Result>,
): Promise<Result> {
  refuseOverwrite(folder, options.resume);
  const earlier = holdsRun(folder) ? await readManifest(folder) : undefined;
  const plan = await planBench(options, observer, earlier);
  const writer = await RunWriter.open(folder);
  try {
    const { stored } = writer;
    refuseOverwrite(folder, options.resume);
    const { manifest, records } = stored
      ? await resume(folder, stored, plan.manifest, options, observer)
      : { manifest: plan.manifest, records: [] };
    const { jobs, limits, against = manifest.against } = plan.manifest;
    writer.begin({ ...manifest, against });
    const written = new PairMap(stored?.records);
    for (const record of records) if (written.add(record)) writer.append(record);
    // What is left runs with today's jobs and default memory limit, whatever the first records had.
    return await work({ ...plan, manifest: { ...manifest, jobs, limits, against }, writer, finished: records });
  } finally {
    writer.close();
  }
}

/** The manifest names the code that runs now, and each environment that makes records. */
async function resume(
  folder: string,
  stored: StoredRun,
  wanted: Manifest,
  { slurm }: StoreOptions,
  { note, warn }: Observer,
): Promise<{ manifest: Manifest; records: readonly SolveRecord[] }> {
  requireSameExperiment(folder, stored.manifest, wanted);
  const { manifest, records } = await withShardRecords(folder, stored);
  const total = stored.boards.length * stored.solvers.length;
  if (stored.torn) note?.('Dropping a torn last line.');
  if (records.length === 0) return { manifest: wanted, records };
  note?.(`Resuming ${folder}, which holds ${formatCount(records.length)} of ${plural(total, 'record')}.`);
  if (records.length === total) return { manifest, records };
  const difference = !slurm && environmentDifference(manifest, wanted);
  if (difference) warn?.(`this run will mix times from ${difference}`);
  const environments = joinEnvironments(slurm ? [manifest] : [manifest, wanted]);
  return { manifest: { ...manifest, ...environments, plugins: wanted.plugins, solvers: wanted.solvers }, records };
}
