import { mean } from 'simple-statistics';
import type { RunData } from '../experiments/run-data.js';
import type { Promises } from '../running/planned-solver.js';
import { comparePaired, type PairedRatio, relativeMargin } from './paired.js';
import { type BoardResult, type Coverage, commonSet, meanOf, recordsOf, resultsOf } from './results.js';

/** Over the common boards. */
export interface Means {
  length: number | null;
  /** The geometric mean, over the boards with an optimum above 0. */
  lengthOverOptimal: number | null;
  expanded: number | null;
  generated: number | null;
  timeMs: number;
  timeMargin: number | null;
  generatedPerSecond: number | null;
  /** Null for the fastest itself. */
  toFastest: PairedRatio | null;
}

export interface SolverSummary {
  promises: Promises;
  coverage: Coverage;
  /** Of its process, over all its boards. */
  peakMemoryBytes: number | null;
  /** Null for a solver that is not compared. */
  means: Means | null;
}

export interface Summary {
  run: RunData;
  results: BoardResult[];
  common: BoardResult[];
  solvers: SolverSummary[];
  /** The places of the solvers that have means, fastest first. */
  ranking: number[];
  /** The time of each in the ranking but the first, over that of the one before it. */
  steps: PairedRatio[];
}

export function summarise(run: RunData): Summary {
  const results = resultsOf(run);
  const { coverages, compared, common } = commonSet(results, run.solvers.length);
  const times = run.solvers.map((_, solver) => recordsOf(common, solver).map(({ timeMs }) => timeMs));
  const ranking = common.length > 0 ? rankByTime(compared, times) : [];
  const solvers = run.solvers.map((promises, solver): SolverSummary => {
    const peak = recordsOf(results, solver).reduce((most, record) => Math.max(most, record.peakMemoryBytes ?? 0), 0);
    const place = ranking.indexOf(solver);
    const toFastest = place > 0 ? comparePaired(times[solver], times[ranking[0]]) : null;
    const means = place < 0 ? null : { ...meansOf(common, solver), toFastest };
    return { promises, coverage: coverages[solver], peakMemoryBytes: peak || null, means };
  });
  const steps = ranking.slice(1).map((solver, before) => comparePaired(times[solver], times[ranking[before]]));
  return { run, results, common, solvers, ranking, steps };
}

/** By geometric mean, so that the order agrees with the paired ratios. */
function rankByTime(solvers: readonly number[], times: readonly number[][]): number[] {
  const timed = times[solvers[0]].map((_, board) => solvers.every((solver) => times[solver][board] > 0));
  const scores = times.map((own) => own.reduce((sum, time, board) => (timed[board] ? sum + Math.log(time) : sum), 0));
  return solvers.toSorted((first, second) => scores[first] - scores[second]);
}

function meansOf(common: readonly BoardResult[], solver: number): Omit<Means, 'toFastest'> {
  const records = recordsOf(common, solver);
  const times = records.map(({ timeMs }) => timeMs);
  const timeMs = mean(times);
  const generated = meanOf(records, 'generated');
  const excess = common.flatMap(({ optimum }, board) =>
    optimum ? [Math.log((records[board].length as number) / optimum)] : [],
  );
  return {
    length: meanOf(records, 'length'),
    lengthOverOptimal: excess.length > 0 ? Math.exp(mean(excess)) : null,
    expanded: meanOf(records, 'expanded'),
    generated,
    timeMs,
    timeMargin: relativeMargin(times),
    generatedPerSecond: generated !== null && timeMs > 0 ? (generated / timeMs) * 1000 : null,
  };
}
