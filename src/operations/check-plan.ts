import { currentEnvironment } from '../experiments/store/environment.js';
import type { Manifest } from '../experiments/store/manifest.js';
import { restoreSolvers, storeSolvers } from '../experiments/stored-solvers.js';
import { planSolvers } from '../running/plan.js';
import type { CommandSolver } from '../running/planned-solver.js';
import { InputError, printable } from '../support/input-error.js';
import { type BenchPlan, chosenLimits } from './bench-plan.js';
import type { Observer } from './observer.js';
import { type LimitOptions, limitsOf, type SolverOptions, solverRequestOf } from './requests.js';

export interface CheckPlanOptions extends SolverOptions, LimitOptions {
  trust?: boolean;
}

/** The stored experiment on today's code. The manifest is the one that `--update` stores. */
export async function planCheck(
  stored: Manifest,
  options: CheckPlanOptions,
  { note = () => {} }: Observer,
): Promise<BenchPlan> {
  const { strategies: _, ...given } = await solverRequestOf(options);
  if (given.commands) given.commands = underStoredName(given.commands, stored);
  const request = restoreSolvers(stored, given, options.trust);
  const jobs = options.jobs ?? 1;
  const limits = limitsOf(options, chosenLimits(stored));
  const planned = await planSolvers(request, { boards: [...stored.boards], description: '' }, limits, note);
  const solvers = stored.solvers.map(({ name, command }) => {
    const solver = planned.find((candidate) => candidate.name === name);
    if (solver) return solver;
    const what = command ? `, whose command was: ${command.command}` : '';
    throw new InputError(printable(`nothing given stands for the stored solver "${name}"${what}`));
  });
  const manifest = {
    ...stored,
    ...currentEnvironment(jobs),
    otherEnvironments: [],
    limits,
    memoryFollowsMachine: stored.memoryFollowsMachine && options.memoryLimit === undefined,
    ...storeSolvers(solvers),
  };
  return { manifest, solvers };
}

/** One command given for one stored stands for it, even if the program has moved and so has another name. */
function underStoredName(given: CommandSolver[], { solvers }: Manifest): CommandSolver[] {
  const stored = solvers.filter(({ command }) => command);
  return given.length === 1 && stored.length === 1 ? [{ ...given[0], name: stored[0].name }] : given;
}
