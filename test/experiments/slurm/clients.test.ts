import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { scratchFolder, tilebench } from '../../support/command.js';

/** Stand-ins for Slurm's clients, alone on the PATH. They put every job on the cluster "far", where it stays queued. */
function farCluster() {
  const folder = scratchFolder();
  const scripts = {
    sbatch: 'while read -r _; do :; done; echo "$*" >> "$LOG"; echo "41;far"',
    squeue: 'case "$*" in *--clusters=far*) echo "CLUSTER: far"; echo 41;; esac',
    scontrol: 'echo "MaxArraySize            = 5"',
  };
  for (const [name, script] of Object.entries(scripts))
    writeFileSync(join(folder, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  const env = { PATH: folder, LOG: join(folder, 'log') };
  const words = ['bench', '--count', '6', '--slurm', '--out', join(folder, 'run')];
  return {
    submit: (...more) => tilebench([...words, ...more], { env }),
    submissions: () => readFileSync(env.LOG, 'utf8').trim().split('\n'),
  };
}

describe.skipIf(process.platform === 'win32')('on a cluster that sbatch names', () => {
  it('sends the later jobs there, and --resume finds them', () => {
    const { submit, submissions } = farCluster();
    expect(JSON.parse(submit('--shards', '4', '--throttle', '2', '--json').stdout).cluster).toBe('far');
    const again = submit('--resume');
    expect([again.status, again.stderr]).toEqual([2, expect.stringContaining('scancel --clusters=far 41')]);
    expect(submissions()).toEqual([
      expect.stringContaining('--array=1-4%2'),
      expect.stringContaining('--clusters=far'),
    ]);
  });

  it('refuses more shards than MaxArraySize allows', () => {
    const { status, stderr } = farCluster().submit('--shards', '5');
    expect([status, stderr]).toEqual([2, expect.stringMatching(/MaxArraySize of 5 .*--shards 4 or fewer/)]);
  });
});
