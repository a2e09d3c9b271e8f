import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { jsonLines, scratchFolder } from '../../support/command.js';

export const fixturePath = (name) => fileURLToPath(new URL(`../../fixtures/runs/${name}`, import.meta.url));

export function copyOf(source) {
  const folder = join(scratchFolder(), 'run');
  cpSync(source, folder, { recursive: true });
  return folder;
}

export function recordsText(folder) {
  const path = join(folder, 'runs.jsonl');
  return existsSync(path) ? readFileSync(path, 'utf8') : '';
}

export const recordCount = (folder) => recordsText(folder).split('\n').length - 1;
export const manifestOf = (folder) => JSON.parse(readFileSync(join(folder, 'manifest.json'), 'utf8'));

/** What must be the same however a run was made: its records without their measurements, in one order. */
export const timelessRecords = (folder) =>
  jsonLines(recordsText(folder))
    .map(({ timeMs, prepareMs, peakMemoryBytes, ...rest }) => JSON.stringify(rest))
    .sort();

export const contentsOf = (folder) =>
  readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]);

export function editManifest(folder, edit) {
  const manifest = manifestOf(folder);
  edit(manifest);
  writeFileSync(join(folder, 'manifest.json'), JSON.stringify(manifest));
}

export function editLines(folder, edit) {
  const lines = recordsText(folder).trimEnd().split('\n');
  edit(lines);
  writeFileSync(join(folder, 'runs.jsonl'), `${lines.join('\n')}\n`);
}

export async function until(condition, pause = 5) {
  while (!condition()) await sleep(pause);
}
