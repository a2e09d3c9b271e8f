import { readFile } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { z } from 'zod';
import { MOVE_NOTATIONS } from '../../formats/moves.js';
import { InputError, messageOf, printable, unknownName } from '../../support/input-error.js';
import { type CommandSolver, SOLVER_FORMATS } from '../planned-solver.js';

const text = z.string('must be text').regex(/\S/, 'must not be empty');
const choice = <Name extends string>(names: readonly Name[]) =>
  z.enum(names, `must be one of ${names.join(', ')}`).optional();
const entry = z.strictObject(
  {
    name: text,
    command: text,
    cwd: text.optional(),
    input: choice(SOLVER_FORMATS),
    output: choice(SOLVER_FORMATS),
    moves: choice(MOVE_NOTATIONS),
    keepAlive: z.boolean('must be true or false').optional(),
  },
  'must be an object with a "name" and a "command"',
);
const file = z.array(entry, 'must be a JSON array of { "name": ..., "command": ... }').min(1, 'lists no solvers');

function describeIssue(issue: z.core.$ZodIssue): string {
  const [index, key] = issue.path;
  if (index === undefined) return `the file ${issue.message}`;
  const place = `entry ${Number(index) + 1}`;
  if (issue.code === 'unrecognized_keys') {
    return `${place}: ${unknownName('key', issue.keys[0], Object.keys(entry.shape)).message}`;
  }
  if (key === undefined) return `${place} ${issue.message}`;
  return `${place}: "${String(key)}" ${issue.input === undefined ? 'is missing' : issue.message}`;
}

/** Reads a `--solvers` file. Each command runs in its `cwd`, taken from the file's folder, or else in that folder. */
export async function readSolversFile(path: string): Promise<CommandSolver[]> {
  let value: unknown;
  try {
    value = JSON.parse((await readFile(path, 'utf8')).replace(/^\uFEFF/, ''));
  } catch (error) {
    const trouble = error instanceof SyntaxError ? 'is not valid JSON' : 'cannot be read';
    throw new InputError(printable(`the solvers file ${path} ${trouble}: ${messageOf(error)}`));
  }
  const parsed = file.safeParse(value, { reportInput: true });
  if (parsed.success) return parsed.data.map((one) => ({ ...one, cwd: resolve(dirname(path), one.cwd ?? '.') }));
  // A misspelt key explains the one that is missing.
  const { issues } = parsed.error;
  const issue = issues.find(({ code }) => code === 'unrecognized_keys') ?? issues[0];
  throw new InputError(printable(`${path}: ${describeIssue(issue)}`));
}
