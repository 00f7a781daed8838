import { z } from 'zod';
import type { Person } from '../kit/person.js';
import { type Kind, partOf } from '../store/kind.js';
import { loadReadable, type Store } from '../store/store.js';
import { personIn } from './standing.js';

const schema = z.object({
  /** The name of the `GameModule`. */
  game: z.string(),
  /** How many were ranked. */
  players: z.int(),
});

/** Where a member came in an event, from 1. `day` is the one on which it ended, in the server's time zone. */
export const eventPlaceKind: Kind<z.infer<typeof schema>> = {
  name: 'event-place',
  id: 'server:day:event:place:member',
  owner: 'member',
  format: 1,
  schema,
};

/** The ids of the records of a server's champions, the latest day first. */
export async function eventChampionIds(store: Store, server: string): Promise<string[]> {
  const ids = await store.ids(eventPlaceKind, `${server}:`);
  return ids.filter((id) => partOf(eventPlaceKind, id, 'place') === '1').reverse();
}

export type EventChampion = z.infer<typeof schema> & { day: string; person: Person };

/** The latest day first. */
export async function eventChampions(store: Store, server: string, most: number): Promise<EventChampion[]> {
  const champions = (await eventChampionIds(store, server)).slice(0, most).map(async (id) => {
    const [day = '', member = ''] = ['day', 'member'].map((part) => partOf(eventPlaceKind, id, part));
    const event = await loadReadable(store, eventPlaceKind, id);
    return event ? [{ ...event, day, person: await personIn(store, server, member) }] : [];
  });
  return (await Promise.all(champions)).flat();
}
