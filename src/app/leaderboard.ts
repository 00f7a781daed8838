import { mondayOf } from '../daily/calendar.js';
import { weekOf } from '../daily/week.js';
import { type Answer, type Answers, showPrivately } from '../kit/answers.js';
import { entryOf } from '../kit/arguments.js';
import { type DailyGame, isClosed, isDaily } from '../kit/daily.js';
import { refuse } from '../kit/refusal.js';
import { customId, type Screen, withNotice } from '../kit/screen.js';
import { common } from '../kit/translator.js';
import { relativeTime } from '../kit/words.js';
import { firstWithEntries, KEEP_DAILY_DAYS, laddersOf, rankingOf, storedLadder } from '../standings/ladders.js';
import { seasonsBefore } from '../standings/seasons.js';
import { at, range } from '../util/lists.js';
import { dayAfter, monthAfter, monthOf } from '../util/time.js';
import type { RequestContext } from './context.js';
import { playLate, showEarlierDays } from './dailies.js';
import { CHAMPIONS, type LoadedPage, leaderboardPage, PERIODS, SEASON, weekPage } from './screens/leaderboard.js';
import { loadChampions, loadSeason } from './seasons.js';
import { share, withShare } from './share.js';

/** A page of the leaderboard. `period` is a day or one of `PERIODS` for a daily ladder, and a month for the season. */
export type PageName = { id: string; period: string };

/** For the member's eyes, with Share if anyone is on it. */
export async function leaderboard(context: RequestContext, name: PageName): Promise<Screen> {
  const { draw, isEmpty, fixedPeriod } = await loadPage(context, name);
  const page = draw(await context.look(), 'member');
  return isEmpty ? page : withShare(context, page, shareId({ ...name, period: fixedPeriod }));
}

async function sharePage(context: RequestContext, name: PageName): Promise<Answer> {
  const { draw } = await loadPage(context, name);
  const post = draw(context.app.screens.emojiLook((await context.publicLook()).language), 'everyone');
  return share(context, shareId(name), draw(await context.look(), 'member'), post);
}

function shareId({ id, period }: PageName): string {
  return customId('leaderboard', id, period, 'share');
}

async function loadPage(context: RequestContext, name: PageName): Promise<LoadedPage> {
  context.countCostlyRequest();
  // A new name is to show in this very answer.
  await context.app.standingNames.update(context.server, context.member);
  if (name.id === SEASON) return loadSeason(context, name.period);
  return name.id === CHAMPIONS ? loadChampions(context) : loadLadder(context, name);
}

async function loadLadder(context: RequestContext, { id, period }: PageName): Promise<LoadedPage> {
  const { app, member, server } = context;
  const ladders = laddersOf(app.games);
  const ladder = ladders.find((one) => one.id === id) ?? refuse('unknown-control');
  if (!PERIODS.some((one) => one === period) && !isDay(period)) refuse('unknown-control');
  const now = await context.today();
  const { day: today, grace } = now;
  const frame = { ladders, ladder, today };
  const daily = isDaily(ladder) ? ladder : undefined;
  if (daily && (period === 'this-week' || period === 'last-week')) {
    const monday = dayAfter(mondayOf(today), period === 'this-week' ? 0 : -7);
    const week = await weekOf(app.store, server, app.dailies, monday, member.id);
    return {
      draw: (look, audience) => weekPage(look, { ...frame, audience }, period, week),
      isEmpty: week.size === 0,
      fixedPeriod: period,
    };
  }
  const day = dayOfPeriod(period, today);
  if (day < dayAfter(today, -KEEP_DAILY_DAYS)) refuse('day-expired', { days: KEEP_DAILY_DAYS });
  const ranking = await rankingOf(app.store, server, storedLadder(ladder, day), member.id);
  const solution = daily && isClosed(day, now) ? daily.solution(await context.dailyKey(), server, day) : undefined;
  return {
    draw: (look, audience) =>
      withNotice(
        leaderboardPage(look, { ...frame, audience }, day, ranking, solution),
        grace?.day === day ? common(look, 'refusals.day-in-grace', { when: relativeTime(grace.endsAt) }) : undefined,
      ),
    isEmpty: ranking.size === 0,
    fixedPeriod: daily ? day : period,
  };
}

function dayOfPeriod(period: string, today: string): string {
  return isDay(period) ? period : dayAfter(today, period === 'yesterday' ? -1 : 0);
}

/** Where no ladder is named: the first with anyone on it in `period`, or without one, on the latest day or season with any. */
export async function openingPage(context: RequestContext, period?: string): Promise<PageName> {
  const { app, server } = context;
  const { day: today } = await context.today();
  const ladders = period ? app.dailies : laddersOf(app.games);
  const days = period ? [dayOfPeriod(period, today)] : range(KEEP_DAILY_DAYS).map((back) => dayAfter(today, -back));
  for (const day of days) {
    const ladder = await firstWithEntries(app.store, server, day === today ? ladders : app.dailies, day);
    if (ladder) return { id: ladder.id, period: period ?? day };
  }
  if (!period) {
    const [month] = await seasonsBefore(app.store, server, monthAfter(monthOf(today), 1), 1);
    if (month) return { id: SEASON, period: month };
  }
  return { id: at(ladders, 0).id, period: period ?? 'today' };
}

/** `leaderboard`, `leaderboard:LADDER` or `leaderboard:LADDER:PERIOD:share`. */
export async function leaderboardPress(
  context: RequestContext,
  [id, period = 'today', action]: readonly string[],
): Promise<Answers> {
  const name = id === undefined ? await openingPage(context) : { id, period };
  if (action === undefined) return showPrivately(await leaderboard(context, name));
  return action === 'share' ? sharePage(context, name) : refuse('unknown-control');
}

function isDay(text: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.startsWith(text) === true;
}

export function dayFrom(text: string): string {
  return isDay(text) ? text : refuse('unknown-control');
}

const DAILY_PRESSES: Record<string, (context: RequestContext, daily: DailyGame, when: string) => Promise<Answers>> = {
  play: (context, daily) => daily.play(context),
  earlier: showEarlierDays,
  late: playLate,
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
