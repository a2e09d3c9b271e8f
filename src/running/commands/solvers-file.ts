import { dirname, resolve } from 'node:path';
import { z } from 'zod';
import { readJson } from '../../node/json-input.js';
import { InputError, printable, unknownName } from '../../support/input-error.js';
import { COMMAND_KEYS, type CommandSolver, commandShape } from './command-schema.js';

const text = z.string('must be text').regex(/\S/, 'must not be empty');
const entry = z.strictObject(commandShape(text), 'must be an object with a "name" and a "command"');
const file = z.array(entry, 'must be a JSON array of { "name": ..., "command": ... }').min(1, 'lists no solvers');

function wording(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code === 'invalid_value') return `must be one of ${issue.values.join(', ')}`;
  return issue.code === 'invalid_type' && issue.expected === 'boolean' ? 'must be true or false' : undefined;
}

function describeIssue(issue: z.core.$ZodIssue): string {
  const [index, key] = issue.path;
  if (index === undefined) return `the file ${issue.message}`;
  const place = `entry ${Number(index) + 1}`;
  if (issue.code === 'unrecognized_keys') {
    return `${place}: ${unknownName('key', issue.keys[0], COMMAND_KEYS).message}`;
  }
  if (key === undefined) return `${place} ${issue.message}`;
  return `${place}: "${String(key)}" ${issue.input === undefined ? 'is missing' : issue.message}`;
}

/** Reads a `--solvers` file. Each command runs in its `cwd`, taken from the file's folder, or else in that folder. */
export async function readSolversFile(path: string): Promise<CommandSolver[]> {
  const parsed = file.safeParse(await readJson(path, `the solvers file ${path}`), {
    reportInput: true,
    error: wording,
  });
  if (parsed.success) return parsed.data.map((one) => ({ ...one, cwd: resolve(dirname(path), one.cwd ?? '.') }));
  // A misspelt key explains the one that is missing.
  const { issues } = parsed.error;
  const issue = issues.find(({ code }) => code === 'unrecognized_keys') ?? issues[0];
  throw new InputError(printable(`${path}: ${describeIssue(issue)}`));
}
