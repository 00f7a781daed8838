import { accessSync, constants, existsSync, mkdirSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import Libsql from 'libsql';

export type Database = Libsql.Database;

/** How long a write waits for another program's lock: well inside the store's deadline. */
export const busyMs = 1000;

/** Text that is not UTF-8 aborts the whole process inside libsql, so stored text is always read as bytes. */
export const valueAsBytes = "CAST(coalesce(value, '') AS BLOB)";

export function openDatabase(path: string): Database {
  if (!existsSync(path)) {
    mkdirSync(dirname(path), { recursive: true });
    // It will hold hidden tiles. SQLite gives its side files the same mode.
    writeFileSync(path, '', { flag: 'a', mode: 0o600 });
  }
  if (statSync(path).isDirectory()) throw new Error('it is a folder, not a file');
  // SQLite would open it read-only, and fail at the first move instead.
  accessSync(path, constants.R_OK | constants.W_OK);
  const database = new Libsql(path);
  try {
    database.exec(`PRAGMA busy_timeout = ${busyMs}; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL`);
    // The last setting shrinks the log again after a long backup has made it grow.
    database.exec('PRAGMA fullfsync = ON; PRAGMA journal_size_limit = 16777216');
    // Otherwise what a member had deleted stays readable in the file's free pages.
    database.exec('PRAGMA secure_delete = ON');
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
