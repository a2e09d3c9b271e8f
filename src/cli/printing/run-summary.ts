import { type Agreement, agreementOf } from '../../analysis/agreement.js';
import { depthTables } from '../../analysis/depth.js';
import { describeLimits } from '../../analysis/method.js';
import { resultsOf } from '../../analysis/results.js';
import { summarise } from '../../analysis/summary.js';
import { speedSentences, summaryTable } from '../../analysis/summary-table.js';
import type { TextTable } from '../../analysis/text-table.js';
import type { RunData } from '../../experiments/run-data.js';
import { costModelOf } from '../../puzzle/costs.js';
import { printable } from '../../support/input-error.js';
import { plural } from '../../support/numbers.js';
import { note, paint, print } from '../terminal.js';
import { renderTable, wrapText } from './table.js';

const STATE_COLOURS = { agree: 'green', unchecked: 'yellow', failed: 'red' } as const;

export function printTextTable({ columns, rows, notes }: TextTable): void {
  print(renderTable(columns, rows));
  print();
  for (const text of notes) print(paint('dim', wrapText(text)));
  if (notes.length > 0) print();
}

function faultLines({ faults, untold }: Agreement): string[] {
  const lines = faults.flatMap(({ heading, details }) => [heading, ...details.map((detail) => `  ${detail}`)]);
  if (untold > 0) lines.push(`... and ${plural(untold, 'more board')}`);
  return lines.map(printable);
}

export function printAgreement(agreement: Agreement): void {
  for (const line of faultLines(agreement)) print(line);
  // Never wrapped, so that the last line is the whole verdict.
  print(paint(STATE_COLOURS[agreement.state], agreement.sentence));
}

/**
 * Prints the table and the verdict, and tells whether every answer held. With `json`, standard output is left to the
 * records: only wrong answers are told, on standard error.
 */
export async function printRunSummary(run: RunData, options: { json?: boolean; byDepth?: boolean }): Promise<boolean> {
  if (options.json) {
    const agreement = agreementOf(resultsOf(run), run);
    if (agreement.state === 'failed') note([...faultLines(agreement), agreement.sentence].join('\n'));
    return agreement.state !== 'failed';
  }
  const summary = summarise(run);
  const agreement = agreementOf(summary.results, run);
  print(wrapText(`Boards: ${run.description}. Limits for each solve: ${describeLimits(run)}.`));
  print();
  printTextTable(summaryTable(summary));
  if (options.byDepth) {
    const tables = depthTables(summary);
    const known = costModelOf(run.boards) ? 'distance in moves' : 'optimum';
    if (tables.length === 0) print(`There is no table by solution length: no board has a known ${known}.\n`);
    for (const table of tables) {
      print(`${paint('bold', table.title)}\n`);
      printTextTable(table);
    }
  }
  for (const sentence of speedSentences(summary)) print(wrapText(sentence));
  printAgreement(agreement);
  return agreement.state !== 'failed';
}
