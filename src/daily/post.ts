import { z } from 'zod';
import type { DailyGame, DailyReport, Today } from '../kit/daily.js';
import { type Calendar, calendarOf, dayBefore, daysBetween, mondayOf } from '../standings/calendar.js';
import { finishersOn, weekOf } from '../standings/daily-results.js';
import { dailyPlaces } from '../standings/ladders.js';
import { serverStreak, settleServerStreak } from '../standings/server-streak.js';
import type { Kind } from '../store/kind.js';
import type { Store } from '../store/store.js';
import type { Tables } from '../tables/tables.js';
import { dayAfter } from '../util/time.js';
import { todayIn } from './attempts.js';
import { dailyKey } from './marks.js';

/** After this many days on which nobody played, the posts pause. */
export const QUIET_DAYS = 7;

const postSchema = z.object({
  day: z.string(),
  channel: z.string(),
  /** It is the first of its week, and so has the table of the week before. */
  opensWeek: z.boolean(),
  /** When it was first sent, and the channel's last message before that. They tell where to look for it. */
  sentAt: z.number(),
  after: z.string(),
  /** Absent until Discord has confirmed it, and null once somebody has deleted it. */
  message: z.string().nullable().optional(),
  /** A manager's change calls for a new post of today, which takes this one's place. */
  superseded: z.boolean().optional(),
});

const dailyPostSchema = z.object({
  /** Null while the post is off. The record stays, so that turning it on again can remove that day's earlier post. */
  channel: z.string().nullable(),
  /** For as long as the server's settings name none. */
  language: z.string(),
  /** The day on which a manager last turned it on, from which the quiet days count at the earliest. */
  since: z.string(),
  latest: postSchema.optional(),
});

export type Post = z.infer<typeof postSchema>;

/** A server's setting for the daily post, with the latest post. */
export type DailyPost = z.infer<typeof dailyPostSchema>;

export const dailyPostKind: Kind<DailyPost> = {
  name: 'daily-post',
  id: 'server',
  owner: 'server',
  format: 1,
  schema: dailyPostSchema,
};

/** A server's present day, with the number of days before it on which nobody played. That is 0 once somebody has today. */
export type PostDay = { calendar: Calendar; today: Today; quietDays: number };

export async function postDayOf(
  { store, tables }: { store: Store; tables: Tables },
  server: string,
  { since }: DailyPost,
): Promise<PostDay> {
  const calendar = await calendarOf(store, server);
  const today = todayIn(tables, server, calendar, Date.now());
  const most = Math.min(QUIET_DAYS, daysBetween(since, today.day));
  for (let back = 0; back <= most; back++) {
    const isPlayed = (await dailyPlaces(store, server, dayAfter(today.day, -back), 1)).length > 0;
    if (isPlayed) return { calendar, today, quietDays: Math.max(0, back - 1) };
  }
  return { calendar, today, quietDays: most };
}

export function isPaused({ quietDays }: PostDay): boolean {
  return quietDays >= QUIET_DAYS;
}

/** The setting after a change that is to bring a new post of `day` at once. */
export function startingOn(setting: DailyPost, day: string): DailyPost {
  const { latest } = setting;
  return { ...setting, since: day, latest: latest && latest.day >= day ? { ...latest, superseded: true } : latest };
}

/** An outage on Monday leaves the week's table to the next post. */
export function opensWeek({ latest }: DailyPost, day: string): boolean {
  if (!latest) return day === mondayOf(day);
  return latest.day === day ? latest.opensWeek : latest.day < mondayOf(day);
}

export async function reportOf(
  store: Store,
  server: string,
  game: DailyGame,
  { calendar, today, quietDays }: PostDay,
  withWeek: boolean,
): Promise<DailyReport> {
  const before = dayBefore(calendar, today.day);
  await settleServerStreak(store, server, calendar, today.day);
  const week = withWeek ? await weekOf(store, server, dayAfter(mondayOf(today.day), -7), game) : undefined;
  return {
    today: { ...today, finishers: await finishersOn(store, server, today.day) },
    yesterday: {
      day: before,
      finishers: await finishersOn(store, server, before),
      solution: game.solution(await dailyKey(store, calendar), server, before),
    },
    streak: await serverStreak(store, server, calendar, today.day),
    week: week?.size ? week : undefined,
    isLast: quietDays === QUIET_DAYS - 1,
  };
}

/** For a server whose AutoMod blocks somebody's name. */
export function withoutNames(report: DailyReport): DailyReport {
  const { today, yesterday, week } = report;
  const unnamed = <Day extends Pick<typeof today, 'finishers'>>(day: Day): Day => ({
    ...day,
    finishers: day.finishers.map(({ guesses }) => ({ guesses })),
  });
  const top = week?.top.map((place) => ({ ...place, person: { ...place.person, name: '' } })) ?? [];
  return { ...report, today: unnamed(today), yesterday: unnamed(yesterday), week: week && { ...week, top } };
}
