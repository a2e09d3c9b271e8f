import { BUILT_IN, type Catalog, isBuiltInHeuristic } from '../catalog/catalog.js';
import { mayOverestimate, promisesOptimum, type Spec } from '../catalog/spec.js';
import { InputError, quote } from '../support/input-error.js';
import type { CommandSolver } from './commands/command-schema.js';
import type { LengthPromise, Promises } from './promises.js';

export type { CommandSolver, LengthPromise, Promises };

/** The Solvers options, with `--solvers` files already read. */
export interface SolverRequest {
  /** Specs, or lists of them with commas. */
  strategies?: string[];
  /** Absolute while running; relative in a stored run. */
  plugins?: string[];
  commands?: CommandSolver[];
  /** The plugins, already loaded. Objects cannot cross to another process, so every strategy then runs in this thread. */
  catalog?: Catalog;
}

export interface PlannedSolver extends Promises {
  source: { kind: 'strategy'; plugins: string[]; catalog?: Catalog } | { kind: 'command'; solver: CommandSolver };
}

export function plannedStrategy(spec: Spec, plugins: string[] = []): PlannedSolver {
  const { name, strategy, heuristic, parameters } = spec;
  const factor = strategy.optimal ? 1 : (strategy.lengthFactor?.(parameters) ?? null);
  const builtIn = BUILT_IN.strategies.includes(strategy) && isBuiltInHeuristic(heuristic);
  return {
    name,
    optimal: promisesOptimum(spec),
    lengthFactor: mayOverestimate(spec) ? null : factor,
    deterministic: strategy.deterministic ?? true,
    builtIn,
    source: { kind: 'strategy', plugins: builtIn ? [] : plugins },
  };
}

export function parsePromise(option: string, given: unknown): LengthPromise {
  if (given === 'optimal' || given === 'legal') return given;
  const factor = typeof given === 'string' ? Number(given) : given;
  if (typeof factor === 'number' && Number.isFinite(factor) && factor >= 1) return factor;
  throw new InputError(`${option} must be optimal, legal or a number of at least 1, not ${quote(String(given))}`);
}

export function promisedLengths(promise: LengthPromise = 'optimal'): Pick<Promises, 'optimal' | 'lengthFactor'> {
  const lengthFactor = promise === 'legal' ? null : promise === 'optimal' ? 1 : promise;
  return { optimal: lengthFactor === 1, lengthFactor };
}

/** Nothing is known of a command's counts, so they gate nothing. */
export function plannedCommand(solver: CommandSolver): PlannedSolver {
  const promises = { name: solver.name, ...promisedLengths(solver.promise), deterministic: false, builtIn: false };
  return { ...promises, source: { kind: 'command', solver } };
}
