import { z } from 'zod';
import type { Kind } from '../store/kind.js';
import { loadReadable, put, type Store } from '../store/store.js';
import { dayAfter } from '../util/time.js';
import type { Calendar } from './calendar.js';
import { dailyPlaces, KEEP_DAILY_DAYS } from './ladders.js';

const streakSchema = z.object({ day: z.string(), days: z.number() });

/** The streak at the end of a day, since it can be longer than the ladders are kept. */
export const serverStreakKind: Kind<z.infer<typeof streakSchema>> = {
  name: 'server-streak',
  id: 'server',
  owner: 'server',
  format: 1,
  schema: streakSchema,
};

async function streakAtEndOf(store: Store, server: string, calendar: Calendar, last: string): Promise<number> {
  const oldest = { day: dayAfter(last, -KEEP_DAILY_DAYS), days: 0 };
  const stored = await loadReadable(store, serverStreakKind, server);
  let { day, days } = stored && stored.day >= oldest.day ? stored : oldest;
  while (day < last) {
    day = dayAfter(day);
    if (await hasSuccess(store, server, day)) days += 1;
    else if (!calendar.shortDays.includes(day)) days = 0;
  }
  return days;
}

async function hasSuccess(store: Store, server: string, day: string): Promise<boolean> {
  return (await dailyPlaces(store, server, day, 1)).some(({ guesses }) => guesses !== null);
}

/** The days in a row on which somebody in the server succeeded. Today can only add to it. */
export async function serverStreak(store: Store, server: string, calendar: Calendar, today: string): Promise<number> {
  const before = await streakAtEndOf(store, server, calendar, dayAfter(today, -1));
  return before + Number(await hasSuccess(store, server, today));
}

/** Stores the streak up to the day before yesterday. Yesterday's last finisher may not have been tallied yet. */
export async function settleServerStreak(
  store: Store,
  server: string,
  calendar: Calendar,
  today: string,
): Promise<void> {
  const day = dayAfter(today, -2);
  if (((await loadReadable(store, serverStreakKind, server))?.day ?? '') >= day) return;
  await store.commit([put(serverStreakKind, server, { day, days: await streakAtEndOf(store, server, calendar, day) })]);
}
