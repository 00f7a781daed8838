import type { ParsedResult } from 'chrono-node';
import { echoed } from '../kit/person.js';
import type { Reader } from '../kit/translator.js';
import { absoluteTime } from '../kit/words.js';
import { DAY, MINUTE } from '../util/time.js';
import { offsetAt } from '../util/time-zones.js';
import { refuse, t } from './messages/index.js';
import { momentOf } from './schedule.js';

/** A date without a year that has passed is read as next year's, which this limit catches. */
const MOST_DAYS_AHEAD = 60;

/** The library's parsers besides English. It has none for Korean. */
const LOCALES = ['de', 'es', 'fr', 'ja', 'pt', 'zh'] as const;

/** "In 30 minutes" and "in 2 hours" in the languages in which the library lacks them, or takes the host's time zone. */
const DURATIONS: [RegExp, string][] = [
  [/^(?:em |daqui a )(\d+) ?min(?:utos?)?$|^(\d+) ?(?:分[钟鐘]?[後后]|분 ?[후뒤])$/i, 'in $1$2 minutes'],
  [/^(?:em |daqui a )(\d+) ?h(?:oras?)?$|^(\d+) ?(?:(?:時間|[个個]?小[时時])[後后]|시간 ?[후뒤])$/i, 'in $1$2 hours'],
];

/** The moment that a typed start means in a time zone. It refuses a text that it can read only in part. */
export async function readStart(reader: Reader, typed: string, zone: string, now: number): Promise<number> {
  // Loaded on first use, since it is large and most hosts' bots never need it.
  const chrono = await import('chrono-node');
  const text = DURATIONS.reduce((so, [form, english]) => so.replace(form, english), typed.normalize('NFKC').trim());
  const offset = offsetAt(zone, now);
  const reference = { instant: new Date(now), timezone: offset / MINUTE };
  const locales = [...LOCALES.filter((locale) => reader.language.startsWith(locale)), 'en' as const];
  const isWhole = (result: ParsedResult): boolean =>
    !result.end && !/[\p{L}\p{N}]/u.test(text.replace(result.text, ''));
  const found = locales
    .flatMap((one) => chrono[one].casual.parse(text, reference, { forwardDate: true }))
    .find(isWhole);
  const details = { text: echoed(typed), examples: t(reader, 'schedule.examples') };
  if (!found) refuse('start-unread', details);
  if (!found.start.isCertain('hour')) refuse('start-without-time', details);
  // The library knows only today's offset, and summer time may begin or end before the start.
  const read = found.date().getTime();
  const startsAt = found.start.isCertain('timezoneOffset') ? read : momentOf(zone, read + offset);
  checkStart(startsAt, now);
  return startsAt;
}

export function checkStart(startsAt: number, now: number): void {
  const when = absoluteTime(startsAt);
  if (startsAt <= now) refuse('start-passed', { when });
  if (startsAt > now + MOST_DAYS_AHEAD * DAY) refuse('start-too-far', { when, days: MOST_DAYS_AHEAD });
}
