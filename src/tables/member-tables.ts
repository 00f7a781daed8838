import { hasPerson } from '../kit/person.js';
import { refuse } from '../kit/refusal.js';
import { idsWith, type Store, skipUnreadable } from '../store/store.js';
import { openGamesOf } from './member-games.js';
import { awaitedAt } from './progress.js';
import { type Address, addressOf, memberTableKind, presenceKind, type Table, tableKey } from './table.js';
import type { Tables } from './tables.js';

export async function serversOf(store: Store, member: string): Promise<string[]> {
  return (await store.ids(presenceKind, `${member}:`)).map((id) => id.slice(member.length + 1));
}

/** The stored tables of a server that name a member, finished ones included. */
export async function tablesNaming(store: Store, server: string, member: string): Promise<Address[]> {
  return (await idsWith(store, memberTableKind, { server, member })).map((id) => ({ server, id: addressOf(id).id }));
}

/** Finds a member's games, without reading anyone else's. */
export class MemberTables {
  constructor(
    private readonly store: Store,
    private readonly tables: Tables,
    private readonly owns: (server: string) => boolean,
  ) {}

  /** The games in which a member plays or is invited, in every server and chat, also those of other processes. */
  async open(member: string): Promise<Table[]> {
    const tables = await this.load(await openGamesOf(this.store, member));
    // A game may have ended since the index was read.
    return tables.filter((table) => hasPerson(awaitedAt(this.tables.repository.rulesetOf(table), table), member));
  }

  /** Leaves out a table that is gone or cannot be read. */
  async load(addresses: readonly Address[]): Promise<Table[]> {
    const tables = await Promise.all(addresses.map((address) => this.tables.find(address).catch(skipUnreadable)));
    return tables.filter((table) => table !== undefined);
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
}
