// The board in the page's address. As in records, the missing piece is already swapped with 0.
import { type Board, formatTiles } from '../../puzzle/board.js';
import { InputError } from '../../support/input-error.js';
import { parseWholeNumber } from '../../support/numbers.js';
import { readPlayable } from './playable.js';

const PUZZLE_KEYS = ['goal', 'blank', 'board'];

/** The goal comes first, in full, and the board last, so that no link cut short reads as another puzzle. */
export function writeLink({ tiles, puzzle, blank }: Board, picture?: string): string {
  const query = new URLSearchParams({ goal: formatTiles(puzzle.goal, puzzle.columns) });
  if (blank) query.set('blank', String(blank));
  if (picture) query.set('picture', picture);
  query.set('board', formatTiles(tiles, puzzle.columns));
  return `?${query.toString().replaceAll('%2F', '/')}`;
}

/** Undefined where the address names no board. */
export function readLink(search: string): Board | undefined {
  const end = /[?&](\w+)$/.exec(search)?.[1];
  if (end && PUZZLE_KEYS.some((key) => key.startsWith(end))) throw new InputError('it is cut short');
  const query = new URLSearchParams(search);
  if (!PUZZLE_KEYS.some((key) => query.has(key))) return undefined;
  if (!query.has('board')) throw new InputError('the board is empty, so the link may be cut short');
  const board = readPlayable(query.get('board') ?? '', query.get('goal') ?? '');
  const blank = parseWholeNumber('blank', query.get('blank') ?? '0', 0, board.tiles.length - 1);
  return { ...board, blank: blank || undefined };
}
