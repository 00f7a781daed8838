import { existsSync, realpathSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import Libsql from 'libsql';
import { HostError, reasonOf } from '../../util/host-error.js';
import { StoreInUseError } from '../errors.js';
import { isBusy } from './database.js';

const attempts = 10;

/**
 * Claims a data file until the returned function is called, by an exclusive transaction on an empty database beside
 * it. That is a lock of the operating system's, which ends with the process however the process ends.
 */
export async function lockFile(path: string): Promise<() => void> {
  for (let attempt = 1; ; attempt++) {
    try {
      return lock(`${realpathSync(path)}-lock`);
    } catch (error) {
      if (!isBusy(error)) throw new HostError(`Cannot lock the store ${path}: ${reasonOf(error)}.`);
      if (attempt === attempts) throw new StoreInUseError(path);
    }
    // A process that has just been killed takes a moment to let go.
    await sleep(50);
  }
}

function lock(path: string): () => void {
  // Another user who could open it could lock the bot out. An existing one is not opened here: closing it drops locks.
  if (!existsSync(path)) writeFileSync(path, '', { flag: 'a', mode: 0o600 });
  const database = new Libsql(path);
  try {
    database.exec('PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE');
  } catch (error) {
    database.close();
    throw error;
  }
  return () => {
    if (database.open) database.close();
  };
}
