import { calendarOf, todayAt } from '../daily/calendar.js';
import { isForgotten } from '../kit/person.js';
import { eventPlaceKind } from '../standings/event-places.js';
import { put, type Store, type Write } from '../store/store.js';
import { isTableOf, type Table } from '../tables/table.js';
import { standingsOf } from './standings.js';
import type { EventTable } from './table.js';

/** The writes that keep the places of an event whose result is being tallied. None for any other table. */
export async function eventPlaceWrites(store: Store, { ruleset }: EventTable, table: Table): Promise<Write[]> {
  if (!isTableOf(ruleset, table) || table.untallied.length === 0) return [];
  const { day } = todayAt(await calendarOf(store, table.server), table.movedAt);
  const rows = standingsOf(table.state);
  return rows.flatMap((row, index) => {
    const value = { game: table.state.mode, players: rows.length };
    const id = [table.server, day, table.id, index + 1, row.id].join(':');
    return isForgotten(row) ? [] : [put(eventPlaceKind, id, value)];
  });
}
