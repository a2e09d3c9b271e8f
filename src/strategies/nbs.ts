import { bidirectionalStrategy } from '../search/bidirectional.js';
import { NO_BOUND } from '../search/depth-first/bounded-search.js';
import { Frontier } from '../search/frontier.js';
import { BucketQueue } from '../search/stores/bucket-queue.js';

/** The cost of the cheapest move. */
const EPSILON = 1;

/** Nodes wait in `open`, by f, until the bound reaches them; then they are ready, by g. */
class Side extends Frontier {
  private readonly ready = new BucketQueue();

  override begin(...given: Parameters<Frontier['begin']>): void {
    const [, , meter] = given;
    meter.use(this.ready);
    super.begin(...given);
  }

  protected enter(node: number, cost: number, estimate: number): void {
    this.open.push(node, cost + estimate, cost);
  }

  /** Outdated entries are not looked for here, which spares a cache miss; `leastReadyCost` drops them. */
  leastWaiting(): number {
    if (this.open.length === 0) return NO_BOUND;
    this.open.peek();
    return this.open.priority;
  }

  /** Makes the first waiting node ready, if its f is within the bound. */
  admit(bound: number): boolean {
    if (!this.open.hasWithin(bound)) return false;
    const node = this.open.pop();
    this.ready.push(node, this.open.tie, 0);
    return true;
  }

  leastReadyCost(): number {
    const { ready, table } = this;
    for (; ready.length > 0; ready.pop()) {
      if (table.cost(ready.peek()) === ready.priority) return ready.priority;
    }
    return NO_BOUND;
  }

  override expandBest(): void {
    this.expand(this.ready.pop());
  }
}

/**
 * Near-optimal bidirectional search (Chen, Holte, Zilles and Sturtevant 2017). A solution through a forward and a
 * backward node is no shorter than either f, or than the sum of their g and one move. Every algorithm must expand one
 * node of each pair whose bound is below the optimal length; NBS expands both nodes of the pair with the least.
 */
export const nbs = bidirectionalStrategy({
  name: 'nbs',
  Side,
  search(forward, backward) {
    for (let bound = 0; !forward.proves(bound); ) {
      while (forward.admit(bound - 1) || backward.admit(bound - 1));
      const pairBound = forward.leastReadyCost() + backward.leastReadyCost() + EPSILON;
      if (pairBound <= bound) {
        forward.expandBest();
        backward.expandBest();
        continue;
      }
      // Nodes at the bound are admitted one at a time, so that the last layer is searched deepest first.
      const admitted = forward.admit(bound);
      if (backward.admit(bound) || admitted) continue;
      bound = Math.min(forward.leastWaiting(), backward.leastWaiting(), pairBound);
    }
  },
});
