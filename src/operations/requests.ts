import { defaultMemoryLimit } from '../node/machine.js';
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

/** Each option that describes a command, and the key that it sets. */
const COMMAND_OPTIONS = {
  solverInput: 'input',
  solverOutput: 'output',
  solverMoves: 'moves',
  keepAlive: 'keepAlive',
  solverPromise: 'promise',
  solverStdin: 'stdin',
  solverBlank: 'blank',
  solverAnswerFile: 'answerFile',
  solverAnswer: 'answer',
  solverUnsolvable: 'unsolvable',
  solverLetters: 'letters',
  solverReversed: 'reversed',
} as const;

type CommandOptions = { [Name in keyof typeof COMMAND_OPTIONS]?: CommandSolver[(typeof COMMAND_OPTIONS)[Name]] };

export interface SolverOptions extends CommandOptions {
  strategies?: string[];
  plugins?: string[];
  /** Shell commands. */
  commands?: string[];
  solverFiles?: string[];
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

/** Those of the options that describe a command and were given. */
export function commandSettings(
  options: CommandOptions,
): { flag: string; key: string; value: string | number | true }[] {
  return Object.entries(COMMAND_OPTIONS).flatMap(([name, key]) => {
    const value = options[name as keyof CommandOptions];
    const flag = `--${name.replace(/[A-Z]/g, '-$&').toLowerCase()}`;
    return value === undefined || value === false ? [] : [{ flag, key, value }];
  });
}

/** The options describe every `--solver`, and those entries of a file that do not say otherwise. */
async function commandsOf(options: SolverOptions): Promise<CommandSolver[]> {
  const settings = commandSettings(options);
  const commands: CommandSolver[] = [...new Set(options.commands)].map((command) => ({ name: command, command }));
  for (const path of new Set(options.solverFiles)) {
    const { readSolversFile } = await import('../running/commands/solvers-file.js');
    commands.push(...(await readSolversFile(path)));
  }
  if (commands.length === 0 && settings.length > 0)
    throw new InputError(`${settings[0].flag} describes a command, so it needs --solver or --solvers`);
  const shared = Object.fromEntries(settings.map(({ key, value }) => [key, value]));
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
