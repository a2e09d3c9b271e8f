import type { Meter, Store } from '../meter.js';
import { IDLE_WORDS, reserve } from './reserve.js';

/** One number for each node of a StateTable, for a search whose priorities do not give the estimate back. */
export class NodeNotes implements Store {
  private notes: Int32Array = new Int32Array(0);
  private claimed = 0;
  private meter!: Meter;

  reset(meter: Meter): void {
    this.meter = meter;
    this.claimed = 0;
  }

  release(): void {
    if (this.claimed > IDLE_WORDS) this.notes = new Int32Array(0);
  }

  /** The node must have been given a note in this solve. */
  get(node: number): number {
    return this.notes[node];
  }

  set(node: number, note: number): void {
    if (node >= this.claimed) this.cover(node + Math.max(128, node >> 4));
    this.notes[node] = note;
  }

  private cover(nodes: number): void {
    this.meter.claim((nodes - this.claimed) * 4);
    this.notes = reserve(this.notes, nodes, this.claimed, this.meter);
    this.claimed = nodes;
  }
}
