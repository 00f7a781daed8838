import { z } from 'zod';
import type { DailyStreak } from '../kit/daily.js';
import type { Kind } from '../store/kind.js';
import { loadReadable, type Store } from '../store/store.js';
import { type Calendar, calendarSchema, oldestOpenDay, streakFrom, todayAt, withZone } from './calendar.js';

const streakSchema = z.object({
  /** The member's own days. They decide the streak and the reminder, and never which attempts the member has. */
  calendar: calendarSchema,
  /** The member has set the zone. Until then it is that of the first place in which they played. */
  isZoneChosen: z.boolean(),
  /** The last of the member's days with a success, and the last with any finished attempt. */
  solvedOn: z.string().optional(),
  playedOn: z.string().optional(),
  /** The streak as it stood on `solvedOn`. */
  days: z.int(),
  best: z.int(),
});

/** A member's one streak, which any daily in any place extends. */
export type StreakRecord = z.infer<typeof streakSchema>;

export const streakKind: Kind<StreakRecord> = {
  name: 'streak',
  id: 'member',
  owner: 'member',
  format: 1,
  schema: streakSchema,
};

/** For a member who begins in the place that has this calendar. */
export function blankStreak({ setbacks: _ofThePlace, ...calendar }: Calendar): StreakRecord {
  return { calendar, isZoneChosen: false, days: 0, best: 0 };
}

/** A streak lasts through the grace after the day that it missed. */
export function streakAt({ calendar, solvedOn = '', days, best }: StreakRecord, now: number): DailyStreak {
  const today = todayAt(calendar, now);
  const current = solvedOn >= oldestOpenDay(calendar, now).streakFrom ? days : 0;
  return { current, best, atStakeUntil: current > 0 && solvedOn < today.day ? today.endsAt : undefined };
}

export async function streakOfMember(store: Store, member: string): Promise<DailyStreak | undefined> {
  const record = await loadReadable(store, streakKind, member);
  return record && streakAt(record, Date.now());
}

/** `day` and `calendar` are those of the place in which it was played. */
export type FinishedAttempt = { day: string; calendar: Calendar; finishedAt: number; isSolved: boolean };

/** A failure ends no streak, since another daily can still extend it. */
export function withAttempt(record: StreakRecord, attempt: FinishedAttempt): StreakRecord {
  const { calendar, solvedOn = '', playedOn = '' } = record;
  const day = ownDayOf(record, attempt);
  const played = day > playedOn ? { ...record, playedOn: day } : record;
  if (!attempt.isSolved || day <= solvedOn) return played;
  const days = solvedOn >= streakFrom(calendar, day) ? record.days + 1 : 1;
  return { ...played, solvedOn: day, days, best: Math.max(days, record.best) };
}

function ownDayOf(record: StreakRecord, { day, calendar, finishedAt }: FinishedAttempt): string {
  const [own, inGrace] = [todayAt(record.calendar, finishedAt), oldestOpenDay(record.calendar, finishedAt)];
  // A finish just after midnight still saves a streak that needs the day before.
  const { solvedOn = '' } = record;
  if (inGrace.day < own.day && solvedOn >= inGrace.streakFrom && solvedOn < inGrace.day) return inGrace.day;
  const place = todayAt(calendar, finishedAt);
  return place.day === own.day && place.endsAt === own.endsAt ? day : own.day;
}

/** With no streak to lose, the zone's own date holds at once. */
export function withOwnZone(record: StreakRecord, zone: string, now: number): StreakRecord {
  const isAlive = streakAt(record, now).current > 0;
  if (isAlive) return { ...record, calendar: withZone(record.calendar, zone, now) };
  // A date that goes back must not bring an ended streak back to life.
  return { ...record, calendar: { zone, shortDays: [] }, solvedOn: undefined, days: 0 };
}
