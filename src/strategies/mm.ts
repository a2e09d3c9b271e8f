import { bidirectionalStrategy } from '../search/bidirectional.js';
import { NO_BOUND } from '../search/depth-first/bounded-search.js';
import { Frontier } from '../search/frontier.js';

/** The cost of the cheapest move. */
const EPSILON = 1;

/** A multiset of small whole numbers that knows its least. */
class Tally {
  private readonly counts: number[] = [];
  /** No smaller value is present. */
  private floor = 0;

  clear(): void {
    this.counts.length = 0;
  }

  add(value: number): void {
    while (this.counts.length <= value) this.counts.push(0);
    this.counts[value]++;
    if (value < this.floor) this.floor = value;
  }

  remove(value: number): void {
    this.counts[value]--;
  }

  least(): number {
    while (this.floor < this.counts.length && this.counts[this.floor] === 0) this.floor++;
    return this.floor < this.counts.length ? this.floor : NO_BOUND;
  }
}

class Side extends Frontier {
  /** The g and the f of every open node. */
  readonly costs = new Tally();
  readonly totals = new Tally();

  override begin(...given: Parameters<Frontier['begin']>): void {
    this.costs.clear();
    this.totals.clear();
    super.begin(...given);
  }

  protected enter(node: number, cost: number, estimate: number): void {
    // A node past the midpoint has a priority above the optimal length, so the search ends before its turn.
    this.open.push(node, Math.max(cost + estimate, 2 * cost + EPSILON), cost);
    this.costs.add(cost);
    this.totals.add(cost + estimate);
  }

  protected override leave(cost: number, estimate: number): void {
    this.costs.remove(cost);
    this.totals.remove(cost + estimate);
  }
}

/** MM, which meets in the middle (Holte, Felner, Sharon and Sturtevant 2016). Equal priorities go forward. */
export const mm = bidirectionalStrategy({
  name: 'mm',
  Side,
  search(forward, backward) {
    for (;;) {
      const forwardPriority = forward.leastPriority();
      const backwardPriority = backward.leastPriority();
      const bound = Math.max(
        Math.min(forwardPriority, backwardPriority),
        forward.totals.least(),
        backward.totals.least(),
        forward.costs.least() + backward.costs.least() + EPSILON,
      );
      if (forward.proves(bound)) return;
      (forwardPriority <= backwardPriority ? forward : backward).expandBest();
    }
  },
});
