import type { Size } from '../../puzzle/puzzle.js';

export interface ReadOptions {
  /** The shape of a flat list. A board that shows another shape is refused. */
  size?: Size;
  /** A goal's name or any typed board. It wins over a file's goal. */
  goal?: string;
  /** The number that stands for the missing piece. */
  blank?: number;
  warn?: (message: string) => void;
}
