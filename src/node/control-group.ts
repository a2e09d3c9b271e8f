import { readFileSync } from 'node:fs';
import { join } from 'node:path';

function read(path: string): string {
  try {
    return readFileSync(path, 'latin1');
  } catch {
    // Other systems have no such files, and a group need not control memory.
    return '';
  }
}

/** The least memory limit of this process's cgroup v2 and its ancestors. Node reads only the first; Slurm sets one above. */
export function controlGroupMemory(root = '/'): number {
  const own = /^0::(.*)$/m.exec(read(join(root, 'proc/self/cgroup')))?.[1].split('/') ?? [];
  const groups = own.map((_, depth) => join(root, 'sys/fs/cgroup', ...own.slice(0, depth + 1)));
  const limits = groups.flatMap((group) => ['memory.max', 'memory.high'].map((name) => read(join(group, name))));
  return Math.min(...limits.map((text) => Number(text) || Infinity));
}
