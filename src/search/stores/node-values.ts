import type { Meter, Store } from '../meter.js';
import { IDLE_WORDS, reserve } from './reserve.js';

/** Any number for each node of a store. It is 0 until it is set. */
export class NodeValues implements Store {
  private values: Float64Array = new Float64Array(0);
  private claimed = 0;
  private meter!: Meter;

  reset(meter: Meter): void {
    this.meter = meter;
    this.claimed = 0;
  }

  release(): void {
    if (this.claimed * 2 > IDLE_WORDS) this.values = new Float64Array(0);
  }

  get(node: number): number {
    return node < this.claimed ? this.values[node] : 0;
  }

  set(node: number, value: number): void {
    if (node >= this.claimed) this.cover(node + Math.max(128, node >> 4));
    this.values[node] = value;
  }

  private cover(nodes: number): void {
    this.meter.claim((nodes - this.claimed) * 8);
    this.values = reserve(this.values, nodes, this.claimed, this.meter).fill(0, this.claimed, nodes);
    this.claimed = nodes;
  }
}
