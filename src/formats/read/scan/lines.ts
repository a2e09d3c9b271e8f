// Text to a stream of rows and ready boards, without its comments, titles, labels and borders.

import { quote } from '../../../support/input-error.js';
import { type Draft, type Label, MOST_CELLS } from '../draft.js';
import { atLine, LineError, type Source } from '../source.js';
import { BracketReader, isList } from './brackets.js';
import { Settings } from './comments.js';
import { draftsOfList, draftsOfValue, leastCostsOfComment, optimalOf } from './fields.js';
import { COMMENT, captionsOf, isTitle, splitLabel, splitLastLabel, splitNumber } from './labels.js';
import { bracketStart, gridOfValue, isCell, splitPair } from './one-board.js';
import { plainRow, type Row } from './plain-row.js';
import { isBorder, LONGEST_LINE, parseRow, TOO_LONG } from './row.js';

export interface Line {
  line: number;
  row: Row;
  /** The row as it was written. */
  text: string;
  /** Follows an empty line or a label. */
  gap: boolean;
  label?: Label;
  /** The line of labels just above. */
  captions?: { labels: Label[]; skip(): void };
  /** Shows its own rows or is a finished draft, so no other line is part of it. */
  isBoard: boolean;
  /** The line as a board by itself, with what its fields and the comments say. */
  draft: Draft;
}

