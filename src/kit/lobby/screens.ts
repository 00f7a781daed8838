import { at, range } from '../../util/lists.js';
import { escaped, labelOf, nameOf } from '../person.js';
import type { TableView } from '../ruleset.js';
import {
  type Button,
  button,
  buttonRows,
  type Controls,
  card,
  customId,
  line,
  menu,
  OPTION_LIMIT,
  type Option,
  type Parts,
  type Ping,
  pressId,
  type Screen,
} from '../screen.js';
import { type BotLevel, labelOfSeat } from '../seats.js';
import { isMatch, isMatchUnderWay, pointsOf, WINS } from '../series.js';
import { closedLine } from '../table-screens.js';
import { common, type Reader } from '../translator.js';
import { bold, botName, joined, lines, listed, paragraphs, sentences, small } from '../words.js';
import { matchLine, winsName } from './score.js';
import { isFull, type LobbyView } from './state.js';

type LobbyTableView = TableView<LobbyView>;

/** What a game puts into its lobby. */
export type LobbyParts = {
  title: string;
  /** The game in a sentence or two. */
  aim: string;
  /** The levels of the bots that can be added. */
  bots: readonly BotLevel[];
  /** For a game that has its own names for seats: as a label, and in markdown with what there is to say of the seat. */
  names?: { label(seat: number): string; introduced(seat: number): string };
  /** A seat's points in the series, in words. By default they are wins. */
  points?(count: number): string;
  /** Follows the list of seats. */
  note?: string | false;
  /** The options in words, and their controls. Between the games of a match they are fixed, and left out. */
  options: Parts;
  controls: Parts;
};

export function lobbyScreen(tableView: LobbyTableView, reader: Reader, parts: LobbyParts): Screen {
  const { view } = tableView;
  const closed = closedLine(reader, tableView) ?? (view.host === null && common(reader, 'lobby.emptied'));
  if (closed) return card('quiet', bold(parts.title), closed);

  const isFixed = isMatchUnderWay(view.series);
  const invited = view.invited.map((person) => nameOf(reader, person));
  return card(
    'waiting',
    bold(parts.title),
    matchLine(reader, view),
    paragraphs(
      lines(...view.seats.map((_, seat) => seatLine(reader, view, parts, seat))),
      invited.length > 0 && common(reader, 'lobby.invited', { names: listed(reader, invited) }),
      parts.note,
      common(reader, `lobby.${nextStep(view)}`),
    ),
    // The aim is for those who may still join.
    view.number === 1 && view.seats.length < view.limits.most && small(parts.aim),
    view.unready.length > 0 && !isMatch(view.series) && small(common(reader, 'lobby.counted')),
    mainButtons(tableView, reader),
    buttonRows(!isFixed && isFull(view, view.limits.most) && anotherTableButton(tableView, reader)),
    !isFixed && [sideMenu(tableView, reader), parts.options],
    menu(
      pressId(tableView, 'seats'),
      common(reader, isFixed ? 'lobby.removeMenu' : 'lobby.seats'),
      seatOptions(reader, view, parts),
    ),
    isFixed ? winsMenu(tableView, reader) : parts.controls,
  );
}

function seatLine(reader: Reader, view: LobbyView, { names, points }: LobbyParts, index: number): string {
  const seat = at(view.seats, index);
  const name = names?.introduced(index) ?? bold(escaped(labelOfSeat(reader, seat)));
  const count = pointsOf(view.series, seat.id);
  const isReady = view.unready.length > 0 && seat.type === 'person' && !view.unready.includes(seat.id);
  return `${index + 1}. ${joined(
    ' · ',
    seat.id === view.host ? common(reader, 'lobby.host', { name }) : name,
    view.limits.sides > 0 && seat.side !== undefined && sideName(reader, seat.side),
    view.number > 1 && (points?.(count) ?? common(reader, 'series.wins', { count })),
    isReady && common(reader, 'lobby.isReady'),
  )}`;
}

function nextStep({ seats, limits, series, unready }: LobbyView): 'missing' | 'waiting' | 'unready' | 'room' | 'full' {
  if (seats.length < limits.least) return isMatchUnderWay(series) ? 'missing' : 'waiting';
  if (isMatch(series) && unready.length > 0) return 'unready';
  return seats.length < limits.most && !isMatchUnderWay(series) ? 'room' : 'full';
}

