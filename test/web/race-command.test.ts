import { spawnSync } from 'node:child_process';
import { readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { readPlayable } from '../../src/web/game/playable.js';
import { benchCommand } from '../../src/web/race/summary.js';
import { jsonLines, scratchFolder } from '../support/command.js';

// Node's shell on Windows is cmd.exe, whose `echo` keeps the quotes.
test.skipIf(process.platform === 'win32')("the race's command runs in a plain clone, and can install nothing", () => {
  const clone = scratchFolder();
  // Without its scripts, or npx would rebuild dist under the other tests.
  const { name, version, bin } = JSON.parse(readFileSync('package.json', 'utf8'));
  writeFileSync(join(clone, 'package.json'), JSON.stringify({ name, version, bin }));
  symlinkSync(resolve('dist'), join(clone, 'dist'));
  const command = benchCommand(readPlayable('4 1 2/0 5 3/7 8 6'), ['bfs'], 10);
  expect(command).toContain('| npx --no tilebench ');
  const env = { ...process.env, npm_config_offline: 'true', npm_config_cache: scratchFolder() };
  const { stdout } = spawnSync(`${command} --json`, { cwd: clone, env, shell: true, encoding: 'utf8' });
  expect(jsonLines(stdout)).toMatchObject([{ strategy: 'bfs', length: 5 }]);
});
