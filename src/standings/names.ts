import { LRUCache } from 'lru-cache';
import type { Log } from '../host/log.js';
import type { Person } from '../kit/person.js';
import { put, type Store } from '../store/store.js';
import { MINUTE } from '../util/time.js';
import { standingKind } from './standing.js';
import type { Standings } from './tally.js';

type Check = { name: string; done: Promise<void> };

/** Keeps the name in each standing up to date. Only a new name costs a read, and a write. */
export class StandingNames {
  /** By `server:member`. An entry expires, since a tally may store an older name just after a check found no standing. */
  private readonly checks = new LRUCache<string, Check>({ max: 50_000, ttl: 10 * MINUTE });

  constructor(
    private readonly store: Store,
    private readonly onRenamed: (server: string) => void,
    private readonly log: Log,
  ) {}

  /** Resolves once the member's standing, if they have one, has this name. It never fails. */
  update(server: string, { id, name }: Person): Promise<void> {
    const key = `${server}:${id}`;
    const known = this.checks.get(key);
    if (known?.name === name) return known.done;
    const done = this.rename(server, key, name).catch((err) => {
      this.checks.delete(key);
      this.log.debug({ err }, 'A name in the standings waits for the next press');
    });
    this.checks.set(key, { name, done });
    return done;
  }

  /** Gives a tally's standings the members' latest names. A new one would otherwise keep the name from their seat. */
  applyTo(server: string, standings: Standings): void {
    for (const [id, standing] of standings) {
      const name = this.checks.get(`${server}:${id}`)?.name ?? standing.name;
      standings.set(id, { ...standing, name });
    }
  }

  private async rename(server: string, key: string, name: string): Promise<void> {
    const stored = await this.store.load(standingKind, key);
    if (!stored || stored.value.name === name) return;
    await this.store.commit([put(standingKind, key, { ...stored.value, name }, stored.revision)]);
    this.onRenamed(server);
  }
}
