import { expect, test } from 'vitest';
import { audit } from '../../src/index.js';

const GOAL = [1, 2, 3, 4, 5, 0];
const estimate = (tiles) => 3.5 * tiles.filter((tile, cell) => tile !== 0 && tile !== GOAL[cell]).length + 0.25;
const inBatches = (one) => async (boards, count) =>
  Array.from({ length: count }, (_, at) => one(boards.subarray(6 * at, 6 * at + 6)));
const auditOf = (estimator, admissible = false) =>
  audit({ size: '2x3', heuristic: { name: 'mine', admissible, prepare: () => estimator } });

// The figures are from a separate breadth-first search and SciPy 1.17's spearmanr. Both sides are full of ties.
test.each([{ estimate }, { estimateMany: inBatches(estimate) }])('measures an inadmissible %o', async (estimator) => {
  const report = await auditOf(estimator);
  expect(report).toMatchObject({ ok: true, admissible: false, overestimated: 229, states: 360 });
  expect(report.meanError).toBeCloseTo(2.2111111111111112, 10);
  expect(report.meanAbsoluteError).toBeCloseTo(4.254166666666666, 10);
  expect(report.rankCorrelation).toBeCloseTo(0.00749122825317944, 10);
});

test('fails the same estimates if they are not declared', async () => {
  expect((await auditOf({ estimateMany: inBatches(estimate) }, true)).ok).toBe(false);
});

test('gives a constant no rank correlation', async () => {
  expect((await auditOf({ estimate: () => 0.1 })).rankCorrelation).toBeNull();
});

test('names the board of a batch on which it throws', async () => {
  const fragile = (tiles) => {
    if (tiles.join('') === '123045') throw new Error('boom');
    return 0;
  };
  const report = await auditOf({ estimateMany: inBatches(fragile) });
  expect(report).toMatchObject({ ok: false, error: { board: '1 2 3/0 4 5', message: 'boom' } });
});

test('fails an estimateMany that differs from estimate', async () => {
  const { error } = await auditOf({ estimate, estimateMany: inBatches(() => 2) });
  expect(error.message).toBe('estimateMany() gives 2 but estimate() gives 0.25');
});
