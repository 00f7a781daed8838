import type { Person } from '../kit/person.js';
import type { Standing } from '../kit/standing.js';
import { drop, loadReadable, put, type Store } from '../store/store.js';
import { chunks } from '../util/lists.js';
import { type DailyResult, dailyResultsOf, rankKind, ranksOf } from './ladders.js';
import { standingKind } from './standing.js';

// What a manager can take out of a server's standings. Each commit fails if a game was tallied for the member meanwhile.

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
  await store.commit([drop(standingKind, id, stored?.revision ?? 0), ...ranks.map((rank) => drop(rankKind, rank))]);
}

/** `board` is the one under which the daily game's guesses are counted. A result that has gone changes nothing. */
export async function removeDailyResult(
  store: Store,
  server: string,
  member: string,
  day: string,
  board: string,
): Promise<void> {
  const id = `${server}:${member}`;
  const stored = await store.load(standingKind, id);
  const results = await dailyResultsOf(store, server, member);
  const removed = results.find((result) => result.day === day);
  if (!stored || !removed) return;
  const laterDays = results.filter((result) => result.day > day).length;
  const standing = withoutRound(withoutDay(stored.value, laterDays), board, removed);
  await store.commit([put(standingKind, id, standing, stored.revision), drop(rankKind, removed.rank)]);
}

/** The day counts as missed, so a streak that ran through it now begins after it. */
function withoutDay(standing: Standing, laterDays: number): Standing {
  const { daily } = standing;
  if (!daily || daily.played <= 1) return { ...standing, daily: null };
  const { current, best } = daily.streak;
  // Earlier streaks are not stored, so the best one loses just that day.
  const cut = { current: laterDays, best: best === current ? best - 1 : best };
  return {
    ...standing,
    daily: { ...daily, played: daily.played - 1, streak: current > laterDays ? cut : daily.streak },
  };
}

/** A code that was not broken stays in the counts, since an attempt without a guess was never in them. */
function withoutRound(standing: Standing, board: string, { guesses }: DailyResult): Standing {
  if (guesses === null) return standing;
  const { [board]: before = {}, ...others } = standing.rounds;
  const counts = Object.entries<number>({ ...before, [guesses]: (before[guesses] ?? 0) - 1 }).filter(
    ([, count]) => count > 0,
  );
  return { ...standing, rounds: counts.length > 0 ? { ...others, [board]: Object.fromEntries(counts) } : others };
}