function mainButtons(tableView: LobbyTableView, reader: Reader): Controls[] {
  const { view } = tableView;
  const isFixed = isMatchUnderWay(view.series);
  const canStart = ['room', 'full'].includes(nextStep(view));
  const hasUnready = view.unready.length > 0;
  return buttonRows(
    hasUnready && readyButton(tableView, reader),
    (!isFixed || view.seats.length < view.series.points.length) &&
      button(pressId(tableView, 'join'), common(reader, 'lobby.join'), hasUnready ? 'plain' : 'main'),
    button(
      pressId(tableView, 'unseat'),
      common(reader, view.invited.length > 0 ? 'lobby.leaveOrDecline' : 'lobby.leave'),
    ),
    (!isFixed || canStart) &&
      button(pressId(tableView, 'start'), common(reader, 'lobby.start'), canStart ? 'go' : 'plain'),
  );
}

function readyButton(tableView: LobbyTableView, reader: Reader): Button {
  return button(pressId(tableView, 'ready'), common(reader, 'lobby.ready'), 'main');
}

function anotherTableButton(tableView: LobbyTableView, reader: Reader): Button {
  return button(pressId(tableView, 'another-table'), common(reader, 'lobby.anotherTable'), 'main');
}

export function sideName(reader: Reader, side: number): string {
  return common(reader, 'lobby.side', { number: side + 1 });
}

function sideMenu(tableView: LobbyTableView, reader: Reader): Controls[] {
  const sides = range(tableView.view.limits.sides).map((side) => ({
    label: sideName(reader, side),
    value: String(side),
  }));
  const drawn = { label: common(reader, 'lobby.sideDrawn'), value: 'drawn' };
  return sides.length > 0 ? menu(pressId(tableView, 'side'), common(reader, 'lobby.sideMenu'), [...sides, drawn]) : [];
}

function seatOptions(reader: Reader, view: LobbyView, { bots, names }: LobbyParts): Option[] {
  const isFixed = isMatchUnderWay(view.series);
  const removals = [
    ...view.seats.flatMap((seat, index) => {
      const name = names?.label(index) ?? labelOfSeat(reader, seat);
      const stays = seat.id === view.host || (isFixed && seat.type === 'bot');
      return stays ? [] : { label: common(reader, 'lobby.remove', { name }), value: customId('remove', seat.id) };
    }),
    ...view.invited.map((person) => ({
      label: common(reader, 'lobby.removeInvited', { name: labelOf(reader, person) }),
      value: customId('remove', person.id),
    })),
  ];
  if (isFixed) return removals;
  const additions = (isFull(view, view.limits.most) ? [] : bots).map((level) => ({
    label: common(reader, 'lobby.add', { bot: botName(reader, level) }),
    value: customId('add', level),
  }));
  const hasChosenSides = view.limits.sides > 0 && view.seats.some(({ side }) => side !== undefined);
  const draw = hasChosenSides ? [{ label: common(reader, 'lobby.drawSides'), value: 'draw' }] : [];
  return [...[...draw, ...additions].slice(0, OPTION_LIMIT - removals.length), ...removals];
}

/** For the `controls` of a game that has matches. */
export function winsMenu(tableView: LobbyTableView, reader: Reader): Controls[] {
  const { series } = tableView.view;
  const options = WINS.map((wins) => ({
    label: winsName(reader, wins),
    description: series.games > 0 && wins !== series.wins ? common(reader, 'series.restarts') : undefined,
    value: String(wins),
    default: wins === series.wins,
  }));
  return menu(pressId(tableView, 'set-wins'), common(reader, 'series.menu'), options);
}

/** For someone who finds no seat, with the reason. */
export function noSeatPage(tableView: LobbyTableView, reader: Reader, reason: string): Screen {
  return line(reason, common(reader, 'lobby.anotherTableOffer'), buttonRows(anotherTableButton(tableView, reader)));
}

/** Calls those who are invited to `game`, or who have kept their seats in it. */
export function lobbyPingMessage(tableView: LobbyTableView, reader: Reader, mentions: string, game: string): Ping {
  const { view } = tableView;
  if (view.unready.length === 0)
    return { text: common(reader, 'lobby.ping.invited', { mentions, game }), controls: [] };
  return {
    text: sentences(
      common(reader, 'lobby.ping.seated', { mentions, game }),
      isMatch(view.series) && common(reader, 'lobby.unready'),
    ),
    controls: buttonRows(
      readyButton(tableView, reader),
      button(pressId(tableView, 'unseat'), common(reader, 'lobby.leave')),
    ),
  };
}

/** What leaving costs a member who has no stake in the game yet, or null for one who has. */
export function earlyLeaveWarning(reader: Reader, { stage, seat, seats, unready }: LobbyView): string | null {
  if (seat === null) return common(reader, 'lobby.leaving.invitation');
  if (stage === 'lobby') return common(reader, 'lobby.leaving.seat');
  return unready.includes(at(seats, seat).id) ? common(reader, 'lobby.counted') : null;
}
