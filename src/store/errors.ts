import { HostError, reasonOf } from '../util/host-error.js';

/** A record was not at the revision that a write expected. Nothing of that commit was stored. */
export class ConflictError extends Error {
  override readonly name = 'ConflictError';

  constructor(readonly key: string) {
    super(`The record ${key} was changed by another write`);
  }
}

/** The store is down, frozen, locked or full. A commit that ends so is unconfirmed: load to learn its outcome. */
export class StoreUnavailableError extends Error {
  override readonly name = 'StoreUnavailableError';

  constructor(readonly reason: string) {
    super(`The store is unavailable: ${reason}`);
  }
}

export class StoreInUseError extends HostError {
  constructor(path: string) {
    super(`The store ${path} is in use by another Codebreaker process. Stop that one first, or set another STORE_URL.`);
  }
}

/** Why a store cannot be used, to go inside a sentence for the host. */
export function storeReasonOf(error: unknown): string {
  return (error instanceof StoreUnavailableError ? error.reason : reasonOf(error)).replace(/\.$/, '');
}

/** The record stays as it is. `detail` must never quote it, since records hold hidden tiles. */
export class UnreadableRecordError extends Error {
  override readonly name = 'UnreadableRecordError';

  constructor(
    readonly key: string,
    readonly problem: 'damaged' | 'newer',
    detail: string,
  ) {
    super(`The record ${key} is ${problem === 'newer' ? 'from a newer version' : 'damaged'}: ${detail}`);
  }
}
