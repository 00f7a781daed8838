import { randomUUID } from 'node:crypto';
import { createReadStream, existsSync, statSync } from 'node:fs';
import { open, rename, rm } from 'node:fs/promises';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { formatBackup, type Header, hasChecksum, readBackup, startsLikeBackup } from '../store/backup-file.js';
import type { Archive, RawRecord } from '../store/driver.js';
import type { UnreadableRecordError } from '../store/errors.js';
import type { Kind } from '../store/kind.js';
import { checkStoreExists } from '../store/location.js';
import { describeStore, openArchive, type StoreOptions } from '../store/open.js';
import { faultOf } from '../store/record.js';
import { HostError, reasonOf } from '../util/host-error.js';

/** Writes every record to `file`, or to standard output, and says how many there were. */
export function exportStore(url: string, file?: string, options: StoreOptions = {}): Promise<number> {
  return withHostErrors('export', async () => {
    checkStoreExists(url);
    if (file !== undefined) await checkReplaceable(file);
    let count = 0;
    async function* counted(archive: Archive): AsyncIterable<RawRecord> {
      for await (const record of archive.snapshot()) {
        count++;
        yield record;
      }
      if (count === 0 && file !== undefined && (await mayHoldRecords(file))) {
        throw new HostError(
          `The store ${describeStore(url)} holds no records, so the backup in ${file} is left alone.`,
        );
      }
    }
    await withArchive(url, options, (archive) => {
      const lines = formatBackup(counted(archive));
      return file === undefined ? print(lines) : writeWhole(file, lines);
    });
    return count;
  });
}

type ImportOptions = StoreOptions & {
  /** If given, each record is tried as one of these. */
  kinds?: readonly Kind<unknown>[];
};

/** The records that cannot be read are imported too. */
export type Imported = { records: number; unreadable: UnreadableRecordError[]; hasChecksum: boolean };

/** Fills an empty store from a file or from standard input, once all of it is checked. */
export function importStore(url: string, source: string | Readable, options: ImportOptions = {}): Promise<Imported> {
  return withHostErrors('import', async () => {
    const imported: Imported = { records: 0, unreadable: [], hasChecksum: false };
    const read = await rereadable(source, (header) => {
      imported.hasChecksum = hasChecksum(header);
    });
    for await (const record of read()) {
      imported.records++;
      const fault = options.kinds && faultOf(options.kinds, record);
      if (fault) imported.unreadable.push(fault);
    }
    await withArchive(url, options, (archive) => archive.restore(read()));
    return imported;
  });
}

async function rereadable(
  source: string | Readable,
  onHeader: (header: Header) => void,
): Promise<() => AsyncIterable<RawRecord>> {
  if (typeof source !== 'string') return inMemory(readBackup('standard input', source, onHeader));
  const stats = statSync(source, { throwIfNoEntry: false });
  if (!stats || stats.isDirectory()) throw new HostError(`There is no file at ${source}.`);
  const read = (): AsyncIterable<RawRecord> => readBackup(source, createReadStream(source), onHeader);
  return stats.isFile() ? read : inMemory(read());
}

/** For a pipe, which can be read only once. A temporary file would put a decrypted backup on the disk. */
async function inMemory(records: AsyncIterable<RawRecord>): Promise<() => AsyncIterable<RawRecord>> {
  const all: RawRecord[] = [];
  for await (const record of records) all.push(record);
  return () => Readable.from(all);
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

async function withHostErrors<T>(action: string, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    throw error instanceof HostError ? error : new HostError(`The ${action} failed. ${reasonOf(error)}.`);
  }
}

async function withArchive(
  url: string,
  options: StoreOptions,
  work: (archive: Archive) => Promise<void>,
): Promise<void> {
  const archive = await openArchive(url, options);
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
    const { buffer, bytesRead } = await handle.read(Buffer.alloc(64)).finally(() => handle.close());
    if (bytesRead === 0 || startsLikeBackup(buffer)) return;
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
