// The entry point of a thread that helps with `idastar:threads=N`.
import { parentPort, workerData } from 'node:worker_threads';
import { BUILT_IN, findByName } from '../catalog/catalog.js';
import { helpWith } from '../search/depth-first/parallel-search.js';
import type { SubtreeJobData } from '../search/depth-first/subtree-job.js';
import type { HelperSetup } from '../search/services.js';
import { prepareIteration } from '../strategies/idastar.js';

const { puzzle, heuristic, parameters, thread, memory } = workerData as HelperSetup;
const setup = { parameters, services: { sharedMemory: memory } };
const estimator = await findByName('heuristic', BUILT_IN.heuristics, heuristic).prepare(puzzle, setup);
const { search } = await prepareIteration(puzzle, estimator, setup, thread);
parentPort?.on('message', (job: SubtreeJobData) => helpWith(job, search));
parentPort?.postMessage('ready');
