import { byId } from '../page/dom.js';
import type { Game } from './game.js';
import { cutPicture, moveTo } from './pieces.js';
import { direction, pieceNumbers, place, spokenRows } from './wording.js';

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

  /** Brings the board and the status line onto a small screen, with room below for the line to grow. */
  reveal(): void {
    byId('status').scrollIntoView({ block: 'nearest' });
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
    this.pieces = cutPicture(this.frame, this.game.position, 'button');
    this.pieces[0].ariaHidden = 'true';
    // The arrow keys reach every move, so the board is a single stop for Tab.
    for (const piece of this.pieces.slice(1)) piece.tabIndex = -1;
    const goal = { ...start, tiles: start.puzzle.goal };
    cutPicture(byId('goal'), goal, 'span');
    byId('goal').ariaLabel = `The finished picture. ${spokenRows(goal)}`;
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
    this.frame.ariaBusy = String(game.waiting);
    byId('board-rows').textContent = spokenRows(game.position);
  }

  private describeMove(): string {
    const { tiles, gap, start } = this.game;
    const { columns } = start.puzzle;
    const number = pieceNumbers(start)[tiles[this.lastGap]];
    return `${number} ${direction(gap, this.lastGap, columns)}. Gap at ${place(gap, columns)}.`;
  }
}
