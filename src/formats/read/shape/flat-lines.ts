// Lines that are each a whole board, with or without a leading id.
import { formatSize, type Size } from '../../../puzzle/puzzle.js';
import { type Draft, LineError, type Origin } from '../draft.js';
import { fitsSize, hasBlank, isWhole, sizesOf } from '../numbering.js';
import type { Line } from '../scan/lines.js';
import { cellsAt, followedBy } from '../scan/row.js';
import type { ReadOptions } from '../source.js';

const LINES_SAMPLED = 16;

export class FlatLines {
  /** Settled once for the whole text: a tile typed twice must not turn one line's first tile into an id. */
  private hasIds?: boolean;

  constructor(
    private readonly options: ReadOptions,
    private readonly origin: Origin,
    private readonly peek: (index: number) => Line | undefined,
  ) {}

  get inUse(): boolean {
    return this.hasIds !== undefined;
  }

  isValid(line: Line): boolean {
    return this.reads(line, this.hasIds ?? false);
  }

  read(line: Line): Partial<Draft> {
    const stated = this.withOwnGoal(line);
    if (stated) return stated;
    this.hasIds ??= !this.origin.typed && this.decide(line);
    const withId = this.hasIds && (!line.label || this.reads(line, true));
    const cells = this.cells(line, withId);
    if (withId && !fitsSize(cells.length, this.size(line)) && fitsSize(cells.length + 1, this.size(line))) {
      throw new LineError(line.line, `other lines begin with an id, but this one lacks its id or one of its tiles`);
    }
    return withId ? { grid: { cells }, id: String(line.row.cells[0]) } : { grid: { cells } };
  }

  private size({ stated }: Line): Size | undefined {
    return this.options.size ?? stated.listSize;
  }

  private cells(line: Line, withId: boolean): number[] {
    const { row } = line;
    const tiles = withId ? { ...row, cells: row.cells.slice(1), before: 0 } : row;
    const { cells } = tiles;
    if (tiles.before + tiles.after === 0 || hasBlank(cells) || !fitsSize(cells.length + 1, this.size(line)))
      return cells;
    return cellsAt(tiles, cells.length + 1, tiles.after > 0 ? this.margin() : 0) ?? cells;
  }

  /** Empty columns to the left of a whole sheet. */
  private margin(): number {
    const before = [0, 1].map((index) => this.peek(index)?.row.before ?? 0);
    return Math.min(...before);
  }

  private reads(line: Line, withId: boolean): boolean {
    const size = this.size(line);
    const blank = this.options.blank ?? line.stated.blank;
    const cells = this.cells(line, withId);
    const fits = withId || size ? fitsSize(cells.length, size) : sizesOf(cells.length).length > 0;
    return fits && isWhole(cells, blank) && (!withId || line.row.cells[0] >= 0);
  }

  private decide(first: Line): boolean {
    const sample: Line[] = [];
    for (let index = 0; index < LINES_SAMPLED; index++) {
      const line = this.peek(index);
      if (line && (!line.label || index === 0) && line.row.columns === undefined && line.row.cells.length >= 3)
        sample.push(line);
    }
    const withId = sample.filter((line) => this.reads(line, true)).length;
    const without = sample.filter((line) => this.reads(line, false)).length;
    if (withId === sample.length && without === withId && withId > 0) throw this.twoReadings(first);
    const [id, ...tiles] = first.row.cells;
    if (sample.length === 1 && withId > without && id <= tiles.length) {
      this.origin.warn(first.line, `the first number, ${id}, is read as an id and not as a tile`);
    }
    if (withId !== without) return withId > without;
    // Every line is damaged. The count still says which fault to name.
    if (withId === 0) this.refuseExtraNumbers(first);
    const { cells } = first.row;
    return (
      withId === 0 &&
      !first.label &&
      fitsSize(cells.length - 1, this.size(first)) &&
      (cells.length > 10 || sample.length > 1)
    );
  }

  private refuseExtraNumbers({ row: { cells }, line }: Line): void {
    for (let end = cells.length - 1; end >= Math.max(9, cells.length - 4); end--) {
      const isBoard = (start: number): boolean =>
        fitsSize(end - start, this.options.size) && isWhole(cells.slice(start, end), this.options.blank);
      if ((!isBoard(0) && !isBoard(1)) || cells.slice(end).some((cell) => cell < -1)) continue;
      throw new LineError(line, followedBy(cells.slice(end)));
    }
  }

  private twoReadings(line: Line): LineError {
    const [short, long] = [true, false].map((withId) => sizesOf(this.cells(line, withId).length)[0]);
    const [id] = line.row.cells;
    const advice =
      formatSize(short) === formatSize(long)
        ? 'Write the blank as 0 to decide'
        : `Give --size ${formatSize(short)} for the first or --size ${formatSize(long)} for the second`;
    return new LineError(
      line.line,
      `this reads as the id ${id} and a ${formatSize(short)} board, or as a ${formatSize(long)} board that begins with tile ${id}. ${advice}`,
    );
  }

  /** The line that external solvers are given: rows, columns, the board, the goal. */
  private withOwnGoal({ row: { cells } }: Line): Partial<Draft> | undefined {
    const [rows, columns] = cells;
    const count = rows * columns;
    if (rows < 2 || columns < 2 || cells.length !== 2 + 2 * count) return undefined;
    const [start, goal] = [cells.slice(2, 2 + count), cells.slice(2 + count)];
    if (!isWhole(start, undefined) || !isWhole(goal, undefined)) return undefined;
    return { grid: { cells: start, columns }, goal: { cells: goal, columns } };
  }
}
