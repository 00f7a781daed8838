import { hash } from 'node:crypto';
import { z } from 'zod';
import type { Screen } from '../kit/screen.js';
import type { Kind } from '../store/kind.js';
import { drop, loadReadable, put, type Store } from '../store/store.js';
import { HOUR } from '../util/time.js';

/** After a longer stop the store may be an old copy, and boards may have been deleted, so all are drawn again. */
const TRUSTED_FOR = HOUR;

const shownSchema = z.object({ digest: z.string(), deadline: z.number().nullable() });
const recordSchema = z.object({ stoppedAt: z.number(), boards: z.record(z.string(), shownSchema) });

/** What a board shows: the digest of its screen, and the deadline with which that was drawn. */
export type Shown = z.infer<typeof shownSchema>;
/** By the id of the message. Daily posts are among them. */
export type ShownBoards = Record<string, Shown>;

/** Lasts from a clean stop to the next start, which then need not edit the boards that have not changed. */
export const shownBoardsKind: Kind<z.infer<typeof recordSchema>> = {
  name: 'shown-boards',
  id: 'shards',
  owner: 'bot',
  format: 1,
  schema: recordSchema,
};

export function saveShownBoards(store: Store, shards: readonly number[], boards: ShownBoards): Promise<void> {
  return store.commit([put(shownBoardsKind, shards.join(), { stoppedAt: Date.now(), boards })]);
}

/** Removes the record as well, since after a kill it would no longer be true. */
export async function takeShownBoards(store: Store, shards: readonly number[]): Promise<ShownBoards> {
  const stored = await loadReadable(store, shownBoardsKind, shards.join());
  if (!stored) return {};
  try {
    await store.commit([drop(shownBoardsKind, shards.join())]);
  } catch {
    // A full disk must not keep the bot from starting.
    return {};
  }
  return Math.abs(Date.now() - stored.stoppedAt) < TRUSTED_FOR ? stored.boards : {};
}

/** Stands for a screen, which would take more memory than its table. */
export function digestOf(screen: Screen): string {
  return hash('sha256', JSON.stringify(screen), 'base64');
}
