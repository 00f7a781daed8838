import { z } from 'zod';
import type { Today } from '../kit/daily.js';
import type { Kind } from '../store/kind.js';
import { loadReadable, type Store } from '../store/store.js';
import { DAY, dayAfter, MINUTE } from '../util/time.js';
import { dayIn, endOfDayIn, UTC } from '../util/time-zones.js';

/** A streak looks back a few days at most. */
const SHORT_DAYS_KEPT = 8;

/** An attempt that is open when its day ends still counts for this long. */
export const GRACE: number = 5 * MINUTE;

const dayEnd = z.object({ day: z.string(), endsAt: z.number() });

export const calendarSchema = z.object({
  zone: z.string(),
  /** The day on which the zone was last changed, and its end. The zone's own dates hold from then on. */
  changed: dayEnd.optional(),
  /** The day before that one, if the change came during its grace. */
  beforeChange: dayEnd.optional(),
  /** How often the date was set back. Each time brings new codes, since those of past days have been shown. */
  setbacks: z.number().optional(),
  /** Days that a change of zone cut short or left out. Missing one breaks no streak. */
  shortDays: z.array(z.string()),
});

/** When a place's or a member's days begin and end. Once it plays, its date never goes back, so a day that is over stays over. */
export type Calendar = z.infer<typeof calendarSchema>;

export const calendarKind: Kind<Calendar> = {
  name: 'calendar',
  id: 'server',
  owner: 'server',
  format: 1,
  schema: calendarSchema,
};

export const UTC_CALENDAR: Calendar = { zone: UTC, shortDays: [] };

export async function calendarOf(store: Store, server: string): Promise<Calendar> {
  return (await loadReadable(store, calendarKind, server)) ?? UTC_CALENDAR;
}

export function todayAt(calendar: Calendar, time: number): Today {
  const { zone, beforeChange, changed } = calendar;
  const fixed = [beforeChange, changed].find((one) => one && time < one.endsAt);
  if (fixed) return { ...fixed, streakFrom: streakFrom(calendar, fixed.day) };
  const day = dayIn(zone, time);
  return { day, endsAt: endOfDayIn(zone, day), streakFrom: streakFrom(calendar, day) };
}

/** The earliest day whose attempts still count: today, or during its grace the day before. */
export function oldestOpenDay(calendar: Calendar, now: number): Today {
  return todayAt(calendar, now - GRACE);
}

/** The last day before this one that a streak needs. */
export function streakFrom(calendar: Calendar, day: string): string {
  const before = dayAfter(day, -1);
  return calendar.shortDays.includes(before) ? streakFrom(calendar, before) : before;
}

/** The day that ended when this one began. A move across the date line can leave out the date between them. */
export function dayBefore({ zone, changed }: Calendar, day: string): string {
  return changed && day === dayIn(zone, changed.endsAt) ? changed.day : dayAfter(day, -1);
}

/**
 * Today keeps its date, and so its code and its attempts, and ends no sooner than players were told. A move to the west
 * makes it longer, and one to the east makes the next day shorter.
 */
export function withZone(calendar: Calendar, zone: string, now: number): Calendar {
  const today = todayAt(calendar, now);
  const endsAt = Math.max(today.endsAt, endOfDayIn(zone, today.day));
  const shortened = [1, 2]
    .map((days) => dayAfter(today.day, days))
    .filter((day) => endOfDayIn(zone, dayAfter(day, -1)) < endsAt);
  const shortDays = [...calendar.shortDays.filter((day) => day <= today.day), ...shortened];
  const open = oldestOpenDay(calendar, now);
  return {
    ...calendar,
    zone,
    changed: { day: today.day, endsAt },
    beforeChange: open.day < today.day ? { day: open.day, endsAt: open.endsAt } : undefined,
    shortDays: shortDays.slice(-SHORT_DAYS_KEPT),
  };
}

/** For a server in which nobody has played lately: the zone's own date holds from now on. */
export function withZoneAtOnce(calendar: Calendar, zone: string, now: number): Calendar {
  const goesBack = dayIn(zone, now) < todayAt(calendar, now).day;
  return { zone, shortDays: [], setbacks: (calendar.setbacks ?? 0) + Number(goesBack) };
}

/** Weeks begin on Monday. */
export function mondayOf(day: string): string {
  return dayAfter(day, -((new Date(day).getUTCDay() + 6) % 7));
}

export function daysBetween(earlier: string, later: string): number {
  return (Date.parse(later) - Date.parse(earlier)) / DAY;
}
