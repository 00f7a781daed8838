import type { DailyGame } from '../kit/daily.js';
import { rankWrites } from '../standings/ladders.js';
import { withSeasonPoints } from '../standings/seasons.js';
import { standingKind } from '../standings/standing.js';
import type { Earnings, Standings } from '../standings/tally.js';
import { ConflictError } from '../store/errors.js';
import { put, type Store, skipUnreadable } from '../store/store.js';
import { serverKind } from '../tables/table.js';
import { monthOf } from '../util/time.js';
import { calendarOf, todayAt } from './calendar.js';
import { pointsIn } from './results.js';

/** Enters a table's `season` credits in the month in which it ended, by the server's calendar. */
export async function enterSeasonPoints(store: Store, table: Earnings, standings: Standings): Promise<void> {
  const credits = table.untallied.filter((credit) => credit.type === 'season');
  if (credits.length === 0) return;
  const month = monthOf(todayAt(await calendarOf(store, table.server), table.movedAt).day);
  for (const { person, points } of credits) {
    const standing = standings.get(person.id);
    if (standing) standings.set(person.id, withSeasonPoints(standing, month, points));
  }
}

/** A store from before seasons has the results of its last days, and those of this month start the first season. */
export async function startFirstSeasons(store: Store, dailies: readonly DailyGame[]): Promise<void> {
  for (const server of await store.ids(serverKind)) {
    const month = monthOf(todayAt(await calendarOf(store, server), Date.now()).day);
    for (const [member, points] of await pointsIn(store, server, dailies, month)) {
      const id = `${server}:${member}`;
      const stored = await store.load(standingKind, id).catch(skipUnreadable);
      if (!stored || stored.value.seasons) continue;
      const standing = withSeasonPoints(stored.value, month, points);
      const ranks = rankWrites(server, member, stored.value, standing);
      await store.commit([put(standingKind, id, standing, stored.revision), ...ranks]).catch((error) => {
        // The process of another shard, which started at the same time, has entered the same points.
        if (!(error instanceof ConflictError)) throw error;
      });
    }
  }
}
