import { calendarOf } from '../daily/calendar.js';
import type { Boards } from '../discord/boards.js';
import { type Channels, isRefusal } from '../discord/channels.js';
import { renderPing } from '../discord/render.js';
import type { TableScreens } from '../discord/table-screens.js';
import { idAfter } from '../kit/actions.js';
import { entryOf } from '../kit/arguments.js';
import type { EventGame } from '../kit/event-game.js';
import { hasPerson, isForgotten, mentionsOf, type Person } from '../kit/person.js';
import { hasChannelRoute } from '../kit/place-traits.js';
import { button, buttonRows, pressId } from '../kit/screen.js';
import { ENGLISH, type Reader } from '../kit/translator.js';
import type { Store } from '../store/store.js';
import { closedAs, isOver, withState, withTimeOut } from '../tables/progress.js';
import { type Address, isTableOf, type Table, tableKey } from '../tables/table.js';
import type { Tables } from '../tables/tables.js';
import { at } from '../util/lists.js';
import type { Random } from '../util/random.js';
import type { EventGames } from './games.js';
import { t } from './messages/index.js';
import { endedAs, withGroup, withResult } from './rounds.js';
import { nextWeeksEvent, owesNextWeek, withNextWeekOpened } from './schedule.js';
import { currentGroups, type EventState, entrantOf, type Group, stepOf } from './state.js';
import type { EventTable } from './table.js';
import { lacksThread, missingThread, withThread } from './threads.js';

export type EventServices = {
  type: EventTable;
  games: EventGames;
  store: Store;
  tables: Tables;
  boards: Boards;
  channels: Channels;
  screens: TableScreens;
  random: Random;
};

/**
 * One pass that brings an event and its tables in line with each other. It compares what is stored and remembers
 * nothing, and each table's id follows from its round, so a pass can be cut off anywhere and run again.
 */
export class Advance {
  private readonly event: EventState;
  private readonly game: EventGame;
  private readonly reader: Reader;

  /** `readAt` is by `performance.now()`, from before the record was read. */
  constructor(
    private readonly services: EventServices,
    private readonly record: Table<EventState>,
    private readonly readAt: number,
  ) {
    this.event = record.state;
    this.game = entryOf(services.games, this.event.mode);
    this.reader = { language: record.language ?? ENGLISH };
  }

  async run(): Promise<void> {
    const { event, record } = this;
    const goesOn = !record.closed && event.stage !== 'over';
    // The server has removed the bot, which therefore cannot post another table.
    if (goesOn && !hasChannelRoute(record)) return this.change((newest) => endedAs(newest, 'cancelled'));
    const groups = [...currentGroups(event).entries()].filter(([, { status }]) => status !== 'over');
    const work = goesOn
      ? [...groups.map(([index, group]) => this.follow(index, group)), this.openThread()]
      : [...groups.map(([index]) => this.closeTable(index)), this.openNextWeek()];
    // All of it has ended before a failure brings the next pass.
    for (const result of await Promise.allSettled(work)) if (result.status === 'rejected') throw result.reason;
  }

  private addressOf(index: number): Address {
    return { server: this.record.server, id: `${this.record.id}-${this.event.rounds.length}-${index + 1}` };
  }

  /** It applies only at the step that this pass has read. */
  private change(rule: (event: EventState) => EventState): Promise<void> {
    const { tables, type } = this.services;
    return tables.amend(this.record, (table) =>
      isTableOf(type.ruleset, table) && stepOf(table.state) === stepOf(this.event) && !table.closed
        ? withState(type.ruleset, table, rule(table.state), Date.now())
        : table,
    );
  }

  /** Does the one thing that a group's table needs next. */
  private async follow(index: number, group: Group): Promise<void> {
    const { tables, boards, random } = this.services;
    const { ruleset } = this.game;
    const { isStopped } = at(this.event.rounds, -1);
    const table = await tables.find(this.addressOf(index));
    if (!table && group.status === 'seated' && !isStopped)
      return lacksThread(this.event, index) ? undefined : this.openTable(index, group);
    // A table is erased once all its players have deleted their data.
    if (!table || isOver(ruleset, table))
      return this.change((event) =>
        withResult(event, index, !table || table.closed ? [] : this.game.scores(table.state)),
      );
    const thread = table.channel === this.record.channel ? null : table.channel;
    if (group.status === 'seated' || group.thread !== thread)
      return this.change((event) => withGroup(event, index, { status: 'playing', thread }));
    if (isStopped && ruleset.simultaneous && ruleset.clock)
      // Those who have finished keep what they have earned.
      return this.changeTable(table, (newest) => withTimeOut(ruleset, newest, random, Date.now()));
    if (isStopped) return this.closeTable(index);
    const removed = ruleset
      .people(table.state)
      .find(({ id }, seat) => this.isGone(group.players[seat]) && hasPerson(ruleset.playing(table.state), id));
    if (removed)
      return this.changeTable(table, (newest) =>
        withState(ruleset, newest, ruleset.leave(newest.state, removed.id, random), Date.now()),
      );
    if (thread && boards.isRefused(table)) {
      await this.change((event) => withThread(event, index, null));
      await this.changeTable(table, (newest) => ({
        ...newest,
        channel: this.record.channel,
        place: this.record.place,
      }));
      boards.redraw(table);
    }
  }

