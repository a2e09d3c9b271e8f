import { expect, test } from 'vitest';
import { solverName } from '../../src/analysis/solver-names.js';

const solvers = ['astar:manhattan', 'wastar:mine:weight=1.5', 'own:manhattan:a=1:b=2', 'python3 a.py --fast=1'].map(
  (name) => ({
    name,
  }),
);

test.each([
  ['astar', 0],
  [' wastar : mine : weight=1.50', 1],
  ['own:b=2:a=1', 2],
  ['python3 a.py --fast=1', 3],
])('%j is a spelling of a solver of the run', (text, place) => {
  expect(solverName(solvers, text, '--against')).toBe(solvers[place].name);
});

test.each(['bfs', 'astar:mine', 'nonsense', ''])('%j is refused with the names that there are', (text) => {
  expect(() => solverName(solvers, text, '--against')).toThrow(/^--against names .* astar:manhattan, wastar/);
});
