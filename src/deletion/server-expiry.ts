import { z } from 'zod';
import type { Log } from '../host/log.js';
import { hasChannelRoute } from '../kit/place-traits.js';
import { type Kind, marker } from '../store/kind.js';
import { commitInBatches, drop, loadReadable, put, type Store, type Write } from '../store/store.js';
import type { TableRepository } from '../tables/repository.js';
import { serverKind } from '../tables/table.js';
import { DAY } from '../util/time.js';
import type { Erasure } from './erasure.js';

export const KEEP_AFTER_REMOVAL_DAYS = 30;
/** For a chat, and a server that never had the bot. */
const KEEP_UNUSED_DAYS = 365;
/** This many of a server's tables are read to learn whether it had the bot. */
const TABLES_SAMPLED = 10;

/**
 * For a server that lacks the bot: the bot's total running time when it was first found unused. Null if that is
 * not known, as in format 1, which held a time of day and so counted downtime.
 */
export const departureKind: Kind<number | null> = {
  name: 'departure',
  id: 'server',
  owner: 'server',
  format: 2,
  schema: z.number().nullable(),
  migrations: { 1: () => null },
};

/** Marks a server of which the bot has been a member. */
export const hadBotKind: Kind<true> = marker('had-bot', { id: 'server', owner: 'server' });

export type Servers = {
  owns(server: string): boolean;
  /** False for a chat, and when Discord has said that the bot is not there. An outage is no removal. */
  hasBot(server: string): boolean;
};

/** Deletes everything of a server that has removed the bot, and of a chat or server without it that has gone unused. */
export class ServerExpiry {
  /** Those without the bot that have been used since the last sweep began. */
  private used = new Set<string>();

  constructor(
    private readonly store: Store,
    private readonly repository: TableRepository,
    private readonly erasure: Erasure,
    private readonly servers: Servers,
    private readonly log: Log,
  ) {}

  noteUse(server: string): void {
    if (this.servers.hasBot(server) || this.used.has(server)) return;
    this.used.add(server);
    // Stored at once, so that a restart before the next sweep does not lose it.
    this.store.commit([drop(departureKind, server)]).catch((err) => this.log.warn({ err }, 'Play was not noted yet'));
  }

  /** `now` is the bot's total running time. */
  async sweep(now: number, signal: AbortSignal): Promise<void> {
    const { store, servers, used } = this;
    this.used = new Set();
    const [departed, hadBot] = [new Set(await store.ids(departureKind)), new Set(await store.ids(hadBotKind))];
    const writes: Write[] = [];
    const due: string[] = [];
    for (const server of (await store.ids(serverKind)).filter((one) => servers.owns(one))) {
      if (signal.aborted) return;
      if (servers.hasBot(server)) {
        if (departed.has(server)) writes.push(drop(departureKind, server));
        if (isGuild(server) && !hadBot.has(server)) writes.push(put(hadBotKind, server, true));
        continue;
      }
      const since = used.has(server) ? null : await loadReadable(store, departureKind, server);
      if (typeof since === 'number' && since <= now) {
        if (now - since >= keptDays(hadBot.has(server)) * DAY) due.push(server);
        continue;
      }
      writes.push(put(departureKind, server, now));
      if (!hadBot.has(server) && (await this.hasTableWithBot(server))) writes.push(put(hadBotKind, server, true));
    }
    await commitInBatches(store, writes);
    await this.erasure.deleteServers(due, {
      spares: (server) => signal.aborted || this.used.has(server) || servers.hasBot(server),
      onDeleted: (server) => {
        const [days, cause] = [keptDays(hadBot.has(server)), hadBot.has(server) ? 'removed the bot' : 'has no bot'];
        this.log.info({ server }, `Deleted the data of a server or chat that ${cause} and was unused for ${days} days`);
      },
    });
  }

  /** Finds a server that removed the bot before any sweep had seen it there. */
  private async hasTableWithBot(server: string): Promise<boolean> {
    if (!isGuild(server)) return false;
    const { kind } = this.repository;
    const keys = await this.store.ids(kind, `${server}:`, TABLES_SAMPLED);
    const tables = await Promise.all(keys.map((key) => loadReadable(this.store, kind, key)));
    return tables.some((table) => table && hasChannelRoute(table));
  }
}

function keptDays(hadBot: boolean): number {
  return hadBot ? KEEP_AFTER_REMOVAL_DAYS : KEEP_UNUSED_DAYS;
}

/** False for a chat and for a DM with the bot, whose names are not plain ids. */
function isGuild(server: string): boolean {
  return /^\d+$/.test(server);
}
