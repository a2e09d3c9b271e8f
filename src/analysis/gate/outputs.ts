import { formatJunit, type JunitCase } from '../junit.js';
import { escapeMarkdown, markdownList, markdownTable } from '../report/markdown.js';
import type { GateReport, GateResult, GateTotal } from './gate.js';
import { describeResult, describeTime, solverFindings, wordGate } from './wording.js';

/** What `check --json` prints. Results that simply passed are left out. */
export function gateJson({ verdict, totals, results }: GateReport): object {
  return {
    ok: verdict === 'pass',
    verdict,
    totals: totals.map((total) => ({ ...total, reasons: solverFindings(total).map(({ reason }) => reason) })),
    results: results
      .filter(({ outcome }) => outcome !== 'passed')
      .map(({ stored, current = null, outcome, reason = null }) => {
        const { id, board, goal, strategy } = stored;
        return { id, board, goal, strategy, outcome, reason, stored, current };
      }),
  };
}

function caseOf(result: GateResult): JunitCase {
  const { stored, current, outcome, reason = '' } = result;
  const base = { name: `board ${stored.id}`, seconds: (current?.timeMs ?? 0) / 1000 };
  if (outcome === 'skipped') return { ...base, skipped: `stored at the ${stored.limit} limit` };
  if (outcome === 'passed' || outcome === 'improved') return base;
  return { ...base, failure: { type: outcome, message: reason, details: describeResult(result) } };
}

function timeCases({ time }: GateTotal): JunitCase[] {
  if (time?.verdict !== 'higher') return time ? [{ name: 'time' }] : [];
  return [{ name: 'time', failure: { type: 'regressed', message: describeTime(time) } }];
}

function solverCases(total: GateTotal): JunitCase[] {
  const findings = solverFindings(total);
  const message = findings.map(({ reason }) => reason).join('\n');
  return findings.length === 0 ? [] : [{ name: 'solver', failure: { type: findings[0].outcome, message } }];
}

export function gateJunit({ totals, results }: GateReport): string {
  return formatJunit(
    totals.map((total) => ({
      name: total.strategy,
      cases: [
        ...results.filter(({ stored }) => stored.strategy === total.strategy).map(caseOf),
        ...timeCases(total),
        ...solverCases(total),
      ],
    })),
  );
}

/** For a GitHub step summary. */
export function gateMarkdown(report: GateReport, folder: string): string {
  const { lists, conclusion, ...table } = wordGate(report);
  const blocks = [
    `### tilebench check ${escapeMarkdown(folder)}`,
    `**${conclusion}**`,
    markdownTable(table),
    ...lists.flatMap(({ title, lines }) => [`#### ${title}`, markdownList(lines)]),
  ];
  return `${blocks.join('\n\n')}\n\n`;
}
