import { labelOf, nameOf, type Person } from '../../../kit/person.js';
import { hasClocks, hasCommandsForAll } from '../../../kit/place-traits.js';
import {
  type Button,
  button,
  buttonRows,
  card,
  customId,
  line,
  menu,
  type Option,
  pressId,
  type Screen,
} from '../../../kit/screen.js';
import { clockOptions, closedLine } from '../../../kit/table-screens.js';
import { common, type Reader } from '../../../kit/translator.js';
import { bold, botName, clockName, lines, listed, paragraphs, small } from '../../../kit/words.js';
import { BOT_LEVELS } from '../engine/bots/choose.js';
import { t } from '../messages/index.js';
import { isFull, MAX_SEATS, MIN_SEATS, peopleOf } from '../table/lobby.js';
import { HINT_LEVELS, type HintLevel } from '../table/schema.js';
import type { DaVinciView } from '../table/view.js';
import { type DaVinciTableView, introduced, seatLabel } from './tiles.js';

export function hintOptions(reader: Reader, chosen: HintLevel): Option[] {
  return HINT_LEVELS.map((level) => ({
    label: t(reader, `levels.${level}.name`),
    description: t(reader, `levels.${level}.meaning`),
    value: level,
    default: level === chosen,
  }));
}

export function lobby(tableView: DaVinciTableView, reader: Reader): Screen {
  const { view } = tableView;
  const title = bold(t(reader, 'lobby.title'));
  const closed = closedLine(reader, tableView) ?? (view.host === null && t(reader, 'lobby.emptied'));
  if (closed) return card('quiet', title, closed);

  const seats = view.seats.map(
    ({ id }, seat) => `${seat + 1}. ${introduced(reader, view, seat, id === view.host && 'host')}`,
  );
  const invited = listed(
    reader,
    view.invited.map((person) => nameOf(reader, person)),
  );
  const clock =
    view.clock === null ? 'lobby.clockOff' : peopleOf(view).length < 2 ? 'lobby.clockInCompany' : 'lobby.clock';
  const next = view.seats.length < MIN_SEATS ? 'waiting' : view.seats.length < MAX_SEATS ? 'room' : 'full';
  return card(
    'waiting',
    title,
    paragraphs(lines(...seats), invited && t(reader, 'lobby.invited', { names: invited }), t(reader, `lobby.${next}`)),
    small(t(reader, hasCommandsForAll(tableView) ? 'lobby.aim' : 'lobby.aimWithMenu')),
    buttonRows(
      button(pressId(tableView, 'join'), t(reader, 'lobby.join'), 'main'),
      button(pressId(tableView, 'unseat'), t(reader, invited ? 'lobby.leaveOrDecline' : 'lobby.leave')),
      button(pressId(tableView, 'start'), t(reader, 'lobby.start'), next === 'waiting' ? 'plain' : 'go'),
    ),
    buttonRows(isFull(view) && anotherTableButton(tableView, reader)),
    t(reader, view.jokers ? 'lobby.jokersOn' : 'lobby.jokersOff'),
    hasClocks(tableView)
      ? t(reader, clock, { clock: clockName(reader, view.clock) })
      : common(reader, 'clock.external'),
    t(reader, view.rated ? 'lobby.rated' : 'lobby.unrated'),
    menu(pressId(tableView, 'seats'), t(reader, 'lobby.seats'), seatOptions(reader, view)),
    menu(pressId(tableView, 'set-hints'), t(reader, 'levels.menu'), hintOptions(reader, view.hints)),
    hasClocks(tableView) &&
      menu(pressId(tableView, 'set-clock'), t(reader, 'lobby.clockMenu'), clockOptions(reader, view.clock)),
    buttonRows(
      button(
        pressId(tableView, 'set-jokers', Number(!view.jokers)),
        t(reader, view.jokers ? 'lobby.removeJokers' : 'lobby.addJokers'),
      ),
      tableView.place === 'channel' && button(pressId(tableView, 'thread'), t(reader, 'lobby.thread')),
    ),
  );
}

function anotherTableButton(tableView: DaVinciTableView, reader: Reader): Button {
  return button(pressId(tableView, 'another-table'), t(reader, 'lobby.anotherTable'), 'main');
}

/** The answer to Join, for someone who finds no seat. */
export function noSeat(tableView: DaVinciTableView, reader: Reader): Screen {
  return line(
    t(reader, tableView.view.seats.length < MAX_SEATS ? 'refusals.seats-held' : 'refusals.table-full'),
    t(reader, 'lobby.anotherTableOffer'),
    buttonRows(anotherTableButton(tableView, reader)),
  );
}

function seatOptions(reader: Reader, view: DaVinciView): Option[] {
  const bots = isFull(view) ? [] : BOT_LEVELS;
  return [
    ...bots.map((level) => ({
      label: t(reader, 'lobby.add', { bot: botName(reader, level) }),
      value: customId('add', level),
    })),
    ...view.seats.flatMap(({ id }, seat) =>
      id === view.host
        ? []
        : { label: t(reader, 'lobby.remove', { name: seatLabel(reader, view, seat) }), value: customId('remove', id) },
    ),
    ...view.invited.map((person) => ({
      label: t(reader, 'lobby.removeInvited', { name: labelOf(reader, person) }),
      value: customId('remove', person.id),
    })),
  ];
}

export function threadName(reader: Reader, host: Person): string {
  return t(reader, 'lobby.threadName', { name: labelOf(reader, host) });
}
