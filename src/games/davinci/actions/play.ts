import type { TableType } from '../../../kit/game.js';
import { echoed } from '../../../kit/person.js';
import type { Reader } from '../../../kit/translator.js';
import { COLORS, type Color } from '../engine/tiles.js';
import { refuse } from '../messages/index.js';
import { davinciScreens } from '../screens/panel.js';
import { type DaVinciTableView, tileAt } from '../screens/tiles.js';
import { findSpot, readFace } from '../screens/typed-guess.js';
import { davinci } from '../table/ruleset.js';
import type { DaVinciState } from '../table/schema.js';
import type { DaVinciView } from '../table/view.js';
import { actionsInLobby } from './lobby.js';
import { reviewActions } from './review.js';
import { checkHint, started, turnActions } from './turn.js';

export const gameTable: TableType<DaVinciState, DaVinciView> = {
  ruleset: davinci,
  screens: davinciScreens,
  checkHint,
  review: ({ view }) => (view.finished ? ['review'] : undefined),
  actions: { ...actionsInLobby, ...turnActions, ...reviewActions },
};

/** The press that a typed guess stands for. It refuses whatever the press would. */
export function typedGuess(
  tableView: DaVinciTableView,
  reader: Reader,
  typed: { tile: string; number: string; draw: Color | undefined },
): [action: string, ...args: (string | number)[]] {
  const { view } = started(tableView);
  const { seat, toMove, phase, pile } = view.game;
  if (tableView.closed || view.finished) refuse('table-over');
  if (seat !== toMove) refuse('not-your-turn');
  const spot = findSpot(reader, view, typed.tile) ?? refuse('unknown-tile', { text: echoed(typed.tile) });
  const face = readFace(reader, typed.number);
  if (face === 'joker' && !view.jokers) refuse('no-jokers');
  if (tileAt(view, spot).open) refuse('tile-open');
  if (phase === 'stake') refuse('stake-first');
  if (phase === 'place' || phase === 'reveal' || phase === 'toss') refuse('illegal-move');
  if (phase !== 'draw') return ['guess', spot.seat, spot.position, face];
  const [onlyPile, otherPile] = COLORS.filter((color) => pile[color] > 0);
  const color = typed.draw ?? (otherPile ? undefined : onlyPile) ?? refuse('draw-first');
  return pile[color] > 0 ? ['guess', spot.seat, spot.position, face, color] : refuse('pile-empty');
}
