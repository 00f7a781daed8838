import { fstatSync } from 'node:fs';
import { exportStore, importStore } from '../host/backup.js';
import type { Settings } from '../host/settings.js';
import { HostError } from '../util/host-error.js';

const MOST_UNREADABLE_NAMED = 10;

type Say = (line: string) => void;

/** `codebreaker export`. Without a file it writes to standard output. */
export async function exportCommand(
  { storeUrl, storeKey }: Settings,
  file: string | undefined,
  say: Say,
): Promise<void> {
  say(`Exported ${await exportStore(storeUrl, file, { key: storeKey, warn: say })} records.`);
  if (storeKey) say('The backup is not encrypted, though the store is.');
}

/** `codebreaker import`. Without a file it reads standard input. */
export async function importCommand(
  { storeUrl, storeKey }: Settings,
  file: string | undefined,
  say: Say,
): Promise<void> {
  // A terminal and /dev/null are devices: neither brings a backup.
  if (!file && fstatSync(0).isCharacterDevice()) {
    throw new HostError('import needs the file to read: codebreaker import FILE, or codebreaker import < FILE');
  }
  // Loaded here, so that an export does not pay for the games.
  const { KINDS } = await import('./kinds.js');
  const options = { key: storeKey, warn: say, kinds: KINDS };
  const { records, unreadable, hasChecksum } = await importStore(storeUrl, file || process.stdin, options);
  say(`Imported ${records} records.`);
  if (!hasChecksum)
    say('This older backup has no checksum. If it went through a Windows pipe, names with accents may be garbled.');
  if (unreadable.length === 0) return;
  say(`This version cannot read ${unreadable.length} of the records, and keeps them as they are:`);
  for (const { message } of unreadable.slice(0, MOST_UNREADABLE_NAMED)) say(`  ${message}.`);
  if (unreadable.length > MOST_UNREADABLE_NAMED) say(`  And ${unreadable.length - MOST_UNREADABLE_NAMED} more.`);
}
