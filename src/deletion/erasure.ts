import { randomUUID } from 'node:crypto';
import { calendarKind } from '../daily/calendar.js';
import { dmOf } from '../daily/member-zones.js';
import { serverStreakKind } from '../daily/server-streak.js';
import { forgottenPerson, hasPerson, type Person } from '../kit/person.js';
import { eventPlaceKind } from '../standings/event-places.js';
import { rankKind } from '../standings/ladders.js';
import { standingKind } from '../standings/standing.js';
import { beginsWith, hasPart, type Kind, marker, partOf } from '../store/kind.js';
import {
  commitInBatches,
  drop,
  dropAll,
  idsWith,
  loadReadable,
  put,
  type Store,
  skipUnreadable,
  type Write,
} from '../store/store.js';
import { serversOf, tablesNaming } from '../tables/member-tables.js';
import { awaitedAt, withState } from '../tables/progress.js';
import { type Address, addressOf, serverKind, type Table, tombstoneKind } from '../tables/table.js';
import type { Tables } from '../tables/tables.js';
import { KeyedQueue } from '../util/keyed-queue.js';
import { type Random, randomSeed } from '../util/random.js';

/** Stored with each deletion until the store has been purged, so that a kill cannot skip that. */
export const purgeDueKind: Kind<true> = marker('purge-due', { id: 'random', owner: 'bot' });

type ServerDeletion = {
  /** Asked just before each server's turn, since it may have been used in the meantime. */
  spares(server: string): boolean;
  onDeleted(server: string): void;
};

/** Deletes what is stored about a member, or of a whole server, in every kind of record that is theirs. */
export class Erasure {
  /** By tombstone, so that no second pass meets the tables that follow the first. Purges take turns here too. */
  private readonly queue = new KeyedQueue();

  constructor(
    private readonly store: Store,
    private readonly tables: Tables,
    private readonly kinds: readonly Kind<unknown>[],
    private readonly random: Random,
    private readonly owns: (server: string) => boolean,
  ) {}

  /** What the member has in a server is deleted by that server's process, which finds a tombstone for it. */
  async deleteMember(member: string): Promise<void> {
    const servers = await serversOf(this.store, member);
    const own = this.kinds.filter((kind) => kind.owner === 'member' && beginsWith(kind, 'member'));
    const drops = await this.dropsOf(own, { member });
    const tombstones = servers.map((server) => put(tombstoneKind, `${server}:${member}`, true));
    await this.store.commit([...tombstones, ...drops, ...(drops.length > 0 ? [purgeDue()] : [])]);
    // Listed anew, since an earlier request that failed may have left some.
    await this.carryOut(await idsWith(this.store, tombstoneKind, { member }));
  }

  /** Finishes the deletions that were cut off, or asked of another process. */
  async applyTombstones(): Promise<void> {
    await this.carryOut(await this.store.ids(tombstoneKind));
  }

  async resetStandings(server: string): Promise<void> {
    await dropAll(this.store, standingKind, await this.store.ids(standingKind, `${server}:`));
    await dropAll(this.store, rankKind, await this.store.ids(rankKind, `${server}:`));
    await dropAll(this.store, eventPlaceKind, await this.store.ids(eventPlaceKind, `${server}:`));
    await this.store.commit([drop(serverStreakKind, server)]);
  }

  /** Lists the kinds that cannot be listed by server, and purges the store, once for all the servers. */
  async deleteServers(servers: readonly string[], { spares, onDeleted }: ServerDeletion): Promise<void> {
    if (servers.length === 0) return;
    const scattered = new Map(servers.map((server): [string, Write[]] => [server, []]));
    for (const kind of this.kinds.filter((one) => isOfServer(one) && !beginsWith(one, 'server'))) {
      for (const id of await this.store.ids(kind))
        scattered.get(partOf(kind, id, 'server') ?? '')?.push(drop(kind, id));
    }
    for (const [server, drops] of scattered) {
      if (spares(server)) continue;
      await this.deleteServer(server, drops);
      onDeleted(server);
    }
    await this.purgeIfDue();
  }

  /** The records that name only the server go last and together, so that the next sweep finishes what a kill cuts off. */
  private async deleteServer(server: string, scattered: readonly Write[]): Promise<void> {
    const { repository } = this.tables;
    for (const key of await this.store.ids(repository.kind, `${server}:`)) {
      const address = addressOf(key);
      await this.tables.exclusively(address, async () =>
        repository.erase(address, await loadReadable(this.store, repository.kind, key)),
      );
    }
    const kinds = this.kinds.filter((kind) => isOfServer(kind) && beginsWith(kind, 'server'));
    const drops = await this.dropsOf(
      kinds.filter(({ id }) => id !== 'server'),
      { server },
    );
    await commitInBatches(this.store, [...scattered, ...drops]);
    await this.store.commit([
      ...kinds.filter(({ id }) => id === 'server').map((kind) => drop(kind, server)),
      purgeDue(),
    ]);
  }

  /** Drops the records of these kinds whose ids have the given parts, damaged ones too. */
  private async dropsOf(kinds: readonly Kind<unknown>[], parts: Record<string, string>): Promise<Write[]> {
    const drops = kinds.map(async (kind) => (await idsWith(this.store, kind, parts)).map((id) => drop(kind, id)));
    return (await Promise.all(drops)).flat();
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
    if ((await idsWith(this.store, tombstoneKind, { server, member })).length === 0) return;
    for (const table of await tablesNaming(this.store, server, member)) {
      await this.forgetAt(table, member).catch(skipUnreadable);
    }
    const own = this.kinds.filter((kind) => kind.owner === 'member' && beginsWith(kind, 'server'));
    const drops = await this.dropsOf(own, { server, member });
    this.tables.noteDeletion(server, member);
    await this.store.commit([
      ...drops,
      // A DM is stored as a server whose name holds the member's id.
      ...(server === dmOf(member) ? [drop(serverKind, server), drop(calendarKind, server)] : []),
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
}

function isOfServer(kind: Kind<unknown>): boolean {
  return kind.owner !== 'bot' && hasPart(kind, 'server');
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
