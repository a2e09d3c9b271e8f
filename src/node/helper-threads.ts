import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { HEURISTICS } from '../catalog/heuristics.js';
import { maximum, memberNames } from '../heuristics/maximum.js';
import type { HelperSetup, HelperThread } from '../search/services.js';
import { InputError } from '../support/input-error.js';
import { packagePath } from './package-files.js';

/** A solver has no end of its own, so its threads, and the tables that they hold, go when it is collected. */
const abandoned = new FinalizationRegistry<Worker>((worker) => void worker.terminate());

export async function startHelper(setup: HelperSetup): Promise<HelperThread> {
  const names = setup.heuristic === maximum.name ? memberNames(setup.parameters.of) : [setup.heuristic];
  const stranger = names.find((name) => !HEURISTICS.some(({ heuristic }) => heuristic.name === name));
  if (stranger !== undefined)
    throw new InputError(`threads work with built-in heuristics only, not with ${stranger}; use --jobs`);
  const worker = new Worker(packagePath('dist/node/helper-thread.js'), { workerData: setup, execArgv: [] });
  const [engine] = await once(worker, 'message');
  worker.unref();
  // A subtree that a failed thread leaves open is searched by the starting thread.
  worker.on('error', () => {});
  const helper: HelperThread = { engine, post: worker.postMessage.bind(worker) };
  abandoned.register(helper, worker);
  return helper;
}
