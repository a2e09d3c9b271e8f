// CSV and TSV: the board in one column, or one tile a column.
import Papa from 'papaparse';
import { InputError, quote } from '../../../support/input-error.js';
import { atLine, type Draft, type Grid, LineError, type Warn } from '../draft.js';
import { Settings } from '../scan/comments.js';
import { draftOfFields, type Fields } from '../scan/fields.js';
import { isCommentRow } from '../scan/labels.js';
import { gridOfText } from '../scan/one-board.js';
import { cellOf } from '../scan/row.js';
import type { TablePlan } from './table-header.js';

export function splitFields(line: string, delimiter: string): string[] {
  return Papa.parse<string[]>(line, { delimiter, newline: '\n' }).data[0] ?? [];
}

export function readTable(text: string, plan: TablePlan, warn: Warn, add: (draft: Draft) => void): void {
  const settings = new Settings(text, warn);
  const { delimiter, header } = plan;
  plan.preamble.forEach((line, index) => {
    if (/^[\s"]*(#|goal\s*:)/i.test(line)) settings.readComment(line, index + 1);
  });
  const body = text.slice(plan.start);
  let nextLine = plan.firstLine;
  let offset = 0;
  Papa.parse<string[]>(body, {
    delimiter,
    newline: '\n',
    // The fast mode splits the whole text into lines at once.
    fastMode: false,
    step({ data: cells, errors, meta }) {
      const line = nextLine;
      for (let end = body.indexOf('\n', offset); end >= 0 && end < meta.cursor; end = body.indexOf('\n', end + 1))
        nextLine++;
      offset = meta.cursor;
      if (errors.length > 0) throw new LineError(line, 'a quotation mark is misplaced or never closed');
      if (cells.every((cell) => /^[\s:-]*$/.test(cell))) return;
      if (isCommentRow(cells[0])) {
        settings.readComment(cells.join(delimiter), line);
        if (/\d/.test(cells[plan.tiles[0]] ?? '') && plan.width > 1 && cells.length >= plan.width)
          warn(line, 'skipped a row that is marked as a comment');
        return;
      }
      // Files that are joined repeat their header.
      if (header?.every((name, column) => name === cells[column]?.trim())) return;
      const draft = atLine(line, () => draftOfRow(cells, plan, line));
      draft.goal ??= settings.goal;
      draft.blank ??= settings.blank;
      draft.listSize = settings.size;
      add(draft);
    },
  });
}

function draftOfRow(cells: readonly string[], plan: TablePlan, line: number): Draft {
  const extra = cells.slice(plan.width).find((cell) => cell.trim());
  if (extra !== undefined) {
    const advice = `put quotes round a cell that holds ${quote(plan.delimiter)}`;
    throw new InputError(`this row has ${cells.length} cells, but the table has ${plan.width} columns; ${advice}`);
  }
  const last = Math.max(...plan.tiles);
  if (cells.length <= last) throw new InputError(`this row has ${cells.length} of the table's ${plan.width} columns`);
  const fields: Fields = {};
  for (const [field, column] of plan.fields) fields[field] = cells[column] ?? '';
  if (plan.goalTiles.length > 0)
    fields.goal = { items: plan.goalTiles.map((column) => cells[column] ?? ''), lines: [] };
  const grid: Grid =
    plan.tiles.length === 1
      ? gridOfText(cells[last])
      : { cells: plan.tiles.map((column) => cellOf(cells[column])), columns: plan.columns };
  return draftOfFields(grid, fields, line);
}
