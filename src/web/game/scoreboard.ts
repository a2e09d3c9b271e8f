import type { Board } from '../../puzzle/board.js';
import { formatCount, plural } from '../../support/numbers.js';
import { byId } from '../page/dom.js';
import type { StatusLine } from '../page/status-line.js';
import { SearchWorker } from '../searching/search-worker.js';
import { timeLimit } from '../searching/strategy-menu.js';
import type { Game } from './game.js';

/** Counts moves, and at the end sets the count beside the optimal one. */
export function connectScoreboard(game: Game, status: StatusLine): void {
  const worker = new SearchWorker();
  const optimalCount = byId('optimal-count');
  const opening = (): string => `Solved in ${plural(game.moveCount, 'move')}${game.helped ? ', with help' : ''}.`;

  function conclude(figure: string, remark: string): void {
    optimalCount.textContent = figure;
    status.say(`${opening()} ${remark}`, 'good', { 'Try it again': () => game.begin(game.start) });
  }

  function concludeUnknown(lowerBound?: number): void {
    if (lowerBound) conclude(`≥${lowerBound}`, `The shortest path was not found, but takes at least ${lowerBound}.`);
    else conclude('?', 'The shortest path was not found.');
  }

  async function finish(start: Board): Promise<void> {
    if (start.optimal === undefined) {
      let lowerBound: number | undefined;
      const Cancel = (): void => {
        worker.cancel();
        concludeUnknown(lowerBound);
      };
      status.say(`${opening()} Looking for the shortest path…`, 'busy', { Cancel });
      const answer = await worker
        .solve(start, 'auto', timeLimit(), (notice) => {
          if (notice.kind === 'searching') lowerBound = notice.lowerBound;
        })
        .catch(() => concludeUnknown());
      if (!answer) return;
      if (answer.record.length === null) return concludeUnknown(answer.record.lowerBound);
      start.optimal = answer.record.length;
    }
    const isOptimal = start.optimal === game.moveCount;
    conclude(String(start.optimal), isOptimal ? 'No path is shorter.' : `The shortest path takes ${start.optimal}.`);
  }

  game.subscribe((change) => {
    worker.cancel();
    if (game.waiting) return;
    byId('move-count').textContent = formatCount(game.moveCount);
    byId('score').classList.toggle('final', game.finished);
    optimalCount.textContent = '?';
    if (!game.finished) {
      if (change !== 'solution') status.rest();
    } else if (game.moveCount === 0) status.say('This board is already at its goal. Reset deals another.');
    else finish(game.start);
  });
}
