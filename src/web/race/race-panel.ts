import { parseSpec } from '../../catalog/spec.js';
import type { Board } from '../../puzzle/board.js';
import { formatSize, type Puzzle, sameTiles } from '../../puzzle/puzzle.js';
import { element } from '../../support/element.js';
import type { Game } from '../game/game.js';
import { copyOnClick } from '../page/copy-button.js';
import { byId, onClick, rescueFocus, setText } from '../page/dom.js';
import { fillStrategyMenu, fitsPage, timeLimit } from '../searching/strategy-menu.js';
import { Chart, type Measure } from './chart.js';
import type { Lane } from './lane.js';
import { Race } from './race.js';
import { benchCommand, verdict } from './summary.js';

/** From blind to well informed, each able to finish a dealt board in a moment. */
function usualField({ goal }: Puzzle): string[] {
  if (goal.length === 9) return ['bfs', 'bibfs', 'astar:misplaced', 'astar:manhattan', 'idastar:manhattan'];
  const field = ['astar:manhattan', 'astar:linear-conflict', 'idastar:manhattan', 'idastar:linear-conflict'];
  return goal.length <= 16 ? ['bibfs', ...field, 'idastar:pdb'] : [...field, 'wastar:manhattan', 'constructive'];
}

/** In parts that wrap whole, since a line may otherwise break inside `--goal`. */
function showCommand(command: string): void {
  const box = byId('command');
  if (box.textContent === command) return;
  box.replaceChildren(...command.split(/(?<=,|\/|\| )|(?=--)/).map((part) => element('span', {}, part)));
}

export class RacePanel {
  private readonly chart = new Chart((strategy) => this.remove(strategy));
  private readonly menu = byId<HTMLSelectElement>('race-menu');
  private readonly button = byId('race-start');
  /** The user's strategies for each size. */
  private readonly fields = new Map<string, string[]>();
  private lanes: Lane[] = [];
  private race: Race | undefined;

  constructor(private readonly game: Game) {
    onClick('race-start', () => (this.race?.running ? this.race.cancel() : this.start()));
    onClick('race-add', () => (this.menu.value ? this.choose([...this.field, this.menu.value]) : this.menu.focus()));
    for (const id of ['measures', 'time-limit']) byId(id).addEventListener('change', () => this.draw());
    copyOnClick('copy-command', () => byId('command').textContent ?? '');
    game.subscribe((change) => {
      if (change === 'deal') {
        const { puzzle } = game.start;
        const wanted = this.fields.get(formatSize(puzzle)) ?? usualField(puzzle);
        fillStrategyMenu(this.menu, puzzle);
        this.lineUp(wanted.filter((strategy) => fitsPage(strategy, puzzle)));
      } else this.draw();
    });
  }

  private get field(): string[] {
    return this.lanes.map(({ strategy }) => strategy);
  }

  /** A finished game leaves nothing to search, so its race is on the board as it was dealt. */
  private get course(): Board {
    const { position, finished, start } = this.game;
    return finished ? { ...position, tiles: start.tiles } : position;
  }

  private get canStart(): boolean {
    const { tiles, puzzle } = this.course;
    return this.lanes.length > 0 && !sameTiles(tiles, puzzle.goal);
  }

  private remove(strategy: string): void {
    rescueFocus(byId('lanes'), this.menu);
    this.choose(this.field.filter((other) => other !== strategy));
  }

  private choose(field: string[]): void {
    this.menu.value = '';
    this.lineUp([...new Set(field)]);
    this.fields.set(formatSize(this.game.start.puzzle), this.field);
  }

  private lineUp(field: readonly string[]): void {
    this.race?.cancel();
    this.race = undefined;
    this.lanes = field.map((strategy) => ({ strategy, optimal: parseSpec(strategy).strategy.optimal, state: 'ready' }));
    this.chart.lay(this.lanes);
    this.draw();
  }

  private start(): void {
    if (!this.canStart) return;
    this.lineUp(this.field);
    this.race = new Race(this.course, timeLimit(), this.lanes, () => this.draw());
    this.race.start();
  }

  private draw(): void {
    const { race, lanes, game, course } = this;
    setText(byId('race-course'), game.finished ? 'On the board as it was dealt.' : 'On the board as it stands.');
    this.chart.draw(lanes, byId('measures').querySelector<HTMLInputElement>(':checked')?.value as Measure);
    setText(this.button, race?.running ? 'Cancel' : 'Race');
    this.button.ariaDisabled = String(!race?.running && !this.canStart);
    const { text, tone } = race && !race.running ? verdict(lanes) : { text: this.prompt(), tone: 'plain' };
    setText(byId('verdict'), text);
    byId('verdict').dataset.tone = race?.running ? 'busy' : tone;
    byId('race-stale').hidden = !race || sameTiles(race.board.tiles, course.tiles);
    byId('repeat').hidden = lanes.length === 0;
    showCommand(benchCommand(race?.board ?? course, this.field, race?.timeLimit ?? timeLimit()));
  }

  private prompt(): string {
    if (this.race) return 'Racing…';
    if (this.lanes.length === 0) return 'Add a strategy to race.';
    return this.canStart ? 'Press Race to see who searches least.' : 'Reset deals a board to race on.';
  }
}
