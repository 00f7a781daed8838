import { standingKind } from '../standings/standing.js';
import { put, type Store, skipUnreadable, type Write } from '../store/store.js';
import { tablesNaming } from '../tables/member-tables.js';
import { presenceKind, serverKind } from '../tables/table.js';
import { calendarKind, UTC_CALENDAR, withZone, withZoneAtOnce } from './calendar.js';
import { streakKind, withOwnZone } from './streak.js';

/** The name under which a member's DM with the bot is stored. */
export function dmOf(member: string): string {
  return `dm${member}`;
}

/** Gives a member's DM their own zone, so that it has one daily of each game for each of their days. */
export async function dmZoneWrites(store: Store, member: string, zone: string): Promise<Write[]> {
  const dm = dmOf(member);
  const stored = await store.load(calendarKind, dm);
  const before = stored?.value ?? UTC_CALENDAR;
  if (before.zone === zone) return [];
  // Another process may serve the DM, so only the store can tell whether it has an attempt.
  const change = (await tablesNaming(store, dm, member)).length > 0 ? withZone : withZoneAtOnce;
  return [
    put(serverKind, dm, true),
    put(presenceKind, `${member}:${dm}`, true),
    put(calendarKind, dm, change(before, zone, Date.now()), stored?.revision ?? 0),
  ];
}

/** Friends mostly play before one of them sets their chat's zone. Those who have only its old zone get the new one. */
export async function chatPlayersZoneWrites(store: Store, chat: string, from: string, to: string): Promise<Write[]> {
  const writes = (await store.ids(standingKind, `${chat}:`)).map(async (id) => {
    const member = id.slice(chat.length + 1);
    const stored = await store.load(streakKind, member).catch(skipUnreadable);
    if (!stored || stored.value.isZoneChosen || stored.value.calendar.zone !== from) return [];
    const streak = withOwnZone(stored.value, to, Date.now());
    return [put(streakKind, member, streak, stored.revision), ...(await dmZoneWrites(store, member, to))];
  });
  return (await Promise.all(writes)).flat();
}
