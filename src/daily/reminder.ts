import { z } from 'zod';
import type { DailyGame } from '../kit/daily.js';
import { button, buttonGrid, customId, type Ping } from '../kit/screen.js';
import { common, type Reader } from '../kit/translator.js';
import { lines, sentences, small } from '../kit/words.js';
import type { Kind } from '../store/kind.js';
import { DAY, HOUR, MINUTE } from '../util/time.js';
import { offsetAt } from '../util/time-zones.js';
import { todayAt } from './calendar.js';
import type { StreakRecord } from './streak.js';

export const MOST_IGNORED = 3;

/** The reminders of one hour are spread over this many minutes. Every zone's hour begins on a multiple of it. */
export const SPREAD_MINUTES = 15;

/** A reminder that an outage held up is still sent for this long after its hour, if the day has not ended. */
const LATEST = 2 * HOUR;

const reminderSchema = z.object({
  /** `refused`: it turned itself off, because Discord refused the DM. */
  setting: z.union([
    z.enum(['off', 'refused']),
    /** The hour is in the member's zone, and the channel is their DM. The language holds unless their settings name one. */
    z.object({ hour: z.int(), chosenAt: z.number(), channel: z.string(), language: z.string() }),
  ]),
  /** The member's day of the last reminder. It outlasts a change of the setting, so that no day gets two. */
  sentOn: z.string().optional(),
  /** The reminders in a row, up to that one, before which the member had not played again. */
  unanswered: z.int(),
  /** The member's day of a reminder that may have arrived, though Discord has not confirmed it. */
  triedOn: z.string().optional(),
});

export type Reminder = z.infer<typeof reminderSchema>;

export const reminderKind: Kind<Reminder> = {
  name: 'reminder',
  id: 'member',
  owner: 'member',
  format: 1,
  schema: reminderSchema,
};

function ignoredInARow({ sentOn = '', unanswered }: Reminder, { playedOn = '' }: StreakRecord): number {
  return playedOn >= sentOn ? 0 : unanswered;
}

export function isPaused(reminder: Reminder, streak: StreakRecord): boolean {
  return ignoredInARow(reminder, streak) >= MOST_IGNORED;
}

/** The minute of each quarter of an hour in which a member's reminder is looked at. */
export function minuteOf(member: string): number {
  // The upper part of an id is the millisecond in which the account was made.
  return Number((BigInt(member) >> 22n) % BigInt(SPREAD_MINUTES));
}

/** The record once today's reminder is sent, or undefined if none is due. */
export function asSentIfDue(reminder: Reminder, streak: StreakRecord, now: number): Reminder | undefined {
  const { setting, sentOn = '' } = reminder;
  if (typeof setting === 'string' || isPaused(reminder, streak)) return undefined;
  const { day } = todayAt(streak.calendar, now);
  if (sentOn >= day || (streak.playedOn ?? '') >= day) return undefined;
  const sinceHour = ((now + offsetAt(streak.calendar.zone, now)) % DAY) - setting.hour * HOUR;
  const wasChosenInTime = setting.chosenAt < now - sinceHour + SPREAD_MINUTES * MINUTE;
  if (sinceHour < 0 || sinceHour >= LATEST || !wasChosenInTime) return undefined;
  return { ...reminder, sentOn: day, triedOn: undefined, unanswered: ignoredInARow(reminder, streak) + 1 };
}

/** Its buttons play the DM's own dailies, which extend the streak like any other. */
export function reminderMessage(
  reader: Reader,
  dailies: readonly DailyGame[],
  { unanswered }: Reminder,
  streakDays: number,
): Ping {
  const plays = dailies.map((daily) =>
    button(customId(daily.id, 'play'), dailies.length > 1 ? daily.name(reader) : common(reader, 'buttons.play'), 'go'),
  );
  return {
    text: lines(
      sentences(
        common(reader, 'reminder.text'),
        streakDays > 0 && common(reader, 'reminder.streak', { count: streakDays }),
      ),
      unanswered >= MOST_IGNORED && small(common(reader, 'reminder.last')),
    ),
    controls: buttonGrid(3, [...plays, button(customId('streak', 'stop'), common(reader, 'reminder.stop'))]),
  };
}
