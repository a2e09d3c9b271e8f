// The 24-puzzle on one core, beside a single partition and, where TILEBENCH_24PUZZLE names a built copy of
// clausecker/24puzzle with its tables and automaton, beside that.
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { formatBytes, formatDuration } from '../../dist/support/numbers.js';
import { hasPublished, publishedBoards } from './support/published.js';
import { built, emptyCache, solveAll, times, total } from './support/table-runs.js';
import { wholeCommand } from './support/whole-command.js';

const COMPOUND = 'idastar:pdb-compound:prune=automaton';
const SINGLE = 'idastar:pdb-6-6-6-6:prune=automaton';
const PEER_BOARDS = ['25', '38', '40'];
/** The ten easiest take minutes, so the default is fewer. */
const EASIEST = Number(process.env.TILEBENCH_EASIEST ?? 4);

/** 24puzzle would build a missing table on the clock, and go on without a missing automaton. */
function peerMs(folder, boards) {
  const [tables, catalogue] = ['tables', 'catalogues/small-compound.cat'].map((name) => join(folder, name));
  const patterns = readFileSync(catalogue, 'utf8').match(/^[\d,]+$/gm);
  const needed = ['loops.fsm', ...patterns.map((tiles) => `${tiles}.pdb`)];
  const missing = needed.find((name) => !existsSync(join(tables, name)));
  if (missing) throw new Error(`${tables} has no ${missing}; docs/speed.md says what 24puzzle needs`);
  const input = join(emptyCache().TILEBENCH_CACHE, 'boards.txt');
  writeFileSync(input, boards.map(({ tiles }) => `${tiles.join(',')}\n`).join(''));
  const options = ['-j', '1', '-m', join(tables, 'loops.fsm'), '-d', tables, catalogue, input];
  const start = performance.now();
  const lines = execFileSync(join(folder, 'cmd/parsearch'), options, { encoding: 'utf8' }).split('\n');
  const wallMs = performance.now() - start;
  const wrong = boards.find(({ optimal }, index) => Number(lines[index]?.split(/ +/)[1]) !== optimal);
  if (wrong) throw new Error(`24puzzle does not give the known length for board ${wrong.id}`);
  return wallMs;
}

async function limitsRow(board) {
  const limits = ['--time-limit', '5', '--memory-limit', '400'];
  const run = await wholeCommand(
    ['solve', board.tiles.join(' '), '--goal', 'blank-first', ...limits],
    emptyCache(),
    '',
    3,
  );
  const prepareMs = run.records[0].prepareMs ?? 0;
  return {
    work: `solve ${limits.join(' ')} on Korf and Felner's ${board.id}, from an empty cache`,
    measured: `${formatDuration(prepareMs)} preparing, ${formatBytes(run.peakBytes)}`,
    target: '5 s, within 400 MiB',
    met: prepareMs <= 5000 && run.peakBytes <= 400 * 2 ** 20,
  };
}

export default async function () {
  if (!hasPublished) {
    console.error('Skipping the 24-puzzle: TILEBENCH_DATA is not set.');
    return [];
  }
  const all = publishedBoards('korf-felner-24.tsv').sort((one, other) => one.published_nodes - other.published_nodes);
  const three = all.filter(({ id }) => PEER_BOARDS.includes(id));
  const more = all.slice(three.length, EASIEST);
  const { cache } = await built('pdb-compound');
  const first = await solveAll(three, ['--strategy', COMPOUND], cache);
  const compound = more.length > 0 ? [first, await solveAll(more, ['--strategy', COMPOUND], cache)] : [first];
  const single = await solveAll([...three, ...more], ['--strategy', SINGLE], cache);
  const searchMs = total(compound, 'searchMs');
  const peakBytes = Math.max(...compound.map((run) => run.peakBytes));
  const nodes = (runs) =>
    total(
      runs.flatMap(({ records }) => records),
      'generated',
    );
  const rows = [
    {
      work: `${COMPOUND} on Korf and Felner's ${three.length + more.length} easiest`,
      measured: `${times(single.searchMs / searchMs)} (${formatDuration(searchMs)} against ${formatDuration(single.searchMs)}; ${times(nodes([single]) / nodes(compound))} fewer nodes), ${formatBytes(peakBytes)}`,
      target: `2 times ${SINGLE}, within 1.5 GiB`,
      met: single.searchMs >= 2 * searchMs && peakBytes <= 1.5 * 2 ** 30,
    },
    await limitsRow(all.at(-1)),
  ];
  const folder = process.env.TILEBENCH_24PUZZLE;
  if (!folder) {
    console.error('Skipping the peer: TILEBENCH_24PUZZLE names no built clausecker/24puzzle.');
    return rows;
  }
  const theirMs = peerMs(folder, three);
  return rows.concat({
    work: `${COMPOUND} on Korf and Felner's 25, 38 and 40, whole commands`,
    measured: `${times(theirMs / first.wallMs)} (${formatDuration(first.wallMs)}; 24puzzle ${formatDuration(theirMs)})`,
    target: '10 times clausecker/24puzzle',
    met: theirMs >= 10 * first.wallMs,
  });
}
