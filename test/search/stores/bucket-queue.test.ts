import fc from 'fast-check';
import { expect, test } from 'vitest';
import { NO_LIMITS } from '../../../src/search/contract.js';
import { LimitReached, Meter } from '../../../src/search/meter.js';
import { BucketQueue } from '../../../src/search/stores/bucket-queue.js';

test('it gives the lowest priority, then the highest tie, then the newest, from one solve to the next', () => {
  const queue = new BucketQueue();
  const value = fc.oneof(fc.nat(3), fc.nat(300));
  const push = fc.record({ priority: value, tie: value });
  const steps = fc.array(fc.oneof(push, push, fc.constant('pop')), { maxLength: 1500, size: 'max' });
  fc.assert(
    fc.property(steps, (sequence) => {
      new Meter(NO_LIMITS).use(queue);
      const model = [];
      sequence.forEach((step, node) => {
        if (step !== 'pop') {
          queue.push(node, step.priority, step.tie);
          model.push({ node, ...step });
        } else if (model.length > 0) {
          const first = model.sort((a, b) => b.priority - a.priority || a.tie - b.tie).pop();
          expect(queue.peek()).toBe(first.node);
          expect({ node: queue.pop(), priority: queue.priority, tie: queue.tie }).toEqual(first);
        }
      });
      expect(queue.length).toBe(model.length);
    }),
    { seed: 1, numRuns: 25 },
  );
});

test('popped entries are used again, and only waiting ones count against the memory limit', () => {
  const queue = new BucketQueue();
  new Meter({ ...NO_LIMITS, memoryBytes: 10_000 }).use(queue);
  for (let node = 0; node < 10_000; node++) {
    queue.push(node, 1, 1);
    queue.pop();
  }
  expect(() => {
    for (let node = 0; node < 10_000; node++) queue.push(node, 1, 1);
  }).toThrow(LimitReached);
});
