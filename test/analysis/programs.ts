import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The path of the first of these programs on PATH. Without one, it says that their tests are skipped. */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const path = names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (!path) console.log(`Skipping the tests that need ${names[0]}, which is not on PATH.`);
  return path;
}
