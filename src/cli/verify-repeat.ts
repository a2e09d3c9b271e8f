import type { Repeater } from '../judging/grading/report.js';
import { commandSettings, type LimitOptions } from '../operations/requests.js';
import type { Board } from '../puzzle/board.js';
import { hasExactDistances } from '../puzzle/exact-distances.js';
import type { PlannedSolver } from '../running/planned-solver.js';
import { usualStrategy } from '../solving/usual-strategy.js';
import { boardWords, offeredCommand } from './offered-command.js';
import type { SolverFlags } from './solver-options.js';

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

function otherStrategy(name: string, board: Board): string {
  const usual = usualStrategy([board]);
  return name !== usual ? usual : `${board.puzzle.costs ? 'bts' : 'idastar'}:linear-conflict`;
}

/** Makes the commands that give one solver one board, under the options of this run. */
export function repeaterFor(options: SolverFlags & LimitOptions, solvers: readonly PlannedSolver[]): Repeater {
  const limit = (flag: string, value?: number): string[] =>
    value === undefined ? [] : [flag, value === Infinity ? 'none' : String(value)];
  return ({ name }, { board, blamesInput }) => {
    const solver = solvers.find((one) => one.name === name);
    if (solver === undefined || blamesInput) return undefined;
    const words = [
      'verify',
      ...solverWords(solver, options),
      // A built-in strategy gets no reference unless one is named.
      ...(solver.builtIn && !hasExactDistances(board.puzzle) ? ['--strategies', otherStrategy(name, board)] : []),
      ...['--board', ...boardWords(board)],
      ...limit('--time-limit', options.timeLimit),
      ...limit('--node-limit', options.nodeLimit),
      ...limit('--memory-limit', options.memoryLimit),
    ];
    return offeredCommand(words);
  };
}
