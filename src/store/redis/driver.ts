import KeyvRedis from '@keyv/redis';
import type { KeyvStoreAdapter } from 'keyv';
import type { Driver } from '../driver.js';
import { StoreUnavailableError } from '../errors.js';
import type { RedisLocation } from '../location.js';
import type { Lease, LeaseRequest, Write } from '../store.js';
import { indexKey, namespace } from './keys.js';
import { ShardLease } from './lease.js';
import { Link } from './link.js';
import { commitScript } from './scripts.js';

export async function openRedis(location: RedisLocation): Promise<Driver> {
  const link = new Link(location);
  await link.open();
  return new RedisDriver(link);
}

/** @keyv/redis on the link's present connection. On its own it would reconnect, and hang while Redis is down. */
class LinkedAdapter extends KeyvRedis<string> {
  readonly #link: Link;

  constructor(link: Link) {
    super(link.connection.client, { namespace, throwOnErrors: true });
    this.#link = link;
  }

  override async getClient(): ReturnType<KeyvRedis<string>['getClient']> {
    return this.#link.connection.client;
  }

  override async get<Value>(key: string): Promise<Value | undefined> {
    return this.#link.connection.watch(super.get<Value>(key));
  }
}

class RedisDriver implements Driver {
  readonly adapter: KeyvStoreAdapter;
  readonly #link: Link;
  #lease?: ShardLease;

  constructor(link: Link) {
    this.#link = link;
    this.adapter = new LinkedAdapter(link);
  }

  async commit(writes: readonly Write[]): Promise<string | undefined> {
    const fence = this.#lease?.fence ?? ['', ''];
    const args = writes.flatMap(({ key, expected, text }) => [key, String(expected ?? ''), text ?? '']);
    const [outcome, key] = await this.#link.connection.run<[string, string?]>(commitScript, [...fence, ...args]);
    if (outcome !== 'fenced') return key;
    await this.#lease?.check();
    throw new StoreUnavailableError('this process does not hold its shards');
  }

  async keys(prefix: string, limit: number): Promise<string[]> {
    // No UTF-8 text holds the byte 0xff.
    const end = Buffer.concat([Buffer.from(`(${prefix}`), Buffer.of(0xff)]);
    return this.#link.connection.send(['ZRANGEBYLEX', indexKey, `[${prefix}`, end, 'LIMIT', '0', String(limit)]);
  }

  async lease(request: LeaseRequest): Promise<Lease> {
    await this.#lease?.release();
    const lease = new ShardLease(this.#link, request);
    this.#lease = lease;
    await lease.acquire();
    return lease;
  }

  async close(): Promise<void> {
    // Redis answers in order, so either answer comes after those of the calls in hand.
    await Promise.allSettled([this.#lease?.release(), this.#ping()]);
    this.#link.close();
  }

  async #ping(): Promise<void> {
    await this.#link.connection.send(['PING']);
  }
}
