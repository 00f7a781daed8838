import { type Answer, type Answers, showPrivately } from '../kit/answers.js';
import { attemptId, type DailyGame, isClosed } from '../kit/daily.js';
import type { DailyFinish } from '../kit/daily-finish.js';
import { refuse } from '../kit/refusal.js';
import { KEEP_DAILY_DAYS, ladderOn, parseRank, rankKind } from '../standings/ladders.js';
import { isOver } from '../tables/progress.js';
import type { Table } from '../tables/table.js';
import { range } from '../util/lists.js';
import { dayAfter } from '../util/time.js';
import type { RequestContext } from './context.js';
import { earlierDaysPage, type Progress } from './screens/earlier-days.js';
import { streakSettingsOf } from './streak-settings.js';

/** Those before today whose rankings are kept. */
const LATE_DAYS = KEEP_DAILY_DAYS - 1;

/** Undefined unless the table is a finished daily attempt of the place in which the member is. */
export async function finishOf(context: RequestContext, table: Table): Promise<DailyFinish | undefined> {
  const { app, request } = context;
  const ruleset = app.tables.repository.rulesetOf(table);
  const day = ruleset.daily?.dayOf(table.state);
  if (!ruleset.daily || !day || !isOver(ruleset, table) || table.server !== request.where.server) return undefined;
  if (table.untallied.length > 0) await app.scheduler.tallyNow(table);
  const [today, { streak, reminder }] = await Promise.all([context.today(), streakSettingsOf(context)]);
  const progress = await Promise.all(app.dailies.map((daily) => progressOn(context, daily, today.day)));
  return {
    daily: ruleset.daily.id,
    streak,
    offersReminder: typeof reminder !== 'object',
    rank: isClosed(day, today) ? undefined : await rankOn(context, ladderOn(ruleset.daily.id, day)),
    nextAt: day === today.day ? today.endsAt : undefined,
    unfinished: app.dailies.filter((_daily, index) => progress[index] !== 'finished'),
  };
}

/** Equal results share a place. */
async function rankOn({ app, server, member }: RequestContext, ladder: string): Promise<DailyFinish['rank']> {
  const ranks = (await app.store.ids(rankKind, `${server}:${ladder}:`)).map(parseRank);
  const own = ranks.find((rank) => rank.member === member.id);
  return own && { place: ranks.findIndex(({ order }) => order === own.order) + 1, size: ranks.length };
}

async function progressOn(context: RequestContext, daily: DailyGame, day: string): Promise<Progress> {
  const { tables } = context.app;
  const table = await tables.find({ server: context.server, id: await attemptId(context, daily.id, day) });
  if (!table) return 'unplayed';
  return isOver(tables.repository.rulesetOf(table), table) ? 'finished' : 'begun';
}

/** The latest first. A day in its grace is left out, since a late attempt would show its answer. */
async function lateDays(context: RequestContext): Promise<string[]> {
  const today = await context.today();
  return range(LATE_DAYS)
    .map((back) => dayAfter(today.day, -1 - back))
    .filter((day) => isClosed(day, today));
}

export async function showEarlierDays(context: RequestContext, daily: DailyGame): Promise<Answer> {
  context.countCostlyRequest();
  const days = (await lateDays(context)).map(async (day) => ({ day, progress: await progressOn(context, daily, day) }));
  return showPrivately(earlierDaysPage(context.reader, daily, await Promise.all(days), LATE_DAYS), 'new-message');
}

export async function playLate(context: RequestContext, daily: DailyGame, day: string): Promise<Answers> {
  if (!(await lateDays(context)).includes(day)) refuse('not-late-day', { days: LATE_DAYS });
  return daily.playLate(context, day);
}
