import type { DailyGame, DailyStreak } from '../kit/daily.js';
import type { DailyRecord, Standing } from '../kit/standing.js';
import { ladderOn, parseRank, rankKind, ranksOf, rankWrites } from '../standings/ladders.js';
import { withSeasonPoints } from '../standings/seasons.js';
import { standingKind, withCount } from '../standings/standing.js';
import type { Earnings, Standings } from '../standings/tally.js';
import { drop, put, type Store, skipUnreadable, type Write } from '../store/store.js';
import { tombstoneKind } from '../tables/table.js';
import { monthOf } from '../util/time.js';
import { calendarOf } from './calendar.js';
import { blankStreak, type FinishedAttempt, streakAt, streakKind, withAttempt } from './streak.js';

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

/** Enters a table's daily credits in their members' standings, and gives the writes of their ranks and streaks. */
export async function enterDailies(
  store: Store,
  table: Earnings,
  standings: Standings,
  dailies: readonly DailyGame[],
): Promise<Write[]> {
  const { server, untallied, movedAt } = table;
  const writes: Write[] = [];
  for (const { person, daily, day, score, duration } of untallied.filter((credit) => credit.type === 'daily')) {
    const standing = standings.get(person.id);
    if (!standing) continue;
    const before = standing.dailies[daily];
    const played = (before?.played ?? 0) + 1;
    if (before && before.day >= day) {
      standings.set(person.id, withRecord(standing, daily, { ...before, played }));
      continue;
    }
    const attempt = { day, calendar: await calendarOf(store, server), finishedAt: movedAt, isSolved: score !== null };
    const entered = await enterInStreak(store, server, person.id, attempt).catch(skipUnreadable);
    const streak = { current: entered?.streak.current ?? 0, best: entered?.streak.best ?? 0 };
    const order = orderOf(score, duration ?? movedAt);
    const points = pointsFor(
      dailies.find(({ id }) => id === daily),
      scoreIn(order),
    );
    const recorded = withRecord(standing, daily, { day, score, played, streak });
    standings.set(person.id, withSeasonPoints(recorded, monthOf(day), points));
    writes.push(put(rankKind, `${server}:${ladderOn(daily, day)}:${order}:${person.id}`, true));
    if (entered) writes.push(entered.write);
  }
  return writes;
}

/** A deletion that has yet to reach this server has taken the streak already, and nothing may bring that back. */
async function enterInStreak(
  store: Store,
  server: string,
  member: string,
  attempt: FinishedAttempt,
): Promise<{ streak: DailyStreak; write: Write } | undefined> {
  if (await store.load(tombstoneKind, `${server}:${member}`)) return undefined;
  const stored = await store.load(streakKind, member);
  const record = withAttempt(stored?.value ?? blankStreak(attempt.calendar), attempt);
  const write = put(streakKind, member, record, stored?.revision ?? 0);
  return { streak: streakAt(record, attempt.finishedAt), write };
}

export function pointsFor(daily: DailyGame | undefined, score: number | null): number {
  return daily && score !== null ? daily.points(score) : 0;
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

/** By member, what the results that are still kept of a month have earned. */
export async function pointsIn(
  store: Store,
  server: string,
  dailies: readonly DailyGame[],
  month: string,
): Promise<Map<string, number>> {
  const points = new Map<string, number>();
  for (const daily of dailies) {
    const ranks = await store.ids(rankKind, `${server}:${ladderOn(daily.id, month)}`);
    for (const { member, order } of ranks.map(parseRank))
      points.set(member, (points.get(member) ?? 0) + pointsFor(daily, scoreIn(order)));
  }
  return points;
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
  const missed = withRecord(stored.value, daily.id, withoutDay(stored.value.dailies[daily.id]));
  // A failure stays in the counts, since an attempt that was given up at once may never have been in them.
  const count = removed.score === null ? undefined : daily.countedAs?.(removed.score);
  const uncounted = count ? withCount(missed, count, -1) : missed;
  const standing = withSeasonPoints(uncounted, monthOf(day), -pointsFor(daily, removed.score));
  await store.commit([
    put(standingKind, id, standing, stored.revision),
    drop(rankKind, removed.rank),
    ...rankWrites(server, member, stored.value, standing),
  ]);
}

/** The streak stays: it is the member's own, in all places. */
function withoutDay(record: DailyRecord | undefined): DailyRecord | undefined {
  return record && record.played > 1 ? { ...record, played: record.played - 1 } : undefined;
}
