import type { Board } from '../../puzzle/board.js';
import { InputError, printable } from '../../support/input-error.js';
import { Collector } from './boards/board-list.js';
import { atLine, type Draft, LineError, placeName, type Warn } from './draft.js';
import { LiteralReader, TOO_DEEP } from './scan/brackets.js';
import { normalise } from './scan/characters.js';
import { draftsOfText } from './shape/drafts.js';
import { firstLines, mayBeTable, planTable } from './shape/table-header.js';
import type { ReadOptions } from './source.js';

export const MOST_INPUT_BYTES = 128 * 2 ** 20;

export function tooLarge(source: string): InputError {
  return new InputError(`${printable(source)} is larger than the limit of 128 MiB`);
}

function notText(source: string): InputError {
  return new InputError(
    `${printable(source)} holds binary data, not text; save a spreadsheet as CSV, and unpack an archive`,
  );
}

/** Refuses what the first few thousand characters already rule out, before the rest of a large input is read. */
export function checkOpening(opening: string, source: string): void {
  if (isBinary(opening)) throw notText(source);
  try {
    if (/^\s*[[({]/.test(opening)) new LiteralReader(normalise(opening), 0, 1).value(0);
  } catch (error) {
    if (!(error instanceof LineError)) throw error;
    if (error.message === TOO_DEEP) throw new InputError(`${placeName(source, error.line)}: ${TOO_DEEP}`);
  }
}

function isBinary(text: string): boolean {
  // biome-ignore lint/suspicious/noControlCharactersInRegex: these are what it looks for
  return /[\0-\x08\x0e-\x19\x1c-\x1f]/.test(text);
}

/** Reads the boards of a file in any form. `source` names it in messages. */
export async function readBoardText(text: string, source: string, options: ReadOptions = {}): Promise<Board[]> {
  const collector = new Collector(options);
  await collectText(collector, text, source);
  return collector.finish();
}

export async function collectText(collector: Collector, raw: string, source: string): Promise<void> {
  if (raw.length > MOST_INPUT_BYTES) throw tooLarge(source);
  if (isBinary(raw)) throw notText(source);
  // Old Windows programs end a file with Ctrl-Z.
  const text = normalise(raw.endsWith('\x1a') ? raw.slice(0, -1) : raw);
  const { options, boards } = collector;
  const countBefore = boards.length;
  const warned = new Set<string>();
  const warn: Warn = (line, message) => {
    // One warning of each kind, however many lines earn it.
    const kind = message.slice(0, 20);
    if (!warned.has(kind)) options.warn?.(`${placeName(source, line)}: ${message}`);
    warned.add(kind);
  };
  const origin = { warn };
  const add = (draft: Draft): void => atLine(draft.line, () => collector.add(draft, origin));
  try {
    const lines = firstLines(text);
    const tables = mayBeTable(lines) ? await import('./shape/table.js') : undefined;
    const plan = tables && planTable(lines, tables.splitFields, options, warn);
    if (plan) tables.readTable(text, plan, warn, add);
    else for (const draft of draftsOfText(text, options, origin)) add(draft);
  } catch (error) {
    throw error instanceof LineError ? new InputError(`${placeName(source, error.line)}: ${error.message}`) : error;
  }
  if (boards.length === countBefore) throw new InputError(`${printable(source)} holds no boards`);
}
