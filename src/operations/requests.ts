import { defaultMemoryLimit } from '../node/machine.js';
import type { BoardRequest } from '../node/select-boards.js';
import type { CommandSolver, SolverRequest } from '../running/planned-solver.js';
import type { EngineChoice } from '../search/services.js';
import type { RunLimits } from '../solving/run-limits.js';
import { InputError } from '../support/input-error.js';

/** Infinity lifts a limit. */
export interface LimitOptions {
  timeLimit?: number;
  nodeLimit?: number;
  memoryLimit?: number;
  jobs?: number;
  engine?: EngineChoice;
}

export interface SolverOptions {
  strategies?: string[];
  plugins?: string[];
  /** Shell commands. */
  commands?: string[];
  solverFiles?: string[];
  keepAlive?: boolean;
  solverInput?: CommandSolver['input'];
  solverOutput?: CommandSolver['output'];
  solverMoves?: CommandSolver['moves'];
}

const BOARD_OPTIONS = ['file', 'suite', 'size', 'all', 'count', 'seed', 'depth', 'goal', 'blank'] as const;

/** Only the Boards options that were given. */
export function boardRequestOf(options: BoardRequest): BoardRequest {
  return Object.fromEntries(
    BOARD_OPTIONS.flatMap((name) => (options[name] === undefined ? [] : [[name, options[name]]])),
  );
}

/** The limits that were given, over the command's own; memory follows the machine unless either sets it. */
export function limitsOf(options: LimitOptions, usual: Partial<RunLimits> = {}): RunLimits {
  const pick = (name: keyof RunLimits, last: number | null): number | null => {
    const given = options[name];
    if (given !== undefined) return given === Infinity ? null : given;
    return usual[name] === undefined ? last : usual[name];
  };
  return {
    timeLimit: pick('timeLimit', null),
    nodeLimit: pick('nodeLimit', null),
    memoryLimit: pick('memoryLimit', defaultMemoryLimit(options.jobs)),
  };
}

/** The options describe every `--solver`, and those entries of a file that do not say otherwise. */
async function commandsOf(options: SolverOptions): Promise<CommandSolver[]> {
  const shared = {
    ...(options.solverInput && { input: options.solverInput }),
    ...(options.solverOutput && { output: options.solverOutput }),
    ...(options.solverMoves && { moves: options.solverMoves }),
    ...(options.keepAlive && { keepAlive: true }),
  };
  const commands: CommandSolver[] = [...new Set(options.commands)].map((command) => ({ name: command, command }));
  for (const path of new Set(options.solverFiles)) {
    const { readSolversFile } = await import('../running/commands/solvers-file.js');
    commands.push(...(await readSolversFile(path)));
  }
  const [stray] = Object.keys(shared);
  if (commands.length === 0 && stray !== undefined) {
    const flag = stray === 'keepAlive' ? '--keep-alive' : `--solver-${stray}`;
    throw new InputError(`${flag} describes a command, so it needs --solver or --solvers`);
  }
  return commands.map((solver) => ({ ...shared, ...solver }));
}

/** Only what was given, with absolute paths. */
export async function solverRequestOf(options: SolverOptions): Promise<SolverRequest> {
  const { resolve } = await import('node:path');
  const commands = await commandsOf(options);
  return {
    ...(options.strategies && { strategies: options.strategies }),
    ...(options.plugins && { plugins: options.plugins.map((path) => resolve(path)) }),
    ...(commands.length > 0 && { commands }),
  };
}
