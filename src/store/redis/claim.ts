import { randomUUID } from 'node:crypto';
import { hostname } from 'node:os';
import type { Connection } from './connection.js';
import { leasesKey } from './keys.js';
import { claimScript } from './scripts.js';

/** How long after its last renewal a lease can be taken over. */
const termMs = 10_000;

export type Verdict =
  { type: 'held' | 'ousted' | 'unfinished' } | { type: 'taken'; shardCount: number; shards: string };

/** One process's claim to some shards. An import claims a count of 0, which overlaps every bot's. */
export class Claim {
  readonly holder = `${hostname()}/${process.pid}/${randomUUID()}`;
  readonly #shards: string[];

  constructor(shards: readonly number[], shardCount: number) {
    this.#shards = [String(shardCount), shards.join(',')];
  }

  /** Takes the lease or renews it. From then on, commits sent on an earlier connection are refused. */
  async press(connection: Connection, connectionNumber: number): Promise<Verdict> {
    const args = [this.holder, String(connectionNumber), String(termMs), ...this.#shards];
    const [type, count, shards] = await connection.run<[Verdict['type'], string, string]>(claimScript, args);
    return type === 'taken' ? { type, shardCount: Number(count), shards } : { type };
  }

  /** A lease that cannot be given up runs out by itself. */
  async withdraw(connection: Connection): Promise<void> {
    await connection.send(['HDEL', leasesKey, this.holder]).catch(() => {});
  }
}
