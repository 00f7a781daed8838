import { z } from 'zod';
import type { DailyGame } from '../kit/daily.js';
import { KEEP_DAILY_DAYS } from '../standings/ladders.js';
import type { Kind } from '../store/kind.js';
import { loadReadable, put, type Store } from '../store/store.js';
import { dayAfter } from '../util/time.js';
import type { Calendar } from './calendar.js';
import { bestScoresOn } from './results.js';

const streakSchema = z.object({ day: z.string(), days: z.number() });

/** The streak at the end of a day, since it can be longer than the ladders are kept. */
export const serverStreakKind: Kind<z.infer<typeof streakSchema>> = {
  name: 'server-streak',
  id: 'server',
  owner: 'server',
  format: 1,
  schema: streakSchema,
};

/**
 * The days in a row on which somebody in the server succeeded at any daily. Today can only add to it.
 * It also stores the streak as far as it is settled.
 */
export async function serverStreak(
  store: Store,
  server: string,
  dailies: readonly DailyGame[],
  calendar: Calendar,
  today: string,
): Promise<number> {
  const oldest = { day: dayAfter(today, -2 - KEEP_DAILY_DAYS), days: 0 };
  // Yesterday's last finisher may not have been tallied yet, so only the days before it are stored.
  const settled = dayAfter(today, -2);
  const stored = await loadReadable(store, serverStreakKind, server);
  let { day, days } = stored && stored.day >= oldest.day ? stored : oldest;
  while (day < today) {
    day = dayAfter(day);
    if ((await bestScoresOn(store, server, dailies, day)).some(({ score }) => score !== null)) days += 1;
    else if (day < today && !calendar.shortDays.includes(day)) days = 0;
    if (day === settled) await store.commit([put(serverStreakKind, server, { day, days })]);
  }
  return days;
}
