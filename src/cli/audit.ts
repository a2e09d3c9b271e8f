import { resolve } from 'node:path';
import type { Command } from 'commander';
import { BUILT_IN } from '../catalog/catalog.js';
import { estimateHere, heuristicSpec, type Source } from '../judging/audit/estimates.js';
import { auditReport, measureBuiltIns } from '../judging/audit/report.js';
import { puzzleOf, statesFor } from '../judging/audit/states.js';
import type { BoardRequest } from '../node/select-boards.js';
import { nodeServices } from '../node/services.js';
import { MOST_BOARDS } from '../puzzle/board.js';
import { hasExactDistances } from '../puzzle/exact-distances.js';
import type { Puzzle } from '../puzzle/puzzle.js';
import { memoryBytesOf } from '../solving/run-limits.js';
import { InputError } from '../support/input-error.js';
import { parseNumber, parseWholeNumber } from '../support/numbers.js';
import { type LimitOptions, limitsOf } from './limit-options.js';
import { ProgressDisplay } from './progress.js';
import { addPluginOption } from './solver-options.js';
import { clearStatus, EXIT, note, print } from './terminal.js';

interface AuditCommandOptions extends BoardRequest, LimitOptions {
  plugin?: string[];
  command?: string;
  json?: boolean;
}

const TIME_LIMIT = 10;

function limitParser(flag: string): (text: string) => number {
  return (text) => {
    const value = text === 'none' ? Infinity : parseNumber(flag, text);
    if (value === 0) throw new InputError(`${flag} must be above 0; "none" lifts the limit`);
    return value;
  };
}

export function define(command: Command): void {
  command
    .argument('[heuristic]', 'name[:key=value]..., such as linear-conflict or pdb:partition=1.2.3/4.5.6.7.8')
    .optionsGroup('Your own heuristic:');
  addPluginOption(command);
  command
    .option(
      '--command <command>',
      'a shell command that reads "rows columns start... goal..." lines and prints a number for each',
    )
    .optionsGroup('Boards (up to 10 cells, every board is checked):')
    .option('--size <RxC>', 'rows x columns, from 2x2 to 16x16 (default: 3x3)')
    .option('--goal <goal>', 'blank-last (default), blank-first, spiral, or a board')
    .option('--count <n>', 'beyond 10 cells, how many shortest paths (default: 100)', (text) =>
      parseWholeNumber('--count', text, 1, MOST_BOARDS),
    )
    .option('--depth <d>', 'the length of those paths (default: 36)', (text) => parseWholeNumber('--depth', text))
    .option('--seed <text>', 'the same seed always gives the same paths (default: 1)')
    .optionsGroup('Limits ("none" lifts one):')
    .option(
      '--time-limit <seconds>',
      `for one estimate of your own (default: ${TIME_LIMIT})`,
      limitParser('--time-limit'),
    )
    .option('--memory-limit <MiB>', "memory (default: half of the machine's)", limitParser('--memory-limit'))
    .optionsGroup('Output:')
    .option('--json', 'print the report as one JSON object')
    .addHelpText(
      'after',
      '\nExit status: 0 admissible, 1 not admissible, falsely called consistent, or crashed, 2 bad usage.',
    )
    .action(audit);
}

/** Refuses what it can before the states are listed. */
async function sourceOf(spec: string | undefined, options: AuditCommandOptions, puzzle: Puzzle): Promise<Source> {
  const given = limitsOf(options, { timeLimit: TIME_LIMIT });
  const limits = { timeMs: (given.timeLimit ?? Infinity) * 1000, memoryBytes: memoryBytesOf(given) };
  const plugins = options.plugin?.map((path) => resolve(path)) ?? [];
  const { command } = options;
  if (command !== undefined) {
    if (spec !== undefined || plugins.length > 0)
      throw new InputError('--command takes no heuristic name and no --plugin');
    if (command.trim() === '') throw new InputError('--command is empty');
    const { estimateByCommand } = await import('../judging/audit/command-estimates.js');
    return { isApart: true, estimate: (states) => estimateByCommand(command, states, limits) };
  }
  const isBuiltIn = BUILT_IN.heuristics.some(({ name }) => name === spec?.split(':')[0].trim());
  if (plugins.length > 0 && !isBuiltIn) {
    const { startPluginHeuristic } = await import('../judging/audit/plugin-estimates.js');
    return startPluginHeuristic({ plugins, spec, puzzle, limits });
  }
  if (spec === undefined) {
    const names = BUILT_IN.heuristics.map(({ name }) => name).join(', ');
    throw new InputError(`name a heuristic, or give --plugin or --command. Built in: ${names}`);
  }
  if (plugins.length > 0) await (await import('../running/plan.js')).describePlugins(plugins);
  const progress = new ProgressDisplay(1);
  const services = nodeServices({ memoryBytes: limits.memoryBytes, notify: (notice) => progress.notice(notice, spec) });
  const parsed = heuristicSpec(spec, BUILT_IN, puzzle, services);
  return { estimate: ({ tiles }) => estimateHere(parsed, puzzle, tiles) };
}

async function audit(spec: string | undefined, options: AuditCommandOptions): Promise<void> {
  const puzzle = puzzleOf(options);
  const unused = (['count', 'depth', 'seed'] as const).find((name) => options[name] !== undefined);
  if (unused && hasExactDistances(puzzle)) note(`Every board of this size is checked, so --${unused} changes nothing.`);
  const source = await sourceOf(spec, options, puzzle);
  const states = await statesFor(puzzle, options).catch(async (error) => {
    await source.cancel?.();
    throw error;
  });
  // A user's process ends with this one. A built-in heuristic never yields, so a handler would only delay Ctrl-C.
  if (source.isApart) process.once('SIGINT', () => process.exit(EXIT.interrupted));
  const estimates = await source.estimate(states);
  const report = auditReport(
    states,
    estimates,
    estimates.fault ? new Map() : await measureBuiltIns(states, estimates.name),
  );
  clearStatus();
  print(options.json ? JSON.stringify(report) : (await import('./audit-text.js')).describeAudit(report, puzzle));
  process.exitCode = report.ok ? EXIT.done : EXIT.failed;
}
