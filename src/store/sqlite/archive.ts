import { type Archive, notEmpty, type RawRecord, type Warn } from '../driver.js';
import { type Database, openDatabase, type StoreFile, valueAsBytes } from './database.js';
import { prepareFile } from './file.js';
import { lockFile } from './lock.js';

export function openSqliteArchive(file: StoreFile, warn: Warn): Archive {
  prepareFile(file, warn);
  const database = openDatabase(file);
  return {
    snapshot: () => snapshot(database),
    restore: (records) => restore(database, file.path, records),
    close: async () => void database.close(),
  };
}

/** One statement reads one state of the file, and in WAL mode holds up no writer. */
function* snapshot(database: Database): Iterable<RawRecord> {
  const rows = database.prepare(`SELECT CAST(key AS BLOB), ${valueAsBytes} FROM keyv ORDER BY key`).raw();
  // The cast: libsql leaves rows untyped.
  for (const [key, bytes] of rows.iterate() as Iterable<[Uint8Array, Uint8Array]>) {
    yield { key: Buffer.from(key).toString(), bytes: Buffer.from(bytes) };
  }
}

async function restore(database: Database, path: string, records: AsyncIterable<RawRecord>): Promise<void> {
  const unlock = await lockFile(path);
  try {
    database.exec('BEGIN IMMEDIATE');
    if (database.prepare('SELECT 1 FROM keyv LIMIT 1').get()) throw notEmpty(path);
    const insert = database.prepare('INSERT INTO keyv VALUES (?, CAST(? AS TEXT))');
    for await (const { key, bytes } of records) insert.run(key, bytes);
    database.exec('COMMIT; PRAGMA wal_checkpoint(TRUNCATE)');
  } finally {
    if (database.inTransaction) database.exec('ROLLBACK');
    unlock();
  }
}
