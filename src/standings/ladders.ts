import type { GameModule, Ladder } from '../kit/game.js';
import type { Standing } from '../kit/standing.js';
import type { Kind } from '../store/kind.js';
import { marker } from '../store/kind.js';
import { drop, loadReadable, put, type Store, type Write } from '../store/store.js';
import { at } from '../util/lists.js';
import { pointsOf, standingKind } from './standing.js';

export const KEEP_DAILY_DAYS = 14;

/** Marks a place. The ids sort best first, so a ranking reads ten standings and not a whole server's. */
export const rankKind: Kind<true> = marker('rank', {
  id: 'server:ladder:order:member',
  owner: 'member',
  expiry: { days: KEEP_DAILY_DAYS, dayOf: (id) => /:daily-([\d-]+):/.exec(id)?.[1] },
});

export const PLACES_SHOWN = 10;
const UNBROKEN = 99;

/** `guesses` is the result on a daily ladder, with null for a code that was not broken. */
export type Ranked = { place: number; member: string; standing: Standing; guesses: number | null };
export type Ranking = { size: number; top: Ranked[]; own?: Ranked };

export function laddersOf(games: readonly GameModule[]): Ladder[] {
  return games.flatMap(({ ladders }) => ladders).sort((a, b) => a.position - b.position);
}

export function storedLadder({ id, daily }: Ladder, day: string): string {
  return daily ? dailyLadder(day) : id;
}

function dailyLadder(day: string): string {
  return `daily-${day}`;
}

function rankIds(server: string, member: string, standing: Standing | undefined): string[] {
  if (!standing) return [];
  const padded = (value: number, width: number): string => String(value).padStart(width, '0');
  const ranks = Object.entries(standing.ratings).map(
    ([game, skill]) => `${game}:${padded(500_000 - pointsOf(skill), 6)}`,
  );
  const { daily } = standing;
  if (daily && !daily.late)
    ranks.push(`${dailyLadder(daily.day)}:${padded(daily.guesses ?? UNBROKEN, 2)}${padded(daily.at, 14)}`);
  return ranks.map((rank) => `${server}:${rank}:${member}`);
}

export function rankWrites(server: string, member: string, before: Standing | undefined, after: Standing): Write[] {
  const [old, current] = [rankIds(server, member, before), rankIds(server, member, after)];
  // A place on an earlier day stays, since that day's ranking can still be opened.
  const isDaily = (id: string): boolean => id.startsWith(`${server}:${dailyLadder('')}`);
  return [
    ...old.filter((id) => !current.includes(id) && !isDaily(id)).map((id) => drop(rankKind, id)),
    ...current.filter((id) => !old.includes(id)).map((id) => put(rankKind, id, true)),
  ];
}

export async function rankingOf(store: Store, server: string, ladder: string, viewer: string): Promise<Ranking> {
  const ranks = (await store.ids(rankKind, `${server}:${ladder}:`)).map((id) => id.split(':').slice(-2));
  const orders = ranks.map((rank) => at(rank, 0));
  const loaded = await Promise.all(
    ranks.map(async ([order = '', member = ''], index) => {
      const standing =
        (index < PLACES_SHOWN || member === viewer) && (await loadReadable(store, standingKind, `${server}:${member}`));
      // Equal results share a place.
      return standing ? [{ place: orders.indexOf(order) + 1, member, standing, guesses: guessesIn(order) }] : [];
    }),
  );
  return {
    size: ranks.length,
    top: loaded.slice(0, PLACES_SHOWN).flat(),
    own: loaded.flat().find(({ member }) => member === viewer),
  };
}

function guessesIn(order: string): number | null {
  const guesses = Number(order.slice(0, 2));
  return guesses === UNBROKEN ? null : guesses;
}

/** A day's finishers, best first. */
export async function dailyPlaces(
  store: Store,
  server: string,
  day: string,
  limit?: number,
): Promise<Pick<Ranked, 'member' | 'guesses'>[]> {
  const ranks = (await store.ids(rankKind, `${server}:${dailyLadder(day)}:`, limit)).map((id) => id.split(':'));
  return ranks.map((rank) => ({ member: at(rank, -1), guesses: guessesIn(at(rank, -2)) }));
}

/** The ids of all of a member's places. A standing does not say which it had on earlier days. */
export async function ranksOf(store: Store, server: string, member: string, ladders = ''): Promise<string[]> {
  return (await store.ids(rankKind, `${server}:${ladders}`)).filter((rank) => rank.endsWith(`:${member}`));
}

/** `rank` is the id of its place. */
export type DailyResult = { day: string; guesses: number | null; rank: string };

/** A member's results on the days that are kept, oldest first. */
export async function dailyResultsOf(store: Store, server: string, member: string): Promise<DailyResult[]> {
  return (await ranksOf(store, server, member, dailyLadder(''))).map((rank) => {
    const parts = rank.split(':');
    return { day: at(parts, -3).slice(dailyLadder('').length), guesses: guessesIn(at(parts, -2)), rank };
  });
}

export async function hasDailyPlaces(store: Store, server: string): Promise<boolean> {
  return (await store.ids(rankKind, `${server}:${dailyLadder('')}`, 1)).length > 0;
}

/** The first ladder with anyone on it, or else the first. */
export async function defaultLadder(
  store: Store,
  server: string,
  ladders: readonly Ladder[],
  day: string,
): Promise<Ladder> {
  for (const ladder of ladders) {
    if ((await store.ids(rankKind, `${server}:${storedLadder(ladder, day)}:`, 1)).length > 0) return ladder;
  }
  return at(ladders, 0);
}
