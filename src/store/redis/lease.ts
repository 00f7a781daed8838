import { setTimeout as sleep } from 'node:timers/promises';
import { HostError } from '../../util/host-error.js';
import type { Warn } from '../driver.js';
import { StoreUnavailableError } from '../errors.js';
import type { Lease, LeaseRequest } from '../store.js';
import { Claim, type Verdict } from './claim.js';
import type { Connection } from './connection.js';
import type { Link } from './link.js';

const renewMs = 2000;
const retryMs = 500;
const dataLost =
  'Redis has lost its data: it was flushed, evicted keys, or restarted without persistence. To get games and standings back, stop the bot and import a backup.';

export class ShardLease implements Lease {
  readonly #link: Link;
  readonly #request: LeaseRequest;
  readonly #warn: Warn;
  readonly #claim: Claim;
  #state: 'waiting' | 'held' | 'over' = 'waiting';
  #renewal?: NodeJS.Timeout;

  constructor(link: Link, request: LeaseRequest, warn: Warn) {
    this.#warn = warn;
    this.#link = link;
    this.#request = request;
    this.#claim = new Claim(request.shards, request.shardCount);
  }

  /** What a commit shows to Redis to prove that it comes from the holder's present connection. */
  get fence(): string[] {
    if (this.#state !== 'held') throw new StoreUnavailableError('this process does not hold its shards');
    return [this.#claim.holder, String(this.#link.number)];
  }

  get held(): boolean {
    return this.#state === 'held';
  }

  async acquire(): Promise<void> {
    const { onWait, signal } = this.#request;
    let said = '';
    for (;;) {
      signal?.throwIfAborted();
      if (this.#state === 'over') throw new StoreUnavailableError('it is closed');
      const obstacle = await this.#try();
      if (obstacle === undefined) break;
      if (obstacle !== said) onWait(obstacle);
      said = obstacle;
      await sleep(retryMs, undefined, { signal }).catch(() => {});
    }
    if (this.#state !== 'waiting') throw new StoreUnavailableError('it is closed');
    this.#state = 'held';
    this.#link.prepare = (connection) => this.#renew(connection);
    this.#renewal = setInterval(() => this.check(), renewMs).unref();
  }

  /** Renews the lease, or learns that it is lost. An outage settles neither. */
  async check(): Promise<void> {
    try {
      await this.#renew(await this.#link.connection());
    } catch (error) {
      if (!(error instanceof StoreUnavailableError)) throw error;
    }
  }

  async release(): Promise<void> {
    if (this.#state === 'over') return;
    this.#end();
    try {
      await this.#claim.withdraw(await this.#link.connection());
    } catch {
      // Redis is out of reach, and the lease will run out.
    }
  }

  async #try(): Promise<string | undefined> {
    try {
      return obstacleIn(await this.#claim.takeOrRenew(await this.#link.connection(), this.#link.number), this.#request);
    } catch (error) {
      if (error instanceof StoreUnavailableError) return `Waiting for the store: ${error.reason}.`;
      throw error;
    }
  }

  async #renew(connection: Connection): Promise<void> {
    if (this.#state !== 'held') return;
    const verdict = await this.#claim.takeOrRenew(connection, this.#link.number);
    if (this.#state !== 'held') return;
    if (verdict.type !== 'held') {
      this.#end();
      this.#request.onLost();
    } else if (verdict.isNew) this.#warn(dataLost);
  }

  #end(): void {
    this.#state = 'over';
    clearInterval(this.#renewal);
  }
}

function obstacleIn(verdict: Verdict, { shardCount }: LeaseRequest): string | undefined {
  if (verdict.type === 'held') return undefined;
  if (verdict.type === 'unfinished') {
    throw new HostError('An import into this store was cut short. Run codebreaker import again.');
  }
  if (verdict.type !== 'taken') throw new HostError('Another process has taken over these shards.');
  if (verdict.shardCount === 0) return 'Waiting for an import into this store to finish.';
  const theirs = `${verdict.shards.includes(',') ? 'shards' : 'shard'} ${verdict.shards} of ${verdict.shardCount}`;
  const why = verdict.shardCount === shardCount ? '' : `, because this one has a shard count of ${shardCount}`;
  return `Waiting for the process that serves ${theirs} to stop${why}.`;
}
