import { echoed } from '../kit/person.js';
import { refuse } from '../kit/refusal.js';
import { range } from '../util/lists.js';
import { DAY, HOUR, MINUTE } from '../util/time.js';
import { EASTMOST_OFFSET, formatOffset, isZone, offsetAt, UTC, WESTMOST_OFFSET } from '../util/time-zones.js';
import { type Meaning, preferring, wordsOf, type ZoneNames, zoneNames } from './zone-names.js';
import { BEST_KNOWN_ZONES } from './zone-vocabulary.js';

/** As much as the form takes. */
const MAX_ZONE_TEXT = 100;

const OFFSET =
  /(?:\b(?:utc|gmt|z) ?)?([+-]) ?(\d{1,2})(?: ?[:h]? ?(\d\d)|[.,](\d{1,2}))?(?!\d)(?: ?h)?(?: ?(?:utc|gmt))?/gi;

/**
 * The zones that a text may mean, which are several only if they keep different times. Every word must be part of a name
 * or an offset, or the text is refused. If the names and offsets contradict each other, each one's zones are given.
 */
export async function zonesMeantBy(typed: string, now: number): Promise<string[]> {
  const details = { text: echoed(typed) };
  if (typed.length > MAX_ZONE_TEXT) refuse('zone-unknown', details);
  const text = typed
    .normalize('NFKC')
    .replace(/[\p{Pd}−]/gu, '-')
    .replace(/[`*"“”]/g, '')
    .replace(/\s+/g, ' ')
    .trim();
  if (/^(utc|gmt)? ?\d{1,2}([.,]\d+)?$/i.test(text)) refuse('zone-without-sign', details);
  if (/^\d{1,2}(:\d\d)? ?([ap]\.?m\.?)?$/i.test(text)) refuse('zone-is-time', details);

  const names = await zoneNames();
  const withId = text.includes('/') && names.zoneWithId(text.replace(/ ?\/ ?/g, '/').replaceAll(' ', '_'));
  if (withId) return [withId];

  const meanings = meaningsOf(wordsOf(text.replace(OFFSET, ' ')), names) ?? refuse('zone-unknown', details);
  const places = meanings.filter(({ usual }) => !usual.includes(UTC));
  const offsets = [...text.matchAll(OFFSET)].map(fixedZone);
  // A bare GMT is an offset too, so "(GMT) London" is London.
  if (places.length < meanings.length && offsets.length === 0) offsets.push(UTC);
  const zones = places.length > 0 ? zonesOfPlaces(places, offsets, now) : [...new Set(offsets)];
  return zones.length > 0 ? zones : refuse('zone-unknown', details);
}

/** Reads the words as names, taking the longest each time. Undefined if a word belongs to no name. */
function meaningsOf(words: readonly string[], names: ZoneNames): Meaning[] | undefined {
  if (words.length === 0) return [];
  for (let length = words.length; length > 0; length--) {
    const first = names.meaningOf(words.slice(0, length));
    if (!first) continue;
    const rest = meaningsOf(words.slice(length), names);
    return rest && [first, ...rest];
  }
  return undefined;
}

function fixedZone([text, sign, hours, minutes, fraction]: RegExpExecArray): string {
  // 5.30 and 5.5 both mean five and a half hours.
  const inMinutes = minutes ?? (fraction === '30' || fraction === '45' ? fraction : undefined);
  const rest = inMinutes ? Number(inMinutes) * MINUTE : Number(`0.${fraction ?? 0}`) * HOUR;
  const offset = (sign === '-' ? -1 : 1) * (Number(hours) * HOUR + rest);
  const exists = rest < HOUR && rest % (15 * MINUTE) === 0 && offset >= WESTMOST_OFFSET && offset <= EASTMOST_OFFSET;
  return exists ? formatOffset(offset) : refuse('zone-offset', { text: echoed(text) });
}

/** An offset beside a place only has to hold for part of the year, as in "(UTC-05:00) Eastern Time". */
function zonesOfPlaces(places: readonly Meaning[], offsets: readonly string[], now: number): string[] {
  const areas = places.filter(({ usual }) => usual.length === 0);
  if (areas.length === places.length) return [];
  const hasOffsets = (zone: string): boolean =>
    offsets.every((fixed) => offsetsThroughYear(zone, now).includes(offsetAt(fixed, now)));
  let fitting = zonesInAll(places, now).filter(hasOffsets);
  for (const place of places) fitting = preferring(fitting, (zone) => place.usual.includes(zone));
  if (fitting.length > 0) return distinctTimes(fitting, now);
  // An area has no zones to offer in a menu, and must not be passed over in "Asia/New York".
  return areas.length > 0
    ? []
    : distinctTimes([...places.flatMap(({ usual }) => usual).filter(isZone), ...offsets], now);
}

/** The zones that every name can mean. Failing that, as in "Amsterdam, Berlin", those whose time every name can mean. */
function zonesInAll(places: readonly Meaning[], now: number): string[] {
  const named = [...new Set(places.flatMap(({ possible }) => possible))];
  const inAll = named.filter((zone) => places.every(({ possible }) => possible.includes(zone)));
  if (inAll.length > 0) return inAll.filter(isZone);
  const usual = places.map((place) => place.usual.filter(isZone));
  const times = usual.map((zones) => new Set(zones.map((zone) => timeKeptIn(zone, now))));
  return usual.flat().filter((zone) => times.every((kept) => kept.has(timeKeptIn(zone, now))));
}

/** One zone for each way of keeping time, with the best known first. */
function distinctTimes(zones: readonly string[], now: number): string[] {
  const ranked = new Set([...BEST_KNOWN_ZONES.filter((zone) => zones.includes(zone)), ...zones]);
  const byTime = new Map<string, string>();
  for (const zone of ranked) {
    const time = timeKeptIn(zone, now);
    if (!byTime.has(time)) byTime.set(time, zone);
  }
  return [...byTime.values()];
}

function timeKeptIn(zone: string, now: number): string {
  return offsetsThroughYear(zone, now).join();
}

function offsetsThroughYear(zone: string, now: number): number[] {
  return range(4).map((quarter) => offsetAt(zone, now + quarter * 91 * DAY));
}
