// Boards given by named fields: the keys of an object, or the columns of a table.

import { type CostModel, checkSize, parseSize, type Size } from '../../../puzzle/puzzle.js';
import { InputError, quote } from '../../../support/input-error.js';
import { parseNumber } from '../../../support/numbers.js';
import type { Draft, Grid } from '../draft.js';
import { atLine, LineError } from '../source.js';
import { isList, type List, type Value } from './brackets.js';
import { areBoards, gridOfValue, isCell, wholeGrid } from './one-board.js';

/** Each field's names, without case, spaces or punctuation. An earlier name wins over a later one. */
const NAMES = {
  board: 'board tiles start startstate startboard initial initialstate initialboard state puzzle grid scramble',
  goal: 'goal goalstate goalboard goaltiles target targetstate',
  id: 'id boardid puzzleid name instance no number index case',
  optimal: 'optimal optimallength optimalmoves optimalcost optimum',
  heavy: 'heavycost',
  inverse: 'inversecost',
  sqrt: 'sqrtcost',
  reverse: 'reversecost',
  size: 'size',
  rows: 'rows height',
  columns: 'columns cols width',
  missing: 'missing missingpiece',
  blank: 'blank',
  strategy: 'strategy',
  boards: 'boards puzzles instances problems cases tests results data items',
};
export type Field = keyof typeof NAMES;
export type Fields = Partial<Record<Field, Value>>;

const MEANINGS = new Map(
  (Object.keys(NAMES) as Field[]).flatMap((field) =>
    NAMES[field].split(' ').map((name, rank) => [name, { field, rank }] as const),
  ),
);

/** A field with such a name is the goal if it holds a board, and nothing else is named so. */
export const GOAL_LIKE = /goal|target|final|^end|^solved|^dest|^to$/i;

const LIKELY_GOAL = { field: 'goal', rank: 99 } as const;

export function meaningOf(name: string): { field: Field; rank: number } | undefined {
  return MEANINGS.get(name) ?? MEANINGS.get(name.toLowerCase().replace(/[^a-z\d]/g, ''));
}

function textOf(what: string, value: Value | undefined): string | undefined {
  if (value === undefined || value === null) return undefined;
  if (typeof value === 'object') throw new InputError(`${what} must be a number or text, not a list or an object`);
  return String(value).trim() || undefined;
}

function wholeNumber(what: string, value: Value | undefined, least: number): number | undefined {
  const text = textOf(what, value);
  if (text === undefined) return undefined;
  const isDecimal = /^[+-]?\d{1,9}([.,]\d{1,2}|([.,]\d+)?e\+?\d+)?$/i.test(text);
  const number = isDecimal ? Number(text.replace(',', '.')) : Number.NaN;
  if (Number.isSafeInteger(number) && number >= least) return number;
  throw new InputError(`${what} must be a whole number of at least ${least}, not ${quote(text)}`);
}

const saysUnsolvable = (value?: Value): boolean =>
  typeof value === 'string' && /^\s*(unsolvable|[−–]1)\s*$/i.test(value);
const saysUnknown = (value?: Value): boolean =>
  typeof value === 'string' && /^\s*(\?|n\/?a|nan|null|none|unknown)\s*$/i.test(value);

export function optimalOf(value: Value | undefined): number | undefined {
  if (saysUnsolvable(value)) return -1;
  return saysUnknown(value) ? undefined : wholeNumber('optimal', value, -1);
}

export function leastCostOf({ leastCosts }: Draft, model: CostModel): number | undefined {
  const value = leastCosts?.[model];
  const text = saysUnknown(value) ? undefined : textOf(`${model}_cost`, value);
  if (text === undefined) return undefined;
  return saysUnsolvable(text) || Number(text) === -1 ? -1 : parseNumber(`${model}_cost`, text.replace(',', '.'));
}

/** Of a comment such as `heavy_cost: 12`. */
export function leastCostsOfComment(comment: string | undefined): Draft['leastCosts'] {
  const match = comment && /^#?\s*([a-z]+)_cost:\s*([^\s,;]+)[\s,;]*$/i.exec(comment);
  return match ? { [match[1].toLowerCase()]: match[2] } : undefined;
}

