import Libsql from 'libsql';

export type Database = Libsql.Database;

/** With a key, the file is encrypted. */
export type StoreFile = { path: string; key?: string };

/** How long a write waits for another program's lock: well inside the store's deadline. */
export const busyMs = 1000;

/** Text that is not UTF-8 aborts the whole process inside libsql, so stored text is always read as bytes. */
export const valueAsBytes = "CAST(coalesce(value, '') AS BLOB)";

export function connect(pathOrUrl: string, key: string | undefined): Database {
  // libsql's types lack these options. The cipher is named, so that a new default could not lock a host out.
  const options: Libsql.Options & Record<string, unknown> = { encryptionKey: key, encryptionCipher: 'aes256cbc' };
  return new Libsql(pathOrUrl, options);
}

export function openDatabase({ path, key }: StoreFile): Database {
  const database = connect(path, key);
  try {
    database.exec(`PRAGMA busy_timeout = ${busyMs}; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL`);
    // The last setting shrinks the log again after a long backup has made it grow.
    database.exec('PRAGMA fullfsync = ON; PRAGMA journal_size_limit = 16777216');
    // Otherwise what a member had deleted stays readable in the file's free pages.
    database.exec('PRAGMA secure_delete = ON');
    // A temporary file would not be encrypted.
    database.exec('PRAGMA temp_store = MEMORY');
    database.exec('CREATE TABLE IF NOT EXISTS keyv (key TEXT PRIMARY KEY, value TEXT)');
    return database;
  } catch (error) {
    database.close();
    throw error;
  }
}

/**
 * Every write goes through here. A statement that meets SQLITE_BUSY is left running by libsql, and later writes are
 * then acknowledged but never committed; taking the lock first means that none meets it. libsql's own
 * `transaction()` would report a full disk as a failed rollback.
 */
export function transact<T>(database: Database, work: () => T): T {
  database.exec('BEGIN IMMEDIATE');
  try {
    const result = work();
    database.exec('COMMIT');
    return result;
  } finally {
    if (database.inTransaction) database.exec('ROLLBACK');
  }
}

export function isBusy(error: unknown): boolean {
  return error instanceof Libsql.SqliteError && error.code.startsWith('SQLITE_BUSY');
}
