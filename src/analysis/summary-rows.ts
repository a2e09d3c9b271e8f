import { costModelOf } from '../puzzle/costs.js';
import { formatEngines } from './engines.js';
import type { SolverSummary, Summary } from './summary.js';
import type { SummaryRow } from './summary-row.js';
import { formatMisses } from './text-table.js';

const finite = (value: number | null | undefined): number | null => (Number.isFinite(value) ? (value as number) : null);

// These are the columns of the summary CSV, which users' scripts read: add new ones at the end, and rename none.
function rowOf(
  { promises, coverage, engines, peakMemoryBytes, means }: SolverSummary,
  { run, common }: Summary,
): SummaryRow {
  const costModel = costModelOf(run.boards) ?? null;
  const overOptimal = finite(means?.lengthOverOptimal);
  const isBaseline = means?.timeRatio === null;
  return {
    strategy: promises.name,
    boards: coverage.tried,
    solved: coverage.solved,
    notSolved: formatMisses(coverage),
    commonBoards: means && common.length,
    length: finite(means?.length),
    lengthOverOptimal: costModel ? null : overOptimal,
    expanded: finite(means?.expanded),
    generated: finite(means?.generated),
    timeMs: finite(means?.timeMs),
    timeMargin: finite(means?.timeMargin),
    generatedPerSecond: finite(means?.generatedPerSecond),
    peakMemoryBytes,
    ratio: isBaseline ? 1 : finite(means?.timeRatio?.ratio),
    ratioLow: means?.timeRatio?.low || null,
    ratioHigh: finite(means?.timeRatio?.high),
    engine: formatEngines(engines),
    nodeRatio: isBaseline && means.generated !== null ? 1 : finite(means?.nodeRatio?.ratio),
    nodeRatioLow: means?.nodeRatio?.low || null,
    nodeRatioHigh: finite(means?.nodeRatio?.high),
    medianLength: finite(means?.medians.length),
    medianExpanded: finite(means?.medians.expanded),
    medianGenerated: finite(means?.medians.generated),
    medianTimeMs: finite(means?.medians.timeMs),
    costModel,
    cost: finite(means?.cost),
    costOverOptimal: costModel && overOptimal,
    medianCost: finite(means?.medians.cost),
  };
}

/** One row for each solver, with null for what is missing. */
export function summaryRows(summary: Summary): SummaryRow[] {
  return summary.solvers.map((solver) => rowOf(solver, summary));
}
