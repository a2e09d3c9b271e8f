import { expect, test } from 'vitest';
import { seededBoards } from '../../src/boards/seeded.js';
import { STRATEGIES } from '../../src/catalog/strategies.js';
import { solve } from '../../src/index.js';
import { formatTiles } from '../../src/puzzle/board.js';
import { namedPuzzle } from '../../src/puzzle/puzzle.js';

// The judge takes these as proofs. The last nodes before an answer are where a bound would run ahead.
test.each(STRATEGIES.map(({ strategy }) => strategy.name))(
  "%s's lower bound never passes the distance",
  async (strategy) => {
    for (const depth of [7, 14]) {
      for (const { tiles } of await seededBoards(namedPuzzle({ rows: 3, columns: 3 }), 2, 'bounds', depth)) {
        const within = (nodeLimit) => solve(formatTiles(tiles, 3), { strategy, nodeLimit });
        const { expanded, lowerBound = 0 } = await within(100_000);
        expect(lowerBound).toBeLessThanOrEqual(depth);
        for (const nodeLimit of [expanded >> 1, expanded - 1].filter((limit) => limit > 0))
          expect((await within(nodeLimit)).lowerBound ?? 0).toBeLessThanOrEqual(depth);
      }
    }
  },
);
