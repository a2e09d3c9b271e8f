import { type Command, Option } from 'commander';
import { MOVE_NOTATIONS } from '../formats/moves.js';
import { SOLVER_FORMATS } from '../running/commands/protocol.js';
import type { CommandSolver, SolverRequest } from '../running/planned-solver.js';
import { InputError } from '../support/input-error.js';

export interface SolverOptions {
  strategies?: string[];
  plugin?: string[];
  solver?: string[];
  solvers?: string[];
  keepAlive?: boolean;
  solverInput?: CommandSolver['input'];
  solverOutput?: CommandSolver['output'];
  solverMoves?: CommandSolver['moves'];
}

/** For an option that may be given again. A variadic one would swallow the board after it. */
export function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

export function addPluginOption(command: Command): void {
  command.option('--plugin <module>', 'load strategies and heuristics from a JavaScript or TypeScript module', collect);
}

export function addSolverOptions(command: Command): void {
  command
    .optionsGroup('Solvers:')
    .option(
      '--strategies <a,b,c>',
      "specs such as astar:linear-conflict, or none for your own solvers alone (default: the suite's, or those of bfs,bibfs,astar,idastar that can finish)",
      collect,
    );
  addPluginOption(command);
  const choice = (flags: string, text: string, choices: readonly string[]): Option =>
    new Option(flags, `${text}; ${choices[0]} by default`).choices(choices);
  command
    .option('--solver <command>', 'run a shell command on each board; {file} is a file with the board', collect)
    .option('--solvers <file>', 'a JSON array of { name, command, cwd?, input?, output?, moves?, keepAlive? }', collect)
    .option('--keep-alive', 'send all boards to one process, which answers each with one line')
    .addOption(choice('--solver-input <form>', 'what a command reads', SOLVER_FORMATS))
    .addOption(choice('--solver-output <form>', 'what a command prints', SOLVER_FORMATS))
    .addOption(choice('--solver-moves <notation>', 'how a command writes moves', MOVE_NOTATIONS));
}

/** The options describe every `--solver`, and those entries of a file that do not say otherwise. */
async function commandsOf(options: SolverOptions): Promise<CommandSolver[]> {
  const shared = {
    ...(options.solverInput && { input: options.solverInput }),
    ...(options.solverOutput && { output: options.solverOutput }),
    ...(options.solverMoves && { moves: options.solverMoves }),
    ...(options.keepAlive && { keepAlive: true }),
  };
  const commands: CommandSolver[] = [...new Set(options.solver)].map((command) => ({ name: command, command }));
  for (const path of new Set(options.solvers)) {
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
    ...(options.plugin && { plugins: options.plugin.map((path) => resolve(path)) }),
    ...(commands.length > 0 && { commands }),
  };
}
