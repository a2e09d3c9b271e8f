import type { Puzzle } from '../../puzzle/puzzle.js';

/** Solvable boards with their true distances, nearest first; the first is the goal. */
export interface States {
  puzzle: Puzzle;
  /** One board after another. */
  tiles: Uint8Array;
  distances: Uint8Array;
  /** Under costs, what each can be solved for: the least, unless the states are a sample. */
  costs?: Float64Array;
  /** Entry `state * 4 + move` is the state that the move reaches, if that is nearer the goal and listed; else -1. */
  nearer: Int32Array;
  /** How they were chosen, unless they are all the boards that there are. */
  sample?: string;
}
