import { randomUUID } from 'node:crypto';
import { forgottenPerson, hasPerson, type Person } from '../kit/person.js';
import { calendarKind } from '../standings/calendar.js';
import { rankKind } from '../standings/ladders.js';
import { serverStreakKind } from '../standings/server-streak.js';
import { standingKind } from '../standings/standing.js';
import { type Kind, marker } from '../store/kind.js';
import { drop, dropAll, loadReadable, put, type Store, skipUnreadable, type Write } from '../store/store.js';
import { awaitedAt, withState } from '../tables/progress.js';
import {
  type Address,
  addressOf,
  memberTableKind,
  presenceKind,
  serverKind,
  type Table,
  tombstoneKind,
} from '../tables/table.js';
import type { Tables } from '../tables/tables.js';
import { KeyedQueue } from '../util/keyed-queue.js';
import { type Random, randomSeed } from '../util/random.js';
import { dailyPostKind } from './daily-post.js';
import { type MemberTables, serversOf } from './member-tables.js';
import { defaultsKind, preferencesKind } from './settings.js';

/** A random id, stored with each deletion until the store has been purged, so that a kill cannot skip that. */
export const purgeDueKind: Kind<true> = marker('purge-due');

type ServerDeletion = {
  /** Asked just before each server's turn, since it may have been used in the meantime. */
  spares(server: string): boolean;
  /** They go into the commit that ends the server's deletion. */
  lastWrites(server: string): Write[];
  onDeleted(server: string): void;
};

/** Deletes what is stored about a member, or of a whole server. */
export class Erasure {
  /** By tombstone, so that no second pass meets the tables that follow the first. Purges take turns here too. */
  private readonly queue = new KeyedQueue();

  constructor(
    private readonly store: Store,
    private readonly tables: Tables,
    private readonly memberTables: MemberTables,
    private readonly random: Random,
    private readonly owns: (server: string) => boolean,
  ) {}

  async deleteMember(member: string): Promise<void> {
    const servers = await serversOf(this.store, member);
    const writes = servers.flatMap((server) => [
      put(tombstoneKind, `${server}:${member}`, Date.now()),
      drop(presenceKind, `${member}:${server}`),
    ]);
    if (await this.has(preferencesKind, member)) writes.push(drop(preferencesKind, member), purgeDue());
    await this.store.commit(writes);
    // Listed anew, since an earlier request that failed may have left some.
    await this.carryOut((await this.store.ids(tombstoneKind)).filter((id) => id.endsWith(`:${member}`)));
  }

  /** Finishes the deletions that were cut off, or asked of another process. */
  async applyTombstones(): Promise<void> {
    await this.carryOut(await this.store.ids(tombstoneKind));
  }

  async resetStandings(server: string): Promise<void> {
    await dropAll(this.store, standingKind, await this.store.ids(standingKind, `${server}:`));
    await dropAll(this.store, rankKind, await this.store.ids(rankKind, `${server}:`));
    await this.store.commit([drop(serverStreakKind, server)]);
  }

  /** Lists the presences and purges the store once for all of them, since each of those reads a great deal. */
  async deleteServers(servers: readonly string[], { spares, lastWrites, onDeleted }: ServerDeletion): Promise<void> {
    if (servers.length === 0) return;
    const presences = new Map(servers.map((server): [string, string[]] => [server, []]));
    for (const id of await this.store.ids(presenceKind)) presences.get(id.slice(id.indexOf(':') + 1))?.push(id);
    for (const [server, ids] of presences) {
      if (spares(server)) continue;
      await this.deleteServer(server, ids, lastWrites(server));
      onDeleted(server);
    }
    await this.purgeIfDue();
  }

