import { type DailyGame, isDaily } from '../kit/daily.js';
import type { GameModule, Ladder } from '../kit/game.js';
import type { Standing } from '../kit/standing.js';
import { type Kind, marker } from '../store/kind.js';
import { drop, loadReadable, put, type Store, type Write } from '../store/store.js';
import { pointsOf, standingKind } from './standing.js';

export const KEEP_DAILY_DAYS = 14;

/** A member's rank on a ladder. The ids sort best first, so a ranking reads ten standings and not a whole server's. */
export const rankKind: Kind<true> = marker('rank', {
  id: 'server:ladder:order:member',
  owner: 'member',
  expiry: { days: KEEP_DAILY_DAYS, dayOf: (id) => parseRank(id).day },
});

export const RANKS_SHOWN = 10;

export type Ranked = { place: number; member: string; standing: Standing; order: string };
export type Ranking = { size: number; top: Ranked[]; own?: Ranked };

export function laddersOf(games: readonly GameModule[]): Ladder[] {
  return games.flatMap(({ ladders, dailies = [] }) => [...ladders, ...dailies]).sort((a, b) => a.position - b.position);
}

export function dailiesOf(games: readonly GameModule[]): DailyGame[] {
  return laddersOf(games).filter(isDaily);
}

/** A daily is stored as one ladder for each day. */
export function ladderOn(daily: string, day: string): string {
  return `${daily}-${day}`;
}

export function seasonLadder(month: string): string {
  return `season-${month}`;
}

export function storedLadder(ladder: Ladder, day: string): string {
  return isDaily(ladder) ? ladderOn(ladder.id, day) : ladder.id;
}

/** Only a daily's rank has a `day`. */
export function parseRank(id: string): { ladder: string; day: string | undefined; order: string; member: string } {
  const [, stored = '', order = '', member = ''] = id.split(':');
  const [, ladder = stored, day] = /^(.+)-(\d{4}-\d\d-\d\d)$/.exec(stored) ?? [];
  return { ladder, day, order, member };
}

/** The writes that move a member's ranks along with their ratings, bests and seasons. */
export function rankWrites(server: string, member: string, before: Standing | undefined, after: Standing): Write[] {
  const idsOf = (standing: Standing | undefined): string[] =>
    [
      ...Object.entries(standing?.ratings ?? {}).map(([ladder, skill]) => [ladder, pointsOf(skill)] as const),
      ...Object.entries(standing?.bests ?? {}),
      ...Object.entries(standing?.seasons ?? {}).map(([month, points]) => [seasonLadder(month), points] as const),
    ].map(([ladder, value]) => `${server}:${ladder}:${String(500_000 - value).padStart(6, '0')}:${member}`);
  const [old, current] = [idsOf(before), idsOf(after)];
  return [
    ...old.filter((id) => !current.includes(id)).map((id) => drop(rankKind, id)),
    ...current.filter((id) => !old.includes(id)).map((id) => put(rankKind, id, true)),
  ];
}

export async function rankingOf(store: Store, server: string, ladder: string, viewer: string): Promise<Ranking> {
  const ranks = (await store.ids(rankKind, `${server}:${ladder}:`)).map(parseRank);
  const orders = ranks.map(({ order }) => order);
  const loaded = await Promise.all(
    ranks.map(async ({ order, member }, index) => {
      const standing =
        (index < RANKS_SHOWN || member === viewer) && (await loadReadable(store, standingKind, `${server}:${member}`));
      // Equal results share a place.
      return standing ? [{ place: orders.indexOf(order) + 1, member, standing, order }] : [];
    }),
  );
  return {
    size: ranks.length,
    top: loaded.slice(0, RANKS_SHOWN).flat(),
    own: loaded.flat().find(({ member }) => member === viewer),
  };
}

/** The ids of all of a member's ranks. A standing does not say which it had in a daily. */
export async function ranksOf(store: Store, server: string, member: string): Promise<string[]> {
  return (await store.ids(rankKind, `${server}:`)).filter((rank) => rank.endsWith(`:${member}`));
}

export async function firstWithEntries(
  store: Store,
  server: string,
  ladders: readonly Ladder[],
  day: string,
): Promise<Ladder | undefined> {
  for (const ladder of ladders) {
    if ((await store.ids(rankKind, `${server}:${storedLadder(ladder, day)}:`, 1)).length > 0) return ladder;
  }
  return undefined;
}
