import { calendarOf, oldestOpenDay, todayAt } from '../daily/calendar.js';
import { dailyKey } from '../daily/marks.js';
import type { MemberRequest } from '../discord/request.js';
import type { PlayedTablesOf } from '../kit/contexts.js';
import { attemptIdFrom } from '../kit/daily.js';
import type { TableType } from '../kit/game.js';
import { escaped } from '../kit/person.js';
import type { TableView } from '../kit/ruleset.js';
import { joined } from '../kit/words.js';
import { serversOf } from '../tables/member-tables.js';
import { isTableOf, type Table, tableViewOf } from '../tables/table.js';
import { amendment } from './amendment.js';
import type { App } from './app.js';

// What a solver must know of a member's tables in other servers and chats.

export async function playedEverywhere(
  { memberTables, store, tables }: App,
  request: MemberRequest,
): Promise<PlayedTablesOf> {
  const { member, where } = request;
  const played = (await memberTables.open(member.id)).filter((table) => tables.isPlaying(table, member.id));
  const late = new Set<Table>();
  for (const table of played) {
    const day = tables.repository.rulesetOf(table).daily?.dayOf(table.state);
    if (day && day < oldestOpenDay(await calendarOf(store, table.server), Date.now()).day) late.add(table);
  }
  return ({ ruleset, screens }) =>
    played
      .filter((table) => isTableOf(ruleset, table))
      .map((table) => {
        const tableView = tableViewOf(ruleset, table, member.id);
        const isLinked = ['channel', 'thread'].includes(table.place) && table.channel !== where.channel;
        return {
          tableView,
          name: joined(' · ', escaped(screens.label(tableView, request)), isLinked && `<#${table.channel}>`),
          isLate: late.has(table),
          mark: (rule) => memberTables.mark(table, amendment(ruleset, rule)),
        };
      });
}

export async function attemptsOfOpenDays<State, View>(
  { memberTables, store }: App,
  member: string,
  { ruleset }: TableType<State, View>,
): Promise<TableView<View>[]> {
  const addresses = (await serversOf(store, member)).map(async (server) => {
    const calendar = await calendarOf(store, server);
    const key = await dailyKey(store, calendar);
    const days = new Set([oldestOpenDay(calendar, Date.now()).day, todayAt(calendar, Date.now()).day]);
    return [...days].map((day) => ({
      server,
      id: attemptIdFrom(key, { server, member, daily: ruleset.daily?.id ?? '', day }),
    }));
  });
  return (await memberTables.load((await Promise.all(addresses)).flat()))
    .filter((table) => isTableOf(ruleset, table))
    .map((table) => tableViewOf(ruleset, table, member));
}
