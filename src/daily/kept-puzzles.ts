import { createHmac } from 'node:crypto';
import { z } from 'zod';
import { KEEP_DAILY_DAYS } from '../standings/ladders.js';
import type { Kind } from '../store/kind.js';
import type { Store } from '../store/store.js';

/**
 * What a daily has made for one day of one place. It is stored, since a later version might make another puzzle from the
 * same seed. It names no server, and stays for as long as its day can be played late.
 */
export const dailyPuzzleKind: Kind<unknown> = {
  name: 'daily-puzzle',
  id: 'day:puzzle',
  owner: 'bot',
  format: 1,
  schema: z.json(),
  expiry: { days: KEEP_DAILY_DAYS, dayOf: (id) => id.split(':')[0] },
};

/** Of members who begin at the same moment, all get the puzzle that was stored first. */
export async function keptPuzzle(
  store: Store,
  { key, server, daily, day }: { key: string; server: string; daily: string; day: string },
  make: () => Promise<unknown>,
): Promise<unknown> {
  const id = `${day}:${createHmac('sha256', key).update(`puzzle-${daily}:${server}:${day}`).digest('hex').slice(0, 20)}`;
  const stored = await store.load(dailyPuzzleKind, id);
  if (stored) return stored.value;
  const made = await make();
  return store.update(dailyPuzzleKind, id, (first) => first ?? made);
}
