import { readFileSync } from 'node:fs';
import { findByName } from '../catalog/catalog.js';
import type { ReadOptions } from '../formats/read/source.js';
import type { Board } from '../puzzle/board.js';
import { packagePath } from './package-files.js';

export interface Suite {
  name: string;
  summary: string;
  strategies: string[];
}

export function listSuites(): Suite[] {
  return JSON.parse(readFileSync(packagePath('bench/suites/index.json'), 'utf8')) as Suite[];
}

export async function loadSuite(name: string, options: ReadOptions): Promise<Suite & { boards: Board[] }> {
  const suite = findByName('suite', listSuites(), name);
  const { readBoardText } = await import('../formats/read/text.js');
  const text = readFileSync(packagePath(`bench/suites/${suite.name}.tsv`), 'utf8');
  return { ...suite, boards: await readBoardText(text, `suite ${suite.name}`, options) };
}
