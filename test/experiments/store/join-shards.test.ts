import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { joinShards } from '../../../src/experiments/store/join-shards.js';
import { scratchFolder, tilebench } from '../../support/command.js';
import { copyOf, editLines, editManifest, fixturePath } from './runs.js';

const IDS = [['easy', 'größe'], ['hard', 'four'], ['none']];

function shard(index, edit = () => {}) {
  const folder = copyOf(fixturePath('version-1'));
  editManifest(folder, (manifest) => edit(Object.assign(manifest, { shard: { index, count: 3 } })));
  editLines(folder, (lines) =>
    lines.splice(0, Infinity, ...lines.filter((line) => IDS[index - 1].includes(JSON.parse(line).id))),
  );
  return folder;
}

describe('joining shards', () => {
  it('puts the records in the order of the boards', async () => {
    const { records, gaps } = await joinShards([shard(3), shard(1), shard(2)], false);
    expect(records.filter(({ strategy }) => strategy === 'bfs').map(({ id }) => id)).toEqual([
      'easy',
      'hard',
      'none',
      'größe',
      'four',
    ]);
    expect(gaps).toEqual([]);
  });

  it('expands a wildcard that no shell has, and names one that matches nothing', () => {
    const cwd = scratchFolder();
    for (const index of [1, 2, 3]) cpSync(shard(index), join(cwd, `shards/a+${index}`), { recursive: true });
    writeFileSync(join(cwd, 'shards/.DS_Store'), '');
    const merged = (pattern, out) => tilebench(['merge', pattern, '--out', out], { cwd }).stderr;
    expect(merged('shards/*', 'all')).toMatch(/all holds (\d+) of \1 records/);
    expect(merged('shards/a+?', 'named')).toMatch(/named holds (\d+) of \1 records/);
    expect(merged('shards/b*', 'none')).toContain('shards/b*');
  });

  it('names the foreign, the repeated and the missing at once, though the foreign one comes first', async () => {
    const foreign = shard(3, ({ limits }) => Object.assign(limits, { timeLimit: 5 }));
    const [one, again] = [shard(1), shard(1)];
    const { message } = await joinShards([foreign, one, again], true).catch((error) => error);
    expect(message).toContain(`foreign: ${foreign}, where --time-limit is 5, not 10`);
    expect(message).toContain(`repeated: shard 1/3 is both ${one} and ${again}`);
    expect(message).toContain('missing: shard 2/3, 3/3');
  });

  it('takes an unfinished shard only when asked to', async () => {
    const folders = [shard(1), shard(2), shard(3)];
    editLines(folders[1], (lines) => lines.pop());
    await expect(joinShards(folders, false)).rejects.toThrow(/unfinished: shard 2\/3 .* lacks 1 record/);
    expect((await joinShards(folders, true)).records).toHaveLength(9);
  });

  it('holds a memory limit to be part of the experiment only if it was chosen', async () => {
    const smaller = (memoryFollowsMachine) => (manifest) =>
      Object.assign(manifest, { memoryFollowsMachine, limits: { ...manifest.limits, memoryLimit: 64 } });
    expect((await joinShards([shard(1), shard(2), shard(3, smaller(true))], false)).records).toHaveLength(10);
    await expect(joinShards([shard(1), shard(2), shard(3, smaller(false))], false)).rejects.toThrow(
      /--memory-limit is 64, not the default/,
    );
  });
});
