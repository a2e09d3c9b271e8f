import { expect, test } from 'vitest';
import { boardListOf } from '../../../src/analysis/report/board-list.js';
import { plotsOf } from '../../../src/analysis/report/figures.js';
import { summarise } from '../../../src/analysis/summary.js';
import { AT_LIMIT, boardsOf, detour, runOf } from '../runs.js';

const boards = await boardsOf(4, { depth: 10 });
const figures = (solvers) => plotsOf(summarise(runOf(boards, solvers))).figures;
const pointsOf = (solvers, id) =>
  figures(solvers)
    .find((figure) => figure.id === id)
    .series.map(({ points }) => points);

test('the cactus plot counts right answers alone', () => {
  const answer = (board, index) => [{ timeMs: 7 }, AT_LIMIT, { moves: detour(board) }, { timeMs: 2 }][index];
  expect(pointsOf({ a: { answer } }, 'cactus')).toEqual([
    [
      [2, 1],
      [7, 2],
    ],
  ]);
});

test('quality is plotted against time when a strategy is not optimal', () => {
  const rough = {
    promises: { optimal: false, lengthFactor: null },
    answer: (board) => ({ moves: detour(board), timeMs: 0.5 }),
  };
  expect(pointsOf({ a: {}, rough }, 'quality')).toEqual([[[1, 1]], [[0.5, 1.2]]]);
  expect(figures({ a: {} }).map(({ id }) => id)).not.toContain('quality');
});

const ROUGH = { optimal: false, lengthFactor: null };
const steps = (...pairs) => pairs.map(([timeMs, length]) => ({ timeMs, expanded: 0, length }));

test('an anytime strategy is a line, from when every board has a solution', () => {
  const own = [steps([1, 40], [4, 10]), steps([2, 40], [8, 10])];
  const improving = { promises: ROUGH, answer: (_, index) => ({ timeMs: 9, improvements: own[index % 2] }) };
  expect(pointsOf({ improving }, 'quality')).toEqual([
    [
      [2, 4],
      [4, 2],
      [8, 1],
      [9, 1],
    ],
  ]);
  expect(pointsOf({ improving }, 'cactus')[0].map(([time]) => time)).toEqual([1, 1, 2, 2]);
});

test('an improvement that beats the replayed solution is not drawn', () => {
  const boasting = { promises: ROUGH, answer: () => ({ timeMs: 9, improvements: steps([1, 20], [2, 4]) }) };
  expect(pointsOf({ boasting }, 'quality')).toEqual([
    [
      [1, 2],
      [9, 1],
    ],
  ]);
});

test('without an optimum, quality is over the best found, and the plots say what they lack', async () => {
  const hard = (await boardsOf(2, { side: 4, depth: 10 })).map(({ depth, ...board }) => ({
    ...board,
    moves: detour(board),
  }));
  const worse = { promises: ROUGH, answer: (board) => ({ moves: detour(board) }) };
  const plots = plotsOf(summarise(runOf(hard, { rough: { promises: ROUGH }, worse })));
  const { y, series } = plots.figures.find(({ id }) => id === 'quality');
  expect([y.label, ...series.map(({ points }) => points[0][1])]).toEqual(['Length over best found', 1, 1.1667]);
  expect(plots.omissions).toEqual([expect.stringContaining('no board has a known optimum')]);
});

test('quality stays in one panel', () => {
  const many = Array.from({ length: 20 }, (_, index) => [`s${index}`, { promises: ROUGH }]);
  expect(pointsOf(Object.fromEntries(many), 'quality')).toHaveLength(20);
});

test('a swept key is a line against its values, with the default that a spec leaves out', () => {
  const costing = (generated) => ({ answer: () => ({ generated }) });
  const solvers = {
    'wastar:manhattan:weight=3': costing(30),
    'wastar:manhattan': costing(50),
    'wastar:manhattan:weight=1.5': costing(90),
    'wastar:mine:weight=3': costing(7),
  };
  expect(pointsOf(solvers, 'nodes-by-weight')).toEqual([
    [
      [1.5, 90],
      [2, 50],
      [3, 30],
    ],
  ]);
});

test('a run at one depth gives quartiles and the mean', () => {
  const a = { answer: (_, index) => ({ generated: [10, 30, 50, 310][index] }) };
  expect(pointsOf({ a }, 'nodes-by-depth-3x3')[0].map(([value]) => value)).toEqual([10, 25, 40, 115, 310, 100]);
});

test('a strategy without points is named, and so is a plot without any', () => {
  const silent = { answer: () => ({ generated: null, timeMs: 2 }) };
  const { figures: drawn, omissions } = plotsOf(summarise(runOf(boards, { a: {}, silent })));
  expect(drawn[0].caption).toContain('Nothing is drawn for silent');
  expect(omissions).toContainEqual(expect.stringContaining('"Generated nodes, board by board" for silent'));
});

test('a paired plot has the fastest across', () => {
  const slow = { answer: (_, index) => ({ timeMs: 2 + index }) };
  expect(pointsOf({ slow, fast: {} }, 'paired-time-1')).toEqual([
    [
      [1, 2],
      [1, 3],
      [1, 4],
      [1, 5],
    ],
  ]);
});

test('zeros and missing counts never reach a log scale', () => {
  expect(figures({ a: { answer: () => ({ timeMs: 0, generated: null }) } })).toEqual([]);
});

test('many strategies are split into panels with the same axes', () => {
  const many = Array.from({ length: 20 }, (_, index) => [`s${index}`, { answer: () => ({ timeMs: 1 + index }) }]);
  const panels = figures(Object.fromEntries(many)).filter(({ id }) => id.startsWith('cactus'));
  expect(panels.map(({ series, x }) => [series.length, x.domain])).toEqual([7, 7, 6].map((count) => [count, [1, 20]]));
});

test('a list of boards too long for a page keeps the failed ones', () => {
  const many = Array.from({ length: 600 }, (_, index) => ({ ...boards[0], id: `${index} ${'x'.repeat(10_000)}` }));
  const answer = (_, index) => (index === 599 ? { status: 'unsolvable' } : {});
  const { rows } = boardListOf(summarise(runOf(many, { a: { answer } })));
  expect(JSON.stringify(rows).length).toBeLessThan(4 * 2 ** 20);
  expect(rows[0][0]).toMatch(/^599 /);
});
