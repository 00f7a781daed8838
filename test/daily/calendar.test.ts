import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dayBefore, mondayOf, streakFrom, todayAt, UTC_CALENDAR, withZone } from '../../src/daily/calendar.js';
import { DAY, dayAfter, dayOf, HOUR, MINUTE } from '../../src/util/time.js';
import { endOfDayIn } from '../../src/util/time-zones.js';

test.each([
  ['Asia/Seoul', '2026-12-25', '2026-12-25T15:00Z'],
  ['UTC-3:30', '2026-12-25', '2026-12-26T03:30Z'],
  ['America/New_York', '2026-03-08', '2026-03-09T04:00Z'],
  // These skip midnight, repeat the hour before it, and repeat the hour after it.
  ['America/Santiago', '2024-09-07', '2024-09-08T04:00Z'],
  ['America/Santiago', '2024-04-06', '2024-04-07T04:00Z'],
  ['America/Havana', '2024-11-02', '2024-11-03T04:00Z'],
])('in %s, %s ends at %s', (zone, day, end) => {
  expect(endOfDayIn(zone, day)).toBe(Date.parse(end));
});

test('without a zone the day is the UTC day', () => {
  for (const time of [Date.UTC(2026, 11, 31), Date.UTC(2027, 0, 1) - 1]) {
    const today = { day: '2026-12-31', endsAt: Date.UTC(2027, 0, 1), streakFrom: '2026-12-30' };
    expect(todayAt(UTC_CALENDAR, time)).toEqual(today);
  }
  expect(['2026-12-28', '2027-01-03', '2027-01-04'].map(mondayOf)).toEqual(['2026-12-28', '2026-12-28', '2027-01-04']);
});

const ZONES = ['UTC', 'UTC-12', 'UTC+14', 'UTC+5:45', 'America/Los_Angeles', 'Europe/Berlin', 'Asia/Seoul'];
const changes = fc.array(fc.tuple(fc.constantFrom(...ZONES), fc.nat((2 * DAY) / MINUTE)), { maxLength: 6 });

test('changes of zone never repeat a day, never end one early, and excuse every day that they shorten', () => {
  fc.assert(
    fc.property(changes, (steps) => {
      let [calendar, now] = [UTC_CALENDAR, Date.UTC(2026, 0, 10)];
      let [today, began] = [todayAt(calendar, now), now];
      function runUntil(time: number) {
        while (today.endsAt <= time) {
          expect(todayAt(calendar, today.endsAt - 1).day).toBe(today.day);
          const next = todayAt(calendar, today.endsAt);
          expect(next.day > today.day).toBe(true);
          expect(dayBefore(calendar, next.day)).toBe(today.day);
          // Whoever played on the day that has ended keeps their streak, and so does anyone if it was short.
          expect(next.streakFrom <= today.day).toBe(true);
          if (today.endsAt - began < 24 * HOUR) expect(next.streakFrom).toBe(streakFrom(calendar, today.day));
          [began, today] = [today.endsAt, next];
        }
        now = time;
      }
      for (const [zone, minutes] of steps) {
        runUntil(now + minutes * MINUTE);
        calendar = withZone(calendar, zone, now);
        const after = todayAt(calendar, now);
        expect(after).toMatchObject({ day: today.day, streakFrom: today.streakFrom });
        expect(after.endsAt).toBeGreaterThanOrEqual(today.endsAt);
        expect(after.endsAt).toBeLessThanOrEqual(endOfDayIn('UTC-12', today.day));
        today = after;
      }
      runUntil(now + 5 * DAY);
      expect(today).toMatchObject({
        endsAt: endOfDayIn(calendar.zone, today.day),
        streakFrom: dayAfter(today.day, -1),
      });
    }),
    { seed: 1, numRuns: 150 },
  );
});

test('setting the zone that a server has changes nothing', () => {
  const now = Date.UTC(2026, 0, 10, 5);
  expect(withZone(UTC_CALENDAR, 'UTC', now)).toMatchObject({ shortDays: [], changed: { day: dayOf(now) } });
});
