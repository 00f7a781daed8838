import type { DailyGame } from '../kit/daily.js';
import { dailyStreak } from '../kit/daily.js';
import type { DailyRecord, Standing } from '../kit/standing.js';
import { ladderOn, parseRank, rankKind, ranksOf } from '../standings/ladders.js';
import { standingKind, streakOf, withCount } from '../standings/standing.js';
import type { Earnings, Standings } from '../standings/tally.js';
import { drop, put, type Store, type Write } from '../store/store.js';
import { calendarOf, streakFrom } from './calendar.js';

// A daily result is stored as a rank, whose order is the score and then the time that breaks a tie.

/** A score has two digits, so any from 98 up ranks as 98. */
const FAILED = 99;

function orderOf(score: number | null, time: number): string {
  const ranked = score === null ? FAILED : Math.min(score, FAILED - 1);
  return String(ranked).padStart(2, '0') + String(time).padStart(14, '0');
}

export function scoreIn(order: string): number | null {
  const score = Number(order.slice(0, 2));
  return score === FAILED ? null : score;
}

/** In a daily that is timed, the milliseconds that a success took. */
export function durationIn(order: string): number {
  return Number(order.slice(2));
}

/** Enters a table's daily credits in their members' standings, and gives the writes of their ranks. */
export async function enterDailies(store: Store, table: Earnings, standings: Standings): Promise<Write[]> {
  const { server, untallied, movedAt } = table;
  const ranks: Write[] = [];
  for (const { person, daily, day, score, duration } of untallied.filter((credit) => credit.type === 'daily')) {
    const standing = standings.get(person.id);
    if (!standing) continue;
    const before = standing.dailies[daily];
    const played = (before?.played ?? 0) + 1;
    if (before && before.day >= day) {
      standings.set(person.id, withRecord(standing, daily, { ...before, played }));
      continue;
    }
    const alive = dailyStreak(before, { streakFrom: streakFrom(await calendarOf(store, server), day) });
    const streak = streakOf(score === null ? 0 : alive + 1, before?.streak);
    standings.set(person.id, withRecord(standing, daily, { day, score, played, streak }));
    const order = orderOf(score, duration ?? movedAt);
    ranks.push(put(rankKind, `${server}:${ladderOn(daily, day)}:${order}:${person.id}`, true));
  }
  return ranks;
}

function withRecord(standing: Standing, daily: string, record: DailyRecord | undefined): Standing {
  const { [daily]: _before, ...others } = standing.dailies;
  return { ...standing, dailies: record ? { ...others, [daily]: record } : others };
}

export type Score = { member: string; score: number | null };

/** Best first. */
export async function scoresOn(
  store: Store,
  server: string,
  { id }: Pick<DailyGame, 'id'>,
  day: string,
  limit?: number,
): Promise<Score[]> {
  const ranks = await store.ids(rankKind, `${server}:${ladderOn(id, day)}:`, limit);
  return ranks.map(parseRank).map(({ member, order }) => ({ member, score: scoreIn(order) }));
}

/** The best score in each daily that somebody finished on a day. */
export async function bestScoresOn(
  store: Store,
  server: string,
  dailies: readonly DailyGame[],
  day: string,
): Promise<Score[]> {
  return (await Promise.all(dailies.map((daily) => scoresOn(store, server, daily, day, 1)))).flat();
}

/** `rank` is the id under which it is stored. */
export type DailyResult = { daily: DailyGame; day: string; score: number | null; rank: string };

/** A member's results on the days that are kept, oldest first. */
export async function dailyResultsOf(
  store: Store,
  server: string,
  member: string,
  dailies: readonly DailyGame[],
): Promise<DailyResult[]> {
  const results = (await ranksOf(store, server, member)).flatMap((rank) => {
    const { ladder, day, order } = parseRank(rank);
    const daily = dailies.find(({ id }) => id === ladder);
    return daily && day ? [{ daily, day, score: scoreIn(order), rank }] : [];
  });
  return results.sort((a, b) => a.day.localeCompare(b.day));
}

/** A result that has gone changes nothing. The commit fails if a game was tallied for the member meanwhile. */
export async function removeDailyResult(
  store: Store,
  server: string,
  member: string,
  daily: DailyGame,
  day: string,
): Promise<void> {
  const id = `${server}:${member}`;
  const stored = await store.load(standingKind, id);
  const results = await dailyResultsOf(store, server, member, [daily]);
  const removed = results.find((result) => result.day === day);
  if (!stored || !removed) return;
  const laterDays = results.filter((result) => result.day > day).length;
  const missed = withRecord(stored.value, daily.id, withoutDay(stored.value.dailies[daily.id], laterDays));
  // A failure stays in the counts, since an attempt that was given up at once may never have been in them.
  const count = removed.score === null ? undefined : daily.countedAs?.(removed.score);
  const standing = count ? withCount(missed, count, -1) : missed;
  await store.commit([put(standingKind, id, standing, stored.revision), drop(rankKind, removed.rank)]);
}

/** The day counts as missed, so a streak that ran through it now begins after it. */
function withoutDay(record: DailyRecord | undefined, laterDays: number): DailyRecord | undefined {
  if (!record || record.played <= 1) return undefined;
  const { current, best } = record.streak;
  // Earlier streaks are not stored, so the best one loses just that day.
  const cut = { current: laterDays, best: best === current ? best - 1 : best };
  return { ...record, played: record.played - 1, streak: current > laterDays ? cut : record.streak };
}
