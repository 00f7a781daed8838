import type { Log } from '../host/log.js';
import { dailyRanksBefore, KEEP_DAILY_DAYS, rankKind } from '../standings/ladders.js';
import { drop, dropAll, loadReadable, type Store } from '../store/store.js';
import { agoWhileRunning, type RunningTime, type RunningTimeKeeper } from '../tables/running-time.js';
import { addressOf, retiredKind, serverKind, tableKey } from '../tables/table.js';
import type { Tables } from '../tables/tables.js';
import { DAY, dayOf, HOUR, SECOND } from '../util/time.js';
import { WESTMOST_OFFSET } from '../util/time-zones.js';
import { dailyMarkKind } from './daily-marks.js';
import type { Erasure } from './erasure.js';
import type { MemberTables } from './member-tables.js';
import { ServerExpiry, type Servers } from './server-expiry.js';

export const KEEP_TABLES_DAYS = 14;
const TOMBSTONE_POLL = 20 * SECOND;

/** Deletes records that are past the time for which they are kept. Only the time in which the bot runs counts. */
export class Housekeeping {
  readonly serverExpiry: ServerExpiry;
  private timer: NodeJS.Timeout | undefined;
  private working: Promise<void> = Promise.resolve();
  private sweptAt = Number.NEGATIVE_INFINITY;
  private readonly stopping = new AbortController();

  constructor(
    private readonly store: Store,
    private readonly tables: Tables,
    private readonly memberTables: MemberTables,
    private readonly erasure: Erasure,
    private readonly runningTime: RunningTimeKeeper,
    private readonly servers: Servers,
    private readonly log: Log,
  ) {
    this.serverExpiry = new ServerExpiry(store, tables.repository, erasure, servers, log);
  }

  start(): void {
    this.working = this.round()
      .catch((err) => this.log.warn({ err }, 'Housekeeping is put off'))
      .then(() => {
        if (!this.stopped) this.timer = setTimeout(() => this.start(), TOMBSTONE_POLL);
      });
  }

  stop(): Promise<void> {
    this.stopping.abort();
    clearTimeout(this.timer);
    return this.working;
  }

  async sweep(time: RunningTime): Promise<void> {
    await this.sweepTables(dayOf(agoWhileRunning(time, KEEP_TABLES_DAYS * DAY)));
    await this.serverExpiry.sweep(time.total, this.stopping.signal);
    await this.sweepDailyRanks(dayOf(agoWhileRunning(time, KEEP_DAILY_DAYS * DAY)));
    const marks = await this.store.ids(dailyMarkKind);
    await dropAll(
      this.store,
      dailyMarkKind,
      // A mark names no server, so it stays until its day is over in every zone.
      marks.filter((id) => id < dayOf(time.at + WESTMOST_OFFSET)),
    );
  }

  private get stopped(): boolean {
    return this.stopping.signal.aborted;
  }

  private async round(): Promise<void> {
    await this.erasure.applyTombstones();
    if (performance.now() - this.sweptAt < HOUR) return;
    await this.sweep(await this.runningTime.save());
    await this.completeIndexes();
    this.sweptAt = performance.now();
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
    let deleted = 0;
    for (let time = Date.parse(oldest?.slice(0, 10) ?? firstKeptDay); time < Date.parse(firstKeptDay); time += DAY) {
      for (const id of await this.store.ids(retiredKind, dayOf(time))) {
        const address = addressOf(id);
        if (this.stopped || !this.servers.owns(address.server)) continue;
        await this.tables.exclusively(address, async () => {
          const table = await loadReadable(this.store, repository.kind, tableKey(address));
          if (!table || repository.live(address)) return this.store.commit([drop(retiredKind, id)]);
          await repository.erase(address, table);
          deleted += 1;
        });
      }
    }
    if (deleted > 0) this.log.info({ tables: deleted, before: firstKeptDay }, 'Deleted old finished tables');
  }

  private async sweepDailyRanks(firstKeptDay: string): Promise<void> {
    let deleted = 0;
    for (const server of (await this.store.ids(serverKind)).filter((one) => this.servers.owns(one))) {
      if (this.stopped) break;
      const ranks = await dailyRanksBefore(this.store, server, firstKeptDay);
      await dropAll(this.store, rankKind, ranks);
      deleted += ranks.length;
    }
    if (deleted > 0) this.log.info({ places: deleted, before: firstKeptDay }, 'Deleted old daily rankings');
  }
}
