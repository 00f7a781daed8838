import { dropAll, type Store, skipUnreadable } from '../store/store.js';
import { type Address, addressOf, memberTableKind } from '../tables/table.js';
import type { Tables } from '../tables/tables.js';
import { at, chunks } from '../util/lists.js';

/** Reading a table replays its game, so presses get their turn after this many. */
const TABLES_AT_ONCE = 20;

/** Finds a member's tables without reading anyone else's. */
export class MemberTables {
  private readonly completions = new Map<string, Promise<void>>();

  constructor(
    private readonly store: Store,
    private readonly tables: Tables,
  ) {}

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
