import type { Look } from '../../../kit/look.js';
import type { Parts } from '../../../kit/screen.js';
import type { Reader } from '../../../kit/translator.js';
import { sentences, small } from '../../../kit/words.js';
import type { Spot } from '../engine/tiles.js';
import { t } from '../messages/index.js';
import { tossOptions } from '../table/tosses.js';
import type { GameView } from '../table/view.js';
import { ownTileButtons } from './table.js';
import { type GameTableView, tileAt, tileName } from './tiles.js';

// The parts of the panel that only pairs have.

/** Asks for the stake, and first tells what the partner has just tossed. */
export function stakeTask(reader: Reader, view: GameView): string {
  const event = view.game.history.findLast(({ type, turn }) => type === 'toss' && turn === view.game.turn);
  const shown = event?.type === 'toss' && t(reader, 'pairs.shown', { tile: nameAt(reader, view, event) });
  return sentences(shown, t(reader, 'pairs.stake'));
}

/** While others move, the viewer can choose their next toss. */
export function tossAhead(tableView: GameTableView, look: Look): Parts {
  const { view } = tableView;
  const { seat } = view.game;
  const options = seat === null ? [] : tossOptions(view.game, seat);
  if (seat === null || options.length === 0) return [];
  const words =
    view.nextToss === undefined
      ? t(look, 'pairs.tossAhead')
      : t(look, 'pairs.tossChosen', { tile: nameAt(look, view, { seat, position: view.nextToss }) });
  return [small(words), ownTileButtons(tableView, look, 'toss', options)];
}

/** For a tile whose face the viewer sees. */
function nameAt(reader: Reader, view: GameView, spot: Spot): string {
  const { color, face = 0 } = tileAt(view, spot);
  return tileName(reader, color, face);
}
