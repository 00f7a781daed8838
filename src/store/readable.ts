import { UnreadableRecordError } from './errors.js';
import type { Kind } from './kind.js';
import type { Store } from './store.js';

/** For work over many records, which one unreadable record must not stop. */
export async function loadReadable<T>(store: Store, kind: Kind<T>, id: string): Promise<T | undefined> {
  try {
    return (await store.load(kind, id))?.value;
  } catch (error) {
    if (error instanceof UnreadableRecordError) return undefined;
    throw error;
  }
}
