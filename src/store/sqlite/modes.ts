import { chmodSync, existsSync, mkdirSync, realpathSync, statSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { reasonOf } from '../../util/host-error.js';
import type { Warn } from '../driver.js';
import { dataFolder } from '../location.js';

/** Makes the store's folder and file if need be, and keeps other users from the hidden tiles in them. */
export function preparePrivateFile(path: string, warn: Warn): void {
  const folder = dirname(path);
  if (!existsSync(path)) {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    writeFileSync(path, '', { flag: 'a', mode: 0o600 });
  }
  // Windows has no modes.
  if (process.platform === 'win32') return;
  // Any other folder is the host's, and may hold files that other users need.
  if (folder === resolve(dataFolder)) closeToOthers(folder, warn);
  // SQLite keeps its side files beside the target of a link, and gives new ones the mode of the store.
  const file = realpathSync(path);
  for (const ending of ['', '-wal', '-shm', '-lock']) closeToOthers(file + ending, warn);
}

function closeToOthers(path: string, warn: Warn): void {
  const mode = statSync(path, { throwIfNoEntry: false })?.mode ?? 0;
  if ((mode & 0o077) === 0) return;
  try {
    chmodSync(path, mode & 0o700);
  } catch (error) {
    warn(
      `${path} is open to other users, and its mode cannot be changed (${reasonOf(error)}). Make the bot its owner.`,
    );
  }
}
