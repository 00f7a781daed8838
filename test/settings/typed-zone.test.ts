import { rawTimeZones } from '@vvo/tzdb';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Refusal } from '../../src/kit/refusal.js';
import { languages } from '../../src/kit/translator.js';
import { zonesMeantBy } from '../../src/settings/typed-zone.js';
import { BEST_KNOWN_ZONES, OTHER_NAMES } from '../../src/settings/zone-vocabulary.js';
import { DAY } from '../../src/util/time.js';
import { isZone, offsetAt } from '../../src/util/time-zones.js';

const NOW = Date.UTC(2026, 0, 10);

async function read(text: string) {
  try {
    return await zonesMeantBy(text, NOW);
  } catch (error) {
    if (error instanceof Refusal) return error.reason;
    throw error;
  }
}

test.each(
  Object.entries({
    'Asia/Seoul': [
      'Asia/Seoul',
      'asia / seoul',
      'SEOUL',
      'KST',
      'korea',
      'South Korea',
      '서울',
      '대한민국',
      'Korea Standard Time',
      'Seoul (GMT+9)',
    ],
    'America/New_York': [
      'new york',
      'America/New York',
      'EST',
      'edt',
      'Eastern',
      'Eastern Standard Time',
      'US/Eastern',
      'Eastern US',
      'New York, USA',
      'Georgia, U.S.',
      '(UTC-05:00) Eastern Time (US & Canada)',
      '`America/New_York`',
    ],
    'America/Los_Angeles': ['PST', 'pacific time', 'San Francisco', 'los_angeles'],
    'America/Sao_Paulo': ['São Paulo', 'BRT'],
    'America/Toronto': ['Toronto', 'Montreal', 'EST Canada'],
    'Europe/Berlin': [
      'Germany',
      'Deutschland',
      'CET',
      'Central European Time',
      'Berlin time',
      'Europe/Munich',
      'München',
      'Central Europe',
    ],
    'Europe/Madrid': ['Valencia, Spain', 'Córdoba España'],
    'Europe/Amsterdam': ['(UTC+01:00) Amsterdam, Berlin, Bern, Rome, Stockholm, Vienna'],
    'Australia/Sydney': ['Sydney'],
    'America/Halifax': ['Sydney, Canada'],
    'America/Detroit': ['america/detroit'],
    'Asia/Shanghai': ['China Standard Time', '北京时间', 'CST (UTC+8)'],
    'Europe/London': [
      'UK',
      'London UK',
      'United Kingdom',
      'British Summer Time',
      '(GMT) London',
      'GMT/BST',
      'BST (UTC+1)',
    ],
    'Europe/Kyiv': ['Kyiv', 'Europe/Kiev'],
    'Asia/Kolkata': ['India', 'Mumbai', 'Asia/Calcutta', 'India Standard Time'],
    'Asia/Tokyo': ['日本', '日本時間', '東京', 'Yokohama', 'JST', 'japan'],
    UTC: ['utc', 'GMT', 'UTC+0', 'GMT-00:00', 'Etc/UTC', 'Greenwich Mean Time'],
    'UTC+9': ['UTC+9', 'gmt +9', '+09:00', '+0900', 'ＵＴＣ＋９', '+9 GMT', '(UTC+09:00)'],
    'UTC+5:30': ['UTC+5:30', 'UTC+5.5', 'gmt+5.30', '+530'],
    'UTC-3': ['UTC−3', 'utc – 3', '-3h'],
  }),
)('%s is understood as people type it', async (zone, texts) => {
  for (const text of texts) expect(await read(text), text).toEqual([zone]);
});

