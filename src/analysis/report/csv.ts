import Papa from 'papaparse';
import { printable } from '../../support/input-error.js';
import type { BoardResult, JudgedAnswer } from '../results.js';
import type { Summary } from '../summary.js';
import { summaryRows } from '../summary-rows.js';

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

function recordRow({ record, verdict }: JudgedAnswer, { known }: BoardResult, counters: readonly string[]): Cell[] {
  const { engine, costModel, cost } = record;
  const [optimal, leastCost] = costModel ? [null, known] : [known, null];
  const counts = counters.map((name) => record.counters?.[name]);
  return [
    ...RECORD_FIELDS.map((field) => record[field]),
    verdict,
    optimal,
    engine,
    costModel,
    cost,
    leastCost,
    ...counts,
  ];
}

function recordLines({ run, results }: Summary): Cell[][] {
  const counters = [...new Set(run.records.flatMap((record) => Object.keys(record.counters ?? {})))].sort();
  const rows = results.flatMap((result) =>
    result.answers.flatMap((answer) => (answer ? [recordRow(answer, result, counters)] : [])),
  );
  // The prefix keeps a counter from taking the name of another column.
  const own = counters.map((name) => `counters.${name}`);
  return [[...RECORD_FIELDS, 'verdict', 'optimal', 'engine', 'costModel', 'cost', 'leastCost', ...own], ...rows];
}

function summaryLines(summary: Summary): Cell[][] {
  const rows = summaryRows(summary);
  return [Object.keys(rows[0]), ...rows.map(Object.values)];
}

function cleanCell(cell: Cell): Cell {
  if (typeof cell === 'string') return printable(cell);
  return Number.isFinite(cell) ? cell : null;
}

/** A text that a spreadsheet would run as a formula gets a leading apostrophe. */
export function csvReport(summary: Summary, options: { summary?: boolean } = {}): string {
  return (options.summary ? summaryLines : recordLines)(summary)
    .map((row) => Papa.unparse([row.map(cleanCell)], { escapeFormulae: /^\s*[=+\-@]/ }))
    .join('\n');
}
