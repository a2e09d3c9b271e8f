// The figures of docs/heuristics.md.
import { mean } from 'simple-statistics';
import { seededBoards } from '../../dist/boards/seeded.js';
import { parseSpec, setupOf } from '../../dist/catalog/spec.js';
import { nodeServices } from '../../dist/node/services.js';
import { namedPuzzle } from '../../dist/puzzle/puzzle.js';
import { formatBytes, formatCount, formatDuration } from '../../dist/support/numbers.js';
import { built } from './support/table-runs.js';
import { wholeCommand } from './support/whole-command.js';

const ESTIMATED_BOARDS = 100_000;
/** The weaker heuristics take seconds a board, so all are compared on the first few, and the databases on many. */
const FEW_BOARDS = 20;
const MANY_BOARDS = 1000;
const WITHOUT_TABLES = ['manhattan', 'linear-conflict', 'walking-distance'];
/** Mean nodes generated over 1,000 random boards (Felner, Korf and Hanan 2004). */
const PUBLISHED_NODES = { 'pdb-5-5-5': 3_090_405, 'pdb-6-6-3': 617_555, 'pdb-7-8': 36_710 };

async function cost(heuristic, count) {
  const { records } = await wholeCommand([
    'solve',
    '--size',
    '4x4',
    '--count',
    String(count),
    '--strategy',
    `idastar:${heuristic}`,
  ]);
  const [nodes, timeMs] = ['generated', 'timeMs'].map((field) => mean(records.map((record) => record[field])));
  return { nodes, text: `${formatCount(count)} boards: ${formatCount(nodes)} nodes, ${formatDuration(timeMs)}` };
}

async function meanEstimate(heuristic, boards) {
  const spec = parseSpec(`astar:${heuristic}`);
  const estimator = await spec.heuristic.prepare(boards[0].puzzle, setupOf(spec, nodeServices({})));
  return mean(boards.map(({ tiles }) => estimator.estimate(tiles)));
}

async function measure() {
  const boards = await seededBoards(namedPuzzle({ rows: 4, columns: 4 }), ESTIMATED_BOARDS, '1');
  const rows = [];
  let before = await meanEstimate('misplaced', boards);
  const misplaced = before;
  for (const heuristic of WITHOUT_TABLES) {
    const estimate = await meanEstimate(heuristic, boards);
    rows.push({
      work: heuristic,
      measured: `estimate ${estimate.toFixed(2)}; ${(await cost(heuristic, FEW_BOARDS)).text}`,
      target: heuristic === 'manhattan' ? `above misplaced, ${misplaced.toFixed(2)}` : 'above manhattan',
      met: estimate > before,
    });
    if (heuristic === 'manhattan') before = estimate;
  }
  for (const [heuristic, published] of Object.entries(PUBLISHED_NODES)) {
    const [{ timeMs, tables }] = (await built(heuristic)).records;
    const building = `${formatBytes(tables.reduce((sum, { bytes }) => sum + bytes, 0))} built in ${formatDuration(timeMs)}`;
    const [few, many] = [await cost(heuristic, FEW_BOARDS), await cost(heuristic, MANY_BOARDS)];
    rows.push({
      work: heuristic,
      measured: `estimate ${(await meanEstimate(heuristic, boards)).toFixed(2)}; ${few.text}; ${many.text}; ${building}`,
      target: `fewer nodes than the published ${formatCount(published)}`,
      met: many.nodes < published,
    });
  }
  return rows;
}

export default async function () {
  const usersCache = process.env.TILEBENCH_CACHE ?? '';
  Object.assign(process.env, (await built('pdb-5-5-5')).cache);
  try {
    return await measure();
  } finally {
    process.env.TILEBENCH_CACHE = usersCache;
  }
}
