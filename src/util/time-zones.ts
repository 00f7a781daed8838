import { memoized } from './memoized.js';
import { DAY, dayAfter, dayOf, HOUR, MINUTE } from './time.js';

// A zone is a name from the IANA database, or a fixed offset written as UTC, UTC+9 or UTC-3:30.

export const UTC = 'UTC';

/** No zone is further from UTC than these. */
export const WESTMOST_OFFSET: number = -12 * HOUR;
export const EASTMOST_OFFSET: number = 14 * HOUR;

// A formatter takes far longer to make than to use.
const formatterOf = memoized(
  (timeZone: string) => new Intl.DateTimeFormat('en', { timeZone, timeZoneName: 'longOffset' }),
);

/** Whether this Node's rules have a zone. A list of zones can be newer than they are. */
export function isZone(name: string): boolean {
  try {
    formatterOf(name);
    return true;
  } catch {
    return false;
  }
}

/** How far a zone's clocks are ahead of UTC at a moment, in milliseconds. */
export function offsetAt(zone: string, time: number): number {
  return parseOffset(zone.startsWith(UTC) ? zone : formatterOf(zone).format(time));
}

function parseOffset(text: string): number {
  const [, sign, hours = 0, minutes = 0] = /([+-])(\d+)(?::(\d+))?$/.exec(text) ?? [];
  return (sign === '-' ? -1 : 1) * (Number(hours) * HOUR + Number(minutes) * MINUTE);
}

/** The zone that always has this offset. */
export function formatOffset(offset: number): string {
  if (offset === 0) return UTC;
  const [hours, minutes] = [Math.floor(Math.abs(offset) / HOUR), (Math.abs(offset) % HOUR) / MINUTE];
  return `${UTC}${offset < 0 ? '-' : '+'}${hours}${minutes ? `:${String(minutes).padStart(2, '0')}` : ''}`;
}

export function dayIn(zone: string, time: number): string {
  return dayOf(time + offsetAt(zone, time));
}

/** The first moment at which a zone's date is past `day`. Some zones set their clocks at midnight itself. */
export function endOfDayIn(zone: string, day: string): number {
  const midnight = Date.parse(dayAfter(day));
  const candidates = [midnight - DAY, midnight + DAY].map((near) => midnight - offsetAt(zone, near));
  return Math.min(...candidates.filter((time) => dayIn(zone, time) > day));
}
