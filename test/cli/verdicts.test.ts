import { existsSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { formatTiles } from '../../src/puzzle/board.js';
import { detour, unprovedBoards } from '../analysis/runs.js';
import { contentsOf, editLines, editManifest, recordCount, recordsText } from '../experiments/store/runs.js';
import { folderWith, isPosix, scriptWith } from '../running/user-code.js';
import { startTilebench, tilebench } from '../support/command.js';

const [BOARD] = await unprovedBoards(1);
const SOLVER = ['--solver', 'sh solver.sh'];

/** A folder to run commands in. Its solver answers whatever ANSWER holds. */
function workplace(files = {}) {
  const cwd = folderWith({ 'hard.txt': formatTiles(BOARD.tiles, 4), 'solver.sh': 'echo $ANSWER', ...files });
  const run = (words, more = [], env = {}) =>
    tilebench([...words.split(' '), ...more], { cwd, env: { GITHUB_STEP_SUMMARY: '', ...env } });
  return { cwd, run, out: join(cwd, 'run') };
}

describe.runIf(isPosix)('a verdict', () => {
  test('knows the distance of --depth boards, also in a run that the first release stored', () => {
    const { run, out } = workplace();
    const bench = 'bench --size 4x4 --depth 30 --count 2 --strategies astar,constructive --node-limit 5 --out run';
    const optima = () =>
      Papa.parse(run('report run --format csv').stdout.trim(), { header: true }).data.map(({ optimal }) => optimal);
    const { status, stdout } = run(bench, SOLVER, { ANSWER: '34' });
    expect([status, stdout]).toEqual([1, expect.stringContaining('answered 34, but the certified depth gives 30')]);
    editManifest(out, ({ boards }) => {
      for (const board of boards) board.depth = undefined;
    });
    editLines(out, (lines) => lines.pop());
    expect(run('report run').stdout).toMatch(/^# .*\n\n\*\*Unfinished/);
    expect(optima()).toEqual(Array(5).fill('30'));
    run(`${bench} --resume`, SOLVER, { ANSWER: '34' });
    expect(recordCount(out)).toBe(6);
  });

  test('names the input for a mistyped optimum', () => {
    const { run } = workplace({ 'typo.tsv': `board\toptimal\n${formatTiles(BOARD.tiles, 4)}\t18\n` });
    const { status, stdout } = run('verify --file typo.tsv --strategies astar');
    expect([status, stdout]).toEqual([1, expect.stringContaining('FAIL: the input is the likely fault')]);
  });

  test('says what was checked on unsolvable boards', () => {
    const { run } = workplace({ 'odd.txt': '2 1 3/4 5 6/7 8 0' });
    expect(run('bench --file odd.txt --strategies astar').stdout).toMatch(
      /1\/1 unsolvable.*Parity confirms the answer "unsolvable" on 1 of 1 board/s,
    );
  });

  test('is reached, and the run finished, after the reader has left', async () => {
    const { cwd, out } = workplace({ 'solver.sh': scriptWith('echo LLL; continue') });
    const words = 'bench --file boards.txt --strategies none --json --out run'.split(' ');
    const { child, finished } = startTilebench([...words, ...SOLVER], { cwd });
    child.stdout.destroy();
    child.stderr.destroy();
    expect([(await finished).status, recordCount(out), existsSync(join(out, 'writer.lock'))]).toEqual([1, 3, false]);
  });
});

describe.runIf(isPosix)('the gate', () => {
  test('keeps a replayed solution from a longer one, and from a length alone', () => {
    const { run, out } = workplace();
    run('bench --file hard.txt --strategies none --out run', SOLVER, { ANSWER: BOARD.moves });
    const before = contentsOf(out);
    expect(run('check run --trust --update', [], { ANSWER: detour(BOARD) })).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/took 22 moves, but the stored run of .* gives 20/),
    });
    expect(contentsOf(out)).toEqual(before);
    expect(run('check run --trust', [], { ANSWER: '20' })).toMatchObject({
      status: 3,
      stdout: expect.stringMatching(/no longer gives moves.*--update/),
    });
  });

  test('fails a dropped promise until --update', () => {
    const { run } = workplace({
      'plugin.mjs': `export const strategies = [{ name: 'mine', optimal: false, deterministic: !process.env.RANDOMLY,
        prepare: () => ({ solve: () => ({ status: 'solved', moves: process.env.RANDOMLY ?? '${BOARD.moves}' }) }) }];`,
    });
    run('bench --file hard.txt --plugin plugin.mjs --strategies mine --out run');
    const check = (...more) => run('check run --trust', more, { RANDOMLY: detour(BOARD) });
    expect(check()).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('no longer promises to be deterministic'),
    });
    expect([check('--update').status, check().status]).toEqual([0, 0]);
  });

  test('is undecided if one solver had no record checked', () => {
    const { run } = workplace();
    run('bench --file hard.txt --strategies bfs,astar --node-limit 5000 --out run');
    expect(run('check run')).toMatchObject({
      status: 3,
      stdout: expect.stringMatching(/bfs: every record is stored as a limit.*--update/),
    });
  });

  test('rewrites only what changed, and times only where they are gated', () => {
    const { run, out } = workplace();
    run('bench --file boards.txt --strategies astar --out run');
    editLines(out, (lines) => {
      for (const [place, line] of lines.entries()) lines[place] = JSON.stringify({ ...JSON.parse(line), timeMs: 777 });
    });
    const before = contentsOf(out);
    const staleTimes = () => recordsText(out).split('"timeMs":777').length - 1;
    expect([run('check run --update').status, contentsOf(out)]).toEqual([0, before]);
    editLines(out, (lines) => lines.splice(0, 1, JSON.stringify({ ...JSON.parse(lines[0]), expanded: 99 })));
    run('check run --update');
    expect([staleTimes(), recordsText(out).includes('"expanded":99')]).toEqual([2, false]);
    run('check run --update --time-tolerance 50%');
    expect(staleTimes()).toBe(0);
  });
});
