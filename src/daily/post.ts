import { z } from 'zod';
import type { DailyGame, Today } from '../kit/daily.js';
import { seasonOf } from '../standings/seasons.js';
import { personIn } from '../standings/standing.js';
import type { Kind } from '../store/kind.js';
import type { Store } from '../store/store.js';
import type { Tables } from '../tables/tables.js';
import { dayAfter, monthAfter, monthOf } from '../util/time.js';
import { todayIn } from './attempts.js';
import { type Calendar, calendarOf, dayBefore, daysBetween, mondayOf } from './calendar.js';
import { dailyKey } from './marks.js';
import type { DailyReport, Finisher } from './post-screen.js';
import { bestScoresOn, scoresOn } from './results.js';
import { serverStreak } from './server-streak.js';
import { weekOf } from './week.js';

/** After this many days on which nobody played, the posts pause. */
export const QUIET_DAYS = 7;

/** More names than a message has room for. */
const NAMED = 40;

const postSchema = z.object({
  day: z.string(),
  channel: z.string(),
  /** It is the first of its week, and so has the table of the week before. */
  opensWeek: z.boolean(),
  /** It is the first of its month, and so has the podium of the season before. */
  opensSeason: z.boolean().optional(),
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

export type PostSources = { store: Store; tables: Tables; dailies: readonly DailyGame[] };

export async function postDayOf(
  { store, tables, dailies }: PostSources,
  server: string,
  { since }: DailyPost,
): Promise<PostDay> {
  const calendar = await calendarOf(store, server);
  const today = todayIn(tables, server, calendar, Date.now());
  const most = Math.min(QUIET_DAYS, daysBetween(since, today.day));
  for (let back = 0; back <= most; back++) {
    const isPlayed = (await bestScoresOn(store, server, dailies, dayAfter(today.day, -back))).length > 0;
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

/** An outage on the first of the month leaves the podium to the next post. */
export function opensSeason({ latest }: DailyPost, day: string): boolean {
  if (!latest) return monthOf(dayAfter(day, -1)) < monthOf(day);
  return latest.day === day ? latest.opensSeason === true : monthOf(latest.day) < monthOf(day);
}

export async function reportOf(
  { store, dailies }: PostSources,
  server: string,
  setting: DailyPost,
  { calendar, today, quietDays }: PostDay,
): Promise<DailyReport> {
  const yesterday = dayBefore(calendar, today.day);
  const key = await dailyKey(store, calendar);
  const finishersOn = async (daily: DailyGame, day: string): Promise<Finisher[]> =>
    Promise.all(
      (await scoresOn(store, server, daily, day)).map(async ({ member, score }, index) =>
        index < NAMED ? { person: await personIn(store, server, member), score } : { score },
      ),
    );
  const parts = await Promise.all(
    dailies.map(async (daily) => ({
      daily,
      today: await finishersOn(daily, today.day),
      yesterday: await finishersOn(daily, yesterday),
      solution: daily.solution(key, server, yesterday),
    })),
  );
  const lastMonday = dayAfter(mondayOf(today.day), -7);
  const week = opensWeek(setting, today.day) ? await weekOf(store, server, dailies, lastMonday) : undefined;
  const lastMonth = monthAfter(monthOf(today.day), -1);
  const season = opensSeason(setting, today.day) ? await seasonOf(store, server, lastMonth) : undefined;
  return {
    today,
    yesterday,
    parts,
    streak: await serverStreak(store, server, dailies, calendar, today.day),
    week: week?.size ? week : undefined,
    season: season?.size ? season : undefined,
    isLast: quietDays === QUIET_DAYS - 1,
  };
}
