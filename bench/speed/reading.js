// Reading boards: how time and memory grow, and what a refusal costs. Each figure is from a process of its own.
import { execFileSync } from 'node:child_process';
import { appendFileSync, mkdtempSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { seededBoards } from '../../dist/boards/seeded.js';
import { writeBoards } from '../../dist/formats/write/boards.js';
import { namedPuzzle } from '../../dist/puzzle/puzzle.js';

const READER = new URL('../../dist/node/board-files.js', import.meta.url).href;
const MACHINE = new URL('../../dist/node/machine.js', import.meta.url).href;
const CHILD = `
  import { readBoardFiles } from ${JSON.stringify(READER)};
  import { peakMemoryBytes } from ${JSON.stringify(MACHINE)};
  const start = performance.now();
  const result = await readBoardFiles(process.argv[1]).then((boards) => boards.length, (error) => error.message);
  const seconds = (performance.now() - start) / 1000;
  const mebibytes = peakMemoryBytes() / 2 ** 20;
  console.log(JSON.stringify({ result, seconds, mebibytes, wholeSeconds: process.uptime() }));`;
/** Two runs of the same work differ by about this much. */
const NOISE = 1.15;

function measure(path, expected) {
  const run = JSON.parse(
    execFileSync(process.execPath, ['--input-type=module', '-e', CHILD, path], { encoding: 'utf8' }),
  );
  const isRight = typeof expected === 'number' ? run.result === expected : expected.test(run.result);
  if (!isRight) throw new Error(`reading ${path} gave ${run.result}, not ${expected}`);
  return run;
}

async function growth(path, boards, format) {
  const [small, large] = [100_000, 1_000_000];
  const runs = [];
  for (const count of [small, large]) {
    const numbered = Array.from({ length: count }, (_, index) => ({
      ...boards[index % boards.length],
      id: String(index + 1),
    }));
    writeFileSync(path, [...(await writeBoards(numbered, format, { answers: false })), ''].join('\n'));
    runs.push(measure(path, count));
  }
  const ratio = runs[1].seconds / runs[0].seconds;
  return {
    work: `Reading a million 4x4 boards against 100,000, as ${format}`,
    measured: `${ratio.toFixed(1)} times the time, ${Math.round(runs[1].mebibytes)} MiB`,
    target: 'at most 12 times, within 500 MiB',
    met: ratio <= 12 && runs[1].mebibytes <= 500,
  };
}

function refusal(work, path, cause) {
  const { wholeSeconds, mebibytes } = measure(path, cause);
  return {
    work: `Refusing ${work}, whole process`,
    measured: `${wholeSeconds.toFixed(2)} s, ${Math.round(mebibytes)} MiB`,
    target: 'within 1 s and 256 MiB',
    met: wholeSeconds <= 1 && mebibytes <= 256,
  };
}

function lateRefusal(work, path, count, lastLine, cause) {
  writeFileSync(path, '4 1 2/0 5 3/7 8 6\n'.repeat(count));
  const valid = measure(path, count);
  appendFileSync(path, lastLine);
  const refused = measure(path, cause);
  const [time, memory] = [refused.seconds / valid.seconds, refused.mebibytes / valid.mebibytes];
  return {
    work: `Refusing ${work}, against the file without that line`,
    measured: `${time.toFixed(2)} times the time, ${memory.toFixed(2)} times the memory`,
    target: `no more, within noise (${NOISE} times)`,
    met: time <= NOISE && memory <= NOISE,
  };
}

export default async function () {
  const folder = mkdtempSync(join(tmpdir(), 'tilebench-reading-'));
  const path = join(folder, 'boards');
  try {
    const boards = await seededBoards(namedPuzzle({ rows: 4, columns: 4 }), 10_000, 'reading');
    const rows = [];
    for (const format of ['line', 'korf', 'csv']) rows.push(await growth(path, boards, format));
    writeFileSync(path, Buffer.alloc(100 * 2 ** 20, '\x89PNG\r\n\x1a\n\0\0\0\r', 'latin1'));
    rows.push(refusal('100 MiB of binary data', path, /binary/));
    writeFileSync(path, Buffer.alloc(100 * 2 ** 20, '['));
    rows.push(refusal('100 MiB of nested brackets', path, /nested/));
    truncateSync(path, 129 * 2 ** 20);
    rows.push(refusal('a file of 129 MiB', path, /128 MiB/));
    rows.push(lateRefusal('a fault after a million boards', path, 1_000_000, '1 1 2 0\n', /line 1000001/));
    rows.push(lateRefusal('one board too many', path, 2_000_000, '1 2 3 0\n', /2,000,000/));
    return rows;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
