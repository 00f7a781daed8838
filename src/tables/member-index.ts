import type { Store } from '../store/store.js';
import { dropAll, loadReadable } from '../store/store.js';
import { chunks } from '../util/lists.js';
import type { TableRepository } from './repository.js';
import { addressOf, memberTableKind, serverKind } from './table.js';

/** Version 1.0.0 had no index of members' tables, and 1.1.0 may not have finished adding it. */
export async function completeMemberIndex(store: Store, repository: TableRepository): Promise<void> {
  const tableOf = (id: string): string => addressOf(id).id;
  for (const server of await store.ids(serverKind)) {
    // The entries first: one whose table is missing afterwards cannot be that of a table opened in between.
    const entries = await store.ids(memberTableKind, `${server}:`);
    const keys = await store.ids(repository.kind, `${server}:`);
    const [indexed, stored] = [new Set(entries.map(tableOf)), new Set(keys.map(tableOf))];
    await dropAll(
      store,
      memberTableKind,
      entries.filter((id) => !stored.has(tableOf(id))),
    );
    for (const batch of chunks(
      keys.filter((key) => !indexed.has(tableOf(key))),
      50,
    )) {
      const tables = await Promise.all(batch.map((key) => loadReadable(store, repository.kind, key)));
      // One commit, since a table with any entry counts as indexed.
      await store.commit(tables.flatMap((table) => (table ? repository.indexWrites(table) : [])));
    }
  }
}

/** Enters the tables that 1.1.0 and earlier stored in their members' lists of games. */
export async function listStoredGames(store: Store, repository: TableRepository): Promise<void> {
  for (const server of await store.ids(serverKind)) {
    for (const batch of chunks(await store.ids(repository.kind, `${server}:`), 50)) {
      const tables = await Promise.all(batch.map((key) => loadReadable(store, repository.kind, key)));
      await store.commit(tables.flatMap((table) => repository.gameWrites(undefined, table)));
    }
  }
}
