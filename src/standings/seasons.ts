import type { Person } from '../kit/person.js';
import type { Standing } from '../kit/standing.js';
import type { Store } from '../store/store.js';
import { monthAfter } from '../util/time.js';
import { parseRank, type Ranked, rankingOf, rankKind, seasonLadder } from './ladders.js';
import { personIn } from './standing.js';

// A season is a calendar month. Its points are kept in each member's standing and ranked like a rating, so nothing has
// to close a season, and whatever removes a standing takes its seasons and titles along.

/** What an event adds to the season. A smaller event earns nothing, since two friends could repeat it all day. */
export const EVENT_POINTS = { leastPlayers: 4, podium: [20, 12, 8], others: 4 } as const;

const CHAMPIONS_NAMED = 3;

/** Equal points share a place. */
export type SeasonEntry = { place: number; person: Person; points: number };

/** `top` is the head of the table, and `size` the whole of it. */
export type Season = { month: string; size: number; top: SeasonEntry[]; own?: SeasonEntry };

/** `count` players share the first place, and `people` are the first few of them. */
export type SeasonChampions = { month: string; count: number; people: Person[] };

/** `points` is negative for a result that is removed. A member without points is not in the season's table. */
export function withSeasonPoints(standing: Standing, month: string, points: number): Standing {
  const { [month]: before = 0, ...others } = standing.seasons ?? {};
  return { ...standing, seasons: before + points > 0 ? { ...others, [month]: before + points } : others };
}

export async function seasonOf(store: Store, server: string, month: string, viewer = ''): Promise<Season> {
  const { size, top, own } = await rankingOf(store, server, seasonLadder(month), viewer);
  const entryOf = ({ place, member, standing }: Ranked): SeasonEntry => ({
    place,
    person: { id: member, name: standing.name },
    points: standing.seasons?.[month] ?? 0,
  });
  return { month, size, top: top.map(entryOf), own: own && entryOf(own) };
}

/** The latest months before `month` in which somebody earned a point, the latest first. */
export async function seasonsBefore(store: Store, server: string, month: string, most: number): Promise<string[]> {
  const [oldest] = await store.ids(rankKind, `${server}:${seasonLadder('')}`, 1);
  const months: string[] = [];
  if (!oldest) return months;
  const first = parseRank(oldest).ladder;
  for (let one = monthAfter(month, -1); seasonLadder(one) >= first && months.length < most; one = monthAfter(one, -1)) {
    if (await bestRankIn(store, server, one)) months.push(one);
  }
  return months;
}

export async function championsOf(store: Store, server: string, month: string): Promise<SeasonChampions> {
  const best = await bestRankIn(store, server, month);
  const equals = best ? await store.ids(rankKind, `${server}:${seasonLadder(month)}:${parseRank(best).order}:`) : [];
  const people = equals.slice(0, CHAMPIONS_NAMED).map((rank) => personIn(store, server, parseRank(rank).member));
  return { month, count: equals.length, people: await Promise.all(people) };
}

async function bestRankIn(store: Store, server: string, month: string): Promise<string | undefined> {
  return (await store.ids(rankKind, `${server}:${seasonLadder(month)}:`, 1))[0];
}
