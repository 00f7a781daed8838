import { type Answers, showPrivately } from '../kit/answers.js';
import { entryOf } from '../kit/arguments.js';
import { type DailyGame, isClosed } from '../kit/daily.js';
import { refuse } from '../kit/refusal.js';
import { type Screen, withNotice } from '../kit/screen.js';
import { common } from '../kit/translator.js';
import { relativeTime } from '../kit/words.js';
import { mondayOf } from '../standings/calendar.js';
import { weekOf } from '../standings/daily-results.js';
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
  const game = ladder.daily ? dailyGameOf(context) : undefined;
  if (game && (period === 'this-week' || period === 'last-week')) {
    const monday = dayAfter(mondayOf(today), period === 'this-week' ? 0 : -7);
    return weekPage(look, frame, period, await weekOf(app.store, server, monday, game, member.id), game);
  }
  const day = isDay(period) ? period : dayAfter(today, period === 'yesterday' ? -1 : 0);
  if (day < dayAfter(today, -KEEP_DAILY_DAYS)) refuse('day-expired', { days: KEEP_DAILY_DAYS });
  const ranking = await rankingOf(app.store, server, storedLadder(ladder, day), member.id);
  const solution = game && isClosed(day, now) ? game.solution(await context.dailyKey(), server, day) : undefined;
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

export function dailyGameOf({ app }: RequestContext): DailyGame {
  return app.games.find(({ daily }) => daily)?.daily ?? refuse('unknown-control');
}

const DAILY_PRESSES: Record<string, (context: RequestContext, when: string) => Promise<Answers>> = {
  play: (context) => dailyGameOf(context).play(context),
  attempt: (context, day) => dailyGameOf(context).showAttempt(context, dayFrom(day)),
  async ranking(context, period) {
    const ladder = laddersOf(context.app.games).find(({ daily }) => daily) ?? refuse('unknown-control');
    return showPrivately(await leaderboard(context, ladder.id, period, false));
  },
};

/** The controls of a daily post and of the daily ladder. */
export function dailyPress(context: RequestContext, [name, when = '']: readonly string[]): Promise<Answers> {
  return entryOf(DAILY_PRESSES, name)(context, when);
}
