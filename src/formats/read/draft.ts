import type { Size } from '../../puzzle/puzzle.js';
import { InputError, printable } from '../../support/input-error.js';

/** Cells in the user's own numbers, not yet checked. */
export interface Grid {
  cells: number[];
  /** Absent for a flat list. */
  columns?: number;
  /** Written as one run of digits, which a spreadsheet takes for a number. */
  digits?: boolean;
}

/** A board as the text gives it, before options apply and before its tiles are checked. */
export interface Draft {
  grid: Grid;
  line: number;
  id?: string;
  /** A name, a typed board or a grid. */
  goal?: string | Grid;
  optimal?: number;
  size?: Size;
  /** From a comment, so it gives only the shape of a flat list that it fits, and refuses nothing. */
  listSize?: Size;
  blank?: number;
  /** One of tilebench's own records, in which `blank` is already swapped with 0. */
  record?: boolean;
}

/** A warning about one line of the text that is being read. */
export type Warn = (line: number, message: string) => void;

/** Where drafts come from. */
export interface Origin {
  warn: Warn;
  /** Typed by hand, so it has no bare ids, and no spreadsheet can have dropped a zero. */
  typed?: boolean;
}

/** A fault whose line is known, though not yet its file. */
export class LineError extends InputError {
  constructor(
    readonly line: number,
    message: string,
  ) {
    super(message);
  }
}

export function atLine<Result>(line: number, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw error instanceof InputError && !(error instanceof LineError) ? new LineError(line, error.message) : error;
  }
}

export function placeName(source: string, line: number): string {
  return `${printable(source)}, line ${line}`;
}
