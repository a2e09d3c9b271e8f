// Search under tile costs beside unit costs, and the kit's example beside the built-in A*.
import { fileURLToPath } from 'node:url';
import { median, sum } from 'simple-statistics';
import { seededBoards } from '../../dist/boards/seeded.js';
import { namedPuzzle } from '../../dist/puzzle/puzzle.js';
import { formatCount } from '../../dist/support/numbers.js';
import { withFreshSolver } from './support/fresh-solver.js';
import { wholeCommand } from './support/whole-command.js';

const RUNS = 3;
const EXAMPLE = fileURLToPath(new URL('../../examples/kit-astar.mjs', import.meta.url));
/** Searches stop here, so that every model fills about the same memory. */
const EXPANSIONS = 1e6;
/** The share of plain A*'s expansions a second under unit costs that each model must reach. */
const SHARES = { heavy: 1 / 2, inverse: 1 / 4 };

const total = (records, field) => sum(records.map((record) => record[field]));
const uniformBoards = (side, count) => seededBoards(namedPuzzle({ rows: side, columns: side }), count, 'costs');

function solveAll(boards, options) {
  return withFreshSolver(async (solve) => {
    const records = [];
    for (const { tiles } of boards) records.push(await solve([...tiles], options));
    return records;
  });
}

async function rateRows() {
  const boards = await uniformBoards(4, 4);
  const rates = { unit: [], heavy: [], inverse: [] };
  for (let round = 0; round < RUNS; round++) {
    for (const cost of Object.keys(rates)) {
      const records = await solveAll(boards, { strategy: 'astar', engine: 'plain', cost, nodeLimit: EXPANSIONS });
      rates[cost].push(total(records, 'expanded') / total(records, 'timeMs'));
    }
  }
  return Object.entries(SHARES).map(([cost, least]) => {
    const share = median(rates[cost]) / median(rates.unit);
    return {
      work: `astar under ${cost}, on ${boards.length} uniform 4x4 boards`,
      measured: `${(median(rates[cost]) / 1000).toFixed(1)} million expansions a second, ${share.toFixed(2)} of plain astar under unit`,
      target: `at least ${least.toFixed(2)}`,
      met: share >= least,
    };
  });
}

async function budgetRow() {
  const boards = await uniformBoards(3, 30);
  const generated = async (strategy) => total(await solveAll(boards, { strategy, cost: 'sqrt' }), 'generated');
  const [budgeted, plain] = [await generated('bts'), await generated('idastar')];
  return {
    work: `bts under sqrt, on ${boards.length} uniform 3x3 boards`,
    measured: `${formatCount(budgeted)} nodes generated; idastar ${formatCount(plain)}, ${(plain / budgeted).toFixed(0)} times as many`,
    target: 'at least 10 times',
    met: plain >= 10 * budgeted,
  };
}

async function exampleRow() {
  const boards = ['--size', '4x4', '--count', '8', '--seed', 'costs', '--node-limit', String(EXPANSIONS)];
  const solvers = ['--plugin', EXAMPLE, '--strategies', 'astar,kit-astar', '--engine', 'plain'];
  const { records } = await wholeCommand(['bench', ...boards, ...solvers]);
  const [builtIn, example] = ['astar', 'kit-astar'].map((name) =>
    records.filter(({ strategy }) => strategy === `${name}:manhattan`),
  );
  const counts = (some) =>
    some
      .map(({ id, expanded, generated }) => [id, expanded, generated].join())
      .sort()
      .join();
  const hasSameCounts = counts(example) === counts(builtIn);
  const ratio = total(example, 'timeMs') / total(builtIn, 'timeMs');
  return {
    work: `The kit's example, on ${example.length} uniform 4x4 boards`,
    measured: `${hasSameCounts ? 'the same' : 'other'} counts, in ${ratio.toFixed(2)} times plain astar's time`,
    target: 'the same counts; at most 1.30',
    met: hasSameCounts && ratio <= 1.3,
  };
}

export default async function () {
  return [...(await rateRows()), await budgetRow(), await exampleRow()];
}
