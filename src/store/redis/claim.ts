import { randomUUID } from 'node:crypto';
import { hostname } from 'node:os';
import type { Connection } from './connection.js';
import { importKey, leasesKey, oustedPrefix } from './keys.js';
import { claimScript } from './scripts.js';

/** How long after its last renewal a lease can be taken over. */
const termMs = 10_000;

export type Verdict =
  | { type: 'held'; isNew: boolean }
  | { type: 'ousted' | 'unfinished' }
  | { type: 'taken'; shardCount: number; shards: string };

type Answer = [Verdict['type'] | 'lapsed', ...string[]];

/** One process's claim to some shards. An import claims a count of 0, which overlaps every bot's. */
export class Claim {
  readonly holder = `${hostname()}/${process.pid}/${randomUUID()}`;
  readonly #shards: string[];

  constructor(shards: readonly number[], shardCount: number) {
    this.#shards = [String(shardCount), shards.join(',')];
  }

  /** From then on, commits sent on an earlier connection are refused. */
  async takeOrRenew(connection: Connection, connectionNumber: number): Promise<Verdict> {
    const args = [this.holder, String(connectionNumber), String(termMs), ...this.#shards];
    let rivals: string[] = [];
    for (;;) {
      const keys = [leasesKey, importKey, ...[this.holder, ...rivals].map((holder) => oustedPrefix + holder)];
      const [type, ...details] = await connection.run<Answer>(claimScript, keys, args);
      if (type === 'held') return { type, isNew: details[0] === 'new' };
      if (type === 'taken') return { type, shardCount: Number(details[0]), shards: String(details[1]) };
      if (type !== 'lapsed') return { type };
      rivals = details;
    }
  }

  /** A lease that cannot be given up runs out by itself. */
  async withdraw(connection: Connection): Promise<void> {
    await connection.send(['HDEL', leasesKey, this.holder]).catch(() => {});
  }
}
