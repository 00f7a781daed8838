import { HostError, reasonOf } from '../util/host-error.js';
import type { Archive, Warn } from './driver.js';
import { storeReasonOf } from './errors.js';
import { KeyvStore } from './keyv-store.js';
import { type Location, parseStoreUrl } from './location.js';
import type { Store } from './store.js';

export type StoreOptions = {
  /** Encrypts a SQLite file. */
  key?: string;
  warn?: Warn;
};

// Each driver is imported on demand: the Redis client alone takes tens of megabytes.

export function openStore(url: string, { key, warn = () => {} }: StoreOptions = {}): Promise<Store> {
  return opening(url, async (location) =>
    location.type === 'sqlite'
      ? new KeyvStore(await (await import('./sqlite/driver.js')).openSqlite({ path: location.name, key }, warn))
      : new KeyvStore(await (await import('./redis/driver.js')).openRedis(location, warn)),
  );
}

export function openArchive(url: string, { key, warn = () => {} }: StoreOptions = {}): Promise<Archive> {
  return opening(url, async (location) =>
    location.type === 'sqlite'
      ? (await import('./sqlite/archive.js')).openSqliteArchive({ path: location.name, key }, warn)
      : (await import('./redis/archive.js')).openRedisArchive(location),
  );
}

/** The store's absolute path, or its URL without credentials. */
export function describeStore(url: string): string {
  return parseStoreUrl(url).name;
}

async function opening<T>(url: string, open: (location: Location) => Promise<T>): Promise<T> {
  const location = parseStoreUrl(url);
  if (location.type === 'sqlite') await loadLibsql();
  try {
    return await open(location);
  } catch (error) {
    if (location.type === 'sqlite' && error instanceof HostError) throw error;
    throw new HostError(`Cannot open the store ${location.name}: ${storeReasonOf(error)}. Check STORE_URL.`);
  }
}

/** Its binary is an optional package, so an install succeeds without one. */
async function loadLibsql(): Promise<void> {
  try {
    await import('libsql');
  } catch (error) {
    const reason = reasonOf(error).replace(/ Require stack:.*/, '');
    throw new HostError(
      `SQLite cannot run here: libsql has no binary installed that loads on ${process.platform}-${process.arch} (${reason}). Use Redis instead, with STORE_URL=redis://HOST:6379.`,
    );
  }
}
