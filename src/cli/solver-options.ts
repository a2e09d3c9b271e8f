import { type Command, Option } from 'commander';
import { MOVE_NOTATIONS } from '../formats/moves.js';
import type { SolverOptions } from '../operations/requests.js';
import { SOLVER_FORMATS } from '../running/commands/protocol.js';

/** A flag that may be given again is named in the singular. */
export interface SolverFlags extends Omit<SolverOptions, 'plugins' | 'commands' | 'solverFiles'> {
  plugin?: string[];
  solver?: string[];
  solvers?: string[];
}

export function optionsOf<Flags extends SolverFlags>(flags: Flags): Flags & SolverOptions {
  return { ...flags, plugins: flags.plugin, commands: flags.solver, solverFiles: flags.solvers };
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
