import { expect, test } from 'vitest';
import { t } from '../../src/events/messages/index.js';
import { endedAs } from '../../src/events/rounds.js';
import { hasNextWeek, newSchedule, nextWeeksEvent } from '../../src/events/schedule.js';
import { newEvent } from '../../src/events/state.js';
import { readStart } from '../../src/events/typed-start.js';
import { languages } from '../../src/kit/translator.js';

const BERLIN = 'Europe/Berlin';
/** A Tuesday, 17:00 in Berlin. Summer time ends there on the Sunday. */
const NOW = Date.parse('2026-10-20T15:00Z');
const iso = (time: number) => new Date(time).toISOString().slice(0, 16);
const read = (text: string, language = 'en') => readStart({ language }, text, BERLIN, NOW).then(iso, (it) => it.reason);

test.each([
  ['Fri 20:00', '2026-10-23T18:00'],
  [' ＦＲＩ ２０：００. ', '2026-10-23T18:00'],
  ['on Friday at 8 pm', '2026-10-23T18:00'],
  ['8pm', '2026-10-20T18:00'],
  ['16:00', '2026-10-21T14:00'],
  ['tomorrow 19:30', '2026-10-21T17:30'],
  ['in 30 minutes', '2026-10-20T15:30'],
  ['Mon 20:00', '2026-10-26T19:00'],
  ['8pm UTC', '2026-10-20T20:00'],
  ['friday', 'start-without-time'],
  ['Frei 20:00', 'start-unread'],
  ['8pm to 10pm', 'start-unread'],
  ['금요일 20:00', 'start-unread'],
  ['yesterday 20:00', 'start-passed'],
  ['1 Oct 20:00', 'start-too-far'],
])('the start "%s" gives %s', async (text, expected) => {
  expect(await read(text)).toBe(expected);
});

test.each(languages())('every example of a start in %s is read as it is meant', async (language) => {
  const starts = await Promise.all(
    t({ language }, 'schedule.examples')
      .split(' · ')
      .map((text) => read(text, language)),
  );
  expect(starts.filter((start) => start !== '2026-10-20T18:00').sort()).toEqual([
    '2026-10-20T15:30',
    '2026-10-21T17:30',
    '2026-10-23T18:00',
  ]);
});

function weeks(first: string, count: number) {
  let event = newEvent({ schedule: newSchedule(Date.parse(first), BERLIN, 'weekly') });
  return Array.from({ length: count }, () => {
    event = nextWeeksEvent(endedAs(event, 'tooFew'), BERLIN, event.schedule.startsAt);
    return event;
  });
}

test('a weekly event keeps its time on the clock through summer time, also after a week that skips that time', () => {
  const starts = (first: string) => weeks(first, 2).map(({ schedule }) => iso(schedule.startsAt));
  expect(starts('2026-10-16T18:00Z')).toEqual(['2026-10-23T18:00', '2026-10-30T19:00']);
  expect(starts('2027-03-21T01:30Z')).toEqual(['2027-03-28T01:30', '2027-04-04T00:30']);
});

test('a weekly event stops after four weeks without a round', () => {
  expect(weeks('2026-10-16T18:00Z', 3).map((it) => hasNextWeek(endedAs(it, 'tooFew')))).toEqual([true, true, false]);
});
