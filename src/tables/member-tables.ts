import { refuse } from '../kit/refusal.js';
import { idsWith, loadReadable, type Store } from '../store/store.js';
import { type Address, addressOf, liveKind, memberTableKind, presenceKind, type Table, tableKey } from './table.js';
import type { Tables } from './tables.js';

export async function serversOf(store: Store, member: string): Promise<string[]> {
  return (await store.ids(presenceKind, `${member}:`)).map((id) => id.slice(member.length + 1));
}

/** The stored tables of a server that name a member, finished ones included. */
export async function tablesNaming(store: Store, server: string, member: string): Promise<Address[]> {
  return (await idsWith(store, memberTableKind, { server, member })).map((id) => ({ server, id: addressOf(id).id }));
}

/** Finds the tables at which a member is playing, without reading anyone else's. */
export class MemberTables {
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
    const named = new Set((await tablesNaming(this.store, server, member)).map(tableKey));
    const keys = (await this.store.ids(liveKind, `${server}:`)).filter((key) => named.has(key));
    const tables = await Promise.all(keys.map((key) => loadReadable(this.store, repository.kind, key)));
    return tables.filter((table) => table !== undefined).filter((table) => this.tables.isPlaying(table, member));
  }
}
