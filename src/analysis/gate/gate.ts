import type { RunData } from '../../experiments/run-data.js';
import { judgeRun } from '../../judging/judge-run.js';
import { PairMap } from '../../running/pair-map.js';
import type { Promises } from '../../running/planned-solver.js';
import type { SolveRecord } from '../../solving/record.js';
import { comparePaired, type PairedRatio } from '../paired.js';
import { type Change, findChange, type GateOutcome, OUTCOMES } from './change.js';

export interface GateSettings {
  /** By what fraction a node count may rise. */
  tolerance: number;
  /** By what fraction time may rise. Without it, time is not looked at. */
  timeTolerance?: number;
}

export interface GateResult extends Change {
  stored: SolveRecord;
  /** Absent where the record was skipped. */
  current?: SolveRecord;
}

export interface GateTotal extends Record<GateOutcome, number> {
  strategy: string;
  /** New over stored. */
  time?: PairedRatio;
}

export interface GateReport {
  verdict: 'pass' | 'fail' | 'undecided';
  totals: GateTotal[];
  /** By board, and then by solver. */
  results: GateResult[];
}

/** Judges the new records of a finished run's boards, and compares each with the stored one. */
export function gateRun(
  baseline: Pick<RunData, 'boards' | 'solvers' | 'records'>,
  records: readonly SolveRecord[],
  settings: GateSettings,
): GateReport {
  const before = new PairMap(baseline.records);
  const results: GateResult[] = [];
  for (const { board, answers } of judgeRun({ ...baseline, records })) {
    for (const solver of baseline.solvers) {
      const stored = before.get(board, solver) as SolveRecord;
      const answer = answers.find(({ promises }) => promises === solver);
      if (!answer) results.push({ stored, outcome: 'skipped', weight: 0 });
      else results.push({ stored, current: answer.record, ...findChange(stored, answer, settings.tolerance) });
    }
  }
  const totals = baseline.solvers.map((solver) => totalOf(solver, results, settings));
  return { verdict: verdictOf(totals), totals, results };
}

function totalOf({ name }: Promises, results: readonly GateResult[], { timeTolerance }: GateSettings): GateTotal {
  const own = results.filter(({ stored }) => stored.strategy === name);
  const counts = OUTCOMES.map((outcome) => [outcome, own.filter((result) => result.outcome === outcome).length]);
  const total: GateTotal = { strategy: name, ...Object.fromEntries(counts) };
  if (timeTolerance === undefined) return total;
  const solved = own.filter(({ stored, current }) => stored.status === 'solved' && current?.status === 'solved');
  const time = comparePaired(
    solved.map(({ current }) => (current as SolveRecord).timeMs),
    solved.map(({ stored }) => stored.timeMs),
    { margin: timeTolerance },
  );
  return { ...total, time };
}

function verdictOf(totals: readonly GateTotal[]): GateReport['verdict'] {
  if (totals.some(({ wrong, regressed, time }) => wrong + regressed > 0 || time?.verdict === 'higher')) return 'fail';
  // A gate that checked nothing must not pass.
  const checkedAny = totals.some(({ passed, improved }) => passed + improved > 0);
  const timedNone = totals.every(({ time }) => time?.high === Infinity);
  return checkedAny && !timedNone && totals.every(({ undecided }) => undecided === 0) ? 'pass' : 'undecided';
}
