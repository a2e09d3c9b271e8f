import type { Board } from '../../puzzle/board.js';
import { costModelOf } from '../../puzzle/costs.js';
import { PLACEHOLDER } from '../../running/commands/forms.js';
import type { CommandSolver } from '../../running/planned-solver.js';

export const FORMAT_VERSIONS = [1, 2] as const;

const FIRST_COMMAND_KEYS = ['name', 'command', 'cwd', 'input', 'output', 'moves', 'keepAlive'];

/** A reader of version 1 would pass over a later key or a placeholder, and run the program in another form. */
function needsSecond(solver: CommandSolver): boolean {
  const isDefault = (key: string, value: unknown): boolean =>
    value === undefined || value === false || (key === 'promise' && value === 'optimal');
  return (
    Object.entries(solver).some(([key, value]) => !FIRST_COMMAND_KEYS.includes(key) && !isDefault(key, value)) ||
    solver.output === 'boards' ||
    solver.command.search(PLACEHOLDER) >= 0
  );
}

/** The lowest version whose readers judge and repeat this run rightly, so that the most releases can open it. */
export function formatVersionOf({
  solvers,
  boards,
  raisedLimits,
}: {
  solvers: readonly { command?: CommandSolver }[];
  boards: readonly Board[];
  raisedLimits?: object;
}): 1 | 2 {
  // A reader of version 1 would check every record under the first limits, and take a retry's line for damage.
  if (raisedLimits) return 2;
  // A reader of version 1 would judge the cheapest solutions by their lengths.
  if (costModelOf(boards)) return 2;
  return solvers.some(({ command }) => command && needsSecond(command)) ? 2 : 1;
}
