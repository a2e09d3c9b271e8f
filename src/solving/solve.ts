import { parseSpec } from '../catalog/spec.js';
import { readBoard } from '../formats/read/typed.js';
import { type CostChoice, parseCostModel } from '../puzzle/costs.js';
import { parseSize } from '../puzzle/puzzle.js';
import { ENGINE_CHOICES, type EngineChoice, type Services } from '../search/services.js';
import { checkOptionNames, InputError, unknownName } from '../support/input-error.js';
import { parseNumber, parseWholeNumber } from '../support/numbers.js';
import { BoardSolver } from './board-solver.js';
import type { SolveRecord } from './record.js';
import { replayed } from './replayed.js';
import { memoryBytesOf, type RunLimits } from './run-limits.js';
import { usualStrategy } from './usual-strategy.js';

/** Text in any typed form, a flat list, or a list of rows. */
export type BoardInput = string | ArrayLike<number> | readonly (readonly number[])[];

export interface SolveOptions {
  /** A strategy spec; `auto` by default, which handles unit costs alone. */
  strategy?: string;
  /** `blank-last` (the default), `blank-first`, `spiral`, or a board. */
  goal?: BoardInput;
  /** The shape of a flat list, such as `2x3`. */
  size?: string;
  /** The number of the missing piece. */
  blank?: number;
  /** The text holds the board, and then its goal. */
  pairs?: boolean;
  /** The board and the goal are listed column by column. */
  byColumn?: boolean;
  /** What moving a tile costs; `unit` by default. */
  cost?: CostChoice;
  /** Seconds; none by default. Infinity lifts any limit. */
  timeLimit?: number;
  /** Expansions; none by default. */
  nodeLimit?: number;
  /** MiB; the default follows the machine. */
  memoryLimit?: number;
  /** `plain` runs the strategy's readable loop; `fastest` by default. */
  engine?: EngineChoice;
}

export interface Host {
  defaultMemoryLimit: number;
  services(memoryBytes: number): Services;
}

const OPTION_NAMES = [
  'strategy',
  'goal',
  'size',
  'blank',
  'pairs',
  'byColumn',
  'cost',
  'timeLimit',
  'nodeLimit',
  'memoryLimit',
  'engine',
];
const MOST_SOLVERS = 8;
/** Prepared solvers, so that a loop of calls builds a kernel or loads a table once. */
const solvers = new Map<string, BoardSolver>();

export function goalText(goal: BoardInput | undefined): string | undefined {
  if (goal === undefined || typeof goal === 'string') return goal;
  if (typeof goal?.length !== 'number')
    throw new InputError('a goal is a name, text, an array of numbers, or an array of rows');
  return JSON.stringify(Array.from(goal as ArrayLike<unknown>), (_, value) =>
    ArrayBuffer.isView(value) ? Array.from(value as Uint8Array) : value,
  );
}

function limitsOf(options: SolveOptions, host: Host): RunLimits {
  const read = (name: keyof RunLimits, parse: typeof parseNumber, usual: number | null): number | null => {
    const value = options[name];
    if (value === undefined) return usual;
    return value === Infinity ? null : parse(name, String(value));
  };
  return {
    timeLimit: read('timeLimit', parseNumber, null),
    nodeLimit: read('nodeLimit', parseWholeNumber, null),
    memoryLimit: read('memoryLimit', parseNumber, host.defaultMemoryLimit),
  };
}

/** The library's `solve`, for whichever host it runs in. */
export async function solveOn(host: Host, input: BoardInput, options: SolveOptions): Promise<SolveRecord> {
  checkOptionNames(options, OPTION_NAMES, "{ strategy: 'astar' }");
  const size = options.size === undefined ? undefined : parseSize(String(options.size));
  const { blank, pairs, byColumn } = options;
  const costModel = parseCostModel(options.cost);
  const board = readBoard(input, { size, goal: goalText(options.goal), blank, pairs, byColumn, costModel });
  const spec = parseSpec(String(options.strategy ?? usualStrategy([board])));
  const limits = limitsOf(options, host);
  const { engine = 'fastest' } = options;
  if (!ENGINE_CHOICES.includes(engine)) throw unknownName('engine', String(engine), ENGINE_CHOICES);

  const key = `${spec.name} ${limits.memoryLimit} ${engine}`;
  const solver = solvers.get(key) ?? new BoardSolver(spec, { ...host.services(memoryBytesOf(limits)), engine });
  // Taken out while in use: calls that overlap must not share a clock.
  solvers.delete(key);
  const record = await solver.solve(board, limits);
  if (solvers.size >= MOST_SOLVERS) solvers.delete(solvers.keys().next().value as string);
  solvers.set(key, solver);
  return replayed(record, board);
}
