import { randomBytes } from 'node:crypto';
import { z } from 'zod';
import { type Kind, marker } from '../store/kind.js';
import type { Store } from '../store/store.js';
import { DAY } from '../util/time.js';
import { WESTMOST_OFFSET } from '../util/time-zones.js';
import type { Calendar } from './calendar.js';

/**
 * Marks a used attempt. It outlasts a deletion of the member's data, or deleting would buy a second attempt. It names no
 * server, so it stays until its day is over in every zone.
 */
export const dailyMarkKind: Kind<true> = marker('daily-mark', {
  id: 'day:attempt',
  owner: 'bot',
  expiry: { days: -WESTMOST_OFFSET / DAY, dayOf: (id) => id.split(':')[0] },
});

/** `daily`: the key behind the daily codes and marks. */
export const secretKind: Kind<string> = {
  name: 'secret',
  id: 'purpose',
  owner: 'bot',
  format: 1,
  schema: z.string().min(32),
};

/** The key for a server with this calendar. */
export async function dailyKey(store: Store, { setbacks }: Calendar): Promise<string> {
  const stored = await store.load(secretKind, 'daily');
  const key =
    stored?.value ?? (await store.update(secretKind, 'daily', (old) => old ?? randomBytes(32).toString('hex')));
  return setbacks ? `${key}:${setbacks}` : key;
}
