import { refuse } from '../kit/refusal.js';
import { dropAll, loadReadable, type Store, skipUnreadable } from '../store/store.js';
import {
  type Address,
  addressOf,
  liveKind,
  memberTableKind,
  presenceKind,
  type Table,
  tableKey,
} from '../tables/table.js';
import type { Tables } from '../tables/tables.js';
import { at, chunks } from '../util/lists.js';

/** Reading a table replays its game, so presses get their turn after this many. */
const TABLES_AT_ONCE = 20;

export async function serversOf(store: Store, member: string): Promise<string[]> {
  return (await store.ids(presenceKind, `${member}:`)).map((id) => id.slice(member.length + 1));
}

/** Finds a member's tables without reading anyone else's. */
export class MemberTables {
  private readonly completions = new Map<string, Promise<void>>();

  constructor(
    private readonly store: Store,
    private readonly tables: Tables,
    private readonly owns: (server: string) => boolean,
  ) {}

  /** The tables at which a member is playing, in every server and chat, also those of other processes. */
  async playedEverywhere(member: string): Promise<Table[]> {
    const servers = await serversOf(this.store, member);
    const played = servers.map((server) =>
      this.owns(server) ? this.tables.playedBy(server, member) : this.playedAtOtherProcess(server, member),
    );
    return (await Promise.all(played)).flat();
  }

  /**
   * For a change that moves no game on, at a table of any process. Another process meets it as a conflict at its next
   * save, and then loads the table again.
   */
  async mark(address: Address, change: (table: Table) => Table): Promise<void> {
    if (this.owns(address.server)) return this.tables.amend(address, change);
    const { kind } = this.tables.repository;
    await this.store.update(kind, tableKey(address), (table) => change(table ?? refuse('no-table')));
  }

  private async playedAtOtherProcess(server: string, member: string): Promise<Table[]> {
    const { repository } = this.tables;
    const named = new Set((await this.store.ids(memberTableKind, `${server}:${member}:`)).map(tableOf));
    const keys = (await this.store.ids(liveKind, `${server}:`)).filter((key) => named.has(tableOf(key)));
    const tables = await Promise.all(keys.map((key) => loadReadable(this.store, repository.kind, key)));
    return tables.filter((table) => table !== undefined).filter((table) => this.tables.isPlaying(table, member));
  }

  /** The stored tables of a server that name a member, finished ones included. */
  async of(server: string, member: string): Promise<Address[]> {
    await this.complete(server);
    const ids = await this.store.ids(memberTableKind, `${server}:${member}:`);
    return ids.map((id) => ({ server, id: tableOf(id) }));
  }

  /** Version 1.0.0 stores and erases tables without the index, so each process compares the two, once for a server. */
  complete(server: string): Promise<void> {
    const completion =
      this.completions.get(server) ??
      this.compare(server).catch((error) => {
        this.completions.delete(server);
        throw error;
      });
    this.completions.set(server, completion);
    return completion;
  }

  private async compare(server: string): Promise<void> {
    // The entries first: one whose table is missing afterwards cannot be that of a table opened in between.
    const entries = await this.store.ids(memberTableKind, `${server}:`);
    const keys = await this.store.ids(this.tables.repository.kind, `${server}:`);
    const [indexed, stored] = [new Set(entries.map(tableOf)), new Set(keys.map(tableOf))];
    const stale = entries.filter((id) => !stored.has(tableOf(id)));
    await dropAll(this.store, memberTableKind, stale);
    const missing = keys.map(addressOf).filter(({ id }) => !indexed.has(id));
    for (const batch of chunks(missing, TABLES_AT_ONCE)) await Promise.all(batch.map((one) => this.add(one)));
  }

  private add(address: Address): Promise<void> {
    return this.tables
      .work(address, async (stored) => stored && this.store.commit(this.tables.repository.indexWrites(stored.value)))
      .catch(skipUnreadable);
  }
}

function tableOf(id: string): string {
  return at(id.split(':'), -1);
}
