import type { Puzzle } from '../../puzzle/puzzle.js';

/** A board to solve, which may be a piece of a larger one. Moves mean the same in both. */
export interface Part {
  puzzle: Puzzle;
  tiles: Uint8Array;
}

/** Cuts out the least rectangle around `cells`, and numbers its tiles afresh. The rest must be as in the goal. */
export function partAround({ puzzle, tiles }: Part, cells: readonly number[]): Part {
  const rowOf = (cell: number): number => Math.floor(cell / puzzle.columns);
  const columnOf = (cell: number): number => cell % puzzle.columns;
  const [[top, bottom], [left, right]] = [rowOf, columnOf].map((lineOf) => {
    const lines = cells.map(lineOf);
    return [Math.min(...lines), Math.max(...lines)];
  });
  const isInside = (_: number, cell: number): boolean =>
    rowOf(cell) >= top && rowOf(cell) <= bottom && columnOf(cell) >= left && columnOf(cell) <= right;
  const names = tiles.filter(isInside).sort();
  const cut = (board: Uint8Array): Uint8Array => board.filter(isInside).map((tile) => names.indexOf(tile));
  return { puzzle: { rows: bottom - top + 1, columns: right - left + 1, goal: cut(puzzle.goal) }, tiles: cut(tiles) };
}
