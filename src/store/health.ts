import { marker } from './kind.js';
import { drop, put, type Store } from './store.js';

const probeKind = marker('health', { id: 'probe', owner: 'bot' });

/** A replica or a full store still answers reads, so this writes a record, and drops it in the same commit. */
export function takesWrites(store: Store): Promise<boolean> {
  return store.commit([put(probeKind, 'probe', true), drop(probeKind, 'probe')]).then(
    () => true,
    () => false,
  );
}
