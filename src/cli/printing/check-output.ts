import { appendFileSync } from 'node:fs';
import type { GateReport } from '../../analysis/gate/gate.js';
import { gateJson, gateJunit, gateMarkdown } from '../../analysis/gate/outputs.js';
import { wordGate } from '../../analysis/gate/wording.js';
import { reasonOf } from '../../node/json-input.js';
import { saveText } from '../../node/write-file.js';
import { printable } from '../../support/input-error.js';
import { paint, print, warn } from '../terminal.js';
import { renderTable } from './table.js';

export interface CheckOutputOptions {
  json?: boolean;
  junit?: string;
}

const COLOURS = { pass: 'green', fail: 'red', undecided: 'yellow' } as const;

export function writeGateReport(report: GateReport, folder: string, { json, junit }: CheckOutputOptions): void {
  if (json) print(JSON.stringify(gateJson(report)));
  else printReport(report);
  if (junit !== undefined) saveText(junit, gateJunit(report));
  const summary = process.env.GITHUB_STEP_SUMMARY;
  try {
    if (summary) appendFileSync(summary, gateMarkdown(report, folder));
  } catch (error) {
    // Nobody asked for the summary, so it must not change the verdict.
    warn(`cannot write the step summary: ${reasonOf(error)}`);
  }
}

function printReport(report: GateReport): void {
  const { columns, rows, lists, conclusion } = wordGate(report);
  print(renderTable(columns, rows));
  for (const { title, lines } of lists) print([`${title}:`, ...lines.map(printable)].join('\n  '));
  print(paint(COLOURS[report.verdict], conclusion));
}
