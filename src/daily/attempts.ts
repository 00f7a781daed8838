import type { Today } from '../kit/daily.js';
import { parseRank, rankKind } from '../standings/ladders.js';
import type { Store } from '../store/store.js';
import type { Table } from '../tables/table.js';
import type { Tables } from '../tables/tables.js';
import { type Calendar, GRACE, oldestOpenDay, todayAt } from './calendar.js';

// What depends on the daily attempts that a server has in play.

function dayOfAttempt(tables: Tables, table: Table): string | null {
  return tables.repository.rulesetOf(table).daily?.dayOf(table.state) ?? null;
}

/** The server's day, with the grace of the day before while an attempt is using it. */
export function todayIn(tables: Tables, server: string, calendar: Calendar, now: number): Today {
  const today = todayAt(calendar, now);
  const { day, endsAt, streakFrom } = oldestOpenDay(calendar, now);
  // An attempt whose opening straddled midnight gets no hold on an answer that may have been shown meanwhile.
  const usesGrace = (table: Table): boolean => dayOfAttempt(tables, table) === day && table.openedAt < endsAt;
  if (day === today.day || !tables.inPlay(server).some(usesGrace)) return today;
  return { ...today, streakFrom, grace: { day, endsAt: endsAt + GRACE } };
}

/** Whether an attempt is in play, or one was finished on any day whose ranking is still kept. */
export async function hasPlayedLately(store: Store, tables: Tables, server: string): Promise<boolean> {
  const attempts = [...tables.inPlay(server), ...tables.repository.liveIn(server).filter((it) => it.untallied.length)];
  if (attempts.some((table) => dayOfAttempt(tables, table) !== null)) return true;
  return (await store.ids(rankKind, `${server}:`)).some((rank) => parseRank(rank).day);
}
