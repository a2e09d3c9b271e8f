import fc from 'fast-check';
import { expect, test } from 'vitest';
import { NO_LIMITS } from '../../../src/search/contract.js';
import { Meter } from '../../../src/search/meter.js';
import { GroupQueue } from '../../../src/search/stores/group-queue.js';

test('gives the lowest priority, then the highest cost, then the newest, as a sorted list does', () => {
  const priority = ({ cost, estimate }) => cost + 1.5 * estimate;
  const queue = new GroupQueue((cost, estimate) => priority({ cost, estimate }));
  // Estimates 4096 apart compete for one slot, which splits their groups.
  const entry = fc.record({ cost: fc.nat(6), estimate: fc.constantFrom(0, 1, 2, 4, 4096, 4098) });
  const steps = fc.array(fc.option(entry, { freq: 3 }), { maxLength: 400, size: 'max' });
  fc.assert(
    fc.property(steps, (pushes) => {
      new Meter(NO_LIMITS).use(queue);
      const list = [];
      pushes.forEach((pushed, node) => {
        expect(queue.isEmpty).toBe(list.length === 0);
        if (pushed) {
          queue.push(node, pushed.cost, pushed.estimate);
          list.push({ node, ...pushed });
        } else if (list.length > 0) {
          list.sort((a, b) => priority(a) - priority(b) || b.cost - a.cost || b.node - a.node);
          expect({ node: queue.pop(), cost: queue.cost, estimate: queue.estimate }).toEqual(list.shift());
        }
      });
    }),
    { seed: 1, numRuns: 50 },
  );
});
