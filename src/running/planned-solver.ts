import { BUILT_IN } from '../catalog/catalog.js';
import type { Spec } from '../catalog/spec.js';
import type { CommandSolver } from './commands/command-schema.js';

export type { CommandSolver };

/** The Solvers options, with `--solvers` files already read. */
export interface SolverRequest {
  /** Specs, or lists of them with commas. */
  strategies?: string[];
  /** Absolute while running; relative in a stored run. */
  plugins?: string[];
  commands?: CommandSolver[];
}

/** What a solver promises. Plain data: stored runs keep it, so that they can be judged without running any code. */
export interface Promises {
  /** The `strategy` of its records. */
  name: string;
  optimal: boolean;
  /** Its solutions are at most this many times the shortest: 1 if optimal, null if it promises nothing. */
  lengthFactor: number | null;
  deterministic: boolean;
  /** No user's code takes part, so its optimal answers can confirm others'. */
  builtIn: boolean;
}

export interface PlannedSolver extends Promises {
  source: { kind: 'strategy'; plugins: string[] } | { kind: 'command'; solver: CommandSolver };
}

export function plannedStrategy(
  { name, strategy, heuristic, parameters }: Spec,
  plugins: string[] = [],
): PlannedSolver {
  const builtIn = BUILT_IN.strategies.includes(strategy) && BUILT_IN.heuristics.includes(heuristic);
  return {
    name,
    optimal: strategy.optimal,
    lengthFactor: strategy.optimal ? 1 : (strategy.lengthFactor?.(parameters) ?? null),
    deterministic: strategy.deterministic ?? true,
    builtIn,
    source: { kind: 'strategy', plugins: builtIn ? [] : plugins },
  };
}

/** A command is held to shortest solutions. Nothing is known of its counts, so they gate nothing. */
export function plannedCommand(solver: CommandSolver): PlannedSolver {
  const promises = { name: solver.name, optimal: true, lengthFactor: 1, deterministic: false, builtIn: false };
  return { ...promises, source: { kind: 'command', solver } };
}
