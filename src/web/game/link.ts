// People keep these addresses, so their form stays. As in records, a missing piece N is already swapped with 0.
import { type Board, formatGoal, formatTiles } from '../../puzzle/board.js';
import { parseWholeNumber } from '../../support/numbers.js';
import { readPlayable } from './playable.js';

export function writeLink({ tiles, puzzle, blank }: Board, picture?: string): string {
  const query = new URLSearchParams({ board: formatTiles(tiles, puzzle.columns), goal: formatGoal(puzzle) });
  if (blank) query.set('blank', String(blank));
  if (picture) query.set('picture', picture);
  return `?${query.toString().replaceAll('%2F', '/')}`;
}

/** Undefined where the address names no board. */
export function readLink(search: string): Board | undefined {
  const query = new URLSearchParams(search);
  if (!query.has('board') && !query.has('goal')) return undefined;
  const board = readPlayable(query.get('board') ?? '', query.get('goal') ?? '');
  const blank = parseWholeNumber('blank', query.get('blank') ?? '0', 0, board.tiles.length - 1);
  return { ...board, blank: blank || undefined };
}
