import { range } from '../util/lists.js';
import { tableSizes } from './seating.js';
import { currentGroups, type EventState, joinedPlayers } from './state.js';

/** Discord lets a channel open only a few threads at once, so a large event opens the others while its players gather. */
const OPENED_AT_START = 5;

/** The table, from 0, whose thread is to be opened next. */
export function missingThread(event: EventState): number | undefined {
  return wantedThreads(event).find((index) => lacksThread(event, index));
}

export function lacksThread({ format, areThreadsRefused, threads }: EventState, index: number): boolean {
  return format.inThreads && !areThreadsRefused && !threads[index];
}

function wantedThreads(event: EventState): number[] {
  const { stage, schedule, format } = event;
  if (stage === 'playing')
    return currentGroups(event).flatMap(({ status }, index) => (status === 'seated' ? index : []));
  if (stage !== 'confirming' && (stage !== 'open' || schedule)) return [];
  return range(Math.max(0, tableSizes(joinedPlayers(event).length, format.mostPerTable).length - OPENED_AT_START));
}

export function withThread(event: EventState, index: number, thread: string | null): EventState {
  const slots = range(Math.max(event.threads.length, index + 1));
  return { ...event, threads: slots.map((slot) => (slot === index ? thread : (event.threads[slot] ?? null))) };
}
