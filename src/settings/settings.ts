import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import type { Log } from '../host/log.js';
import type { Defaults } from '../kit/game.js';
import type { Kind } from '../store/kind.js';
import { loadReadable, put, type Store } from '../store/store.js';
import { serverKind } from '../tables/table.js';
import { SECOND } from '../util/time.js';

/** Every press needs its member's language and style. A change made through another process shows within this time. */
const FRESH_FOR = 30 * SECOND;

export class Members {
  private readonly recent = new LRUCache<string, Promise<Preferences>>({ max: 10_000, ttl: FRESH_FOR });

  constructor(
    private readonly store: Store,
    private readonly log: Log,
  ) {}

  /** Never fails: no game should stop over a style. */
  preferences(member: string): Promise<Preferences> {
    const known = this.recent.get(member);
    if (known) return known;
    const preferences = this.load(member).catch((err) => {
      this.log.warn({ err }, "A member's settings could not be read");
      this.recent.delete(member);
      return DEFAULT_PREFERENCES;
    });
    this.recent.set(member, preferences);
    return preferences;
  }

  async load(member: string): Promise<Preferences> {
    return (await this.store.load(preferencesKind, member))?.value ?? DEFAULT_PREFERENCES;
  }

  async change(member: string, change: Partial<Preferences>): Promise<void> {
    await this.store.update(preferencesKind, member, (old) => ({ ...(old ?? DEFAULT_PREFERENCES), ...change }));
    this.forget(member);
  }

  forget(member: string): void {
    this.recent.delete(member);
  }
}

const preferencesSchema = z.object({
  style: z.enum(['emoji', 'text']),
  pings: z.boolean(),
  invitable: z.boolean(),
  confirms: z.boolean().optional(),
  /** Without it, that of the member's client. */
  language: z.string().optional(),
  /** By the name of a game's member option. */
  options: z.record(z.string(), z.string()).optional(),
});

/** A member's own settings, the same in every server. */
export type Preferences = z.infer<typeof preferencesSchema>;

export const preferencesKind: Kind<Preferences> = {
  name: 'preferences',
  id: 'member',
  owner: 'member',
  format: 1,
  schema: preferencesSchema,
};

const DEFAULT_PREFERENCES: Preferences = { style: 'emoji', pings: true, invitable: true };

const defaultsSchema = z.looseObject({
  clock: z.number().nullable(),
  threads: z.boolean().optional(),
  gamesChannel: z.string().optional(),
  isSetUp: z.boolean().optional(),
  language: z.string().optional(),
});

export const defaultsKind: Kind<Defaults> = {
  name: 'defaults',
  id: 'server',
  owner: 'server',
  format: 1,
  schema: defaultsSchema,
};

const BUILT_IN_DEFAULTS: Defaults = { clock: 180 };

export async function defaultsOf(store: Store, server: string): Promise<Defaults> {
  return (await loadReadable(store, defaultsKind, server)) ?? BUILT_IN_DEFAULTS;
}

export async function changeDefaults(store: Store, server: string, change: Partial<Defaults>): Promise<void> {
  await store.commit([put(serverKind, server, true)]);
  await store.update(defaultsKind, server, (old) => ({ ...(old ?? BUILT_IN_DEFAULTS), ...change }));
}
