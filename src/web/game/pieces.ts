import type { Board } from '../../puzzle/board.js';
import { cellsOfTiles } from '../../puzzle/puzzle.js';
import { element } from '../../support/element.js';
import { pieceNumbers } from './wording.js';

function setNumbers(element: HTMLElement, values: Record<string, number>): void {
  for (const [name, value] of Object.entries(values)) element.style.setProperty(`--${name}`, String(value));
}

export function moveTo(piece: HTMLElement, cell: number, columns: number): void {
  setNumbers(piece, { row: Math.floor(cell / columns), column: cell % columns });
}

/** Cuts the picture into pieces, laid as on `board`. They come back by internal number, so the missing one is first. */
export function cutPicture(frame: HTMLElement, board: Board, tag: 'button' | 'span'): HTMLElement[] {
  const { rows, columns, goal } = board.puzzle;
  const numbers = pieceNumbers(board);
  const pieces = Array.from(cellsOfTiles(goal), (home, tile) => {
    const face = element('span', { className: 'face' }, element('b', {}, String(numbers[tile])));
    const piece = element(tile === 0 ? 'span' : tag, { className: tile === 0 ? 'piece missing' : 'piece' }, face);
    setNumbers(piece, { 'home-row': Math.floor(home / columns), 'home-column': home % columns });
    // The missing piece shows only in the finished picture, so it waits at home.
    moveTo(piece, tile === 0 ? home : board.tiles.indexOf(tile), columns);
    return piece;
  });
  setNumbers(frame, { rows, columns });
  frame.replaceChildren(...pieces);
  return pieces;
}
