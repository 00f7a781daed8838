import { statSync } from 'node:fs';
import type { KeyvStoreAdapter, StoredData } from 'keyv';
import { deadlineMs, within } from '../deadline.js';
import type { Driver, Warn } from '../driver.js';
import type { Lease, LeaseRequest, Write } from '../store.js';
import type { StoreFile } from './database.js';
import { prepareFile } from './file.js';
import { lockFile } from './lock.js';
import { Thread } from './thread.js';

export async function openSqlite(file: StoreFile, warn: Warn): Promise<Driver> {
  const { path } = file;
  // Not refused: a host may have made the file on purpose, to mount it or to set its owner.
  if (statSync(path, { throwIfNoEntry: false })?.size === 0) {
    warn(`The store ${path} is a file of zero bytes, so it starts empty. If it held data, import a backup.`);
  }
  prepareFile(file, warn);
  const thread = new Thread(file);
  await thread.call({ type: 'open' });
  return new SqliteDriver(path, thread);
}

class SqliteDriver implements Driver, KeyvStoreAdapter {
  readonly adapter: KeyvStoreAdapter = this;
  readonly opts = { dialect: 'sqlite' };
  readonly #path: string;
  readonly #thread: Thread;
  #unlock?: () => void;

  constructor(path: string, thread: Thread) {
    this.#path = path;
    this.#thread = thread;
  }

  get<Value>(key: string): Promise<StoredData<Value>> {
    // The cast: adapters return text for Keyv to parse, though its types say a value.
    return this.#thread.call({ type: 'get', key }) as Promise<StoredData<Value>>;
  }

  async set(key: string, text: string): Promise<void> {
    await this.commit([{ key, text }]);
  }

  async delete(key: string): Promise<boolean> {
    const [text] = await Promise.all([this.get(key), this.commit([{ key }])]);
    return text !== undefined;
  }

  async clear(): Promise<void> {
    await this.commit((await this.keys('', -1)).map((key) => ({ key })));
  }

  /** Keyv listens here for errors, but every failure is thrown to its caller instead. */
  on(): this {
    return this;
  }

  commit(writes: readonly Write[]): Promise<string | undefined> {
    return this.#thread.call({ type: 'commit', writes });
  }

  keys(prefix: string, limit: number): Promise<string[]> {
    return this.#thread.call({ type: 'keys', prefix, limit });
  }

  /** One process has the whole file, whatever its shards, and cannot lose it while it lives. */
  async lease({ signal }: LeaseRequest): Promise<Lease> {
    signal?.throwIfAborted();
    const unlock = await lockFile(this.#path);
    this.#unlock = unlock;
    return { release: async () => unlock() };
  }

  async purge(): Promise<void> {
    let fromPage: number | undefined = 1;
    while (fromPage) fromPage = await within(deadlineMs, this.#thread.call({ type: 'purge', fromPage }));
  }

  async close(): Promise<void> {
    // What was acknowledged is on the disk already, so a failure here loses nothing.
    const closed = this.#thread.call({ type: 'close' }).finally(() => this.#thread.stop());
    await within(deadlineMs, closed).catch(() => {});
    this.#unlock?.();
  }
}
