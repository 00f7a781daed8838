import { at, range } from '../../util/lists.js';
import { type Look, ornament } from '../look.js';
import type { TableView } from '../ruleset.js';
import { type Button, button, pressId } from '../screen.js';
import { isMatch, isMatchUnderWay, isMatchWon, pointsOf } from '../series.js';
import { common, type Reader } from '../translator.js';
import { bold, lines, listed, small } from '../words.js';
import type { LobbyView } from './state.js';

// How a series shows on the boards of its games.

/** Gives a seat's name in markdown. */
type NameOf = (seat: number) => string;

export function winsName(reader: Reader, wins: number): string {
  return wins > 1 ? common(reader, 'series.firstTo', { wins }) : common(reader, 'series.single');
}

export function matchLine(reader: Reader, { series, number }: LobbyView): string | null {
  return isMatch(series) ? small(common(reader, 'series.game', { number, wins: series.wins })) : null;
}

/** The score from the second game on, or throughout a match, and then who has won that match. */
export function scoreLines(look: Look, view: LobbyView, nameOf: NameOf): string {
  const { series, seats, number } = view;
  if (number === 1 && !isMatch(series)) return '';
  const scores = scoringTogether(view).map((group) => ({
    count: group.length,
    names: listed(look, group.map(nameOf)),
    points: pointsOf(series, at(seats, at(group, 0)).id),
  }));
  const winner = isMatchWon(series) && scores.find(({ points }) => points >= series.wins);
  return lines(
    matchLine(look, view),
    common(look, 'series.score', {
      score: scores.map(({ names, points }) => `${names} ${bold(String(points))}`).join(' · '),
    }),
    winner && ornament(look, '🏆') + common(look, 'series.won', { count: winner.count, names: bold(winner.names) }),
  );
}

/** Sides are fixed only in a match. Over plain rematches they may change, so there each seat has its own score. */
function scoringTogether({ seats, series, limits }: LobbyView): number[][] {
  const groups = (isMatch(series) && limits.sides) || seats.length;
  return range(groups).map((group) => range(seats.length).filter((seat) => seat % groups === group));
}

/** Says of a finished game that those who only kept their seats are left out of its result. */
export function absenceLine(reader: Reader, { unready }: LobbyView): string | null {
  return unready.length > 0 ? common(reader, 'lobby.counted') : null;
}

/** A table that an event has seated has no host, and no rematch that could be taken for the next round. */
export function rematchButton(tableView: TableView<LobbyView>, reader: Reader): Button | false {
  if (tableView.view.host === null) return false;
  const label = common(reader, isMatchUnderWay(tableView.view.series) ? 'series.next' : 'buttons.rematch');
  return button(pressId(tableView, 'rematch'), label, 'main');
}
