import { expect, test } from 'vitest';
import { seededRandom } from '../../../src/boards/random.js';
import { NO_LIMITS } from '../../../src/search/contract.js';
import { NodeValues, OpenList } from '../../../src/search/kit.js';
import { Meter } from '../../../src/search/meter.js';

const whole = (below) => below(12);

test.each([
  ['whole numbers', whole],
  ['fractions that begin late', (below, node) => (node < 300 ? below(12) : below(36) / 3)],
  ['numbers beyond the buckets', (below, node) => (node < 300 ? below(12) : below(12) * 2 ** 28)],
])('gives %s in the order of a sorted list, while the priority changes', (_, draw) => {
  const random = seededRandom('open');
  const below = (limit) => random.below(limit);
  for (const hasPriority of [false, true]) {
    let weight = 1;
    const priority = (cost, estimate) => cost + weight * estimate;
    const open = new OpenList(hasPriority ? priority : undefined);
    // The second solve starts from whatever the first one left.
    for (const value of [draw, whole]) {
      new Meter(NO_LIMITS).use(open);
      const entries = [];
      for (let node = 0; node < 900; node++) {
        entries.push({ node, cost: value(below, node), estimate: value(below, node) });
        open.push(node, entries.at(-1).cost, entries.at(-1).estimate);
        if (hasPriority && node % 100 === 99) {
          weight = 1 + below(4);
          open.reorder();
        }
        if (below(2) === 0) continue;
        const key = ({ cost, estimate }) => priority(cost, estimate);
        entries.sort((one, other) => key(one) - key(other) || other.cost - one.cost || other.node - one.node);
        expect(open.peek()).toBe(entries[0].node);
        expect({ node: open.pop(), cost: open.cost, estimate: open.estimate }).toEqual(entries.shift());
        expect(open.isEmpty).toBe(entries.length === 0);
      }
    }
  }
});

test("a node's value is 0 until it is set in this solve", () => {
  const values = new NodeValues();
  new Meter(NO_LIMITS).use(values);
  for (let node = 0; node < 50_000; node++) values.set(node, node / 3);
  expect([values.get(1), values.get(49_999), values.get(1e6)]).toEqual([1 / 3, 49_999 / 3, 0]);
  new Meter(NO_LIMITS).use(values);
  values.set(7, 1);
  expect([values.get(6), values.get(40_000)]).toEqual([0, 0]);
});
