import { DAY } from '../util/time.js';
import { offsetAt } from '../util/time-zones.js';
import { type EventState, newEvent, type Schedule } from './state.js';

const WEEK = 7 * DAY;
/** A weekly event stops after so many weeks in a row without a round, so that no quiet channel fills with cards. */
const MOST_EMPTY_WEEKS = 4;

/** When a zone's clocks show a time. One that summer time skips comes as much later, and one that it repeats comes first. */
export function momentOf(zone: string, wallTime: number): number {
  const [early, late] = [wallTime - offsetAt(zone, wallTime - DAY), wallTime - offsetAt(zone, wallTime + DAY)];
  return [early, late].find((moment) => moment + offsetAt(zone, moment) === wallTime) ?? early;
}

export function newSchedule(startsAt: number, zone: string, repeats: 'once' | 'weekly'): Schedule {
  const weekly = { wallTime: startsAt + offsetAt(zone, startsAt), emptyWeeks: 0, hasOpenedNext: false };
  return { startsAt, weekly: repeats === 'weekly' ? weekly : null };
}

function emptyWeeksAfter({ rounds, schedule }: EventState): number {
  return rounds.length > 0 ? 0 : (schedule?.weekly?.emptyWeeks ?? 0) + 1;
}

/** The event is over, and another follows it. */
export function hasNextWeek(event: EventState): boolean {
  const goesOn = event.stage === 'over' && event.ending !== 'cancelled' && !!event.schedule?.weekly;
  return goesOn && emptyWeeksAfter(event) < MOST_EMPTY_WEEKS;
}

export function owesNextWeek(event: EventState): boolean {
  return hasNextWeek(event) && !event.schedule?.weekly?.hasOpenedNext;
}

/** The same event in the first later week whose start is still to come. */
export function nextWeeksEvent(event: EventState, zone: string, now: number): EventState {
  let wallTime = (event.schedule?.weekly?.wallTime ?? now) + WEEK;
  while (momentOf(zone, wallTime) <= now) wallTime += WEEK;
  const weekly = { wallTime, emptyWeeks: emptyWeeksAfter(event), hasOpenedNext: false };
  return newEvent({ ...event, schedule: { startsAt: momentOf(zone, wallTime), weekly } });
}

export function withNextWeekOpened(event: EventState): EventState {
  const { schedule } = event;
  if (!schedule?.weekly) return event;
  return { ...event, schedule: { ...schedule, weekly: { ...schedule.weekly, hasOpenedNext: true } } };
}
