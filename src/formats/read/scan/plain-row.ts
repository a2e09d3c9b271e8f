import type { Grid } from '../draft.js';

export interface Row extends Grid {
  /** Empty cells before and after `cells`. One may be the blank; more often they are stray separators. */
  before: number;
  after: number;
}

const [TAB, SPACE, COMMA, SLASH, ZERO] = [...'\t ,/0'].map((character) => character.charCodeAt(0));

/** The quick way for nearly every line of a large file: numbers below 100, perhaps after an id, and no empty cell. */
export function plainRow(text: string): Row | undefined {
  const cells: number[] = [];
  let columns: number | undefined;
  let rows = 1;
  let number = 0;
  let digits = 0;
  let hasLongId = false;
  let awaitsNumber = true;
  for (let index = 0; index <= text.length; index++) {
    const code = index < text.length ? text.charCodeAt(index) : SPACE;
    if (code >= ZERO && code <= ZERO + 9) {
      if (++digits > (cells.length === 0 ? 8 : 2)) return undefined;
      hasLongId ||= digits > 2;
      number = number * 10 + code - ZERO;
      awaitsNumber = false;
      continue;
    }
    if (digits > 0) cells.push(number);
    number = digits = 0;
    if (code === SPACE) continue;
    if (awaitsNumber || (code !== SLASH && code !== COMMA && code !== TAB)) return undefined;
    awaitsNumber = true;
    if (code !== SLASH) continue;
    columns ??= cells.length;
    if (columns < 2 || cells.length !== columns * rows++) return undefined;
  }
  if ((awaitsNumber && cells.length > 0) || (hasLongId && cells.length < 5)) return undefined;
  return columns === undefined || cells.length === columns * rows ? { cells, columns, before: 0, after: 0 } : undefined;
}
