// The branches for Windows, run elsewhere against a taskkill that only notes how it was called.
import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { couldNotStart } from '../../src/process/ending.js';
import { isPosix } from '../running/user-code.js';
import { scratchFolder } from '../support/command.js';

function withIdleTree(code) {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'taskkill'), '#!/bin/sh\necho "$@" >> calls; exit 1', { mode: 0o755 });
  const script = `
    Object.defineProperty(process, 'platform', { value: 'win32' });
    const { ProcessTree } = await import(${JSON.stringify(new URL('../../dist/process/process-tree.js', import.meta.url))});
    const tree = new ProcessTree([process.execPath, '-e', 'setTimeout(() => {}, 20_000)']);
    console.log(tree.child.pid);
    ${code}`;
  const options = { cwd, env: { PATH: cwd }, input: script, encoding: 'utf8' };
  const [pid, printed] = spawnSync(process.execPath, ['--input-type=module'], options).stdout.split('\n');
  return { pid, printed, calls: readFileSync(join(cwd, 'calls'), 'utf8') };
}

test('status 9009 means that there is no such program', () => {
  const refused = (status) => couldNotStart({ status, signal: null, errorText: 'nicht gefunden', endedAt: 0 });
  expect([refused(9009), refused(1)]).toEqual([true, false]);
});

describe.runIf(isPosix)('as on Windows', () => {
  test('a process is ended though taskkill fails', () => {
    expect(withIdleTree('console.log((await tree.end()).signal)').printed).toBe('SIGKILL');
  });

  test('a crash of this program ends the whole tree', () => {
    const { pid, calls } = withIdleTree('throw new Error()');
    expect(calls).toBe(`/pid ${pid} /t /f\n`);
  });
});