function sizeOf({ size, rows, columns }: Fields): Size | undefined {
  if (typeof size === 'string' && /\d\s*[x×]/i.test(size)) return parseSize(size);
  if (rows === undefined || columns === undefined || isList(rows)) return undefined;
  const [height, width] = [wholeNumber('rows', rows, 0), wholeNumber('columns', columns, 0)];
  return height === undefined || width === undefined ? undefined : checkSize({ rows: height, columns: width });
}

export function draftOfFields(grid: Grid, fields: Fields, line: number): Draft {
  const record = fields.strategy !== undefined;
  return {
    grid,
    line,
    id: textOf('an id', fields.id)?.replace(/^(\d+)[.,]0$/, '$1'),
    goal: isList(fields.goal) || fields.goal instanceof Map ? gridOfValue(fields.goal) : textOf('a goal', fields.goal),
    optimal: optimalOf(fields.optimal),
    leastCosts: fields,
    size: sizeOf(fields),
    // Outside a record, `blank` is as likely to be the blank's cell as its number.
    blank: wholeNumber('the missing piece', record ? fields.blank : fields.missing, 0),
    record,
  };
}

function fieldsOf(object: Map<string, Value>): Fields {
  const fields: Fields = {};
  const ranks: Partial<Record<Field, number>> = {};
  for (const [name, value] of object) {
    const meaning = meaningOf(name) ?? (GOAL_LIKE.test(name) && wholeGrid(value) ? LIKELY_GOAL : undefined);
    if (!meaning || meaning.rank >= (ranks[meaning.field] ?? Number.POSITIVE_INFINITY)) continue;
    fields[meaning.field] = value;
    ranks[meaning.field] = meaning.rank;
  }
  return fields;
}

/** What an object that holds a list of boards says of them all. */
type Shared = Pick<Fields, 'goal' | 'size' | 'rows' | 'columns' | 'missing'>;

export function* draftsOfList({ items, lines }: List, shared?: Shared): Generator<Draft> {
  for (let index = 0; index < items.length; index++) yield* draftsOfValue(items[index], lines[index], shared);
}

/** A value that cannot be a board, even a damaged one. */
const isNote = (value: Value): boolean =>
  isCell(value) || (typeof value !== 'object' && !/\d\W+\d+\W+\d|^\d{6}/.test(String(value)) && !wholeGrid(value));

/** A row such as `[7, [1, 2, 3, 0], "easy"]` holds one board, and what leads it is the id. */
function wrappedBoard(value: Value | undefined): Fields | undefined {
  const items = isList(value) && value.items.length > 1 ? value.items : [];
  const at = items.findIndex((item) => !isNote(item));
  if (at < 0 || !items.slice(at + 1).every(isNote) || (wholeGrid(items[at])?.cells.length ?? 0) <= 4) return undefined;
  if (at === 0 && !isList(items[0]) && typeof items[1] === 'string') return undefined;
  return { board: items[at], id: at > 0 ? items[0] : undefined };
}

export function* draftsOfValue(value: Value, line: number, shared?: Shared): Generator<Draft> {
  const own = value instanceof Map ? fieldsOf(value) : wrappedBoard(value);
  if (!own && isList(value) && (wrappedBoard(value.items[0]) || areBoards(value.items)))
    return yield* draftsOfList(value, shared);
  const fields: Fields = { ...shared, ...(own ?? { board: value }) };
  const { board, boards, goal, size, rows, columns, missing } = fields;
  if (board !== undefined) return yield atLine(line, () => draftOfFields(gridOfValue(board), fields, line));
  if (isList(boards)) return yield* draftsOfList(boards, { goal, size, rows, columns, missing });
  // What is left is an object whose keys are the names of its boards.
  if (!(value instanceof Map) || goal !== shared?.goal || !areBoards([...value.values()])) {
    throw new LineError(line, 'the object has no "board" or "tiles"');
  }
  for (const [id, item] of value) {
    const isGroup = isList(item) && areBoards(item.items);
    for (const draft of draftsOfValue(item, line, shared)) yield isGroup ? draft : { ...draft, id: draft.id ?? id };
  }
}
