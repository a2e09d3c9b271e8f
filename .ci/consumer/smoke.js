// Uses the package that is installed in the current folder. It needs only Node, so it runs on any system.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { appendFileSync, cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

const installed = resolve('node_modules/tilebench');
const cwd = mkdtempSync(resolve('smoke '));
const env = { ...process.env, TILEBENCH_CACHE: join(cwd, 'cache') };
const read = (name) => readFileSync(join(cwd, name), 'utf8');

function node(args, wanted = 0) {
  const { status, stdout, stderr } = spawnSync(process.execPath, args, {
    cwd,
    env,
    encoding: 'utf8',
    timeout: 120_000,
  });
  assert.equal(status, wanted, stdout + stderr);
  return stdout;
}

function tilebench(words, more = [], wanted = 0) {
  console.log('tilebench', words, ...more);
  return node([join(installed, 'dist/cli/main.js'), ...words.split(' '), ...more], wanted);
}

cpSync(join(installed, 'examples'), cwd, { recursive: true });
writeFileSync(
  join(cwd, 'solver.mjs'),
  `import { createInterface } from 'node:readline';
  import { solve } from 'tilebench';
  for await (const line of createInterface(process.stdin)) {
    const tiles = line.split(' ').slice(2, 6);
    const { moves } = await solve(tiles.slice(0, 2).join(' ') + '/' + tiles.slice(2).join(' '));
    console.log(moves?.length ?? -1);
  }`,
);

assert.match(tilebench('solve 412053786'), /URRDD/);
tilebench('solve --suite fifteen-easy --json');
tilebench('verify --count 3');
tilebench('verify --plugin strategy.ts --size 2x3 --count 3');
tilebench('audit gaschnig --plugin heuristic.mjs --size 2x3');

const solver = ['--solver', 'node solver.mjs'];
assert.match(tilebench('verify --size 2x2 --count 2 --no-traps', solver), /PASS/);
assert.match(tilebench('verify --size 2x2 --all --keep-alive', solver), /PASS/);
assert.match(tilebench('verify --size 2x2 --all', ['--solver', 'echo 1'], 1), /FAIL/);

const bench = 'bench --count 4 --strategies astar,idastar';
for (const shard of [1, 2]) tilebench(`${bench} --shard ${shard}/2 --out shards/${shard}`);
const records = 'shards/1/runs.jsonl';
writeFileSync(join(cwd, records), `${read(records).split('\n')[0]}\n`);
appendFileSync(join(cwd, records), '{"torn');
tilebench('bench --resume --out shards/1');
tilebench('merge shards/* --out run');
assert.equal(read('run/runs.jsonl').trim().split('\n').length, 8);
tilebench('check run');
tilebench('report run --out run.html');
assert.match(read('run.html'), /idastar/);
tilebench('report run --out plot.svg --plot nodes-by-depth');
assert.match(read('plot.svg'), /^<svg /);

rmSync(cwd, { recursive: true, maxRetries: 5 });
console.log(`All of it works on Node ${process.versions.node}, ${process.platform}.`);
