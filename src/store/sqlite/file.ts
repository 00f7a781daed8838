import { accessSync, constants, existsSync, statSync } from 'node:fs';
import type { Warn } from '../driver.js';
import type { StoreFile } from './database.js';
import { checkKey } from './key.js';
import { preparePrivateFile } from './modes.js';

/** Comes before `openDatabase`. A file that cannot be used is left as it is. */
export function prepareFile(file: StoreFile, warn: Warn): void {
  if (existsSync(file.path)) checkExistingFile(file);
  preparePrivateFile(file.path, warn);
}

export function checkExistingFile(file: StoreFile): void {
  const stats = statSync(file.path);
  if (!stats.isFile()) throw new Error(`it is a ${stats.isDirectory() ? 'folder' : 'device or a pipe'}, not a file`);
  // SQLite would open it read-only, and fail at the first move instead.
  accessSync(file.path, constants.R_OK | constants.W_OK);
  checkKey(file);
}
