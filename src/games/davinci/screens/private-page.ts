import type { Look } from '../../../kit/look.js';
import { type Button, buttonRows, card, type Parts, type Screen } from '../../../kit/screen.js';
import { EMOJI_PER_LINE, joined, lines, type Size, small } from '../../../kit/words.js';
import { at, range } from '../../../util/lists.js';
import type { View } from '../engine/view.js';
import { t } from '../messages/index.js';
import { canGuess, rowSize, seatRow, titleOf } from './table.js';
import { type GameTableView, introduced, missesLine, row, tile } from './tiles.js';

/**
 * A member's panel, or a page in its place, while the game goes on. A channel keeps the foot of a message in place, so
 * each ends in the same way: the viewer's row, and then one row of `tools`. That row thus never moves during a turn.
 */
export function privatePage(tableView: GameTableView, look: Look, parts: Parts, tools: (Button | false)[]): Screen {
  const { pile } = tableView.view.game;
  const title = joined(' · ', titleOf(tableView, look), t(look, 'table.piles', pile));
  return card('hint', small(title), parts, ownRow(tableView, look), buttonRows(...tools));
}

/** Small enough for two long rows, or four short ones, to share a phone's screen with the controls. */
export function privateRowSize({ rows }: View): Size {
  const isRoomy = rows.length === 2 && rows.every(({ length }) => length <= EMOJI_PER_LINE.medium);
  return rowSize(rows, isRoomy ? 'medium' : 'normal');
}

/** Those who are out come first, since a phone shows the end of a message. */
export function otherSeats({ rows, seat, out }: View): number[] {
  const others = range(rows.length).filter((one) => one !== seat);
  return others.toSorted((a, b) => Number(out.includes(b)) - Number(out.includes(a)));
}

export function otherRow(tableView: GameTableView, look: Look, seat: number): string {
  return seatRow(tableView, look, seat, privateRowSize(tableView.view.game));
}

/** All that can change stands above the tiles. A crowded page leaves the letters out, unless a button names them. */
function ownRow(tableView: GameTableView, look: Look): string {
  const { game } = tableView.view;
  if (game.seat === null) return '';
  const tiles = at(game.rows, game.seat);
  const size = privateRowSize(game);
  const hasLetters = size !== 'normal' || (game.phase === 'place' && game.seat === game.toMove);
  const drawn = game.aside?.face !== undefined && t(look, 'table.drawn', { tile: tile(look, game.aside) });
  return lines(
    joined(' · ', introduced(look, tableView.view, game.seat, 'you'), drawn),
    hasLetters && !canGuess(tableView) && missesLine(look, tiles),
    row(look, tiles, size, hasLetters ? 'letters' : 'tiles'),
  );
}
