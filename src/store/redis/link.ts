import { setTimeout as sleep } from 'node:timers/promises';
import { StoreUnavailableError } from '../errors.js';
import type { RedisLocation } from '../location.js';
import { Connection } from './connection.js';

const retryMs = 250;

/** Keeps a connection to Redis, making a new one whenever the last has ended. */
export class Link {
  /** Counts the connections made, so that Redis can tell a command that an abandoned one delivers late. */
  number = 0;
  /** Runs on each new connection before anything else may use it. */
  prepare: (connection: Connection) => Promise<void> = async () => {};
  readonly #location: RedisLocation;
  readonly #closing = new AbortController();
  #latest?: Connection;
  #ready?: Connection;
  #reason = 'it is not connected';

  constructor(location: RedisLocation) {
    this.#location = location;
  }

  get connection(): Connection {
    if (!this.#ready) throw new StoreUnavailableError(this.#reason);
    return this.#ready;
  }

  async open(): Promise<void> {
    void this.#keepUp(await this.#connect());
  }

  close(): void {
    this.#closing.abort();
    this.#latest?.end('it is closed');
  }

  async #connect(): Promise<Connection> {
    const connection = new Connection(this.#location);
    this.#latest = connection;
    this.number++;
    try {
      await connection.open();
      await this.prepare(connection);
      this.#closing.signal.throwIfAborted();
    } catch (error) {
      connection.end('it is not ready');
      throw error;
    }
    this.#ready = connection;
    return connection;
  }

  async #keepUp(first: Connection): Promise<void> {
    const { signal } = this.#closing;
    this.#reason = await first.ended;
    while (!signal.aborted) {
      this.#ready = undefined;
      try {
        await sleep(retryMs, undefined, { signal });
        this.#reason = await (await this.#connect()).ended;
      } catch (error) {
        if (error instanceof StoreUnavailableError) this.#reason = error.reason;
      }
    }
  }
}
