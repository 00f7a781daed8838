import { setTimeout as sleep } from 'node:timers/promises';
import { Erasure, purgeDueKind } from '../deletion/erasure.js';
import { createLog } from '../host/log.js';
import type { Settings } from '../host/settings.js';
import { preferencesKind } from '../settings/settings.js';
import { StoreInUseError } from '../store/errors.js';
import { checkStoreExists } from '../store/location.js';
import { openStore } from '../store/open.js';
import { idsWith, type Store, skipUnreadable } from '../store/store.js';
import { serversOf } from '../tables/member-tables.js';
import { TableRepository } from '../tables/repository.js';
import { tombstoneKind } from '../tables/table.js';
import { Tables } from '../tables/tables.js';
import { HostError } from '../util/host-error.js';
import { secureRandom } from '../util/random.js';
import { MINUTE, SECOND } from '../util/time.js';
import { WorkerPool } from '../workers/pool.js';
import { KINDS, RULESETS } from './kinds.js';
import { migrateStore } from './migrations.js';

/** A running bot looks for deletions several times in this span. */
const LONGEST_WAIT = 2 * MINUTE;

/**
 * `codebreaker forget`. A table has one writer, so beside a running bot this only stores the request, as `/privacy`
 * does for the servers of another process, and waits for the bot to carry it out.
 */
export async function forget(
  settings: Settings,
  typed: string | undefined,
  say: (line: string) => void,
): Promise<void> {
  const member = parseUserId(typed);
  checkStoreExists(settings.storeUrl);
  const store = await openStore(settings.storeUrl, { key: settings.storeKey, warn: say });
  try {
    const wasKnown = await holdsAnything(store, member);
    if (!(await deleteIfNoBotRuns(settings, member))) {
      await erasureOf(store, settings, () => false).erasure.deleteMember(member);
      await waitForBot(store, settings, member, say);
    }
    say(
      wasKnown ? `Deleted the data of ${member}. Earlier backups still hold it.` : `Nothing is stored about ${member}.`,
    );
  } finally {
    await store.close();
  }
}

/** A mention is taken too, since that is what Discord copies from a message. */
function parseUserId(typed = ''): string {
  const id = /^(?:<@!?)?(\d{1,20})>?$/.exec(typed.trim())?.[1];
  if (id) return id;
  throw new HostError("forget takes a user's id. In Developer Mode, right-click the user and choose Copy User ID.");
}

async function holdsAnything(store: Store, member: string): Promise<boolean> {
  const hasPreferences = (await idsWith(store, preferencesKind, { member })).length > 0;
  return hasPreferences || (await serversOf(store, member)).length > 0 || isPending(store, member);
}

async function isPending(store: Store, member: string): Promise<boolean> {
  return (await idsWith(store, tombstoneKind, { member })).length > 0;
}

async function waitForBot(
  store: Store,
  settings: Settings,
  member: string,
  say: (line: string) => void,
): Promise<void> {
  const giveUpAt = performance.now() + LONGEST_WAIT;
  if (await isPending(store, member))
    say('The bot is running and will delete the data. That takes up to half a minute.');
  while ((await isPending(store, member)) || (await store.ids(purgeDueKind)).length > 0) {
    if (performance.now() > giveUpAt) {
      throw new HostError(
        `The deletion of ${member} is stored, but not finished. The bot finishes it once all its shards are running.`,
      );
    }
    await sleep(SECOND);
    // The bot may have stopped meanwhile, and on Redis the lease of one that has crashed lasts a few seconds more.
    await deleteIfNoBotRuns(settings, member);
  }
}

/** Has a connection of its own, since one that was refused the lease cannot commit. */
async function deleteIfNoBotRuns(settings: Settings, member: string): Promise<boolean> {
  const store = await openStore(settings.storeUrl, { key: settings.storeKey });
  try {
    if (!(await leaseEverything(store))) return false;
    const { erasure, repository } = erasureOf(store, settings, () => true);
    await migrateStore(store, repository);
    // A table that is not loaded would be taken for a finished one.
    for (const address of await repository.liveAddresses()) await repository.loadLive(address).catch(skipUnreadable);
    await erasure.deleteMember(member);
    return true;
  } finally {
    await store.close();
  }
}

/** The one shard of one overlaps every bot's shards. SQLite refuses a second process, and Redis would have it wait. */
async function leaseEverything(store: Store): Promise<boolean> {
  const waiting = new AbortController();
  const { signal } = waiting;
  try {
    await store.lease({ shards: [0], shardCount: 1, signal, onWait: () => waiting.abort(), onLost: () => {} });
    return true;
  } catch (error) {
    if (signal.aborted || error instanceof StoreInUseError) return false;
    throw error;
  }
}

function erasureOf(
  store: Store,
  settings: Settings,
  owns: (server: string) => boolean,
): { erasure: Erasure; repository: TableRepository } {
  const repository = new TableRepository(store, RULESETS);
  // A deletion runs no job, so the pool starts no thread.
  const tables = new Tables(repository, secureRandom, new WorkerPool().runFor, createLog(settings));
  return { erasure: new Erasure(store, tables, KINDS, secureRandom, owns), repository };
}
