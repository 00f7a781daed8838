import { randomUUID } from 'node:crypto';
import { createReadStream, existsSync, statSync } from 'node:fs';
import { open, rename, rm } from 'node:fs/promises';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { backupStart, formatBackup, readBackup } from '../store/backup-file.js';
import type { Archive, RawRecord } from '../store/driver.js';
import { parseStoreUrl } from '../store/location.js';
import { openArchive } from '../store/open.js';
import { HostError, reasonOf } from '../util/host-error.js';

/** Writes every record to `file`, or to standard output, and says how many there were. */
export function exportStore(url: string, file?: string): Promise<number> {
  return withHostErrors('export', async () => {
    const { type, name } = parseStoreUrl(url);
    if (type === 'sqlite') checkStoreFile(name);
    if (file !== undefined) await checkReplaceable(file);
    let count = 0;
    async function* counted(archive: Archive): AsyncIterable<RawRecord> {
      for await (const record of archive.snapshot()) {
        count++;
        yield record;
      }
      if (count === 0 && file !== undefined && (await mayHoldRecords(file))) {
        throw new HostError(`The store ${name} holds no records, so the backup in ${file} is left alone.`);
      }
    }
    await withArchive(url, (archive) => {
      const lines = formatBackup(counted(archive));
      return file === undefined ? print(lines) : writeWhole(file, lines);
    });
    return count;
  });
}

/** Fills an empty store from a file or from standard input, once all of it is checked, and counts the records. */
export function importStore(url: string, source: string | Readable): Promise<number> {
  return withHostErrors('import', async () => {
    const read = await rereadable(source);
    let count = 0;
    for await (const _ of read()) count++;
    await withArchive(url, (archive) => archive.restore(read()));
    return count;
  });
}

async function rereadable(source: string | Readable): Promise<() => AsyncIterable<RawRecord>> {
  if (typeof source !== 'string') return inMemory(readBackup('standard input', source));
  const stats = statSync(source, { throwIfNoEntry: false });
  if (!stats || stats.isDirectory()) throw new HostError(`There is no file at ${source}.`);
  const read = (): AsyncIterable<RawRecord> => readBackup(source, createReadStream(source));
  return stats.isFile() ? read : inMemory(read());
}

/** For a pipe, which can be read only once. A temporary file would put a decrypted backup on the disk. */
async function inMemory(records: AsyncIterable<RawRecord>): Promise<() => AsyncIterable<RawRecord>> {
  const all: RawRecord[] = [];
  for await (const record of records) all.push(record);
  return () => Readable.from(all);
}

/** Opening either would make it an empty store. */
function checkStoreFile(path: string): void {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new HostError(`There is no store at ${path}. Run this in the bot's folder, or set STORE_URL.`);
  if (stats.size === 0)
    throw new HostError(`The store ${path} is a file of zero bytes, so there is nothing to export.`);
}

async function mayHoldRecords(file: string): Promise<boolean> {
  if (!existsSync(file) || statSync(file).size === 0) return false;
  try {
    for await (const _ of readBackup(file, createReadStream(file))) return true;
    return false;
  } catch {
    // A newer or a damaged backup is still worth more than an empty one.
    return true;
  }
}

async function withHostErrors(action: string, work: () => Promise<number>): Promise<number> {
  try {
    return await work();
  } catch (error) {
    throw error instanceof HostError ? error : new HostError(`The ${action} failed. ${reasonOf(error)}.`);
  }
}

async function withArchive(url: string, work: (archive: Archive) => Promise<void>): Promise<void> {
  const archive = await openArchive(url);
  try {
    await work(archive);
  } finally {
    await archive.close();
  }
}

/** A slip of the hand must not put a backup over the store itself. */
async function checkReplaceable(file: string): Promise<void> {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats) return;
  if (stats.isFile()) {
    const handle = await open(file);
    const { buffer, bytesRead } = await handle.read(Buffer.alloc(backupStart.length)).finally(() => handle.close());
    if (bytesRead === 0 || buffer.toString() === backupStart) return;
  }
  throw new HostError(`${file} exists and is not a backup, so it is left alone. Name another file.`);
}

/** An earlier backup of the same name stays until the new one is whole and on the disk. */
async function writeWhole(file: string, lines: AsyncIterable<string>): Promise<void> {
  const draft = `${file}.${randomUUID().slice(0, 8)}.part`;
  const handle = await open(draft, 'wx', 0o600).catch((error) => {
    throw new HostError(`Cannot write ${file}: ${reasonOf(error).replace(/, open .*/, '')}.`);
  });
  try {
    await pipeline(lines, handle.createWriteStream({ flush: true }));
    await rename(draft, file);
  } finally {
    await rm(draft, { force: true });
  }
}

/** Resolves only when the last line has left the process, however slow the reader is. */
async function print(lines: AsyncIterable<string>): Promise<void> {
  await pipeline(lines, process.stdout, { end: false });
  await new Promise<void>((resolve, reject) =>
    process.stdout.write('', (error) => (error ? reject(error) : resolve())),
  );
}
