import { buttonRows, card, pressId, type Screen } from '../../../kit/screen.js';
import { nearestPage, pageButtons } from '../../../kit/table-screens.js';
import type { Reader, Values } from '../../../kit/translator.js';
import { heading, lines, listed, small } from '../../../kit/words.js';
import { at, chunks } from '../../../util/lists.js';
import type { Event, GuessEvent } from '../engine/state.js';
import { t } from '../messages/index.js';
import { type GameView, spotAfter } from '../table/view.js';
import { backButton } from './table.js';
import { boldName, type GameTableView, letter, seatName, tileName } from './tiles.js';

const BRIEF_LINES = 3;
const LINES_PER_PAGE = 14;

/** One sentence: an event, or a run of hits on one row. `all` is the history that it is a part of. */
type Deed = { events: Event[]; all: readonly Event[] };

function deedsOf(events: readonly Event[]): Deed[] {
  const deeds: Deed[] = [];
  events.forEach((event, index) => {
    const previous = events[index - 1];
    const goesOn = isHit(event) && isHit(previous) && previous.target === event.target && previous.turn === event.turn;
    if (goesOn) at(deeds, -1).events.push(event);
    else deeds.push({ events: [event], all: events });
  });
  return deeds;
}

function isHit(event: Event | undefined): event is GuessEvent {
  return event?.type === 'guess' && event.hit;
}

/**
 * The last few things that changed the rows. Bots answer at once, so the last guess of the viewer, or for the public
 * that of a person, comes first if it is older than those.
 */
export function lastMoves(reader: Reader, view: GameView): string {
  const { history, seat } = view.game;
  const deeds = deedsOf(history).filter(
    ({ events }) => !['draw', 'stop', 'toss', 'stake'].includes(at(events, 0).type),
  );
  const own = deeds.findLast(({ events }) => {
    const event = at(events, 0);
    const isOwn = seat === null ? at(view.seats, event.seat).type === 'person' : event.seat === seat;
    return isOwn && ['guess', 'timeout', 'leave'].includes(event.type);
  });
  const latest = deeds.slice(-BRIEF_LINES);
  const told = (deed: Deed): string => small(sentenceOf(reader, view, deed));
  const skips = own && deeds.indexOf(own) < deeds.length - BRIEF_LINES - 1;
  return lines(own && !latest.includes(own) && told(own), skips && small('…'), ...latest.map(told));
}

/** A sentence for each of these events, with the letters that the rows had after the last of them. */
export function story(reader: Reader, view: GameView, events: readonly Event[]): string[] {
  return deedsOf(events).map((deed) => sentenceOf(reader, view, deed));
}

/** The whole story. Pages count from 1, and without a number it is the last. */
export function movesPage(tableView: GameTableView, reader: Reader, page: number | undefined): Screen {
  const { view } = tableView;
  const pages = chunks(deedsOf(view.game.history), LINES_PER_PAGE);
  const last = Math.max(1, pages.length);
  const number = nearestPage(page ?? last, last);
  return card(
    'hint',
    heading(t(reader, 'story.title', { page: number, pages: last })),
    pages[number - 1]?.map((deed) => sentenceOf(reader, view, deed)) ?? t(reader, 'story.none'),
    buttonRows(
      ...pageButtons(reader, number, last, (other) => pressId(tableView, 'moves-page', other)),
      backButton(tableView, reader),
    ),
  );
}

function sentenceOf(reader: Reader, view: GameView, { events, all }: Deed): string {
  const event = at(events, 0);
  const later = all.slice(all.indexOf(event) + 1);
  const name = boldName(reader, view, event.seat);
  // Rows shift when a tile joins, so a letter that has changed is told both ways.
  const letterOf = (seat: number, position: number): string => {
    const now = spotAfter({ seat, position }, later).position;
    return now === position
      ? letter(position)
      : t(reader, 'story.shifted', { before: letter(position), now: letter(now) });
  };
  switch (event.type) {
    case 'draw':
      return t(reader, `story.draw.${event.color}`, { name });
    case 'guess': {
      const owner = seatName(reader, view, event.target);
      const named = ({ target, position, color, face }: GuessEvent): Values => ({
        letter: letterOf(target, position),
        tile: tileName(reader, color, face),
      });
      if (!event.hit) return t(reader, 'story.miss', { name, owner, ...named(event) });
      const tiles = events.filter(isHit).map((hit) => t(reader, 'story.tile', named(hit)));
      return t(reader, 'story.hit', { name, owner, tiles: listed(reader, tiles) });
    }
    case 'join':
    case 'reveal': {
      const place = { name, letter: letterOf(event.seat, event.position) };
      if (event.face === undefined) return t(reader, `story.hid.${event.color}`, place);
      return t(reader, event.type === 'join' ? 'story.laid' : 'story.reveal', {
        ...place,
        tile: tileName(reader, event.color, event.face),
      });
    }
    case 'toss':
    case 'stake':
      return t(reader, `story.${event.type}`, { name, letter: letter(event.position) });
    default:
      return t(reader, `story.${event.type}`, { name });
  }
}
