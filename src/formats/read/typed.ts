import type { Board } from '../../puzzle/board.js';
import { InputError } from '../../support/input-error.js';
import { Collector } from './boards/board-list.js';
import { atLine, type Draft, LineError, type Origin } from './draft.js';
import { MOST_CELLS, SIZE_LIMIT } from './numbering.js';
import type { List, Value } from './scan/brackets.js';
import { normalise } from './scan/characters.js';
import { areBoards, gridOfText, gridOfValue, isCell, literalStart } from './scan/one-board.js';
import { gridOfRows } from './scan/row.js';
import { draftsOfText } from './shape/drafts.js';
import type { ReadOptions } from './source.js';

/** Reads command-line arguments: each is a board, or each a row, or together they spell out one board. */
export function readTypedBoards(words: readonly string[], options: ReadOptions = {}): Board[] {
  const collector = new Collector(options);
  const texts = words.map(normalise);
  const several = texts.length > 1 && areBoards(texts) && !isSplitBoard(texts);
  if (several) {
    texts.forEach((text, index) => {
      collect(collector, () => draftsOfWord(text, options), `board ${index + 1}: `, text);
    });
  } else if (texts.length === 1) collect(collector, () => draftsOfWord(texts[0], options), '', texts[0]);
  else if (texts.length > 1) collect(collector, () => draftsOfPieces(texts, options), '');
  if (collector.boards.length === 0) throw new InputError('no board was given');
  return collector.finish();
}

export function readBoard(
  input: string | ArrayLike<number> | readonly (readonly number[])[],
  options: ReadOptions = {},
): Board {
  const collector = new Collector(options);
  if (typeof input === 'string') collect(collector, () => draftsOfWord(normalise(input), options), '', input);
  else collect(collector, () => [{ grid: gridOfValue(toValue(input, 0)), line: 1 }], '');
  const boards = collector.finish();
  if (boards.length !== 1) throw new InputError(`expected one board, but found ${boards.length || 'none'}`);
  return boards[0];
}

// Callers in plain JavaScript can pass anything.
function toValue(input: unknown, depth: number): Value {
  if (depth > 0 && (input === null || typeof input === 'string')) return input;
  if (depth > 0 && typeof input === 'number')
    return Number.isInteger(input) && Math.abs(input) < 1000 ? input : String(input);
  if (depth > 1 || typeof input !== 'object' || input === null || !('length' in input)) {
    throw new InputError('a board is text, an array of numbers, or an array of rows');
  }
  const items = input as ArrayLike<unknown>;
  if (items.length > MOST_CELLS)
    throw new InputError(`a board of ${items.length} tiles is outside the limit: ${SIZE_LIMIT}`);
  const list: List = { items: Array.from(items, (item) => toValue(item, depth + 1)), lines: [] };
  return list;
}

function typedOrigin({ warn }: ReadOptions): Origin {
  return { typed: true, warn: (_, message) => warn?.(message) };
}

function collect(collector: Collector, drafts: () => Iterable<Draft>, place: string, text = ''): void {
  const origin = typedOrigin(collector.options);
  try {
    for (const draft of drafts()) atLine(draft.line, () => collector.add(draft, origin));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const line = error instanceof LineError && text.trim().includes('\n') ? `line ${error.line}: ` : '';
    throw new InputError(`${place}${line}${error.message}`);
  }
}

function draftsOfWord(text: string, options: ReadOptions): Iterable<Draft> {
  if (!text.trim().includes('\n') && literalStart(text) < 0 && !/[:=#]/.test(text)) {
    return [{ grid: gridOfText(text), line: 1 }];
  }
  return draftsOfText(text, options, typedOrigin(options));
}

/** The shell splits an unquoted `4 1 2/0 5 3/7 8 6` or `[[4, 1], [2, 0]]` at its spaces. */
function isSplitBoard(texts: readonly string[]): boolean {
  if (texts.some((text) => /\S\s+\S/.test(text))) return false;
  const opened = texts[0].split(/[[({]/).length > texts[0].split(/[\])}]/).length;
  return opened || texts.slice(0, 2).some((text) => isCell(text.replace(/,$/, '')) && /\d|^.$/.test(text));
}

function draftsOfPieces(texts: readonly string[], options: ReadOptions): Iterable<Draft> {
  if (texts.some((text) => literalStart(text) >= 0)) return draftsOfWord(texts.join(' '), options);
  // Fewer than four pieces cannot each be a tile.
  if (!isSplitBoard(texts) || (texts.length < 4 && !texts.some((text) => /[/;|]/.test(text)))) {
    return [{ grid: gridOfRows(texts), line: 1 }];
  }
  return [{ grid: gridOfText(texts.map((text) => text.trim() || '_').join(' ')), line: 1 }];
}
