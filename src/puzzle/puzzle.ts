import { InputError, quote } from '../support/input-error.js';

export interface Size {
  rows: number;
  columns: number;
}

export type CostModel = 'heavy' | 'inverse' | 'sqrt' | 'reverse';

/** A size and its goal. Tiles are always listed row by row, with 0 for the blank. */
export interface Puzzle {
  rows: number;
  columns: number;
  goal: Uint8Array;
  /** The cost of moving each tile, by its number. Absent where every move costs 1, and so is the model's name. */
  costs?: Float64Array;
  costModel?: CostModel;
}

export const SMALLEST_SIDE = 2;
export const LARGEST_SIDE = 16;
export const GOAL_NAMES = ['blank-last', 'blank-first', 'spiral'] as const;
export type GoalName = (typeof GOAL_NAMES)[number];

export function formatSize({ rows, columns }: Size): string {
  return `${rows}x${columns}`;
}

export function checkSize(size: Size): Size {
  const fits = (side: number): boolean => Number.isInteger(side) && side >= SMALLEST_SIDE && side <= LARGEST_SIDE;
  if (fits(size.rows) && fits(size.columns)) return size;
  throw new InputError(`a ${formatSize(size)} board is outside the limit: sizes run from 2x2 to 16x16`);
}

export function parseSize(text: string): Size {
  const match = /^\s*(\d+)\s*[x×]\s*(\d+)\s*$/i.exec(text);
  if (!match) throw new InputError(`the size ${quote(text)} is not rows x columns, such as 4x4`);
  return checkSize({ rows: Number(match[1]), columns: Number(match[2]) });
}

export function isGoalName(text: string): text is GoalName {
  return (GOAL_NAMES as readonly string[]).includes(text);
}

export function namedPuzzle({ rows, columns }: Size, name: GoalName = 'blank-last'): Puzzle {
  const cells = rows * columns;
  const goal = new Uint8Array(cells);
  const order = name === 'spiral' ? spiralCells(rows, columns) : [...goal.keys()];
  order.forEach((cell, index) => {
    goal[cell] = name === 'blank-first' ? index : (index + 1) % cells;
  });
  return { rows, columns, goal };
}

function spiralCells(rows: number, columns: number): number[] {
  const cells = new Set<number>();
  for (let ring = 0; cells.size < rows * columns; ring++) {
    const bottom = rows - 1 - ring;
    const right = columns - 1 - ring;
    for (let column = ring; column <= right; column++) cells.add(ring * columns + column);
    for (let row = ring; row <= bottom; row++) cells.add(row * columns + right);
    for (let column = right; column >= ring; column--) cells.add(bottom * columns + column);
    for (let row = bottom; row >= ring; row--) cells.add(row * columns + ring);
  }
  return [...cells];
}

/** The name of the puzzle's goal, if it has one. */
export function goalName(puzzle: Puzzle): GoalName | undefined {
  return GOAL_NAMES.find((name) => sameTiles(namedPuzzle(puzzle, name).goal, puzzle.goal));
}

export function sameTiles(first: Uint8Array, second: Uint8Array): boolean {
  if (first.length !== second.length) return false;
  for (let cell = 0; cell < first.length; cell++) if (first[cell] !== second[cell]) return false;
  return true;
}

/** The inverse of a board: the cell of each tile. */
export function cellsOfTiles(tiles: Uint8Array): Uint8Array {
  const cells = new Uint8Array(tiles.length);
  for (let cell = 0; cell < tiles.length; cell++) cells[tiles[cell]] = cell;
  return cells;
}

export function cellDistance(columns: number, first: number, second: number): number {
  const rowsApart = Math.abs(Math.floor(first / columns) - Math.floor(second / columns));
  return rowsApart + Math.abs((first % columns) - (second % columns));
}
