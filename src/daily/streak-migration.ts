import { standingKind } from '../standings/standing.js';
import { ConflictError } from '../store/errors.js';
import { commitInBatches, loadReadable, put, type Store } from '../store/store.js';
import { tombstoneKind } from '../tables/table.js';
import { chunks } from '../util/lists.js';
import { calendarOf } from './calendar.js';
import { blankStreak, type StreakRecord, streakAt, streakKind } from './streak.js';

/** Up to 1.1.0 a member had a streak in each place. The longest that is alive becomes theirs, with that place's days. */
export async function carryStreaksOver(store: Store): Promise<void> {
  const [hasStreak, beingDeleted] = [new Set(await store.ids(streakKind)), new Set(await store.ids(tombstoneKind))];
  const standings = (await store.ids(standingKind)).filter((id) => !beingDeleted.has(id));
  const carried = new Map<string, StreakRecord>();
  for (const batch of chunks(standings, 200)) {
    for (const { member, streak } of (await Promise.all(batch.map((id) => streaksIn(store, id)))).flat()) {
      if (!hasStreak.has(member)) carried.set(member, merged(carried.get(member) ?? streak, streak, Date.now()));
    }
  }
  const writes = Array.from(carried, ([member, streak]) => put(streakKind, member, streak, 0));
  await commitInBatches(store, writes).catch((error) => {
    // Another process is doing the same, and may be serving these members already.
    if (error instanceof ConflictError) return carryStreaksOver(store);
    throw error;
  });
}

async function streaksIn(store: Store, id: string): Promise<{ member: string; streak: StreakRecord }[]> {
  const [server = '', member = ''] = id.split(':');
  const records = Object.values((await loadReadable(store, standingKind, id))?.dailies ?? {});
  if (records.length === 0) return [];
  const blank = blankStreak(await calendarOf(store, server));
  return records.map(({ day, streak: { current, best } }) => ({
    member,
    streak: { ...blank, playedOn: day, solvedOn: current > 0 ? day : undefined, days: current, best },
  }));
}

/** Of two equal streaks, the one that was extended later lasts longer. */
function merged(one: StreakRecord, other: StreakRecord, now: number): StreakRecord {
  const lead = streakAt(other, now).current - streakAt(one, now).current;
  const kept = lead > 0 || (lead === 0 && (other.solvedOn ?? '') > (one.solvedOn ?? '')) ? other : one;
  return { ...kept, best: Math.max(one.best, other.best) };
}
