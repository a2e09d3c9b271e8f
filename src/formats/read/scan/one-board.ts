// Text or a value that is known to be one board: a goal, a table's cell or an object's field.

import { InputError, quote } from '../../../support/input-error.js';
import { type Grid, hasBlank, isWhole, MARK } from '../draft.js';
import { orNothing, rewording } from '../source.js';
import { BracketReader, isList, type Value } from './brackets.js';
import { normalise } from './characters.js';
import { plainRow } from './plain-row.js';
import { cellOf, flatCells, gridOfRows, isBorder, joinRows, LONGEST_LINE, parseRow, TOO_LONG } from './row.js';

/** Where the text opens an array, a tuple or an object, past Lisp's quote or Java's `new int[][]`; otherwise -1. */
export function bracketStart(text: string): number {
  return /^\s*(?:new \w+(?:\[\])+ ?|'(?=\())?(?=[[({]|[a-z][\w.]*\([[(])/i.exec(text)?.[0].length ?? -1;
}

export function gridOfText(raw: string): Grid {
  if (raw.length > LONGEST_LINE) throw new InputError(TOO_LONG);
  const plain = plainRow(raw);
  if (plain && plain.cells.length >= 4) return plain;
  const text = normalise(raw);
  if (/^[\s,;/|"']*$/.test(text)) throw new InputError('the board is empty');
  const opening = bracketStart(text);
  if (opening >= 0) return gridOfValue(valueOfText(text.slice(opening)));
  if (text.includes('\n')) {
    const lines = text.split('\n').filter((line) => line.trim() && !isBorder(line));
    return lines.length > 1 ? gridOfRows(lines) : gridOfText(lines[0] ?? '');
  }
  if (/^\d{3}$/.test(text)) return { cells: [...text].map(Number), digits: true };
  const row = parseRow(text);
  return { ...row, cells: flatCells(row, undefined) };
}

// The lines of a fragment are not those of its file.
const withoutLine = ({ message }: InputError): InputError => new InputError(message);

function valueOfText(text: string): Value {
  const reader = new BracketReader(text, 0, 1);
  const items: Value[] = [];
  while (/[^\s,;]/.test(text.slice(reader.offset))) {
    items.push(rewording(() => reader.value(0), withoutLine));
    reader.offset += /^\s*[,;]?/.exec(text.slice(reader.offset))?.[0].length ?? 0;
  }
  return items.length === 1 ? items[0] : { items, lines: [] };
}

function cellOfValue(value: Value): number {
  if (value === null) return MARK;
  if (typeof value === 'object') throw new InputError('found a list or an object where a tile should be');
  return typeof value === 'number' ? value : cellOf(value);
}

/** Whether this is one tile, and not the text of a row or a board. */
export function isCell(value: Value): boolean {
  if (typeof value === 'string') return /^\s*(\d{1,2}(\.0*|,0+)?|\D*)\s*$/.test(value);
  return value === null || (typeof value === 'number' && value < 1000);
}

export function gridOfValue(value: Value): Grid {
  if (typeof value === 'string' || typeof value === 'number') return gridOfText(String(value));
  if (!isList(value)) throw new InputError(`expected a board, not ${value === null ? quote('null') : 'an object'}`);
  const { items } = value;
  if (items.length === 0) throw new InputError('the board is empty');
  if (items.length === 1) return gridOfValue(items[0]);
  if (items.every(isList)) {
    return joinRows(items.map((row) => (row.items.length === 1 ? gridOfValue(row).cells : row.items.map(cellOfValue))));
  }
  const mayBeRows = items.length <= 16 && items.every((item) => typeof item !== 'object' && !/^\d$/.test(String(item)));
  return mayBeRows && !items.every(isCell) ? gridOfRows(items.map(String)) : { cells: items.map(cellOfValue) };
}

/** The grid of a value that is a valid board by itself. */
export function wholeGrid(value: Value, blank?: number): Grid | undefined {
  const grid = orNothing(() => gridOfValue(value));
  return grid && isWhole(grid.cells, blank) ? grid : undefined;
}

/** The halves of a line that holds two whole boards. */
export function splitPair(text: string): string[] | undefined {
  const words = [...text.matchAll(/[^\s,;|=>→⇒⟶"]*[\w.*][^\s,;|=>→⇒⟶"]*/g)];
  const [last, next] = [words[words.length / 2 - 1], words[words.length / 2]];
  const halves = next && [text.slice(0, last.index + last[0].length), text.slice(next.index)];
  const isBoard = (grid?: Grid): boolean => !!grid && hasBlank(grid.cells) && (grid.cells.length > 4 || !!grid.columns);
  return halves?.every((half) => isBoard(wholeGrid(half))) ? halves : undefined;
}

/**
 * Whether these are several boards, and not the rows of one. Rows share no tile, and boards share nearly all, so
 * the answer holds for damaged input too, and its fault can then be named.
 */
export function areBoards(values: readonly Value[]): boolean {
  const grids: Grid[] = [];
  for (const value of values.slice(0, 3)) {
    if (value instanceof Map) return true;
    if (isList(value) && value.items.some((item) => item !== null && typeof item === 'object')) return true;
    if (isCell(value)) continue;
    const grid = orNothing(() => gridOfValue(value));
    if (grid) grids.push(grid);
    else if (typeof value === 'string' && value.includes('/')) return true;
  }
  if (grids.some((grid) => grid.columns !== undefined || grid.cells.length > 16)) return true;
  if (grids.length === 1) return grids[0].cells.length >= 9 && isWhole(grids[0].cells);
  return grids.length > 1 && shareTiles(grids[0].cells, grids[1].cells);
}

export function shareTiles(first: readonly number[], second: readonly number[]): boolean {
  const shared = first.filter((cell) => second.includes(cell)).length;
  return first.length >= 4 && shared > Math.min(first.length, second.length) / 2;
}
