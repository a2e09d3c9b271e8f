import type { Board } from '../puzzle/board.js';
import { messageOf } from '../support/input-error.js';
import { connectBoardForm } from './game/board-form.js';
import { connectInput } from './game/board-input.js';
import { BoardView } from './game/board-view.js';
import { Coach } from './game/coach.js';
import { dealShuffled } from './game/deal.js';
import { connectDealer, freshSeed } from './game/dealer.js';
import { Game } from './game/game.js';
import { readLink, writeLink } from './game/link.js';
import { connectScoreboard } from './game/scoreboard.js';
import { copyOnClick } from './page/copy-button.js';
import { sentence } from './page/dom.js';
import { StatusLine } from './page/status-line.js';
import { Gallery } from './pictures/gallery.js';
import { RacePanel } from './race/race-panel.js';

function firstBoard(): { board: Board; fault?: string } {
  const fresh = (): Board => dealShuffled({ rows: 3, columns: 3 }, freshSeed());
  try {
    return { board: readLink(location.search) ?? fresh() };
  } catch (error) {
    return { board: fresh(), fault: sentence(messageOf(error)) };
  }
}

const { board, fault } = firstBoard();
const game = new Game(board);
const status = new StatusLine();
const view = new BoardView(game);
const updateAddress = (): void => history.replaceState(null, '', writeLink(game.start, gallery.nameForLink));
const gallery: Gallery = new Gallery(status, updateAddress);

connectInput(game, view);
connectDealer(game, status);
connectBoardForm(game);
connectScoreboard(game, status);
new Coach(game, view, status);
new RacePanel(game);
copyOnClick('copy-link', () => location.href);
game.subscribe((change) => change === 'deal' && updateAddress());

const pictureFault = gallery.showLinked(new URLSearchParams(location.search).get('picture'));
game.begin(board);
if (fault) status.say(`The link is not playable, so here is a new board. ${fault}`, 'error');
else if (pictureFault) status.say(pictureFault, 'warning');
