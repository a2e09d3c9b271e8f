// Pattern databases and `auto` on the 15-puzzle, beside the C baseline.
import { median } from 'simple-statistics';
import { loadSuite } from '../../dist/node/suites.js';
import { formatBytes, formatCount, formatDuration } from '../../dist/support/numbers.js';
import { baselineAnswer } from './support/baseline.js';
import { describeFifteen, fifteenBoards, hasPublished, publishedBoards } from './support/published.js';
import { built, emptyCache, solveAll, times, total } from './support/table-runs.js';
import { wholeCommand } from './support/whole-command.js';

const BEST = 'idastar:pdb-7-8:prune=automaton';
/** Felner, Korf and Hanan (2004), over 1,000 random boards. */
const PUBLISHED_MEAN_NODES = 36_710;
const ROUNDS = 9;
const MIB = 2 ** 20;

async function uniformRows(boards, baselineMs, runs) {
  const which = describeFifteen(boards);
  const cold = await solveAll(boards, [], emptyCache());
  const build = await built('pdb-7-8');
  const searches = runs.map(({ searchMs }) => searchMs);
  const bestMs = median(searches);
  const range = [Math.min(...searches), Math.max(...searches)].map(formatDuration).join(' to ');
  const startMs = median(runs.map(({ wallMs, searchMs }) => wallMs - searchMs));
  const peakBytes = Math.max(...runs.map((run) => run.peakBytes));
  const baseline = `baseline.c ${formatDuration(baselineMs)}`;
  const uniform = await wholeCommand(['solve', '--size', '4x4', '--count', '1000', '--strategy', BEST], build.cache);
  const meanNodes = total(uniform.records, 'generated') / uniform.records.length;
  return [
    {
      work: `solve --file on ${which} from an empty cache, whole process`,
      measured: `${times(baselineMs / cold.wallMs)} (${formatDuration(cold.wallMs)}; ${baseline}), ${formatBytes(cold.peakBytes)}`,
      target: '70 times baseline.c, within 400 MiB',
      met: baselineMs / cold.wallMs >= 70 && cold.peakBytes <= 400 * MIB,
    },
    {
      work: `${BEST} on ${which}, tables loaded, median of ${ROUNDS}`,
      measured: `${times(baselineMs / bestMs)} (${formatDuration(bestMs)}; from ${range})`,
      target: '1,000 times baseline.c',
      met: baselineMs / bestMs >= 1000,
    },
    {
      work: 'The same commands: all but the search, and the peak',
      measured: `${formatDuration(startMs)}, ${formatBytes(peakBytes)}`,
      target: '1 s, within 400 MiB',
      met: startMs <= 1000 && peakBytes <= 400 * MIB,
    },
    {
      work: `${BEST} on 1,000 uniform boards`,
      measured: `${formatCount(meanNodes)} nodes generated on average`,
      target: `fewer than the published ${formatCount(PUBLISHED_MEAN_NODES)}`,
      met: meanNodes < PUBLISHED_MEAN_NODES,
    },
    {
      work: 'Building the 7-8 tables, whole process',
      measured: `${formatDuration(build.wallMs)} (${baseline}), ${formatBytes(build.peakBytes)}`,
      target: '0.15 of baseline.c, within 1.85 GiB',
      met: build.wallMs <= 0.15 * baselineMs && build.peakBytes <= 1.85 * 2 ** 30,
    },
  ];
}

/** One command solves them all, so a board's own command is taken as its search and all that is not search. */
async function hardRows(baselineMs) {
  const suite = (await loadSuite('fifteen-hard', {})).boards.map((board) => ({ ...board, id: `hard ${board.id}` }));
  const boards = [...suite, ...(hasPublished ? publishedBoards('fifteen-80-moves.tsv') : [])];
  const warm = await solveAll(boards, [], (await built('pdb-7-8')).cache, 'blank-last');
  const slowestMs = Math.max(...warm.records.map(({ timeMs }) => timeMs));
  const slowest = boards[warm.records.findIndex(({ timeMs }) => timeMs === slowestMs)];
  const cold = await solveAll([slowest], [], emptyCache(), 'blank-last');
  const row = (work, timeMs, share) => ({
    work,
    measured: `${(timeMs / baselineMs).toFixed(3)} of baseline.c (${formatDuration(timeMs)})`,
    target: `${share} of baseline.c`,
    met: timeMs <= share * baselineMs,
  });
  return [
    row(
      `solve on the slowest of ${boards.length} hard boards, tables cached`,
      warm.wallMs - warm.searchMs + slowestMs,
      0.06,
    ),
    row(`solve on that board, ${slowest.id}, from an empty cache, whole process`, cold.wallMs, 0.4),
  ];
}

export default async function () {
  const boards = await fifteenBoards();
  const { cache } = await built('pdb-7-8');
  // Ours takes a fraction of a second, so one run would measure the moment. Its runs are spread among the baseline's.
  let baselineMs = 0;
  const runs = [];
  for (let round = 0; round < ROUNDS; round++) {
    for (let next = round; next < boards.length; next += ROUNDS) baselineMs += baselineAnswer(boards[next]).timeMs;
    runs.push(await solveAll(boards, ['--strategy', BEST], cache));
  }
  return [...(await uniformRows(boards, baselineMs, runs)), ...(await hardRows(baselineMs))];
}
