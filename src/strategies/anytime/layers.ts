import type { Stage } from './stage.js';

/** What a beam knows of a board beside its tiles. */
export interface Summary {
  value: number;
  hash: number;
  /** `astray << 11 | blank << 3 | arrival`: how many wanted tiles are not home, the blank's cell and the last move. */
  note: number;
}

/**
 * The hot loops of a beam, over the two layers of boards that it keeps and the candidates between them. A candidate is
 * only a parent and a move, so one that misses the cut costs no board. Boards and candidates stay in the order of their
 * parents and then of their moves. Work comes in ranges from 0 on, so that the caller can look at the clock.
 */
export interface Layers {
  /** Makes one board the current layer. */
  begin(stage: Stage, tiles: Uint8Array, summary: Summary): void;
  /** Makes candidates of these boards' successors, and says how many. */
  expand(first: number, end: number): number;
  /** Narrows the candidates to the best `width`, by the stage's tolls and a `Cut`, and says how many are left. */
  select(width: number): number;
  /** Makes boards of those of these candidates that were not seen lately. */
  keep(first: number, end: number): void;
  /** Makes the new boards the current layer. */
  turn(): Turn;
}

/** Its arrays are lent until the next call. */
export interface Turn {
  count: number;
  /** The first board with the least score, and its tiles. */
  leader: number;
  tiles: Uint8Array;
  /** By parent, a bit for each move that led to a kept board. */
  keptMoves: Uint8Array;
}

/** A beam's dimensions. `seenBits` sizes a table of recent hashes, which forgets and now and then errs, at little cost. */
export interface Room {
  width: number;
  cells: number;
  seenBits: number;
}

/** A kept board's score is its value and its toll, less this if every wanted tile is home. */
export const DONE_BONUS = 2 ** 28;
/** Above every value and score, and still a small integer. */
export const NO_VALUE = 2 ** 29;

export type MakeLayers = (room: Room) => Layers;
/** Called once in a solve. It gives nothing if the engine cannot run. */
export type EngineStart = () => MakeLayers | undefined;
