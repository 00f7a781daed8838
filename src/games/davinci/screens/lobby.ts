import { labelOf, nameOf, type Person } from '../../../kit/person.js';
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
import type { SittingView } from '../table/view.js';
import { introduced, type SeenSitting, seatLabel } from './tiles.js';

export function hintOptions(reader: Reader, chosen: HintLevel): Option[] {
  return HINT_LEVELS.map((level) => ({
    label: t(reader, `levels.${level}.name`),
    description: t(reader, `levels.${level}.meaning`),
    value: level,
    default: level === chosen,
  }));
}

export function lobby(seen: SeenSitting, reader: Reader): Screen {
  const { view } = seen;
  const title = bold(t(reader, 'lobby.title'));
  const closed = closedLine(reader, seen) ?? (view.host === null && t(reader, 'lobby.emptied'));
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
  const isExternal = seen.place === 'external';
  const next = view.seats.length < MIN_SEATS ? 'waiting' : view.seats.length < MAX_SEATS ? 'room' : 'full';
  return card(
    'waiting',
    title,
    paragraphs(lines(...seats), invited && t(reader, 'lobby.invited', { names: invited }), t(reader, `lobby.${next}`)),
    small(t(reader, isExternal ? 'lobby.aimWithMenu' : 'lobby.aim')),
    buttonRows(
      button(pressId(seen, 'join'), t(reader, 'lobby.join'), 'main'),
      button(pressId(seen, 'unseat'), t(reader, invited ? 'lobby.leaveOrDecline' : 'lobby.leave')),
      button(pressId(seen, 'start'), t(reader, 'lobby.start'), next === 'waiting' ? 'plain' : 'go'),
    ),
    buttonRows(isFull(view) && anotherTableButton(seen, reader)),
    t(reader, view.jokers ? 'lobby.jokersOn' : 'lobby.jokersOff'),
    isExternal ? common(reader, 'clock.external') : t(reader, clock, { clock: clockName(reader, view.clock) }),
    t(reader, view.rated ? 'lobby.rated' : 'lobby.unrated'),
    menu(pressId(seen, 'seats'), t(reader, 'lobby.seats'), seatOptions(reader, view)),
    menu(pressId(seen, 'set-hints'), t(reader, 'levels.menu'), hintOptions(reader, view.hints)),
    !isExternal && menu(pressId(seen, 'set-clock'), t(reader, 'lobby.clockMenu'), clockOptions(reader, view.clock)),
    buttonRows(
      button(
        pressId(seen, 'set-jokers', Number(!view.jokers)),
        t(reader, view.jokers ? 'lobby.removeJokers' : 'lobby.addJokers'),
      ),
      seen.place === 'channel' && button(pressId(seen, 'thread'), t(reader, 'lobby.thread')),
    ),
  );
}

function anotherTableButton(seen: SeenSitting, reader: Reader): Button {
  return button(pressId(seen, 'another-table'), t(reader, 'lobby.anotherTable'), 'main');
}

/** The answer to Join, for someone who finds no seat. */
export function noSeat(seen: SeenSitting, reader: Reader): Screen {
  return line(
    t(reader, seen.view.seats.length < MAX_SEATS ? 'refusals.seats-held' : 'refusals.table-full'),
    t(reader, 'lobby.anotherTableOffer'),
    buttonRows(anotherTableButton(seen, reader)),
  );
}

function seatOptions(reader: Reader, view: SittingView): Option[] {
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
