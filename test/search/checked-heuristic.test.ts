import { expect, test, vi } from 'vitest';
import { manhattan } from '../../src/heuristics/manhattan.js';
import { audit } from '../../src/index.js';
import { withCosts } from '../../src/puzzle/costs.js';
import { namedPuzzle } from '../../src/puzzle/puzzle.js';
import { checkedHeuristic } from '../../src/search/checked-heuristic.js';
import { NO_LIMITS } from '../../src/search/contract.js';
import { astar } from '../../src/strategies/astar.js';
import { idastar } from '../../src/strategies/idastar.js';

const puzzle = namedPuzzle({ rows: 3, columns: 3 });
const tiles = Uint8Array.of(8, 6, 7, 2, 5, 4, 3, 0, 1);

/** The Manhattan distance times `scale`. It notes each `before` that is not its own value of the earlier board. */
function scaled(scale, { drift = 0 } = {}) {
  const calls = { estimates: 0, updates: 0, foreign: 0 };
  const prepare = (own) => {
    const distance = manhattan.prepare(own, {});
    return {
      estimate(board) {
        calls.estimates++;
        return distance.estimate(board) * scale;
      },
      update(board, before, tile, from, to) {
        calls.updates++;
        if (before !== distance.estimate(board.with(from, tile).with(to, 0)) * scale) calls.foreign++;
        return distance.estimate(board) * scale + (tile === 2 ? drift : 0);
      },
    };
  };
  return { calls, heuristic: { name: 'scaled', prepare } };
}

async function solved(strategy, heuristic, services) {
  const solver = await strategy.prepare(puzzle, { heuristic, parameters: {}, services });
  const { moves, expanded, generated } = solver.solve(tiles, { ...NO_LIMITS, expansions: 20_000 });
  return { moves, expanded, generated };
}

test.each([astar, idastar])("$name uses a plugin's update, with the counts of the built-in", async (strategy) => {
  const { calls, heuristic } = scaled(1);
  expect(await solved(strategy, checkedHeuristic(heuristic))).toEqual(await solved(strategy, manhattan));
  expect(calls.updates).toBeGreaterThan(1000);
  expect(calls.estimates).toBeLessThan(20);
  expect(calls.foreign).toBe(0);
});

test.each([0.5, 0.7, 4000])('update is never handed a rounded or clamped value, at the scale %d', async (scale) => {
  const { calls, heuristic } = scaled(scale);
  await solved(astar, checkedHeuristic(heuristic));
  expect([calls.estimates > 0, calls.foreign]).toEqual([true, 0]);
});

test('estimates that are clamped get one warning', async () => {
  const notify = vi.fn();
  await solved(astar, checkedHeuristic(scaled(10_000).heuristic), { notify });
  expect(notify.mock.calls).toEqual([[{ kind: 'warning', message: expect.stringContaining('over 65,535') }]]);
});

test('audit fails an update that departs from estimate, and passes a true one', async () => {
  const wrong = await audit({ heuristic: scaled(1, { drift: 2 }).heuristic, size: '2x3' });
  expect(wrong).toMatchObject({ ok: false, error: { message: expect.stringMatching(/update\(\) gives \d+ but/) } });
  expect((await audit({ heuristic: scaled(1).heuristic, size: '2x3' })).ok).toBe(true);
});

test('under costs, update goes on with fractions, and its drift leaves the goal at 0', async () => {
  const own = { estimate: () => 0, update: (_, before) => before - 0.1 };
  const heuristic = checkedHeuristic({ name: 'mine', costs: true, prepare: () => own });
  const { update } = await heuristic.prepare(withCosts(puzzle, 'inverse'), { parameters: {} });
  expect([0.35, 0.1 - 1e-15, 0.1 + 1e-15, 0.6].map((before) => update(tiles, before))).toEqual([0.35 - 0.1, 0, 0, 0.5]);
  expect(() => update(tiles, 0)).toThrow('gave -0.1 from update()');
});
