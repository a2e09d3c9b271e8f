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
