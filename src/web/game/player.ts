import { replay } from '../../puzzle/replay.js';
import { element } from '../../support/element.js';
import { byId, onClick, rescueFocus } from '../page/dom.js';
import type { Game } from './game.js';

/** Slides the pieces along a solution. Any other change to the game ends the show. */
export class Player {
  private readonly panel = byId('player');
  private readonly list = byId('positions');
  private readonly speed = byId<HTMLInputElement>('speed');
  /** The cells that the gap visits. */
  private cells: number[] = [];
  private shown = 0;
  private waitStart = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly game: Game) {
    onClick('pause', () => this.setRunning(this.timer === undefined));
    onClick('step', () => {
      this.setRunning(false);
      this.step();
    });
    this.speed.addEventListener('input', () => {
      this.speed.ariaValueText = `${this.speed.value} a second`;
      this.schedule(this.timer !== undefined);
    });
    game.subscribe((change) => change !== 'solution' && this.close());
  }

  play(moves: string, caption: string): void {
    this.cells = [];
    this.shown = 0;
    replay(this.game.tiles, this.game.start.puzzle, moves, (_, gap) => this.cells.push(gap));
    this.list.replaceChildren(...this.cells.map((cell) => element('li', {}, String(cell))));
    byId('player-caption').textContent = caption;
    this.panel.hidden = false;
    this.showProgress();
    this.setRunning(true);
  }

  close(): void {
    this.setRunning(false);
    rescueFocus(this.panel);
    this.panel.hidden = true;
  }

  private setRunning(wanted: boolean): void {
    this.waitStart = performance.now();
    this.schedule(wanted);
  }

  /** The time already waited counts, or else dragging the speed would put the next move off for ever. */
  private schedule(wanted: boolean): void {
    clearTimeout(this.timer);
    const isOver = this.shown === this.cells.length;
    const advance = (): void => {
      this.step();
      this.setRunning(true);
    };
    const waitMs = this.waitStart + 1000 / Number(this.speed.value) - performance.now();
    this.timer = wanted && !isOver ? setTimeout(advance, Math.max(0, waitMs)) : undefined;
    byId('pause').textContent = this.timer === undefined ? 'Play' : 'Pause';
  }

  private step(): void {
    if (this.shown === this.cells.length) return;
    this.game.slide(this.cells[this.shown++], 'solution');
    this.showProgress();
  }

  private showProgress(): void {
    const { shown, cells, list } = this;
    byId('player-progress').textContent = `${shown} of ${cells.length}`;
    for (const id of ['pause', 'step']) byId(id).ariaDisabled = String(shown === cells.length);
    const current = list.children[shown - 1] as HTMLElement | undefined;
    list.querySelector('[aria-current]')?.removeAttribute('aria-current');
    current?.setAttribute('aria-current', 'step');
    list.scrollTop = current ? current.offsetTop - list.clientHeight / 2 : 0;
  }
}
