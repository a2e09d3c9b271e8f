import { basename, delimiter, dirname, relative } from 'node:path';
import type { Repeater } from '../judging/grading/report.js';
import { commandSettings, type LimitOptions } from '../operations/requests.js';
import { formatTiles, swapBlank } from '../puzzle/board.js';
import { hasExactDistances } from '../puzzle/exact-distances.js';
import { goalName } from '../puzzle/puzzle.js';
import type { PlannedSolver } from '../running/planned-solver.js';
import { shellWord } from '../support/shell-word.js';
import type { SolverFlags } from './solver-options.js';

/** This program, as the user can start it from where they are. */
function invocation(): string[] {
  const path = process.argv[1];
  const folder = dirname(path);
  if (basename(folder) === '.bin') return ['npx', 'tilebench'];
  if (basename(path) === 'tilebench' && process.env.PATH?.split(delimiter).includes(folder)) return ['tilebench'];
  const near = relative('.', path);
  return ['node', near.startsWith('..') ? path : near];
}

function repeated(flag: string, values: readonly string[] = []): string[] {
  return values.flatMap((value) => [flag, value]);
}

function solverWords({ name, builtIn, source }: PlannedSolver, options: SolverFlags): string[] {
  if (source.kind === 'strategy') return [...repeated('--plugin', builtIn ? [] : options.plugin), '--strategies', name];
  return [
    ...(options.solver?.includes(name)
      ? ['--solver', name]
      : [...repeated('--solvers', options.solvers), '--only', name]),
    ...commandSettings(options).flatMap(({ flag, value }) => (value === true ? [flag] : [flag, String(value)])),
  ];
}

/** Makes the commands that give one solver one board, under the options of this run. */
export function repeaterFor(options: SolverFlags & LimitOptions, solvers: readonly PlannedSolver[]): Repeater {
  const limit = (flag: string, value?: number): string[] =>
    value === undefined ? [] : [flag, value === Infinity ? 'none' : String(value)];
  return ({ name }, { board: { tiles, puzzle, blank = 0 }, blamesInput }) => {
    const solver = solvers.find((one) => one.name === name);
    if (solver === undefined || blamesInput) return undefined;
    const typed = (board: Uint8Array): string => formatTiles(swapBlank(board, blank), puzzle.columns);
    const goal = (blank === 0 && goalName(puzzle)) || typed(puzzle.goal);
    const words = [
      ...invocation(),
      'verify',
      ...solverWords(solver, options),
      // A built-in strategy gets no reference unless one is named.
      ...(solver.builtIn && !hasExactDistances(puzzle)
        ? ['--strategies', name === 'auto' ? 'idastar:linear-conflict' : 'auto']
        : []),
      ...['--board', typed(tiles)],
      ...(goal === 'blank-last' ? [] : ['--goal', goal]),
      ...(blank === 0 ? [] : ['--blank', String(blank)]),
      ...limit('--time-limit', options.timeLimit),
      ...limit('--node-limit', options.nodeLimit),
      ...limit('--memory-limit', options.memoryLimit),
    ];
    return words.map(shellWord).join(' ');
  };
}
