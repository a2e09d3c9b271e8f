import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { generate } from '../../src/operations/generate.js';
import { runSchedule } from '../../src/running/schedule.js';
import { makeRecord } from '../../src/solving/record.js';
import { folderWith } from '../running/user-code.js';

vi.mock('../../src/running/schedule.js');

function answering(moves) {
  vi.mocked(runSchedule).mockImplementation(async ({ boards, solvers, onRecord }) => {
    for (const board of boards)
      onRecord(makeRecord(board, 'auto', { status: 'solved', moves, timeMs: 1 }), board, solvers[0]);
  });
  return generate({
    file: join(folderWith({ 'one.txt': '1 2 3 4/5 6 7 8/9 10 11 12/13 14 0 15' }), 'one.txt'),
    answers: true,
  });
}

test('a searched answer goes into the key', async () => {
  expect(await answering('R')).toMatchObject({ ending: 'pass', boards: [{ optimal: 1 }] });
});

test('moves that miss the goal give no key', async () => {
  expect(await answering('U')).toEqual({ ending: 'fail', reason: expect.stringContaining('the replay of "U"') });
});
