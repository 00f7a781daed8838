import type { Person } from '../kit/person.js';
import { drop, idsWith, loadReadable, type Store } from '../store/store.js';
import { chunks } from '../util/lists.js';
import { eventPlaceKind } from './event-places.js';
import { rankKind, ranksOf } from './ladders.js';
import { standingKind } from './standing.js';

// What a manager can take out of a server's standings. The commit fails if a game was tallied for the member meanwhile.

/** Presses get their turn at the store after this many. */
const STANDINGS_AT_ONCE = 100;

/** Everyone with a standing, whether or not they are still in the server. */
export async function peopleWithStandings(store: Store, server: string): Promise<Person[]> {
  const personAt = async (key: string): Promise<Person[]> => {
    const standing = await loadReadable(store, standingKind, key);
    return standing ? [{ id: key.slice(server.length + 1), name: standing.name }] : [];
  };
  const people: Person[] = [];
  for (const batch of chunks(await store.ids(standingKind, `${server}:`), STANDINGS_AT_ONCE))
    people.push(...(await Promise.all(batch.map(personAt))).flat());
  return people;
}

export async function removeStanding(store: Store, server: string, member: string): Promise<void> {
  const id = `${server}:${member}`;
  const stored = await store.load(standingKind, id);
  const ranks = await ranksOf(store, server, member);
  const places = await idsWith(store, eventPlaceKind, { server, member });
  await store.commit([
    drop(standingKind, id, stored?.revision ?? 0),
    ...places.map((place) => drop(eventPlaceKind, place)),
    ...ranks.map((rank) => drop(rankKind, rank)),
  ]);
}
