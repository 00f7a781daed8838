import { pathToFileURL } from 'node:url';
import Libsql from 'libsql';
import { HostError } from '../../util/host-error.js';
import { connect, type StoreFile } from './database.js';

/** Refuses a key that does not fit the file, before any connection that could write to it is opened. */
export function checkKey({ path, key }: StoreFile): void {
  if (fits({ path, key })) return;
  if (key === undefined) {
    throw new HostError(
      `The store ${path} is encrypted, or is not a database. Set STORE_KEY to its key, or check STORE_URL.`,
    );
  }
  if (fits({ path })) {
    throw new HostError(
      `STORE_KEY is set, but the store ${path} is not encrypted. To encrypt it, export it without the key, and import the backup into a new file with the key.`,
    );
  }
  throw new HostError(`STORE_KEY does not open the store ${path}. The key is wrong, or the file is not a database.`);
}

/** Reads only the first page. An immutable connection takes no lock, and leaves the `-wal` file of a crash alone. */
function fits({ path, key }: StoreFile): boolean {
  const database = connect(`${pathToFileURL(path).href}?immutable=1`, key);
  try {
    database.exec('PRAGMA schema_version');
    return true;
  } catch (error) {
    // Any other fault is left to the connection that follows: without its `-wal` file, a sound store can look damaged.
    return !(error instanceof Libsql.SqliteError && error.code === 'SQLITE_NOTADB');
  } finally {
    database.close();
  }
}