  private isGone(member: string | undefined): boolean {
    const entrant = entrantOf(this.event, member ?? null);
    return !entrant || entrant.status === 'removed' || isForgotten(entrant);
  }

  private changeTable(address: Address, change: (table: Table) => Table): Promise<void> {
    return this.services.tables.amend(address, (table, ruleset) => (isOver(ruleset, table) ? table : change(table)));
  }

  private async closeTable(index: number): Promise<void> {
    const table = await this.services.tables.find(this.addressOf(index));
    if (table && !isOver(this.game.ruleset, table))
      await this.changeTable(table, (newest) => closedAs('stopped', newest, Date.now()));
  }

  private async openTable(index: number, group: Group): Promise<void> {
    const { tables, random } = this.services;
    const { event, record, game } = this;
    const players = group.players.flatMap((id) => entrantOf(event, id) ?? []);
    const state = game.begin(players, event.options, random);
    const pingedByTable = game.ruleset.ping?.(state)?.people ?? [];
    const thread = event.threads[index];
    const where = thread
      ? { channel: thread, place: 'thread' as const }
      : { channel: record.channel, place: record.place };
    const isCalled = await this.call(index, where.channel, players, pingedByTable);
    // The thread has been deleted or locked, or the bot may not write in it. The next round asks for a new one.
    if (!isCalled && thread)
      return this.change((newest) => ({ ...withThread(newest, index, null), areThreadsRefused: true }));
    const opening = { state, language: record.language, parent: record.id, private: false, requestedAt: this.readAt };
    await tables.open(game.ruleset, { ...this.addressOf(index), ...where, ...opening });
    await this.change((newest) => withGroup(newest, index, { status: 'playing', thread: thread ?? null }));
  }

  /** Tells the players of their table, unless its own first ping tells them all. False if Discord refuses that. */
  private async call(
    index: number,
    channel: string,
    players: readonly Person[],
    pingedByTable: readonly Person[],
  ): Promise<boolean> {
    const { channels, screens } = this.services;
    const { event, reader, record } = this;
    const others = players.filter(({ id }) => !hasPerson(pingedByTable, id));
    if (others.length === 0) return true;
    const values = { mentions: mentionsOf(reader, players), round: event.rounds.length, table: index + 1 };
    const text = t(reader, at(event.rounds, -1).isFinal ? 'ping.final' : 'ping.table', values);
    const standings = button(pressId({ ...record, step: '' }, 'panel'), t(reader, 'buttons.standings'));
    const body = renderPing({ text, controls: buttonRows(standings) }, await screens.pingable(others));
    try {
      await channels.post(channel, body, `call:${tableKey(this.addressOf(index))}:${channel}`);
      return true;
    } catch (error) {
      if (isRefusal(error)) return false;
      throw error;
    }
  }

  /**
   * One in each pass, so that the first tables begin while Discord's rate limit holds up the last. A kill before the
   * thread is stored leaves it empty.
   */
  private async openThread(): Promise<void> {
    const { channels, tables, type } = this.services;
    const index = missingThread(this.event);
    if (index === undefined) return;
    const name = t(this.reader, 'threadName', { table: index + 1 });
    const thread =
      this.record.place === 'channel' ? await channels.openLooseThread(this.record.channel, name) : undefined;
    // At any step, since the event may have started meanwhile.
    await tables.amend(this.record, (table) => {
      if (!isTableOf(type.ruleset, table)) return table;
      return {
        ...table,
        state: thread ? withThread(table.state, index, thread) : { ...table.state, areThreadsRefused: true },
      };
    });
  }

  private async openNextWeek(): Promise<void> {
    const { tables, type, store } = this.services;
    const { server, channel, place, language, closed, id } = this.record;
    if (closed || !owesNextWeek(this.event)) return;
    const state = nextWeeksEvent(this.event, (await calendarOf(store, server)).zone, Date.now());
    const opening = { server, channel, place, language, state, private: false, requestedAt: this.readAt };
    await tables.open(type.ruleset, { ...opening, id: idAfter(id, 'next') });
    await this.change(withNextWeekOpened);
  }
}
