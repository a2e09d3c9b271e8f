/** One better solution of an anytime search, with the time and expansions since the solve began. */
export interface Improvement {
  timeMs: number;
  expanded: number;
  length: number;
  /** Present under tile costs. */
  cost?: number;
}

export interface Progress {
  expanded: number;
  generated: number;
  lowerBound: number;
  /** The best moves so far, which the host shows and keeps in case it is interrupted. */
  best?: string;
  improvements?: readonly Improvement[];
}
