import { swapBlank } from '../../puzzle/board.js';

/** The rows in the user's own numbers, in which the blank has the number of the missing piece. */
export function ownRows(tiles: Uint8Array, columns: number, blank = 0): number[][] {
  const own = blank ? swapBlank(tiles, blank) : tiles;
  return Array.from({ length: own.length / columns }, (_, row) => [
    ...own.subarray(row * columns, (row + 1) * columns),
  ]);
}

/** The rows with all cells of one width. The number `hidden` is left as spaces. */
export function paddedRows(tiles: Uint8Array, columns: number, blank = 0, hidden?: number): string[][] {
  const width = String(tiles.length - 1).length;
  return ownRows(tiles, columns, blank).map((row) =>
    row.map((tile) => String(tile === hidden ? '' : tile).padStart(width)),
  );
}

/** A bordered grid in the user's own numbers, with an empty cell for the blank. */
export function drawBoard(tiles: Uint8Array, columns: number, blank = 0): string[] {
  const rows = paddedRows(tiles, columns, blank, blank);
  const rule = `+-${rows[0].map((cell) => '-'.repeat(cell.length)).join('-+-')}-+`;
  return [rule, ...rows.flatMap((row) => [`| ${row.join(' | ')} |`, rule])];
}
