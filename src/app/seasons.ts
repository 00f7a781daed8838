import { refuse } from '../kit/refusal.js';
import { eventChampions } from '../standings/event-places.js';
import { laddersOf } from '../standings/ladders.js';
import { championsOf, seasonOf, seasonsBefore } from '../standings/seasons.js';
import { monthOf } from '../util/time.js';
import type { RequestContext } from './context.js';
import type { LoadedPage } from './screens/leaderboard.js';
import { championsPage, seasonPage } from './screens/seasons.js';

/** As many as fit a message if each has three champions with the longest names. */
export const PAST_SEASONS_SHOWN = 10;
export const PAST_EVENTS_SHOWN = 8;

/** `period` is a month, or `today` for the present one. */
export async function loadSeason(context: RequestContext, period: string): Promise<LoadedPage> {
  const { app, member, server } = context;
  const present = monthOf((await context.today()).day);
  const months = [present, ...(await seasonsBefore(app.store, server, present, PAST_SEASONS_SHOWN))];
  const month = period === 'today' ? present : period;
  if (!/^\d{4}-(0[1-9]|1[0-2])$/.test(month)) refuse('unknown-control');
  const season = await seasonOf(app.store, server, month, member.id);
  return {
    draw: (look, audience) => seasonPage(look, { ladders: laddersOf(app.games), audience }, season, months),
    isEmpty: season.size === 0,
    fixedPeriod: month,
  };
}

export async function loadChampions(context: RequestContext): Promise<LoadedPage> {
  const { app, server } = context;
  const months = await seasonsBefore(app.store, server, monthOf((await context.today()).day), PAST_SEASONS_SHOWN);
  const seasons = await Promise.all(months.map((month) => championsOf(app.store, server, month)));
  const events = await eventChampions(app.store, server, PAST_EVENTS_SHOWN);
  return {
    draw: (look) => championsPage(look, app.games, seasons, events),
    isEmpty: seasons.length + events.length === 0,
    fixedPeriod: 'today',
  };
}
