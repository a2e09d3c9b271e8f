import { describe, expect, test } from 'vitest';
import { folderWith } from '../running/user-code.js';
import { tilebench } from '../support/command.js';

/** A right solver for any board, since `verify` adds boards of its own. `change` alters its answers of two moves. */
const pluginWith = (change) => `
  import { solve } from ${JSON.stringify(new URL('../../dist/index.js', import.meta.url).href)};
  export const strategies = [{ name: 'mine', optimal: true, prepare: ({ rows, columns, goal }) => ({
    async solve(tiles) {
      const { status, moves } = await solve(tiles, { strategy: 'astar', size: rows + 'x' + columns, goal });
      if (moves?.length === 2) { ${change}; }
      return { status, moves };
    },
  }) }];`;

describe.each(['bench', 'verify'])('%s', (command) => {
  test.each([
    [0, 'no fault', ''],
    [1, 'a path that is too long', 'return { status, moves: moves + "UD" }'],
    [1, 'an illegal move', 'return { status, moves: "LLL" }'],
    [1, 'a wrong "unsolvable"', 'return { status: "unsolvable" }'],
    [1, 'a crash', 'process.exit(9)'],
  ])('exits %i for %s', (expected, _, change) => {
    const cwd = folderWith({ 'plugin.mjs': pluginWith(change) });
    const args = [command, '--file', 'boards.txt', '--plugin', 'plugin.mjs', '--strategies', 'mine'];
    const { status, stdout, stderr } = tilebench(args, { cwd });
    expect(status, stdout + stderr).toBe(expected);
    // A failure of the command itself would exit with 1 too.
    expect(stderr).not.toContain('internal error');
  });
});
