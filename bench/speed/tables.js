// Pattern databases, beside the C baseline and, where TILEBENCH_24PUZZLE names a built copy of
// clausecker/24puzzle, beside that. Every table is built anew, in a temporary cache of 2 GiB.
import { spawn } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { median } from 'simple-statistics';
import { formatBytes, formatCount, formatDuration } from '../../dist/support/numbers.js';
import { baselineAnswer } from './support/baseline.js';
import { describeFifteen, fifteenBoards, hasPublished, publishedBoards } from './support/published.js';
import { wholeCommand } from './support/whole-command.js';

const BEST_FIFTEEN = 'idastar:pdb-7-8:prune=automaton';
/** Felner, Korf and Hanan (2004), over 1,000 random boards. */
const PUBLISHED_MEAN_NODES = 36_710;
const ROUNDS = 9;

const total = (records, field) => records.reduce((sum, record) => sum + record[field], 0);
const times = (ratio) => `${ratio < 100 ? ratio.toFixed(2) : formatCount(ratio)} times`;

/** Solves boards whose goal is blank-first, and checks their lengths. */
async function solveAll(boards, strategy, cache) {
  const input = boards.map(({ tiles }) => tiles.join(' ')).join('\n');
  const run = await wholeCommand(
    ['solve', '--file', '-', '--goal', 'blank-first', '--strategy', strategy],
    cache,
    input,
  );
  const wrong = boards.find(({ optimal }, index) => run.records[index].length !== optimal);
  if (wrong) throw new Error(`${strategy} does not give the known length for board ${wrong.id}`);
  return { ...run, searchMs: total(run.records, 'timeMs') };
}

async function fifteenRows(cache) {
  const boards = await fifteenBoards();
  const which = describeFifteen(boards);
  const cold = await solveAll(boards, 'auto', cache);
  const build = await wholeCommand(['tables', 'build', 'pdb-7-8'], cache);
  // Ours takes a fraction of a second, so one run would measure the moment. Its runs are spread among the baseline's.
  let totalMs = 0;
  const searches = [];
  for (let round = 0; round < ROUNDS; round++) {
    for (let next = round; next < boards.length; next += ROUNDS) totalMs += baselineAnswer(boards[next]).timeMs;
    searches.push((await solveAll(boards, BEST_FIFTEEN, cache)).searchMs);
  }
  const bestMs = median(searches);
  const range = [Math.min(...searches), Math.max(...searches)].map(formatDuration).join(' to ');
  const baseline = `baseline.c ${formatDuration(totalMs)}`;
  const uniform = await wholeCommand(['solve', '--size', '4x4', '--count', '1000', '--strategy', BEST_FIFTEEN], cache);
  const meanNodes = total(uniform.records, 'generated') / uniform.records.length;
  return [
    {
      work: `solve --file on ${which} from an empty cache, whole process`,
      measured: `${times(totalMs / cold.wallMs)} (${formatDuration(cold.wallMs)}; ${baseline}), ${formatBytes(cold.peakBytes)}`,
      target: '70 times baseline.c, within 400 MiB',
      met: totalMs / cold.wallMs >= 70 && cold.peakBytes <= 400 * 2 ** 20,
    },
    {
      work: `${BEST_FIFTEEN} on ${which}, tables loaded, median of ${ROUNDS}`,
      measured: `${times(totalMs / bestMs)} (${formatDuration(bestMs)}; from ${range})`,
      target: '1,000 times baseline.c',
      met: totalMs / bestMs >= 1000,
    },
    {
      work: `${BEST_FIFTEEN} on 1,000 uniform boards`,
      measured: `${formatCount(meanNodes)} nodes generated on average`,
      target: `fewer than the published ${formatCount(PUBLISHED_MEAN_NODES)}`,
      met: meanNodes < PUBLISHED_MEAN_NODES,
    },
    {
      work: 'Building the 7-8 tables, whole process',
      measured: `${formatDuration(build.wallMs)} (${baseline}), ${formatBytes(build.peakBytes)}`,
      target: `less than baseline.c on ${which}, within 4 GiB`,
      met: build.wallMs < totalMs && build.peakBytes <= 4 * 2 ** 30,
    },
  ];
}

/** One thread, its best single partition with its mirror image, and tables built in memory. */
async function runPeer(folder, boards) {
  const start = performance.now();
  const options = ['-j', '1', '-t', join(folder, 'catalogues/best-single.cat')];
  const peer = spawn(join(folder, 'cmd/pdbsearch'), options, { stdio: ['pipe', 'ignore', 'pipe'] });
  peer.stdin.end(boards.map(({ tiles }) => `${tiles.join(',')}\n`).join(''));
  let buildMs;
  const searches = [];
  for await (const line of createInterface({ input: peer.stderr })) {
    if (line.startsWith('Solving puzzle')) buildMs ??= performance.now() - start;
    const spent = /^Spent ([\d.]+) seconds in total/.exec(line);
    if (spent) searches.push({ timeMs: 1000 * Number(spent[1]) });
  }
  if (searches.length !== boards.length) throw new Error('24puzzle did not solve every board');
  return { buildMs, searchMs: total(searches, 'timeMs') };
}

async function twentyFourRows(cache, peerFolder) {
  const boards = publishedBoards('korf-felner-24.tsv').filter(({ id }) => ['25', '38', '40'].includes(id));
  const build = await wholeCommand(['tables', 'build', 'pdb-6-6-6-6'], cache);
  const peer = await runPeer(peerFolder, boards);
  const pruned = await solveAll(boards, 'idastar:pdb-6-6-6-6:prune=automaton', cache);
  const plain = await solveAll(boards, 'idastar:pdb-6-6-6-6', cache);
  const peakBytes = Math.max(build.peakBytes, pruned.peakBytes);
  return [
    {
      work: 'Building the 6-6-6-6 tables, whole process',
      measured: `${times(peer.buildMs / build.wallMs)} (${formatDuration(build.wallMs)}; 24puzzle ${formatDuration(peer.buildMs)})`,
      target: '5 times clausecker/24puzzle',
      met: peer.buildMs / build.wallMs >= 5,
    },
    {
      work: "idastar:pdb-6-6-6-6:prune=automaton on Korf and Felner's 25, 38 and 40",
      measured: `${times(peer.searchMs / pruned.searchMs)} (${formatDuration(pruned.searchMs)}; 24puzzle ${formatDuration(peer.searchMs)}), ${formatBytes(peakBytes)}; ${times(peer.searchMs / plain.searchMs)} without the automaton`,
      target: '3 times clausecker/24puzzle, within 1.2 GiB',
      met: peer.searchMs / pruned.searchMs >= 3 && peakBytes <= 1.2 * 2 ** 30,
    },
  ];
}

export default async function () {
  const cache = { TILEBENCH_CACHE: mkdtempSync(join(tmpdir(), 'tilebench-tables-')) };
  const peerFolder = process.env.TILEBENCH_24PUZZLE;
  if (!hasPublished) console.error('Skipping the 24-puzzle: TILEBENCH_DATA is not set.');
  else if (!peerFolder) console.error('Skipping the 24-puzzle: TILEBENCH_24PUZZLE names no built clausecker/24puzzle.');
  try {
    return [
      ...(await fifteenRows(cache)),
      ...(hasPublished && peerFolder ? await twentyFourRows(cache, peerFolder) : []),
    ];
  } finally {
    rmSync(cache.TILEBENCH_CACHE, { recursive: true, force: true });
  }
}
