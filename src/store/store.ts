import { chunks } from '../util/lists.js';
import { UnreadableRecordError } from './errors.js';
import type { Kind } from './kind.js';
import { partOf, recordKey } from './kind.js';
import { formatRecord, type Stored } from './record.js';

export type { Stored };

/** Made by `put` or `drop`. */
export type Write = { readonly key: string; readonly text?: string; readonly expected?: number };

export type LeaseRequest = {
  shards: number[];
  shardCount: number;
  /** Called with a line for the host when another process has to be waited for. */
  onWait(message: string): void;
  /** Another process has taken over. Every commit is refused from now on. */
  onLost(): void;
  /** Ends the wait: `lease` then rejects with the signal's reason. */
  signal?: AbortSignal;
};

export type Lease = { release(): Promise<void> };

/** Every call but `lease` and `purge` settles within 2 s, with a `StoreUnavailableError` if need be. */
export interface Store {
  load<T>(kind: Kind<T>, id: string): Promise<Stored<T> | undefined>;
  /** All or nothing, and durable when it resolves. Revisions are checked against the state before the commit. */
  commit(writes: readonly Write[]): Promise<void>;
  /** Compare-and-set with retries, so `change` may run more than once. */
  update<T>(kind: Kind<T>, id: string, change: (value: T | undefined) => T): Promise<T>;
  /** The whole ids that start with `prefix`, in byte order. */
  ids<T>(kind: Kind<T>, prefix?: string, limit?: number): Promise<string[]>;
  lease(request: LeaseRequest): Promise<Lease>;
  /**
   * Removes from SQLite's files what is left of deleted and replaced records, while other calls go on. What a running
   * export still reads is removed when it ends. On Redis this does nothing: its files are the server's.
   */
  purge(): Promise<void>;
  /** Finishes the calls in hand and gives up the lease. */
  close(): Promise<void>;
}

/** With `expectedRevision` 0 the record must not exist; with none, whatever is there is replaced. */
export function put<T>(kind: Kind<T>, id: string, value: T, expectedRevision?: number): Write {
  const key = recordKey(kind, id);
  const text = formatRecord(kind, key, { value, revision: (expectedRevision ?? 0) + 1 });
  return { key, text, expected: expectedRevision };
}

export function drop<T>(kind: Kind<T>, id: string, expectedRevision?: number): Write {
  return { key: recordKey(kind, id), expected: expectedRevision };
}

/** For writes that need not land together, and are too many for one commit. */
export async function commitInBatches(store: Store, writes: readonly Write[]): Promise<void> {
  for (const batch of chunks(writes, 200)) await store.commit(batch);
}

export function dropAll<T>(store: Store, kind: Kind<T>, ids: readonly string[]): Promise<void> {
  return commitInBatches(
    store,
    ids.map((id) => drop(kind, id)),
  );
}

/** The ids that have the given parts. It lists all that share those of the parts with which an id begins. */
export async function idsWith<T>(store: Store, kind: Kind<T>, parts: Record<string, string>): Promise<string[]> {
  const values = kind.id.split(':').map((part) => parts[part]);
  const firstOpen = values.indexOf(undefined);
  const prefix = firstOpen < 0 ? values.join(':') : [...values.slice(0, firstOpen), ''].join(':');
  const ids = await store.ids(kind, prefix);
  return ids.filter((id) => Object.entries(parts).every(([part, value]) => partOf(kind, id, part) === value));
}

/** For work over many records, which one unreadable record must not stop. */
export function skipUnreadable(error: unknown): undefined {
  if (!(error instanceof UnreadableRecordError)) throw error;
}

export async function loadReadable<T>(store: Store, kind: Kind<T>, id: string): Promise<T | undefined> {
  return (await store.load(kind, id).catch(skipUnreadable))?.value;
}
