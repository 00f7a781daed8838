import { z } from 'zod';
import type { Log } from '../host/log.js';
import { dailyRanksBefore, KEEP_DAILY_DAYS, rankKind } from '../standings/ladders.js';
import type { Kind } from '../store/kind.js';
import { drop, dropAll, loadReadable, put, type Store } from '../store/store.js';
import { addressOf, retiredKind, serverKind, tableKey } from '../tables/table.js';
import type { Tables } from '../tables/tables.js';
import { DAY, dayOf, HOUR, SECOND } from '../util/time.js';
import { WESTMOST_OFFSET } from '../util/time-zones.js';
import { dailyMarkKind } from './daily-marks.js';
import type { Erasure } from './erasure.js';
import type { MemberTables } from './member-tables.js';

export const KEEP_TABLES_DAYS = 14;
export const KEEP_SERVERS_DAYS = 30;
const TOMBSTONE_POLL = 20 * SECOND;

/** `server`, with the time at which the bot was first found to be gone from it, with no play there since. */
export const departureKind: Kind<number> = { name: 'departure', format: 1, schema: z.number() };

export type Servers = {
  owns(server: string): boolean;
  /** False for a chat, and when Discord has said that the bot is not there. An outage is no removal. */
  hasBot(server: string): boolean;
};

/** Deletes records that are past the time for which they are kept. */
export class Housekeeping {
  private timer: NodeJS.Timeout | undefined;
  private working: Promise<void> = Promise.resolve();
  private sweptHour = 0;
  private stopped = false;
  /** Those without the bot that have played since the last sweep. */
  private played = new Set<string>();

  constructor(
    private readonly store: Store,
    private readonly tables: Tables,
    private readonly memberTables: MemberTables,
    private readonly erasure: Erasure,
    private readonly servers: Servers,
    private readonly log: Log,
  ) {}

  start(): void {
    this.working = this.round()
      .catch((err) => this.log.warn({ err }, 'Housekeeping is put off'))
      .then(() => {
        if (!this.stopped) this.timer = setTimeout(() => this.start(), TOMBSTONE_POLL);
      });
  }

  stop(): Promise<void> {
    this.stopped = true;
    clearTimeout(this.timer);
    return this.working;
  }

  /** The data of a chat, or of a server without the bot, is kept for as long as it plays. */
  notePlay(server: string): void {
    if (this.servers.hasBot(server) || this.played.has(server)) return;
    this.played.add(server);
    // Stored at once, so that a restart before the next sweep does not lose it.
    this.store.commit([drop(departureKind, server)]).catch((err) => this.log.warn({ err }, 'Play was not noted yet'));
  }

  async sweep(now: number): Promise<void> {
    await this.sweepTables(dayOf(now - KEEP_TABLES_DAYS * DAY));
    await this.sweepServers(now);
    await this.sweepDailyRanks(dayOf(now - KEEP_DAILY_DAYS * DAY));
    const marks = await this.store.ids(dailyMarkKind);
    await dropAll(
      this.store,
      dailyMarkKind,
      // A mark names no server, so it stays until its day is over in every zone.
      marks.filter((id) => id < dayOf(now + WESTMOST_OFFSET)),
    );
  }

  private async round(): Promise<void> {
    await this.erasure.applyTombstones();
    const hour = Math.floor(Date.now() / HOUR);
    if (hour === this.sweptHour) return;
    await this.sweep(Date.now());
    await this.completeIndexes();
    this.sweptHour = hour;
  }

  /** Checks each server's index of members' tables in the background, so that no member has to wait for that. */
  private async completeIndexes(): Promise<void> {
    for (const server of await this.store.ids(serverKind)) {
      if (!this.stopped && this.servers.owns(server)) await this.memberTables.complete(server);
    }
  }

  /** Reads a day at a time from the oldest, so the tables that are kept cost nothing. */
  private async sweepTables(firstKeptDay: string): Promise<void> {
    const { repository } = this.tables;
    const [oldest] = await this.store.ids(retiredKind, '', 1);
    for (let time = Date.parse(oldest?.slice(0, 10) ?? firstKeptDay); time < Date.parse(firstKeptDay); time += DAY) {
      for (const id of await this.store.ids(retiredKind, dayOf(time))) {
        const address = addressOf(id);
        if (this.stopped) return;
        if (!this.servers.owns(address.server)) continue;
        await this.tables.exclusively(address, async () => {
          const table = await loadReadable(this.store, repository.kind, tableKey(address));
          if (table && !repository.live(address)) await repository.erase(address, table);
          else await this.store.commit([drop(retiredKind, id)]);
        });
      }
    }
  }

  private async sweepDailyRanks(firstKeptDay: string): Promise<void> {
    for (const server of (await this.store.ids(serverKind)).filter((one) => this.servers.owns(one))) {
      if (this.stopped) return;
      await dropAll(this.store, rankKind, await dailyRanksBefore(this.store, server, firstKeptDay));
    }
  }

  private async sweepServers(now: number): Promise<void> {
    const { played } = this;
    this.played = new Set();
    const departed = new Set(await this.store.ids(departureKind));
    for (const server of (await this.store.ids(serverKind)).filter((one) => this.servers.owns(one))) {
      if (this.servers.hasBot(server)) {
        if (departed.has(server)) await this.store.commit([drop(departureKind, server)]);
        continue;
      }
      const since = await loadReadable(this.store, departureKind, server);
      if (played.has(server) || this.played.has(server) || since === undefined)
        await this.store.commit([put(departureKind, server, now)]);
      else if (now - since >= KEEP_SERVERS_DAYS * DAY) {
        await this.erasure.deleteServer(server);
        await this.store.commit([drop(departureKind, server)]);
      }
    }
  }
}
