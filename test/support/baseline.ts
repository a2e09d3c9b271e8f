import { execFileSync, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { scratchFolder } from './command.js';

export const hasCompiler = spawnSync('cc', ['--version']).status === 0;

/** Gives the path of the compiled examples/baseline.c. */
export function buildBaseline() {
  const program = join(scratchFolder(), 'baseline');
  execFileSync('cc', ['-O1', '-o', program, 'examples/baseline.c']);
  return program;
}