  /** The server's own marker goes last, so that the next sweep finishes what a kill has cut off. */
  private async deleteServer(server: string, presences: readonly string[], lastWrites: Write[]): Promise<void> {
    const { repository } = this.tables;
    for (const key of await this.store.ids(repository.kind, `${server}:`)) {
      const address = addressOf(key);
      await this.tables.exclusively(address, async () =>
        repository.erase(address, await loadReadable(this.store, repository.kind, key)),
      );
    }
    await this.resetStandings(server);
    await dropAll(this.store, presenceKind, presences);
    await dropAll(this.store, memberTableKind, await this.store.ids(memberTableKind, `${server}:`));
    await this.store.commit([
      drop(defaultsKind, server),
      drop(calendarKind, server),
      drop(dailyPostKind, server),
      drop(serverKind, server),
      ...lastWrites,
      purgeDue(),
    ]);
  }

  private async carryOut(tombstones: readonly string[]): Promise<void> {
    for (const id of tombstones) {
      const [server = '', member = ''] = id.split(':');
      if (this.owns(server)) await this.queue.run(id, () => this.forgetIn(server, member));
    }
    await this.purgeIfDue();
  }

  private async forgetIn(server: string, member: string): Promise<void> {
    const id = `${server}:${member}`;
    if (!(await this.has(tombstoneKind, id))) return;
    for (const table of await this.memberTables.of(server, member)) {
      await this.forgetAt(table, member).catch(skipUnreadable);
    }
    // A standing does not say which places its member had on earlier days.
    const ranks = (await this.store.ids(rankKind, `${server}:`)).filter((rank) => rank.endsWith(`:${member}`));
    const unreadable = await this.store.ids(memberTableKind, `${id}:`);
    this.tables.noteDeletion(server, member);
    await this.store.commit([
      drop(standingKind, id),
      ...ranks.map((rank) => drop(rankKind, rank)),
      ...unreadable.map((entry) => drop(memberTableKind, entry)),
      // A DM is stored as a server whose name holds the member's id.
      ...(server.endsWith(member) ? [drop(serverKind, server)] : []),
      drop(tombstoneKind, id),
      purgeDue(),
    ]);
  }

  /** A table that others played at stays for them, with the member's seat left nameless. */
  private forgetAt(address: Address, member: string): Promise<unknown> {
    const { repository } = this.tables;
    return this.tables.work(address, async (stored) => {
      if (!stored) return;
      const table = stored.value;
      const ruleset = repository.rulesetOf(table);
      const named = repository.namedAt(table);
      if (named.every(({ id }) => id === member)) return repository.erase(table, table);
      // For someone who is invited, leaving declines.
      const leaves = hasPerson(awaitedAt(ruleset, table), member);
      const left = leaves
        ? withState(ruleset, table, ruleset.leave(table.state, member, this.random), Date.now())
        : table;
      const stranger = forgottenPerson(randomSeed(this.random));
      const nameless = replaced(left, member, stranger);
      return repository.live(table) ? repository.save(stored, nameless) : repository.rewriteRetired(stored, nameless);
    });
  }

  /** A purge reads the whole store, so one serves all the deletions before it. */
  private purgeIfDue(): Promise<void> {
    return this.queue.run('purge', async () => {
      const due = await this.store.ids(purgeDueKind);
      if (due.length > 0) await this.store.purge();
      await dropAll(this.store, purgeDueKind, due);
    });
  }

  /** True of a damaged record too. */
  private async has<T>(kind: Kind<T>, id: string): Promise<boolean> {
    return (await this.store.ids(kind, id, 1)).includes(id);
  }
}

function purgeDue(): Write {
  return put(purgeDueKind, randomUUID(), true);
}

/** Goes by value and not by field, so that no game can hold an id in a place that is overlooked. */
function replaced(table: Table, member: string, stranger: Person): Table {
  return JSON.parse(JSON.stringify(table), (_key, value: unknown) => {
    if (value === member) return stranger.id;
    const isMember = typeof value === 'object' && value !== null && 'id' in value && value.id === stranger.id;
    return isMember ? { ...value, ...stranger } : value;
  });
}
