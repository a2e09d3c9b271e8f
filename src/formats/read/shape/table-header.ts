// Whether a text is a table, and where its header is.
import { quote } from '../../../support/input-error.js';
import type { Warn } from '../draft.js';
import { meaningOf } from '../scan/fields.js';
import { isCommentRow } from '../scan/labels.js';
import { wholeGrid } from '../scan/one-board.js';
import { LONGEST_LINE } from '../scan/row.js';
import type { ReadOptions } from '../source.js';
import { type Columns, isFilled, namedColumns, unnamedColumns } from './table-columns.js';

export interface TablePlan extends Columns {
  delimiter: string;
  header?: string[];
  width: number;
  /** The lines before the first row, and that row's offset and line. */
  preamble: string[];
  start: number;
  firstLine: number;
}

type Split = (line: string, delimiter: string) => string[];

const DELIMITERS = ['\t', ',', ';', '|'];
const LINES_SEARCHED = 200;

export function firstLines(text: string): string[] {
  return text.slice(0, 100_000).split('\n', LINES_SEARCHED);
}

/** A cheap test that spares most files the loading of the CSV library. */
export function mayBeTable(lines: readonly string[]): boolean {
  const content = lines.filter((line) => line.trim() && !line.trimStart().startsWith('#'));
  return !/^\s*[[{(]/.test(content[0] ?? '') && content.some((line) => /[\t,;|]/.test(line));
}

const isSkipped = (line: string): boolean => /^[\s,;|":-]*$/.test(line) || isCommentRow(line);
const isName = (cell: string): boolean =>
  /\p{L}/u.test(cell) && !/^\s*[xb]\s*$/i.test(cell) && !/\d\W+\d+\W+\d/.test(cell);

export function planTable(
  lines: readonly string[],
  split: Split,
  options: ReadOptions,
  warn: Warn,
): TablePlan | undefined {
  const plan = (index: number, rest: Omit<TablePlan, 'preamble' | 'start' | 'firstLine'>): TablePlan => {
    const preamble = lines.slice(0, index);
    const title = preamble
      .slice(0, rest.header ? -1 : index)
      .findIndex((line) => !isSkipped(line) && !/^\W*goal\s*:/i.test(line));
    if (title >= 0) warn(title + 1, `skipped ${quote(preamble[title].trim())} as a title`);
    return { ...rest, preamble, start: preamble.reduce((sum, line) => sum + line.length + 1, 0), firstLine: index + 1 };
  };
  for (const [index, line] of lines.entries()) {
    if (line.length > LONGEST_LINE || /^\s*[[{]/.test(line)) return undefined;
    const delimiters = DELIMITERS.filter((delimiter) => line.includes(delimiter));
    const next = rowAfter(lines, index);
    for (const delimiter of delimiters) {
      const header = split(line, delimiter).map((name) => name.trim());
      const row = split(next, delimiter);
      if (!isHeader(header) || (isSkipped(line) && row.length !== header.length)) continue;
      // Of two lines of words, the first is a title, unless only it names a board: then the second is a faulty row.
      if (isHeader(row) && (namesBoard(row) || !namesBoard(header))) continue;
      const columns = namedColumns(header, row, options, index + 1);
      if (columns) return plan(index + 1, { ...columns, delimiter, header, width: header.length });
    }
    if (isSkipped(line)) continue;
    const whole = wholeGrid(line, options.blank);
    if (
      whole?.cells.every((cell, place) => cell === whole.cells[0] + place) &&
      whole.cells.length >= 9 &&
      !whole.columns &&
      next
    ) {
      warn(index + 1, 'this row is read as a board; if it only numbers the columns, remove it');
    }
    if (whole) return undefined;
    for (const delimiter of delimiters) {
      const row = split(rowAfter(lines, index - 1), delimiter);
      const columns = unnamedColumns(row, options, index + 1, warn);
      if (columns) return plan(index, { ...columns, delimiter, width: row.length });
    }
    // Only titles may stand above a table.
    if (!/\p{L}{2}/u.test(line) || /\d+\W+\d+\W+\d+\W+\d+\W+\d+\W+\d+\W+\d|\d{9}/.test(line)) return undefined;
  }
  return undefined;
}

/** The next row, with all its lines if a quoted cell spans several. */
function rowAfter(lines: readonly string[], index: number): string {
  const start = lines.findIndex((line, at) => at > index && !isSkipped(line));
  let row = lines[start] ?? '';
  for (let at = start + 1; at < lines.length && /(^|[\t,;|])"/.test(row) && row.split('"').length % 2 === 0; at++)
    row += `\n${lines[at]}`;
  return row;
}

function namesBoard(cells: readonly string[]): boolean {
  return cells.filter(isFilled).length > 1 && cells.some((name) => meaningOf(name)?.field === 'board');
}

function isHeader(cells: readonly string[]): boolean {
  const filled = cells.filter(isFilled);
  const names = filled.filter((cell) => !/^\s*(\d{1,3}|#)\s*$/.test(cell));
  if (names.length === filled.length || filled.length < 5)
    return filled.length > 0 && names.length > 0 && filled.every((cell) => isName(cell) || /^\s*[#xb]\s*$/i.test(cell));
  // A data frame numbers its columns: `,0,1,2,3` or `id,0,1,2,3`.
  const numbers = filled.filter((cell) => /^\s*\d+\s*$/.test(cell)).map(Number);
  const counts = numbers.every((number, place) => number === numbers[0] + place) && numbers[0] <= 1;
  if (numbers.length === 0) return names.every(isName);
  return (
    counts && (names.length > 0 ? names.every((name) => meaningOf(name)) : !isFilled(cells[0]) && numbers[0] === 0)
  );
}
