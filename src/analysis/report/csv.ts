import Papa from 'papaparse';
import { printable } from '../../support/input-error.js';
import type { BoardResult, JudgedAnswer } from '../results.js';
import type { SolverSummary, Summary } from '../summary.js';
import { formatMisses } from '../text-table.js';

type Cell = string | number | null | undefined;

// Users' scripts read these columns: add new ones at the end, and rename none.
const RECORD_FIELDS = [
  'id',
  'board',
  'goal',
  'strategy',
  'status',
  'length',
  'expanded',
  'generated',
  'stored',
  'timeMs',
  'prepareMs',
  'reportedMs',
  'peakMemoryBytes',
  'limit',
  'lowerBound',
  'resolved',
  'blank',
  'moves',
  'error',
] as const;

const SUMMARY_COLUMNS: Record<string, (solver: SolverSummary, summary: Summary) => Cell> = {
  strategy: ({ promises }) => promises.name,
  boards: ({ coverage }) => coverage.tried,
  solved: ({ coverage }) => coverage.solved,
  notSolved: ({ coverage }) => formatMisses(coverage),
  commonBoards: ({ means }, { common }) => means && common.length,
  length: ({ means }) => means?.length,
  lengthOverOptimal: ({ means }) => means?.lengthOverOptimal,
  expanded: ({ means }) => means?.expanded,
  generated: ({ means }) => means?.generated,
  timeMs: ({ means }) => means?.timeMs,
  timeMargin: ({ means }) => means?.timeMargin,
  generatedPerSecond: ({ means }) => means?.generatedPerSecond,
  peakMemoryBytes: ({ peakMemoryBytes }) => peakMemoryBytes,
  ratio: ({ means }) => means && (means.toFastest?.ratio ?? 1),
  ratioLow: ({ means }) => means?.toFastest?.low || null,
  ratioHigh: ({ means }) => means?.toFastest?.high,
};

function recordRow({ record, verdict }: JudgedAnswer, { known }: BoardResult): Cell[] {
  return [...RECORD_FIELDS.map((field) => record[field]), verdict, known];
}

function cleanCell(cell: Cell): Cell {
  if (typeof cell === 'string') return printable(cell);
  return Number.isFinite(cell) ? cell : null;
}

/** A text that a spreadsheet would run as a formula gets a leading apostrophe. */
export function csvReport(summary: Summary, options: { summary?: boolean } = {}): string {
  const fields = options.summary ? Object.keys(SUMMARY_COLUMNS) : [...RECORD_FIELDS, 'verdict', 'optimal'];
  const rows = options.summary
    ? summary.solvers.map((solver) => Object.values(SUMMARY_COLUMNS).map((cell) => cell(solver, summary)))
    : summary.results.flatMap((result) =>
        result.answers.flatMap((answer) => (answer ? [recordRow(answer, result)] : [])),
      );
  const lines = [fields, ...rows].map((row) => Papa.unparse([row.map(cleanCell)], { escapeFormulae: /^\s*[=+\-@]/ }));
  return lines.join('\n');
}
