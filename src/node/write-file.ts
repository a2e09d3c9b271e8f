import { closeSync, fdatasyncSync, mkdirSync, openSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { InputError, printable } from '../support/input-error.js';
import { reasonOf } from './json-input.js';

/** The file appears whole or not at all. Without `flush`, a power cut may still tear it. */
export function replaceFile(
  path: string,
  pieces: Iterable<string | Uint8Array>,
  { draft = `${path}.partial`, flush = true } = {},
): void {
  const file = openSync(draft, 'w');
  try {
    try {
      for (const piece of pieces) writeFileSync(file, piece);
      if (flush) fdatasyncSync(file);
    } finally {
      closeSync(file);
    }
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}

/** Writes a file that the user asked for. */
export function saveText(path: string, text: string): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  } catch (error) {
    throw new InputError(`cannot write ${printable(path)}: ${reasonOf(error)}`);
  }
}
