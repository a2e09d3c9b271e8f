import type { Board } from '../../puzzle/board.js';
import { cellsOfTiles } from '../../puzzle/puzzle.js';
import { element } from '../../support/element.js';
import { byId } from '../page/dom.js';
import type { Game } from './game.js';
import { direction, pieceNumbers, place, spokenRows } from './wording.js';

function setNumbers(element: HTMLElement, values: Record<string, number>): void {
  for (const [name, value] of Object.entries(values)) element.style.setProperty(`--${name}`, String(value));
}

function moveTo(piece: HTMLElement, cell: number, columns: number): void {
  setNumbers(piece, { row: Math.floor(cell / columns), column: cell % columns });
}

/** Cuts the picture into pieces, each at home. They come back by internal number, so the missing one is first. */
function cutPicture(frame: HTMLElement, board: Board, tag: 'button' | 'span'): HTMLElement[] {
  const { rows, columns, goal } = board.puzzle;
  const numbers = pieceNumbers(board);
  const pieces = Array.from(cellsOfTiles(goal), (home, tile) => {
    const face = element('span', { className: 'face' }, element('b', {}, String(numbers[tile])));
    const piece = element(tile === 0 ? 'span' : tag, { className: tile === 0 ? 'piece missing' : 'piece' }, face);
    setNumbers(piece, { 'home-row': Math.floor(home / columns), 'home-column': home % columns });
    moveTo(piece, home, columns);
    return piece;
  });
  setNumbers(frame, { rows, columns });
  frame.replaceChildren(...pieces);
  return pieces;
}

/** Draws the game and its goal, and tells a screen reader of each move. */
export class BoardView {
  readonly frame = byId('board');
  private pieces: HTMLElement[] = [];
  private lastGap = 0;

  constructor(private readonly game: Game) {
    game.subscribe((change) => {
      if (change === 'deal') this.cut();
      this.arrange();
      byId('last-move').textContent = change === 'user' ? this.describeMove() : '';
      this.lastGap = game.gap;
    });
  }

  /** The cell of the piece under an event, or -1. */
  cellAt(target: EventTarget | null): number {
    return this.game.tiles.indexOf(this.pieces.findIndex((piece) => piece.contains(target as Node)));
  }

  /** On a phone, the buttons that move pieces can be on the screen while the board is not. */
  reveal(): void {
    this.frame.scrollIntoView({ block: 'nearest' });
  }

  /** Marks the piece in `cell` until the next move. */
  point(cell: number): void {
    const { tiles, gap, start } = this.game;
    this.pieces.forEach((piece, tile) => {
      if (tile === tiles[cell]) piece.dataset.hint = direction(cell, gap, start.puzzle.columns);
      else delete piece.dataset.hint;
    });
  }

  private cut(): void {
    const { start } = this.game;
    this.pieces = cutPicture(this.frame, start, 'button');
    this.pieces[0].ariaHidden = 'true';
    // The arrow keys reach every move, so the board is a single stop for Tab.
    for (const piece of this.pieces.slice(1)) piece.tabIndex = -1;
    cutPicture(byId('goal'), start, 'span');
    byId('goal').ariaLabel = `The finished picture. ${spokenRows({ ...start, tiles: start.puzzle.goal })}`;
  }

  private arrange(): void {
    const { game } = this;
    const { columns } = game.start.puzzle;
    const numbers = pieceNumbers(game.start);
    game.tiles.forEach((tile, cell) => {
      if (tile === 0) return;
      const piece = this.pieces[tile];
      const slides = game.strideTo(cell) !== 0;
      moveTo(piece, cell, columns);
      piece.ariaDisabled = String(!slides);
      piece.ariaLabel = `Piece ${numbers[tile]}, ${place(cell, columns)}`;
      if (slides) piece.ariaLabel += `, slides ${direction(cell, game.gap, columns)}`;
    });
    this.point(-1);
    this.frame.classList.toggle('whole', game.finished);
    byId('board-rows').textContent = spokenRows(game.position);
  }

  private describeMove(): string {
    const { tiles, gap, start } = this.game;
    const { columns } = start.puzzle;
    const number = pieceNumbers(start)[tiles[this.lastGap]];
    return `${number} ${direction(gap, this.lastGap, columns)}. Gap at ${place(gap, columns)}.`;
  }
}
