import type { DailyGame } from '../kit/daily.js';
import { nameOf, type Person } from '../kit/person.js';
import { common, type Reader } from '../kit/translator.js';
import { bold, dayRange, listed, placeNumber } from '../kit/words.js';
import { RANKS_SHOWN } from '../standings/ladders.js';
import { personIn } from '../standings/standing.js';
import type { Store } from '../store/store.js';
import { range } from '../util/lists.js';
import { dayAfter } from '../util/time.js';
import { pointsFor, scoresOn } from './results.js';

// The week's table, as both the leaderboard and the daily post show it. It is summed from the days' ranks.

const WINNERS_NAMED = 3;

/** Equal points share a place. `days` counts those on which the person finished a daily. */
export type WeekEntry = { place: number; person: Person; points: number; days: number };

/** `top` is the head of the table, `size` the whole of it, and `winners` the number who share the first place. */
export type Week = { monday: string; size: number; winners: number; top: WeekEntry[]; own?: WeekEntry };

export async function weekOf(
  store: Store,
  server: string,
  dailies: readonly DailyGame[],
  monday: string,
  viewer?: string,
): Promise<Week> {
  const rankings = range(7).flatMap((day) =>
    dailies.map(async (daily) => ({ day, daily, scores: await scoresOn(store, server, daily, dayAfter(monday, day)) })),
  );
  const totals = new Map<string, { member: string; points: number; days: Set<number> }>();
  for (const { day, daily, scores } of await Promise.all(rankings)) {
    for (const { member, score } of scores) {
      const { points, days } = totals.get(member) ?? { points: 0, days: new Set<number>() };
      totals.set(member, { member, points: points + pointsFor(daily, score), days: days.add(day) });
    }
  }
  const table = [...totals.values()].sort((a, b) => b.points - a.points);
  const shown = table.filter(({ member }, index) => index < RANKS_SHOWN || member === viewer);
  const entries = await Promise.all(
    shown.map(async ({ member, points, days }) => ({
      place: table.findIndex((one) => one.points === points) + 1,
      person: await personIn(store, server, member),
      points,
      days: days.size,
    })),
  );
  return {
    monday,
    size: table.length,
    winners: table.filter((one) => one.points > 0 && one.points === table[0]?.points).length,
    top: entries.slice(0, RANKS_SHOWN),
    own: entries.find(({ person }) => person.id === viewer),
  };
}

export function weekName(reader: Reader, { monday }: Week): string {
  return dayRange(reader, monday, dayAfter(monday, 6));
}

export function weekLine(reader: Reader, { place, person, points, days }: WeekEntry, viewer?: Person): string {
  const name = bold(nameOf(reader, person));
  const who = person === viewer ? common(reader, 'leaderboard.you', { name }) : name;
  const result = [common(reader, 'week.points', { count: points }), common(reader, 'week.days', { count: days })];
  return `${placeNumber(place)} ${[who, ...result].join(' · ')}`;
}

/** Null if nobody earned a point. */
export function weekWinners(reader: Reader, { winners, top }: Week): string | null {
  if (winners === 0) return null;
  if (winners > WINNERS_NAMED) return common(reader, 'week.manyWinners', { count: winners });
  const names = top.slice(0, winners).map(({ person }) => bold(nameOf(reader, person)));
  return common(reader, 'week.winners', { count: winners, names: listed(reader, names) });
}
