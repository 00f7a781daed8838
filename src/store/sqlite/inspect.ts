import { existsSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { busyMs, connect, type StoreFile } from './database.js';
import { checkExistingFile } from './file.js';

/** Reads a store's file without changing it, whether or not a bot is writing to it. */
export function countRecords({ path, key }: StoreFile): number {
  checkExistingFile({ path, key });
  // Without a log nobody has the file open, and a reader would leave side files of its own behind.
  const mode = existsSync(`${path}-wal`) ? 'mode=ro' : 'immutable=1';
  const database = connect(`${pathToFileURL(path).href}?${mode}`, key);
  try {
    database.exec(`PRAGMA busy_timeout = ${busyMs}`);
    // The cast: libsql leaves rows untyped.
    const [count] = database.prepare('SELECT count(*) FROM keyv').raw().get() as [number];
    return count;
  } finally {
    database.close();
  }
}
