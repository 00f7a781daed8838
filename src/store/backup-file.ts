import { isUtf8 } from 'node:buffer';
import { createHash, type Hash } from 'node:crypto';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { z } from 'zod';
import { HostError } from '../util/host-error.js';
import { type Line, linesOf, longestLine, longestLineMb } from './backup-lines.js';
import type { RawRecord } from './driver.js';

/** Format 1 has no checksum, and is not limited to ASCII. */
const format = 2;
const keySchema = z.string().min(1);
const headerSchema = z.object({ backup: z.literal('codebreaker'), format: z.int().positive() });
const endSchema = z.object({ end: z.literal(true), records: z.number(), sha256: z.string().optional() });
const lineSchema = z.union([
  z.object({ key: keySchema, text: z.string() }),
  z.object({ key: keySchema, base64: z.base64() }),
  endSchema,
]);
const notAscii = /[\u0080-\uffff]/g;

export type Header = z.infer<typeof headerSchema>;

export function hasChecksum(header: Header): boolean {
  return header.format > 1;
}

export function startsLikeBackup(firstBytes: Buffer): boolean {
  return legacyHookDecode(firstBytes).startsWith('{"backup":"codebreaker"');
}

export async function* formatBackup(records: AsyncIterable<RawRecord>): AsyncIterable<string> {
  yield lineOf({ backup: 'codebreaker', format, exportedAt: new Date().toISOString() });
  const checksum = createHash('sha256');
  let count = 0;
  for await (const { key, bytes } of records) {
    count++;
    addRecord(checksum, { key, bytes });
    const line = lineOf(isUtf8(bytes) ? { key, text: bytes.toString() } : { key, base64: bytes.toString('base64') });
    if (line.length > longestLine) {
      throw new HostError(`The record ${key} is longer than the ${longestLineMb} MB that a backup's line may have.`);
    }
    yield line;
  }
  yield lineOf({ end: true, records: count, sha256: checksum.digest('hex') });
}

/** Throws at the first fault, which may be at the very end. Messages name `file`, and never quote it. */
export async function* readBackup(
  file: string,
  input: AsyncIterable<Buffer>,
  onHeader: (header: Header) => void = () => {},
): AsyncIterable<RawRecord> {
  const keys = new Set<string>();
  const checksum = createHash('sha256');
  let header: Header | undefined;
  let end: z.infer<typeof endSchema> | undefined;
  /** A line that cannot be read was cut off if it is the last, and is damaged if another follows. */
  let unreadable: Line | undefined;
  let firstNotAscii: Line | undefined;
  for await (const line of linesOf(file, input)) {
    if (unreadable) throw damagedAt(file, unreadable);
    if (end) throw new HostError(`${file} goes on after its end marker, at line ${line.number}.`);
    if (!header) {
      header = readHeader(file, line);
      onHeader(header);
      continue;
    }
    if (line.text.search(notAscii) >= 0) firstNotAscii ??= line;
    const entry = lineSchema.safeParse(parseJson(line.text)).data;
    if (!entry || line.undecodable) unreadable = line;
    else if ('end' in entry) end = entry;
    else {
      if (keys.has(entry.key)) throw new HostError(`${file} is damaged: line ${line.number} repeats a key.`);
      keys.add(entry.key);
      const bytes = 'text' in entry ? Buffer.from(entry.text) : Buffer.from(entry.base64, 'base64');
      addRecord(checksum, { key: entry.key, bytes });
      yield { key: entry.key, bytes };
    }
  }
  if (!header) throw new HostError(`${file} is empty.`);
  if (unreadable) throw new HostError(`${file} is cut short or damaged at its last line, ${unreadable.number}.`);
  if (!end) throw new HostError(`${file} is cut short: it has no end marker.`);
  if (end.records !== keys.size) {
    throw new HostError(`${file} is damaged: its end marker counts ${end.records} records, but it has ${keys.size}.`);
  }
  if (hasChecksum(header) && end.sha256 !== checksum.digest('hex')) throw changed(file, firstNotAscii);
}

/** The checksum covers the records and not the file, so line ends, spacing and encoding are free to change. */
function addRecord(checksum: Hash, { key, bytes }: RawRecord): void {
  checksum.update(`${key}\n${bytes.length}\n`).update(bytes);
}

/** ASCII alone, which a pipe or an editor with the wrong code page leaves as it is. */
function lineOf(value: object): string {
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return `${JSON.stringify(value).replace(notAscii, escaped)}\n`;
}

function readHeader(file: string, { text }: Line): Header {
  const header = headerSchema.safeParse(parseJson(text)).data;
  if (!header) {
    throw new HostError(
      `${file} is not a backup as codebreaker export writes it: JSON lines, in UTF-8 or in UTF-16 with a byte order mark.`,
    );
  }
  if (header.format > format) throw new HostError(`${file} is from a newer Codebreaker. Upgrade to import it.`);
  return header;
}

function damagedAt(file: string, { number, undecodable }: Line): HostError {
  return new HostError(
    undecodable
      ? `Line ${number} of ${file} is not UTF-8. Use the backup as codebreaker export wrote it.`
      : `${file} is damaged at line ${number}.`,
  );
}

function changed(file: string, firstNotAscii: Line | undefined): HostError {
  const cause = firstNotAscii
    ? `Line ${firstNotAscii.number} has a character outside ASCII, which a pipe or an editor has put there`
    : 'A record was altered or moved';
  return new HostError(
    `${file} does not match its checksum. ${cause} since the export. Use the backup as codebreaker export wrote it.`,
  );
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
