import { type Board, formatGoal, formatTiles } from '../puzzle/board.js';
import { costOfMoves } from '../puzzle/costs.js';
import type { CostModel } from '../puzzle/puzzle.js';
import type { Improvement, LimitKind, Outcome } from '../search/contract.js';
import type { RunLimits } from './run-limits.js';

/** One board and one strategy. Users store these, so fields are added but never renamed or removed. */
export interface SolveRecord {
  id: string;
  board: string;
  goal: string;
  /** The user's missing piece, which `board` and `goal` show as 0. */
  blank?: number;
  strategy: string;
  /** What `auto` chose. */
  resolved?: string;
  /** What really ran: `plain`, `batched`, `wasm`, `plugin` or `command`. */
  engine?: string;
  status: 'solved' | 'unsolvable' | 'limit' | 'gave-up' | 'error';
  limit?: LimitKind;
  /** What ended an anytime search that had a solution in hand. */
  stoppedBy?: LimitKind | 'interrupt';
  error?: string;
  /** The error is an answer that could not be read, and not a crash. */
  unreadable?: true;
  length: number | null;
  /** Absent under unit costs. */
  costModel?: CostModel;
  /** Beside `costModel`: what the moves cost, by replay; null without moves. */
  cost?: number | null;
  /** Null too where an external solver gives a length alone. */
  moves: string | null;
  expanded: number | null;
  generated: number | null;
  /** The peak number of boards kept. */
  stored?: number;
  /** At a limit: no solution is shorter than this. */
  lowerBound?: number;
  /** Each better solution of an anytime search, in order. */
  improvements?: Improvement[];
  /** Search time for one solve. */
  timeMs: number;
  /** Time spent before or during this solve on tables and kernels. */
  prepareMs?: number;
  /** An external solver's own figure. */
  reportedMs?: number;
  /** The peak resident memory of the solver's process so far. */
  peakMemoryBytes?: number;
  /** The strategy's own counts, by name. */
  counters?: Readonly<Record<string, number>>;
  /** In a stored run whose limits were raised: those that this record was made under, in place of the run's. */
  limits?: RunLimits;
}

type Details = Partial<Omit<SolveRecord, 'improvements'>> &
  Pick<SolveRecord, 'status' | 'timeMs'> &
  Pick<Outcome, 'improvements'>;

const OPTIONAL_FIELDS = [
  'resolved',
  'engine',
  'limit',
  'stoppedBy',
  'error',
  'unreadable',
  'stored',
  'lowerBound',
  'prepareMs',
  'reportedMs',
] as const;

export function makeRecord(board: Board, strategy: string, details: Details): SolveRecord {
  const solved = details.status === 'solved';
  const record: SolveRecord = {
    id: board.id,
    board: formatTiles(board.tiles, board.puzzle.columns),
    goal: formatGoal(board.puzzle),
    strategy,
    status: details.status,
    length: solved ? (details.length ?? details.moves?.length ?? null) : null,
    moves: solved ? (details.moves ?? null) : null,
    expanded: details.expanded ?? null,
    generated: details.generated ?? null,
    timeMs: roundTime(details.timeMs),
  };
  if (board.blank) record.blank = board.blank;
  const { costModel } = board.puzzle;
  if (costModel) {
    record.costModel = costModel;
    record.cost = record.moves === null ? null : costOfMoves(board.tiles, board.puzzle, record.moves);
  }
  for (const field of OPTIONAL_FIELDS) {
    if (details[field] !== undefined) Reflect.set(record, field, details[field]);
  }
  if (details.improvements?.length) record.improvements = details.improvements.map(plainImprovement);
  if (details.counters && Object.keys(details.counters).length > 0) record.counters = { ...details.counters };
  return record;
}

function plainImprovement({ timeMs, expanded, length, cost }: Improvement): Improvement {
  return { timeMs: roundTime(timeMs), expanded, length, ...(Number.isFinite(cost) && { cost }) };
}

/** Five digits are more than any clock repeats. */
export function roundTime(milliseconds: number): number {
  return Number(milliseconds.toPrecision(5));
}
