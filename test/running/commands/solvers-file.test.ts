import { join } from 'node:path';
import { expect, test } from 'vitest';
import { solverRequestOf } from '../../../src/operations/requests.js';
import { folderWith } from '../user-code.js';

test('entries take their folder from the file, and what they leave out from the options', async () => {
  const entries = '\uFEFF[{"name":"a","command":"x","cwd":"sub","moves":"blank"},{"name":"b","command":"y"}]';
  const folder = folderWith({ 'class.json': entries });
  expect((await solverRequestOf({ solverFiles: [join(folder, 'class.json')], solverMoves: 'tile' })).commands).toEqual([
    { name: 'a', command: 'x', cwd: join(folder, 'sub'), moves: 'blank' },
    { name: 'b', command: 'y', cwd: folder, moves: 'tile' },
  ]);
});

test.each([
  ['[{', /is not valid JSON/],
  ['{}', /must be a JSON array/],
  ['[]', /lists no solvers/],
  ['[1]', /entry 1 must be an object/],
  ['[{"name":"a","command":"x"},{"name":"b"}]', /entry 2: "command" is missing/],
  ['[{"name":"a","comand":"x"}]', /entry 1: unknown key "comand". Did you mean "command"/],
  ['[{"name":"a","command":"x","input":"grid"}]', /"input" must be one of line, princeton/],
])('refuses %s', async (text, message) => {
  const path = join(folderWith({ 'class.json': text }), 'class.json');
  await expect(solverRequestOf({ solverFiles: [path] })).rejects.toThrow(message);
});

test('an option for commands needs a command', async () => {
  await expect(solverRequestOf({ keepAlive: true })).rejects.toThrow(/--keep-alive .* needs --solver/);
});