test.each([
  ['IST', ['Europe/Dublin', 'Asia/Jerusalem', 'Asia/Kolkata']],
  ['BST', ['Europe/London', 'Asia/Dhaka']],
  ['CST', ['America/Chicago', 'America/Mexico_City', 'Asia/Shanghai']],
  ['Georgia', ['America/New_York', 'Asia/Tbilisi']],
  ['Cordoba', ['America/Argentina/Buenos_Aires', 'Europe/Madrid']],
  ['San Juan', ['America/Puerto_Rico', 'America/Argentina/Buenos_Aires']],
  ['Valencia', ['America/Caracas', 'Europe/Madrid']],
  ['West', ['America/Los_Angeles', 'Europe/Lisbon']],
  ['Australia UTC+10', ['Australia/Sydney', 'Australia/Brisbane']],
  ['Paris, Texas', ['America/Chicago', 'Europe/Paris']],
  ['EST+5', ['America/New_York', 'UTC+5']],
])('“%s” gets a menu', async (text, zones) => {
  expect(await read(text)).toEqual(zones);
});

test('a menu leads with the best known zones, and picking one is no longer in doubt', async () => {
  expect((await read('USA')).slice(0, 3)).toEqual(['America/New_York', 'America/Chicago', 'America/Denver']);
  expect((await read('London, Canada'))[0]).toBe('America/Toronto');
  expect(await read('Canada')).toContain('America/Edmonton');
  for (const text of ['USA', 'Australia', 'Russia', 'London, Canada']) {
    for (const zone of await read(text)) expect(await read(zone)).toEqual([zone]);
  }
});

test('each city of the library, with its country in any of our languages, has its own zone’s time', async () => {
  const offsets = (zone) => [NOW, NOW + 182 * DAY].map((time) => offsetAt(zone, time));
  const countries = languages().map((language) => new Intl.DisplayNames(language, { type: 'region' }));
  for (const [index, { name, mainCities, countryCode }] of rawTimeZones.filter(({ name }) => isZone(name)).entries()) {
    for (const [place, city] of mainCities.entries()) {
      const text = `${city}, ${countries[(index + place) % countries.length].of(countryCode)}`;
      const zones = await read(text);
      expect(typeof zones === 'string' ? zones : zones.map(offsets), text).toContainEqual(offsets(name));
    }
  }
});

test('our own names are of zones that the library lists, so that other words can narrow them down', () => {
  const listed = ['UTC', ...rawTimeZones.map(({ name }) => name)];
  expect([...BEST_KNOWN_ZONES, ...Object.keys(OTHER_NAMES)].filter((zone) => !listed.includes(zone))).toEqual([]);
});

test.each([
  ['Narnia', 'zone-unknown'],
  ['', 'zone-unknown'],
  ['time', 'zone-unknown'],
  ['Paris, Ontario', 'zone-unknown'],
  ['New Mexico', 'zone-unknown'],
  ['Narnia (UTC+2)', 'zone-unknown'],
  ['Seoul 9', 'zone-unknown'],
  ['Europe', 'zone-unknown'],
  ['Asia/New York', 'zone-unknown'],
  ['constructor', 'zone-unknown'],
  ['UTC+15', 'zone-offset'],
  ['UTC+5:75', 'zone-offset'],
  ['-2.1', 'zone-offset'],
  ['UTC 9', 'zone-without-sign'],
  ['9', 'zone-without-sign'],
  ['14:30', 'zone-is-time'],
  ['9 pm', 'zone-is-time'],
])('“%s” is refused as %s', async (text, reason) => {
  expect(await read(text)).toBe(reason);
});

test('any text is refused or gives zones that work', async () => {
  const parts = fc.constantFrom(
    'UTC',
    'Etc',
    'GMT',
    'Asia',
    'Seoul',
    '/',
    '+',
    '-',
    '9',
    ':',
    '30',
    ' ',
    '(',
    '.',
    '\ud800',
  );
  await fc.assert(
    fc.asyncProperty(fc.array(parts, { maxLength: 5 }), async (typed) => {
      const zones = await read(typed.join(''));
      return typeof zones === 'string' || zones.every((zone) => Number.isInteger(offsetAt(zone, NOW)));
    }),
    { seed: 1, numRuns: 100 },
  );
});
