import { StoreUnavailableError } from './errors.js';

/** Leaves time to tell the player before Discord's 3 s are up. */
export const deadlineMs = 1800;

/** Settles as `work` does, unless that takes too long: then it calls `onLate` and rejects. */
export function within<T>(milliseconds: number, work: Promise<T>, onLate?: () => void): Promise<T> {
  return new Promise((resolve, reject) => {
    let settled = false;
    const expire = (): void => {
      if (settled) return;
      reject(new StoreUnavailableError(`it did not answer within ${milliseconds / 1000} s`));
      onLate?.();
    };
    // If this process was the one held up, the answer is already waiting: let it be read first.
    const timer = setTimeout(() => setImmediate(expire), milliseconds);
    const settle = (): void => {
      settled = true;
      clearTimeout(timer);
    };
    work.then(settle, settle);
    work.then(resolve, reject);
  });
}
