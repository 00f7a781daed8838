import type { Log } from '../host/log.js';
import { beginsWith, type Kind } from '../store/kind.js';
import { drop, dropAll, loadReadable, type Store } from '../store/store.js';
import { agoWhileRunning, type RunningTime, type RunningTimeKeeper } from '../tables/running-time.js';
import { addressOf, KEEP_TABLES_DAYS, retiredKind, serverKind, tableKey } from '../tables/table.js';
import type { Tables } from '../tables/tables.js';
import { DAY, dayOf, HOUR, SECOND } from '../util/time.js';
import type { Erasure } from './erasure.js';
import { ServerExpiry, type Servers } from './server-expiry.js';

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
    private readonly kinds: readonly Kind<unknown>[],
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
    const firstKeptDay = (days: number): string => dayOf(agoWhileRunning(time, days * DAY));
    await this.sweepTables(firstKeptDay(KEEP_TABLES_DAYS));
    await this.serverExpiry.sweep(time.total, this.stopping.signal);
    const servers = (await this.store.ids(serverKind)).filter((server) => this.servers.owns(server));
    for (const kind of this.kinds) {
      if (kind.expiry && kind !== retiredKind) await this.sweepKind(kind, firstKeptDay(kind.expiry.days), servers);
    }
  }

  private get stopped(): boolean {
    return this.stopping.signal.aborted;
  }

  private async round(): Promise<void> {
    await this.erasure.applyTombstones();
    if (performance.now() - this.sweptAt < HOUR) return;
    await this.sweep(await this.runningTime.save());
    this.sweptAt = performance.now();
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

  private async sweepKind(kind: Kind<unknown>, firstKeptDay: string, servers: readonly string[]): Promise<void> {
    const isOld = (id: string): boolean => (kind.expiry?.dayOf(id) ?? firstKeptDay) < firstKeptDay;
    let deleted = 0;
    for (const prefix of beginsWith(kind, 'server') ? servers.map((server) => `${server}:`) : ['']) {
      if (this.stopped) break;
      const old = (await this.store.ids(kind, prefix)).filter(isOld);
      await dropAll(this.store, kind, old);
      deleted += old.length;
    }
    if (deleted > 0) this.log.info({ kind: kind.name, records: deleted, before: firstKeptDay }, 'Deleted old records');
  }
}
