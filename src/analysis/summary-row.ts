// Apart from the rows' making, so that the library's types reach no others.
import type { CostModel } from '../puzzle/puzzle.js';

/** The columns of the summary CSV. Null stands for what is missing. */
export type SummaryRow = {
  strategy: string;
  boards: number;
  solved: number;
  notSolved: string;
  commonBoards: number | null;
  length: number | null;
  lengthOverOptimal: number | null;
  expanded: number | null;
  generated: number | null;
  timeMs: number | null;
  timeMargin: number | null;
  generatedPerSecond: number | null;
  peakMemoryBytes: number | null;
  ratio: number | null;
  ratioLow: number | null;
  ratioHigh: number | null;
  engine: string | null;
  nodeRatio: number | null;
  nodeRatioLow: number | null;
  nodeRatioHigh: number | null;
  medianLength: number | null;
  medianExpanded: number | null;
  medianGenerated: number | null;
  medianTimeMs: number | null;
  costModel: CostModel | null;
  cost: number | null;
  costOverOptimal: number | null;
  medianCost: number | null;
};
