// What a program that calls `solve` is promised: a quick abort, and overlapping calls that share their tables.
import { execFileSync } from 'node:child_process';
import { formatBytes, formatDuration } from '../../dist/support/numbers.js';
import { emptyCache } from './support/table-runs.js';

const LIBRARY = new URL('../../dist/index.js', import.meta.url).href;

/** Runs a program in a process of its own, with an empty cache, and gives the numbers that it prints. */
function numbersFrom(program) {
  const input = `import { generate, solve } from ${JSON.stringify(LIBRARY)};\n${program}`;
  const env = { ...process.env, ...emptyCache() };
  return JSON.parse(execFileSync(process.execPath, ['--input-type=module'], { input, env, encoding: 'utf8' }));
}

/** A program ends only once its search has, so the time to its exit bounds the time to stop. */
function abortRow(work, strategy) {
  const [stopMs] = numbersFrom(`
    const [{ board }] = await generate({ size: '5x5', count: 1 });
    const controller = new AbortController();
    let abortedAt;
    setTimeout(() => ((abortedAt = performance.now()), controller.abort()), 1500);
    await solve(board, { strategy: '${strategy}', signal: controller.signal }).catch(() => {});
    process.on('exit', () => console.log(JSON.stringify([performance.now() - abortedAt])));`);
  return { work, measured: formatDuration(stopMs), target: '100 ms', met: stopMs <= 100 };
}

function overlapRow() {
  const [one, many] = numbersFrom(`
    const boards = await generate({ size: '4x4', count: 50, walk: 30 });
    const run = ({ board }) => solve(board, { strategy: 'idastar:pdb' });
    await run(boards[0]);
    const one = process.memoryUsage.rss();
    await Promise.all(boards.map(run));
    console.log(JSON.stringify([one, process.memoryUsage.rss()]));`);
  return {
    work: '50 overlapping calls with idastar:pdb',
    measured: `${formatBytes(many)}, against ${formatBytes(one)} after one`,
    target: 'at most 1.5 times',
    met: many <= 1.5 * one,
  };
}

export default async function () {
  return [
    abortRow("From an abort in mid-search to the program's exit", 'idastar'),
    abortRow('The same while tables are built', 'idastar:pdb-6-6-6-6'),
    overlapRow(),
  ];
}
