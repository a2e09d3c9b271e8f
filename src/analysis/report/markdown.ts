import { printable } from '../../support/input-error.js';
import type { Summary } from '../summary.js';
import type { TextTable } from '../text-table.js';
import { contentOf } from './content.js';

/** GitHub also reads `$` as mathematics, and makes links of bare addresses. */
function escapeMarkdown(text: string): string {
  return printable(text)
    .replace(/[\\`*_[\]<>|&~$#@]/g, '\\$&')
    .replace(/:(?=\/\/)|(?<=www)\./gi, '\\$&');
}

/** At the start of a line, more characters have a meaning. */
function escapeLine(text: string): string {
  return escapeMarkdown(text.trim()).replace(/^[-+=]|(?<=^\d+)[.)]/, '\\$&');
}

const list = (items: readonly string[]): string => items.map((item) => `- ${escapeLine(item)}`).join('\n');

function tableBlocks({ title, columns, rows, notes }: TextTable): string[] {
  const line = (cells: readonly string[]): string => `| ${cells.join(' | ')} |`;
  const lines = [
    line(columns.map((column) => escapeMarkdown(column.title))),
    line(columns.map(({ align }) => (align === 'left' ? ':--' : '--:'))),
    ...rows.map((row) => line(row.map(escapeMarkdown))),
  ];
  return [`## ${escapeMarkdown(title)}`, lines.join('\n'), notes.map(escapeLine).join('\n')];
}

export function markdownReport(summary: Summary): string {
  const content = contentOf(summary);
  return [
    `# ${escapeMarkdown(content.title)}`,
    `**${escapeMarkdown(content.agreement.sentence)}**`,
    list([...content.faults, ...content.speeds]),
    ...[content.summary, ...content.depths].flatMap(tableBlocks),
    '## Method and machine',
    content.method.map(([label, text]) => `- **${label}:** ${escapeMarkdown(text)}`).join('\n'),
  ]
    .filter(Boolean)
    .join('\n\n');
}