const NO_ROW: Row = { cells: [], before: 0, after: 0 };
const MOST_TITLE_LINES = 20;
/** A list with more items than this can only be a list of boards. */
const PART_LENGTH = MOST_CELLS * 4;
const AFTER_VALUE = /[ \t,;.]*([#%][^\n]*)?/y;

export class LineScanner {
  private readonly settings: Settings;
  private offset = 0;
  private line = 1;
  private gap = true;
  private titlesLeft = MOST_TITLE_LINES;
  private label?: Label;
  private captions?: Line['captions'];
  private labelLine = 0;
  /** Settled by the first board, so that a tile typed twice in a later one is not taken for an id. */
  private numbered?: boolean;

  constructor(
    private readonly text: string,
    private readonly source: Source,
  ) {
    this.settings = new Settings(text, source);
    if (source.typed) this.numbered = false;
  }

  *lines(): Generator<Line> {
    const { text } = this;
    for (; this.offset < text.length; this.line++) {
      const start = this.offset;
      const found = text.indexOf('\n', start);
      const end = found < 0 ? text.length : found;
      // A long line of JSON is read from `text` itself; only its start matters here.
      const written = text.slice(start, Math.min(end, start + LONGEST_LINE + 1));
      this.offset = end + 1;
      const row = written.length <= LONGEST_LINE && !this.source.pairs ? plainRow(written) : undefined;
      if (!row) yield* this.unusualLine(written, start);
      else if (row.cells.length === 0) this.gap = true;
      else {
        if (row.columns) this.numbered ??= false;
        yield this.make({ grid: row, line: this.line }, row, written);
      }
    }
    if (this.label) throw new LineError(this.labelLine, 'no board follows this label');
    this.captions?.skip();
  }

  private make(draft: Draft, row = NO_ROW, text = ''): Line {
    const { gap, label, captions } = this;
    this.settings.applyTo(draft, !draft.record);
    this.label = this.captions = undefined;
    this.gap = false;
    this.titlesLeft = 0;
    const isBoard = row === NO_ROW || row.columns !== undefined;
    return { line: draft.line, row, text, gap, label, captions, isBoard, draft };
  }

  private *unusualLine(written: string, start: number): Generator<Line> {
    const { line } = this;
    const isBracketedTitle = this.titlesLeft > 0 && /^\s*\[[\p{L} ]{4,60}\]\s*$/u.test(written);
    if (/^\s*[[{]/.test(written) && !isBracketedTitle && !(/^\s*\[\p{L}/u.test(written) && splitLabel(written).label))
      return yield* this.brackets(start);
    const hash = written.search(COMMENT);
    const [content, comment] = hash < 0 ? [written, ''] : [written.slice(0, hash), written.slice(hash)];
    if (content.length > LONGEST_LINE && bracketStart(splitLabel(content).rest) < 0)
      throw new LineError(line, TOO_LONG);
    if (/^[\s,;"]*$/.test(content)) {
      if (comment) this.settings.readComment(comment, line);
      else this.gap = true;
      return;
    }
    if (isBorder(content)) return;
    const skip = (): void => this.source.warn(line, `skipped ${quote(content.trim())} as a title`);
    const labels = /\d/.test(content) ? undefined : captionsOf(content);
    if (labels) {
      [this.captions, this.gap] = [{ labels, skip }, true];
      return;
    }
    const numbered = this.numbered === false ? undefined : splitNumber(content, this.source.blank);
    if (numbered) this.numbered = true;
    const { label, rest } = numbered ?? splitLabel(content);
    const opening = bracketStart(rest);
    const mayBeTitle = !label || (label.role === 'id' && (rest.trim() !== '' || /^\s*[[(<]/.test(content)));
    const opensBoard = (opening >= 0 && /\d\W+\d/.test(rest)) || /[[({]\s*$/.test(rest);
    if (this.titlesLeft > 0 && mayBeTitle && !opensBoard && isTitle(content)) {
      this.titlesLeft--;
      return skip();
    }
    if (label) this.setLabel(label);
    if (label && !rest.trim()) return;
    if (label?.role === 'goal' && /^\s*[a-z-]{4,}[\s,;]*$/i.test(rest)) {
      yield this.make({ grid: NO_ROW, line, goal: rest.replace(/[\s,;]/g, '') });
    } else if (opening >= 0) yield* this.brackets(start + content.length - rest.length + opening);
    else {
      const last = /[^\d\s|]{2}/.test(rest) ? splitLastLabel(rest) : { rest };
      for (const part of (this.source.pairs && splitPair(last.rest)) || [last.rest]) {
        const row = atLine(line, () => parseRow(part));
        if (row.columns) this.numbered ??= false;
        yield this.make({ grid: row, line, ...answerOfComment(comment, line), label: last.label }, row, part);
      }
    }
  }

  private setLabel(label: Label): void {
    if (this.label && this.titlesLeft === 0) throw new LineError(this.labelLine, 'no board follows this label');
    [this.label, this.labelLine, this.gap] = [label, this.line, true];
    if (label.role !== 'id' || !/goal/i.test(label.id)) return;
    const id = quote(label.id);
    this.source.warn(this.line, `only a label such as "Goal:" sets the goal; ${id} is read as a board's id`);
  }

  /** Reads from a bracket on, through the line on which the last value closes. */
  private *brackets(start: number): Generator<Line> {
    const { text } = this;
    const reader = new BracketReader(text, start, this.line);
    do {
      const { line } = reader;
      let isLong = false;
      for (const value of reader.parts(PART_LENGTH)) {
        const list = isList(value) ? value : undefined;
        if (list && !isLong && list.items.length > 0 && list.items.every(isCell)) {
          const row = { ...atLine(line, () => gridOfValue(list)), before: 0, after: 0 };
          yield this.make({ grid: row, line, ...answerOfComment(after(reader, text)[1], line) }, row);
          continue;
        }
        isLong ||= list?.items.length === PART_LENGTH;
        const drafts = list && (isLong || list.items.length === 0) ? draftsOfList(list) : draftsOfValue(value, line);
        for (const draft of drafts) yield this.make(draft);
      }
      reader.offset += after(reader, text)[0].length;
    } while (/[[({]/.test(text[reader.offset] ?? ''));
    this.line = reader.line;
    this.offset = reader.offset + 1;
    if (reader.offset < text.length && text[reader.offset] !== '\n') {
      const stray = text.slice(reader.offset, reader.offset + 100).split('\n')[0];
      throw new LineError(this.line, `did not expect ${quote(stray)} after the closing bracket`);
    }
  }
}

/** The separators that follow a value, and its comment. */
function after(reader: BracketReader, text: string): readonly string[] {
  AFTER_VALUE.lastIndex = reader.offset;
  return AFTER_VALUE.exec(text) ?? [''];
}

function answerOfComment(comment: string | undefined, line: number): Pick<Draft, 'optimal' | 'leastCosts'> {
  const match = comment && /^#\s*optimal:\s*(-?\d+|unsolvable)[\s,;]*$/i.exec(comment);
  return match ? { optimal: atLine(line, () => optimalOf(match[1])) } : { leastCosts: leastCostsOfComment(comment) };
}
