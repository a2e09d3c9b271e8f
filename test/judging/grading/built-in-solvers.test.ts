import { expect, test } from 'vitest';
import { parseSpec } from '../../../src/catalog/spec.js';
import { usualLimits, withSecondOpinion } from '../../../src/judging/grading/built-in-solvers.js';
import { selectBoards } from '../../../src/node/select-boards.js';
import { plannedStrategy } from '../../../src/running/planned-solver.js';

const LIMITS = { timeLimit: null, nodeLimit: null, memoryLimit: 2048 };
const solver = (name) => plannedStrategy(parseSpec(name));

test.each([
  [{ size: '4x4' }, ['idastar'], ['idastar:pdb']],
  [{ size: '6x6' }, ['idastar'], ['idastar:linear-conflict']],
  [{ size: '4x4' }, ['idastar', 'astar'], []],
  [{ size: '2x3' }, ['idastar'], []],
  [{ suite: 'fifteen' }, ['idastar'], []],
])('on %o, %j are joined by %j', async (request, names, added) => {
  const solvers = withSecondOpinion(names.map(solver), await selectBoards(request), LIMITS);
  expect(solvers.slice(names.length).map(({ name }) => name)).toEqual(added);
});

test("built-in strategies get a node limit alone, and users' solvers a time limit alone", () => {
  for (const name of ['bfs', 'idastar']) expect(Object.keys(usualLimits(solver(name)))).toEqual(['nodeLimit']);
  expect(usualLimits({ name: 'astar:mine', builtIn: false })).toEqual({ timeLimit: 10 });
});
