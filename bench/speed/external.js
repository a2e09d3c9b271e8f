// What the harness adds to an external solver that is kept alive: the whole command against a bare script.
import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { baselineProgram } from './support/baseline.js';

const BOARDS = 10_000;
const ROUNDS = 15;
const MOST_RATIO = 2;
const command = fileURLToPath(new URL('../../dist/cli/main.js', import.meta.url));

/** Sends a line, waits for the answer, and sends the next. */
const BARE_SCRIPT = `
const lines = require('node:fs').readFileSync('lines.txt', 'utf8').trimEnd().split('\\n');
const solver = require('node:child_process').spawn('./baseline');
let answers = 0;
const ask = () => (answers < lines.length ? solver.stdin.write(lines[answers] + '\\n') : solver.stdin.end());
solver.stdout.on('data', (chunk) => chunk.at(-1) === 10 && (answers++, ask()));
solver.on('close', () => console.log(answers));
ask();
`;

export default async function () {
  const cwd = mkdtempSync(join(tmpdir(), 'tilebench-speed-'));
  const node = (...args) => execFileSync(process.execPath, args, { cwd, encoding: 'utf8', maxBuffer: 1 << 26 });
  try {
    copyFileSync(baselineProgram(), join(cwd, 'baseline'));
    const boards = ['--size', '3x3', '--count', String(BOARDS)];
    const lines = node(command, 'generate', ...boards).replace(/.+/g, (board) => {
      return `3 3 ${board.replaceAll('/', ' ')} 1 2 3 4 5 6 7 8 0`;
    });
    writeFileSync(join(cwd, 'lines.txt'), lines);
    const timed = (proof, ...args) => {
      const start = performance.now();
      const output = node(...args);
      if (!output.includes(proof)) throw new Error(`not every board was answered:\n${output}`);
      return performance.now() - start;
    };
    const solver = ['--strategies', 'none', '--solver', './baseline', '--keep-alive'];
    const rounds = Array.from({ length: ROUNDS }, () => ({
      bare: timed(String(BOARDS), '-e', BARE_SCRIPT),
      own: timed(`all ${BOARDS.toLocaleString('en-US')} boards`, command, 'bench', ...boards, ...solver),
    }));
    const { bare, own } = rounds.sort((one, other) => one.own / one.bare - other.own / other.bare)[ROUNDS >> 1];
    return [
      {
        work: '`bench` of `baseline.c` with `--keep-alive` on 10,000 3x3 boards, whole process',
        measured: `${(own / bare).toFixed(2)} times a bare script (${Math.round(own)} ms and ${Math.round(bare)} ms)`,
        target: `at most ${MOST_RATIO} times`,
        met: own / bare <= MOST_RATIO,
      },
    ];
  } finally {
    rmSync(cwd, { recursive: true, force: true });
  }
}
