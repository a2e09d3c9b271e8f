import { plural } from '../../support/numbers.js';
import { type Agreement, agreementOf } from '../agreement.js';
import { depthTables } from '../depth.js';
import { describeGoals, describeLimits, methodOf } from '../method.js';
import type { Summary } from '../summary.js';
import { ratioTables, speedSentences, summaryTable } from '../summary-table.js';
import type { TextTable } from '../text-table.js';
import { describeView } from '../view.js';

/** What every readable format says, as plain text. */
export interface ReportContent {
  title: string;
  agreement: Agreement;
  /** One line for each of the first boards that failed. */
  faults: string[];
  speeds: string[];
  summary: TextTable;
  ratios: TextTable[];
  depths: TextTable[];
  method: [label: string, text: string][];
}

export function contentOf(summary: Summary): ReportContent {
  const { run } = summary;
  const agreement = agreementOf(summary.results, run);
  const faults = agreement.faults.map(({ heading, details }) => `${heading}: ${details.join('; ')}`);
  if (agreement.untold > 0) faults.push(`And ${plural(agreement.untold, 'more board')}.`);
  const table = summaryTable(summary, { report: true });
  return {
    title: `tilebench: ${run.description}`,
    agreement,
    faults,
    speeds: speedSentences(summary),
    summary: {
      ...table,
      notes: [`Goal: ${describeGoals(run)}. Limits for each solve: ${describeLimits(run)}.`, ...table.notes],
    },
    ratios: ratioTables(summary),
    depths: depthTables(summary),
    method: [...describeView(summary), ...methodOf(run)],
  };
}
