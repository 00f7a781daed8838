export const SECOND = 1000;
export const MINUTE: number = 60 * SECOND;
export const HOUR: number = 60 * MINUTE;
export const DAY: number = 24 * HOUR;

/** The UTC day of a moment, as 2026-01-31. Such days sort as text. */
export function dayOf(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

export function dayAfter(day: string, days = 1): string {
  return dayOf(Date.parse(day) + days * DAY);
}

/** The month of a day, as 2026-01. */
export function monthOf(day: string): string {
  return day.slice(0, 7);
}

export function monthAfter(month: string, months: number): string {
  const first = new Date(month);
  return monthOf(dayOf(first.setUTCMonth(first.getUTCMonth() + months)));
}

/** How long to wait after a number of failures in a row. */
export function backoff(failures: number, longest: number): number {
  return Math.min(longest, SECOND * 2 ** (failures - 1));
}

/** How far the wall clock is ahead of the monotonic one. It changes when the host's clock is set, or the host sleeps. */
export function clockOffset(): number {
  return Date.now() - performance.now();
}
