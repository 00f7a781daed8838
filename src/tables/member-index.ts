import { dropAll, loadReadable, type Store } from '../store/store.js';
import { chunks } from '../util/lists.js';
import type { TableRepository } from './repository.js';
import { addressOf, memberTableKind, serverKind } from './table.js';

/** Enters the tables that 1.1.0 and earlier stored in their members' indexes, and drops the entries of tables that are gone. */
export async function indexStoredTables(store: Store, repository: TableRepository): Promise<void> {
  for (const server of await store.ids(serverKind)) {
    // The entries first: one whose table is missing afterwards cannot be that of a table opened in between.
    const entries = await store.ids(memberTableKind, `${server}:`);
    const keys = await store.ids(repository.kind, `${server}:`);
    const stored = new Set(keys.map((key) => addressOf(key).id));
    await dropAll(
      store,
      memberTableKind,
      entries.filter((id) => !stored.has(addressOf(id).id)),
    );
    for (const batch of chunks(keys, 50)) {
      const tables = await Promise.all(batch.map((key) => loadReadable(store, repository.kind, key)));
      await store.commit(tables.flatMap((table) => (table ? repository.indexWrites(table) : [])));
    }
  }
}
