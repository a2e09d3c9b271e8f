import { ranges } from '../../experiments/slurm/jobs.js';
import { logFolder } from '../../experiments/slurm/shard-folders.js';
import type { Submitted } from '../../operations/bench-slurm.js';
import { printable } from '../../support/input-error.js';
import { note, print } from '../terminal.js';

export function printSubmission(submitted: Submitted | undefined, { json }: { json?: boolean }): void {
  if (!submitted) {
    note('The run is finished, so there is nothing to submit.');
    return;
  }
  const { folder, shardCount, unfinished, tables, array, merge } = submitted;
  const { cluster } = submitted.queued;
  if (json)
    print(
      JSON.stringify({
        shards: shardCount,
        submitted: unfinished,
        cluster,
        jobs: { tables: tables ?? null, array, merge },
      }),
    );
  else {
    if (cluster) print(printable(`The jobs are on the cluster ${cluster}.`));
    if (tables) print(`Job ${tables} builds the tables.`);
    print(`Job ${array} runs shard${unfinished.length > 1 ? 's' : ''} ${ranges(unfinished)} of ${shardCount}.`);
    print(printable(`Job ${merge} merges the records into ${folder}.`));
  }
  note(`Logs go to ${logFolder(folder)}. If a task fails or is cancelled, run this command again with --resume.`);
}
