import { calendarOf } from '../daily/calendar.js';
import { eventGamesOf } from '../events/games.js';
import { refuse, t } from '../events/messages/index.js';
import { newSchedule } from '../events/schedule.js';
import { startLines, titleOf } from '../events/screens/card.js';
import { MOST_ROUNDS, newEvent, type Schedule } from '../events/state.js';
import { checkStart, readStart } from '../events/typed-start.js';
import { type Answers, showNewBoard, showPrivately } from '../kit/answers.js';
import { entryOf, oneOf } from '../kit/arguments.js';
import { escaped } from '../kit/person.js';
import { hasChannelRoute } from '../kit/place-traits.js';
import { button, buttonRows, card, customId } from '../kit/screen.js';
import { startButton } from '../kit/table-screens.js';
import { heading, small } from '../kit/words.js';
import { isTableOf } from '../tables/table.js';
import { range } from '../util/lists.js';
import type { RequestContext } from './context.js';

/** An organiser need not play, so the limit on a member's tables does not cover their events. */
const EVENTS_PER_ORGANISER = 5;

const aRoundCount = oneOf(range(MOST_ROUNDS).map((index) => index + 1));
const aRepeat = oneOf(['once', 'weekly'] as const);

export type EventRequest = { game: string; rounds: number; start?: string; repeats: 'once' | 'weekly' };

/** Posts an event's card, or for a scheduled one first shows how its start was read. */
export async function askForEvent(context: RequestContext, asked: EventRequest): Promise<Answers> {
  const { app, reader, request, server } = context;
  const game = entryOf(eventGamesOf(app.games), asked.game);
  if (!hasChannelRoute(request.where)) {
    const { start, label } = game.alternative(reader);
    const offer = startButton(asked.game, start, label);
    return showPrivately(card('quiet', t(reader, 'needsBot'), buttonRows(offer)));
  }
  await context.checkCompany([]);
  if (asked.start === undefined && asked.repeats === 'once') return openEvent(context, asked, null);
  if (!request.managesServer) refuse('schedule-not-manager');
  const { zone } = await calendarOf(app.store, server);
  const startsAt = await readStart(reader, asked.start ?? refuse('weekly-without-start'), zone, Date.now());
  const confirm = customId('schedule-event', asked.game, asked.rounds, startsAt, asked.repeats);
  return showPrivately(
    card(
      'waiting',
      heading(titleOf(reader, game)),
      startLines(reader, startsAt, asked.repeats),
      small(t(reader, 'schedule.zone', { zone: escaped(zone) })),
      buttonRows(button(confirm, t(reader, 'schedule.confirm'), 'go')),
    ),
  );
}

/** `schedule-event:GAME:ROUNDS:START:REPEATS`. */
export async function schedulePress(
  context: RequestContext,
  [game = '', rounds, start, repeats]: readonly string[],
): Promise<Answers> {
  const { app, request, server } = context;
  if (!request.managesServer) refuse('schedule-not-manager');
  if (!hasChannelRoute(request.where) || !request.source || !Number.isInteger(Number(start))) refuse('unknown-control');
  checkStart(Number(start), Date.now());
  await context.checkCompany([]);
  const schedule = newSchedule(Number(start), (await calendarOf(app.store, server)).zone, aRepeat(repeats));
  // The id comes from the pressed message, so that a second press opens no second event.
  return openEvent(
    context,
    { game, rounds: aRoundCount(rounds) },
    schedule,
    BigInt(request.source.message).toString(36),
  );
}

async function openEvent(
  context: RequestContext,
  { game: mode, rounds: plannedRounds }: Pick<EventRequest, 'game' | 'rounds'>,
  schedule: Schedule | null,
  id?: string,
): Promise<Answers> {
  const { app, member: organiser, server } = context;
  const { format, options: offered } = entryOf(eventGamesOf(app.games), mode);
  const own = app.tables
    .inPlay(server)
    .filter((table) => isTableOf(app.eventTable.ruleset, table) && table.state.organiser.id === organiser.id);
  if (own.length >= EVENTS_PER_ORGANISER) refuse('organiser-limit', { limit: EVENTS_PER_ORGANISER });
  const options = Object.fromEntries(offered.map(({ name, values: [first = ''] }) => [name, first]));
  const state = newEvent({ mode, format, options, organiser, plannedRounds, schedule });
  return showNewBoard((await context.open(app.eventTable, { state, id })) ?? refuse('already-scheduled'));
}
