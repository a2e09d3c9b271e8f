import { execFileSync } from 'node:child_process';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BUILT_IN } from '../../src/catalog/catalog.js';
import { namedPuzzle } from '../../src/puzzle/puzzle.js';
import { NO_LIMITS } from '../../src/search/contract.js';
import { buildBaseline, hasCompiler } from '../support/baseline.js';
import { jsonLines } from '../support/command.js';
import { hasPublished, publishedTable, tilesOf } from '../support/published-data.js';
import { anyPuzzle, anyWalk, solverFor, walk } from '../support/walked-boards.js';

const fifteen = namedPuzzle({ rows: 4, columns: 4 }, 'blank-first');

test.skipIf(!hasPublished).each([
  ['idastar', 20_000_000, 30],
  ['idastar:kernel=js', 2_000_000, 10],
])("%s gives the published lengths and counts on Korf's cheap boards", async (spec, mostGenerated, leastBoards) => {
  const solver = await solverFor(spec, fifteen);
  const cheap = publishedTable('korf100.tsv').filter(({ generated }) => Number(generated) <= mostGenerated);
  expect(cheap.length).toBeGreaterThanOrEqual(leastBoards);
  for (const { id, tiles, optimal, generated } of cheap) {
    const outcome = solver.solve(tilesOf(tiles), { ...NO_LIMITS, expansions: mostGenerated });
    expect([id, outcome.moves.length, outcome.generated]).toEqual([id, Number(optimal), Number(generated)]);
  }
});

test.skipIf(!hasPublished)("astar gives the published lengths on Korf's cheapest boards", async () => {
  const solver = await solverFor('astar', fifteen);
  for (const { tiles, optimal } of publishedTable('korf100.tsv').filter(
    ({ generated }) => Number(generated) < 1_400_000,
  )) {
    expect(solver.solve(tilesOf(tiles), NO_LIMITS).moves).toHaveLength(Number(optimal));
  }
});

test.skipIf(!hasCompiler)('idastar has the moves and counts of baseline.c', async () => {
  const program = buildBaseline();
  const cases = fc.sample(fc.tuple(anyPuzzle(6), anyWalk(0, 40)), { seed: 1, numRuns: 40 });
  const boards = cases.map(([puzzle, choices]) => ({ puzzle, tiles: walk(puzzle, choices) }));
  const lines = boards.map(({ puzzle, tiles }) => [puzzle.rows, puzzle.columns, ...tiles, ...puzzle.goal].join(' '));
  const answers = jsonLines(execFileSync(program, { input: lines.join('\n'), encoding: 'utf8' }));
  for (const [index, { puzzle, tiles }] of boards.entries()) {
    const { moves, expanded, generated } = answers[index];
    const outcome = (await solverFor('idastar', puzzle)).solve(tiles, NO_LIMITS);
    expect(outcome, lines[index]).toEqual({ status: 'solved', moves, expanded, generated });
  }
});

test.skipIf(!hasCompiler)('every optimal strategy has the lengths of baseline.c', async () => {
  const cases = fc.sample(fc.tuple(anyPuzzle(4), anyWalk(4, 14)), { seed: 2, numRuns: 10 });
  const boards = cases.map(([puzzle, choices]) => ({ puzzle, tiles: walk(puzzle, choices) }));
  const lines = boards.map(({ puzzle, tiles }) => [puzzle.rows, puzzle.columns, ...tiles, ...puzzle.goal].join(' '));
  const answers = jsonLines(execFileSync(buildBaseline(), { input: lines.join('\n'), encoding: 'utf8' }));
  for (const { name } of BUILT_IN.strategies.filter(({ optimal }) => optimal)) {
    for (const [index, { puzzle, tiles }] of boards.entries()) {
      const { moves } = await (await solverFor(name, puzzle)).solve(tiles, NO_LIMITS);
      expect(moves, `${name} on ${lines[index]}`).toHaveLength(answers[index].length);
    }
  }
});
