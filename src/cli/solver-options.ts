import { type Command, Option } from 'commander';
import { MOVE_NOTATIONS } from '../formats/moves.js';
import type { SolverOptions } from '../operations/requests.js';
import { INPUT_FORMS, OUTPUT_FORMS } from '../running/commands/forms.js';
import { parsePromise } from '../running/planned-solver.js';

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
    .option(
      '--solver <command>',
      'run a shell command on each board; it may hold {file}, {{board}}, {{board:,}}, {{goal}}, {{grid}}, {{goal-grid}}, {{rows}}, {{columns}}, {{in}} and {{out}}',
      collect,
    )
    .option('--solvers <file>', 'a JSON array of { name, command, cwd? }, with a key for each option below', collect)
    .optionsGroup('The form of a command:')
    .option(
      '--solver-promise <promise>',
      'what it is held to: optimal (the default), legal, or W for at most W times the shortest',
      (text) => parsePromise('--solver-promise', text),
    )
    .option('--keep-alive', 'send all boards to one process, which answers each with one line')
    .addOption(choice('--solver-input <form>', 'what it reads', INPUT_FORMS))
    .option('--solver-stdin <template>', "or what it reads in any other form, such as '{{rows}}\\n{{grid}}'")
    .option('--solver-blank <text>', 'how it writes the blank, in and out; 0 by default')
    .addOption(choice('--solver-output <form>', 'what it prints', OUTPUT_FORMS))
    .option('--solver-answer-file <name>', 'it writes its answer to this file, in its working folder')
    .option('--solver-answer <regex>', 'its answer is the first group of the last match')
    .option('--solver-unsolvable <regex>', 'a match on either stream means "unsolvable", and ends the process')
    .addOption(choice('--solver-moves <notation>', 'how it writes moves', MOVE_NOTATIONS))
    .option('--solver-letters <ULRD>', 'its own letters for up, left, right and down')
    .option('--solver-reversed', 'it lists the moves or boards last first')
    .optionsGroup('Solvers:');
}
