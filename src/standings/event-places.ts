import { z } from 'zod';
import { type Kind, partOf } from '../store/kind.js';
import type { Store } from '../store/store.js';

const schema = z.object({
  /** The name of the `GameModule`. */
  game: z.string(),
  /** How many were ranked. */
  players: z.int(),
  /** The member played at least one game to its end. */
  playedOut: z.boolean(),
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
