import { mondayOf } from '../daily/calendar.js';
import { weekOf } from '../daily/week.js';
import { type Answers, showPrivately } from '../kit/answers.js';
import { entryOf } from '../kit/arguments.js';
import { type DailyGame, isClosed, isDaily } from '../kit/daily.js';
import { refuse } from '../kit/refusal.js';
import { type Screen, withNotice } from '../kit/screen.js';
import { common } from '../kit/translator.js';
import { relativeTime } from '../kit/words.js';
import { defaultLadder, KEEP_DAILY_DAYS, laddersOf, rankingOf, storedLadder } from '../standings/ladders.js';
import { dayAfter } from '../util/time.js';
import type { RequestContext } from './context.js';
import { leaderboardPage, PERIODS, weekPage } from './screens/leaderboard.js';

/** A ladder's page. `period` is for a daily ladder: a day, or one of `PERIODS`. */
export async function leaderboard(
  context: RequestContext,
  id: string,
  period: string,
  isPublic: boolean,
): Promise<Screen> {
  const { app, member, server } = context;
  const ladders = laddersOf(app.games);
  const ladder = ladders.find((one) => one.id === id) ?? refuse('unknown-control');
  if (!PERIODS.some((one) => one === period) && !isDay(period)) refuse('unknown-control');
  context.countCostlyRequest();
  // A new name is to show in this very answer.
  await app.standingNames.update(server, member);
  const now = await context.today();
  const { day: today, grace } = now;
  const frame = { ladders, ladder, today, isPublic };
  const look = isPublic ? app.screens.emojiLook((await context.publicLook()).language) : await context.look();
  const daily = isDaily(ladder) ? ladder : undefined;
  if (daily && (period === 'this-week' || period === 'last-week')) {
    const monday = dayAfter(mondayOf(today), period === 'this-week' ? 0 : -7);
    return weekPage(look, frame, period, await weekOf(app.store, server, app.dailies, monday, member.id));
  }
  const day = isDay(period) ? period : dayAfter(today, period === 'yesterday' ? -1 : 0);
  if (day < dayAfter(today, -KEEP_DAILY_DAYS)) refuse('day-expired', { days: KEEP_DAILY_DAYS });
  const ranking = await rankingOf(app.store, server, storedLadder(ladder, day), member.id);
  const solution = daily && isClosed(day, now) ? daily.solution(await context.dailyKey(), server, day) : undefined;
  const waiting =
    grace?.day === day ? common(look, 'refusals.day-in-grace', { when: relativeTime(grace.endsAt) }) : undefined;
  return withNotice(leaderboardPage(look, frame, day, ranking, solution), waiting);
}

/** The ladder that was chosen in a menu, or else the first with anyone on it. */
export async function leaderboardPress(context: RequestContext, [chosen]: readonly string[]): Promise<Answers> {
  const { app, server } = context;
  const id = chosen ?? (await defaultLadder(app.store, server, laddersOf(app.games), (await context.today()).day)).id;
  return showPrivately(await context.ranking(id));
}

function isDay(text: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.startsWith(text) === true;
}

export function dayFrom(text: string): string {
  return isDay(text) ? text : refuse('unknown-control');
}

const DAILY_PRESSES: Record<string, (context: RequestContext, daily: DailyGame, when: string) => Promise<Answers>> = {
  play: (context, daily) => daily.play(context),
  attempt: (context, daily, day) => daily.showAttempt(context, dayFrom(day)),
  ranking: async (context, { id }, period) => showPrivately(await context.ranking(id, period)),
};

/** A daily's controls on the daily post and on its ladder. */
export function dailyPress(
  context: RequestContext,
  daily: DailyGame,
  [name, when = '']: readonly string[],
): Promise<Answers> {
  return entryOf(DAILY_PRESSES, name)(context, daily, when);
}
