// Slurm's own commands do all the scheduling.
import { type SpawnSyncReturns, spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { reasonOf } from '../../node/json-input.js';
import { InputError, quote } from '../../support/input-error.js';

export function requireSlurm(): void {
  if ((process.env.PATH ?? '').split(delimiter).some((folder) => existsSync(join(folder, 'sbatch')))) return;
  throw new InputError(
    'Slurm is not available here: there is no sbatch on the PATH. Use --jobs on one machine, or --shard and `tilebench merge` on several.',
  );
}

/** Jobs of one cluster. Its name is absent unless sbatch gave it, and then the jobs are on the local one. */
export interface ClusterJobs {
  cluster?: string;
  jobs: string[];
}

export const clusterOption = ({ cluster }: Pick<ClusterJobs, 'cluster'>): string[] =>
  cluster ? [`--clusters=${cluster}`] : [];

/** Variables that would hide jobs from squeue and scancel, or rearrange those that sbatch submits. */
const FILTERS = /^(SQUEUE_|SCANCEL_|SLURM_CLUSTERS$)/;
const ARRANGEMENTS = /^SBATCH_(ARRAY_INX|WAIT)$/;

function start(program: string, words: readonly string[], input = ''): SpawnSyncReturns<string> {
  const hidden = program === 'squeue' || program === 'scancel' ? FILTERS : ARRANGEMENTS;
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !hidden.test(name)));
  return spawnSync(program, words, { input, env, encoding: 'utf8', maxBuffer: Infinity });
}

function run(program: string, words: readonly string[], input = ''): string {
  const { error, status, stdout, stderr } = start(program, words, input);
  if (status === 0) return stdout;
  throw new InputError(`${program} failed: ${stderr?.trim() || (error ? reasonOf(error) : `status ${status}`)}`);
}

/** Adds a job to the others, on their cluster, since a dependency cannot reach another. Gives its id. */
export function submit(beside: ClusterJobs, options: readonly string[], script: string): string {
  const reply = run('sbatch', [...options, ...clusterOption(beside), '--parsable'], script);
  const [, id, cluster] = /^(\d+)(?:;(\S+))?$/m.exec(reply) ?? [];
  if (id === undefined) throw new InputError(`sbatch gave no job id, but ${quote(reply.trim())}`);
  beside.cluster ??= cluster;
  beside.jobs.push(id);
  return id;
}

/** Those that still wait or run. Asking by id would fail for a job that Slurm has forgotten. */
export function activeJobs(earlier: ClusterJobs): string[] {
  const listed = run('squeue', [...clusterOption(earlier), '--me', '--all', '--noheader', '--format=%F']).split(/\s+/);
  return earlier.jobs.filter((id) => listed.includes(id));
}

/** Reports no failure, since it only tidies up after another. */
export function cancel(submitted: ClusterJobs): void {
  if (submitted.jobs.length > 0) start('scancel', [...clusterOption(submitted), ...submitted.jobs]);
}

/** Refuses more shards than the cluster's arrays hold. Where its limit cannot be read, sbatch has the last word. */
export function checkArraySize(shards: number, options: readonly string[]): void {
  if (options.some((option) => /^(-M|--clusters)/.test(option))) return;
  const size = Number(/^MaxArraySize\s*=\s*(\d+)/m.exec(start('scontrol', ['show', 'config']).stdout ?? '')?.[1]);
  // Tasks are numbered from 1, and must stay below the size.
  if (!(shards >= size)) return;
  const advice = size > 1 ? `give --shards ${size - 1} or fewer` : 'use --shard and `tilebench merge`';
  throw new InputError(`this cluster's MaxArraySize of ${size} allows no array of ${shards} shards; ${advice}`);
}

/** One `--sbatch` value may hold several options. Quotes keep spaces; no shell ever sees the text. */
export function splitOptions(text: string): string[] {
  const words = (text.match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? []).map((word) =>
    word.replace(/"([^"]*)"|'([^']*)'/g, '$1$2'),
  );
  if (!words[0]?.startsWith('-'))
    throw new InputError(`--sbatch takes options of sbatch, as in --sbatch=--partition=short, not ${quote(text)}`);
  const own = words.find((word) => /^(--(array|wrap|wait)(=|$)|-a|-W)/.test(word));
  if (own)
    throw new InputError(
      `--sbatch cannot pass on ${quote(own)}, as tilebench arranges the jobs itself; see --shards and --throttle`,
    );
  return words;
}
