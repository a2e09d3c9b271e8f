import type { Size } from '../../puzzle/puzzle.js';
import { messageOf } from '../../support/input-error.js';
import { byId, onClick, sentence } from '../page/dom.js';
import type { StatusLine } from '../page/status-line.js';
import { SearchWorker } from '../searching/search-worker.js';
import { dealShuffled, freshSeed } from './deal.js';
import type { Game } from './game.js';

/** Reset, the size buttons and the full shuffle. */
export function connectDealer(game: Game, status: StatusLine): void {
  const worker = new SearchWorker();
  const fullShuffle = byId<HTMLInputElement>('full-shuffle');
  const sizes = [...byId('sizes').querySelectorAll('input')];
  const isSmall = ({ rows, columns }: Size): boolean => rows * columns === 9;

  function showSize(): void {
    const { rows, columns } = game.start.puzzle;
    for (const input of sizes) input.checked = rows === columns && rows === Number(input.value);
    fullShuffle.disabled = isSmall(game.start.puzzle);
  }

  async function deal({ rows, columns }: Size): Promise<void> {
    const size = { rows, columns };
    if (isSmall(size) || fullShuffle.checked) return game.begin(dealShuffled(size, freshSeed()));
    game.setWaiting(true);
    status.say('Dealing…', 'busy');
    try {
      const board = await worker.deal(size, freshSeed());
      if (board) game.begin(board);
    } catch (error) {
      game.setWaiting(false);
      showSize();
      status.say(sentence(messageOf(error)), 'error');
    }
  }

  /** The size that was asked for last, though its board may still be on the way. */
  function wantedSize(): Size {
    const side = Number(sizes.find((input) => input.checked)?.value);
    return side ? { rows: side, columns: side } : game.start.puzzle;
  }

  onClick('reset', () => deal(wantedSize()));
  for (const input of sizes) input.addEventListener('change', () => deal(wantedSize()));
  fullShuffle.addEventListener('change', () =>
    status.interject(`Full shuffle is ${fullShuffle.checked ? 'on' : 'off'} from the next deal.`),
  );
  game.subscribe((change) => {
    if (change !== 'deal') return;
    worker.cancel();
    showSize();
  });
}
