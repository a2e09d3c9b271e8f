import { Address, firstDeal } from './game/address.js';
import { connectBoardForm } from './game/board-form.js';
import { connectInput } from './game/board-input.js';
import { BoardView } from './game/board-view.js';
import { Coach } from './game/coach.js';
import { connectDealer } from './game/dealer.js';
import { Game } from './game/game.js';
import { connectScoreboard } from './game/scoreboard.js';
import { copyOnClick } from './page/copy-button.js';
import { guardDoubleClicks } from './page/double-click.js';
import { keepSettings } from './page/settings.js';
import { StatusLine } from './page/status-line.js';
import { Gallery } from './pictures/gallery.js';
import { RacePanel } from './race/race-panel.js';

const game = new Game(firstDeal());
const status = new StatusLine();
const view = new BoardView(game);
const gallery: Gallery = new Gallery(status, () => address.update());
const address = new Address(game, gallery, status);

guardDoubleClicks();
connectInput(game, view);
connectDealer(game, status);
connectBoardForm(game);
connectScoreboard(game, status);
new Coach(game, view, status);
new RacePanel(game);
copyOnClick('copy-link', () => address.link);
game.subscribe((change) => change === 'deal' && gallery.cutInto(game.start.puzzle));

const pictureFault = gallery.showLinked(new URLSearchParams(location.search).get('picture'));
address.resume();
keepSettings();
if (pictureFault && !status.showsError) status.say(pictureFault, 'warning');
