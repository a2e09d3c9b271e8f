import { existsSync, statSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { placeOfSolver, solverName } from '../analysis/solver-names.js';
import { boardRequestOf } from '../boards/board-request.js';
import { overrideBoards } from '../experiments/override-boards.js';
import type { Shard } from '../experiments/shard.js';
import { currentEnvironment } from '../experiments/store/environment.js';
import type { Manifest } from '../experiments/store/manifest.js';
import { restoreSolvers, storedPath, storeSolvers } from '../experiments/stored-solvers.js';
import { type BoardRequest, type BoardSelection, selectBoards } from '../node/select-boards.js';
import { planSolvers } from '../running/plan.js';
import type { PlannedSolver, SolverRequest } from '../running/planned-solver.js';
import type { RunLimits } from '../solving/run-limits.js';
import type { Observer } from './observer.js';
import { type LimitOptions, limitsOf, type SolverOptions, solverRequestOf } from './requests.js';

export interface PlanOptions extends BoardRequest, SolverOptions, LimitOptions {
  experiment?: string;
  trust?: boolean;
  shard?: Shard;
  against?: string;
  /** Run only the solvers that are given, and add them to the stored run. */
  add?: boolean;
  /** Solvers that need no reading, from a program. */
  ready?: SolverRequest;
}

export interface BenchPlan {
  manifest: Manifest;
  solvers: PlannedSolver[];
}

/** What the flags override. */
interface Basis {
  boards: BoardRequest;
  /** The boards themselves, from a stored run. */
  selection?: BoardSelection;
  /** With those that the flags give in their place. */
  solvers: SolverRequest;
  limits: Partial<RunLimits>;
  engine?: Manifest['engine'];
  jobs?: number;
  against?: string;
}

export const TIME_LIMIT = 10;

/** A default memory limit is left out, so that it follows this machine. */
export function chosenLimits({ limits, memoryFollowsMachine }: Manifest): Partial<RunLimits> {
  return { ...limits, ...(memoryFollowsMachine && { memoryLimit: undefined }) };
}

export function storedEngine(engine: Manifest['engine']): Manifest['engine'] {
  return engine === 'plain' ? engine : undefined;
}

function storedBasis(manifest: Manifest, given: SolverRequest, trust?: boolean): Basis {
  return {
    boards: manifest.boardOptions,
    selection: { boards: [...manifest.boards], description: manifest.description },
    solvers: restoreSolvers(manifest, given, trust),
    limits: chosenLimits(manifest),
    engine: manifest.engine,
    jobs: Math.min(manifest.jobs, availableParallelism()),
    against: manifest.against,
  };
}

async function experimentBasis(path: string, given: SolverRequest, trust?: boolean): Promise<Basis> {
  if (!existsSync(path) || !statSync(path).isDirectory()) {
    const file = await (await import('../experiments/experiment-file.js')).readExperimentFile(path);
    return { ...file, solvers: { ...file.solvers, ...given } };
  }
  const manifest = await (await import('../experiments/store/manifest.js')).readManifest(path);
  const basis = storedBasis(manifest, given, trust);
  return { ...basis, limits: { ...basis.limits, ...manifest.raisedLimits } };
}

/** Flags come first; then the experiment or, without one, the run that is being resumed; then the defaults. */
export async function planBench(
  options: PlanOptions,
  { note = () => {}, warn }: Observer,
  resumed?: Manifest,
): Promise<BenchPlan> {
  const given = { ...(await solverRequestOf(options)), ...options.ready };
  const flags = boardRequestOf(options);
  const choosesBoards = Object.keys(flags).length > 0;
  let basis: Basis = { boards: {}, solvers: given, limits: {} };
  if (options.experiment !== undefined) basis = await experimentBasis(options.experiment, given, options.trust);
  // Boards options mean on resuming what they would mean for a new run.
  else if (resumed) {
    // The stored solvers do not run beside an added one, so their code needs no trust.
    const source = options.add ? { ...resumed, plugins: [], solvers: [] } : resumed;
    basis = { ...storedBasis(source, given, options.trust), ...(choosesBoards && { boards: {} }) };
  }

  const jobs = given.catalog ? 1 : (options.jobs ?? basis.jobs ?? 1);
  const limits = limitsOf({ ...options, jobs }, { timeLimit: TIME_LIMIT, ...basis.limits });
  const request = overrideBoards(basis.boards, flags);
  const selection = (!choosesBoards && basis.selection) || (await selectBoards(request, warn));
  // `--count 5` looks like a quick trial of a suite or file, and is not one.
  const displaced = basis.boards.suite ?? basis.boards.file;
  if (displaced !== undefined && (request.suite ?? request.file ?? flags.size) === undefined)
    warn?.(`the flags replace the experiment's boards (${displaced}) with ${selection.description}`);
  const solvers = await planSolvers(basis.solvers, selection, limits, note);
  const all = [...((options.add && resumed?.solvers) || []), ...solvers];
  // Flags that replace the solvers may leave out the one that the experiment takes ratios against.
  const isReplaced = Object.keys(given).length > 0 && placeOfSolver(all, basis.against ?? '') < 0;
  const against = options.against ?? (isReplaced ? undefined : basis.against);
  const manifest: Manifest = {
    description: selection.description,
    ...currentEnvironment(jobs, given.catalog && true),
    otherEnvironments: [],
    boardOptions: {
      ...request,
      ...(request.file && { file: storedPath(request.file) }),
      ...(request.ids !== undefined && { ids: String(request.ids) }),
    },
    limits,
    memoryFollowsMachine: options.memoryLimit === undefined && basis.limits.memoryLimit === undefined,
    shard: options.shard ?? resumed?.shard ?? null,
    engine: storedEngine(options.engine ?? basis.engine),
    ...storeSolvers(solvers),
    ...(against !== undefined && { against: solverName(all, against, '--against') }),
    boards: selection.boards,
  };
  return { manifest, solvers };
}
