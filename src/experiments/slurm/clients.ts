// Slurm's own commands do all the scheduling.
import { spawnSync } from 'node:child_process';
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

function run(program: string, words: readonly string[], input = ''): string {
  const { error, status, stdout, stderr } = spawnSync(program, words, { input, encoding: 'utf8', maxBuffer: Infinity });
  if (status === 0) return stdout;
  throw new InputError(`${program} failed: ${stderr?.trim() || (error ? reasonOf(error) : `status ${status}`)}`);
}

/** Gives the job's id. */
export function submit(options: readonly string[], script: string): string {
  const reply = run('sbatch', [...options, '--parsable'], script);
  const id = /^(\d+)(;.*)?$/m.exec(reply)?.[1];
  if (id === undefined) throw new InputError(`sbatch gave no job id, but ${quote(reply.trim())}`);
  return id;
}

/** Those that still wait or run. Asking by id would fail for a job that Slurm has forgotten. */
export function activeJobs(ids: readonly string[]): string[] {
  if (ids.length === 0) return [];
  const listed = run('squeue', ['--me', '--all', '--noheader', '--format=%F']).split(/\s+/);
  return ids.filter((id) => listed.includes(id));
}

/** Reports no failure, since it only tidies up after another. */
export function cancel(ids: readonly string[]): void {
  if (ids.length > 0) spawnSync('scancel', ids, { stdio: 'ignore' });
}

/** One `--sbatch` value may hold several options. Quotes keep spaces; no shell ever sees the text. */
export function splitOptions(text: string): string[] {
  const words = (text.match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? []).map((word) =>
    word.replace(/"([^"]*)"|'([^']*)'/g, '$1$2'),
  );
  if (!words[0]?.startsWith('-'))
    throw new InputError(`--sbatch takes options of sbatch, as in --sbatch=--partition=short, not ${quote(text)}`);
  const own = words.find((word) => /^(--(array|wrap|wait)(=|$)|-a|-W)/.test(word));
  if (own) throw new InputError(`--sbatch cannot pass on ${quote(own)}, as tilebench arranges the jobs itself`);
  return words;
}
