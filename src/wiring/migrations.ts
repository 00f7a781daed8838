import { startFirstSeasons } from '../daily/season-points.js';
import { carryStreaksOver } from '../daily/streak-migration.js';
import { GAMES } from '../games/index.js';
import { dailiesOf } from '../standings/ladders.js';
import { type Kind, marker } from '../store/kind.js';
import { put, type Store } from '../store/store.js';
import { indexStoredTables } from '../tables/member-index.js';
import type { TableRepository } from '../tables/repository.js';

/** Marks a migration that has run to its end. */
export const migratedKind: Kind<true> = marker('migrated', { id: 'migration', owner: 'bot' });

/** Changes across records, which no record's own format can make. Each must be safe to run again after a kill. */
const MIGRATIONS: Record<string, (store: Store, repository: TableRepository) => Promise<void>> = {
  'member-index': indexStoredTables,
  'one-streak': carryStreaksOver,
  seasons: (store) => startFirstSeasons(store, dailiesOf(GAMES)),
};

/** Runs the migrations that this store has not had. Call it with the lease, before anything is served. */
export async function migrateStore(store: Store, repository: TableRepository): Promise<void> {
  const done = await store.ids(migratedKind);
  for (const [name, migrate] of Object.entries(MIGRATIONS).filter(([one]) => !done.includes(one))) {
    await migrate(store, repository);
    await store.commit([put(migratedKind, name, true)]);
  }
}
