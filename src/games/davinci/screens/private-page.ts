import type { Look } from '../../../kit/look.js';
import { type Button, buttonRows, card, type Parts, type Screen } from '../../../kit/screen.js';
import { EMOJI_PER_LINE, joined, lines, type Size, small } from '../../../kit/words.js';
import { at, range } from '../../../util/lists.js';
import { areOpponents, partnerOf } from '../engine/sides.js';
import type { View } from '../engine/view.js';
import { t } from '../messages/index.js';
import { canGuess, playerName, rowSize, seatRow, titleOf } from './table.js';
import { type GameTableView, missesLine, row, tile, tossedLine } from './tiles.js';

/**
 * A member's panel, or a page in its place, while the game goes on. A channel keeps the foot of a message in place, so
 * each ends in the same way: the viewer's row, and then one row of `tools`. That row thus never moves during a turn.
 */
export function privatePage(tableView: GameTableView, look: Look, parts: Parts, tools: (Button | false)[]): Screen {
  const { pile, pairs } = tableView.view.game;
  const title = joined(' · ', titleOf(tableView, look), !pairs && t(look, 'table.piles', pile));
  return card('hint', small(title), parts, partnerRow(tableView, look), ownRow(tableView, look), buttonRows(...tools));
}

/** Small enough for two long rows, or four short ones, to share a phone's screen with the controls. */
export function privateRowSize({ rows }: View): Size {
  const isRoomy = rows.length === 2 && rows.every(({ length }) => length <= EMOJI_PER_LINE.medium);
  return rowSize(rows, isRoomy ? 'medium' : 'normal');
}

/** The viewer's opponents. Those who are out come first, since a phone shows the end of a message. */
export function opponentsOf(game: View): number[] {
  const { rows, seat, out } = game;
  const others = range(rows.length).filter((one) => areOpponents(game, seat, one));
  return others.toSorted((a, b) => Number(out.includes(b)) - Number(out.includes(a)));
}

export function otherRow(tableView: GameTableView, look: Look, seat: number): string {
  return seatRow(tableView, look, seat, privateRowSize(tableView.view.game));
}

/** Its tossed tiles count for every guess, so it is on every page. */
function partnerRow({ view }: GameTableView, look: Look): string {
  const { pairs, seat, rows } = view.game;
  if (!pairs || seat === null) return '';
  const name = playerName(look, view, partnerOf(seat));
  return lines(t(look, 'pairs.partner', { name }), row(look, at(rows, partnerOf(seat)), 'normal', 'tiles'));
}

/** All that can change stands above the tiles. A crowded page leaves the letters out, unless a button names them. */
function ownRow(tableView: GameTableView, look: Look): string {
  const { game } = tableView.view;
  if (game.seat === null) return '';
  const tiles = at(game.rows, game.seat);
  const size = privateRowSize(game);
  const hasLetters = size !== 'normal' || (game.phase === 'place' && game.seat === game.toMove);
  const drawn = game.aside?.face !== undefined && t(look, 'table.drawn', { tile: tile(look, game.aside) });
  const stake = game.stake?.seat === game.seat && at(tiles, game.stake.position);
  return lines(
    joined(
      ' · ',
      playerName(look, tableView.view, game.seat),
      drawn,
      stake && t(look, 'pairs.staked', { tile: tile(look, stake) }),
    ),
    look.style !== 'text' && !canGuess(tableView) && tossedLine(look, tiles, (one) => tile(look, one)),
    hasLetters && !canGuess(tableView) && missesLine(look, tiles),
    row(look, tiles, size, hasLetters ? 'letters' : 'tiles'),
  );
}
