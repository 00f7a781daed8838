import type { z } from 'zod';
import type { RawRecord } from './driver.js';
import { formatEnvelope, parseEnvelope } from './envelope.js';
import { UnreadableRecordError } from './errors.js';
import type { Kind } from './kind.js';
import { type Format, formatOf } from './kind.js';

export type Stored<T> = { value: T; revision: number };

/** Refuses a value that could not be read back, while the last good record is still in place. */
export function formatRecord<T>(kind: Kind<T>, key: string, { value, revision }: Stored<T>): string {
  const current = formatOf(kind, value);
  if (!current) throw new TypeError(`The value for ${key} is of no known variant`);
  const { error } = current.schema.safeParse(value);
  if (error) throw new TypeError(`The value for ${key} does not fit its schema: ${misfit(error)}`);
  return formatEnvelope({ revision, format: current.format, value });
}

export function parseRecord<T>(kind: Kind<T>, key: string, text: string): Stored<T> {
  const envelope = parseEnvelope(text);
  if (!envelope) throw new UnreadableRecordError(key, 'damaged', 'it is not JSON with a format and a revision');
  const current = formatOf(kind, envelope.value);
  if (!current) throw new UnreadableRecordError(key, 'newer', 'this version does not know its variant');
  if (envelope.format > current.format) {
    throw new UnreadableRecordError(key, 'newer', `its format is ${envelope.format}, not ${current.format}`);
  }
  let { value } = envelope;
  for (let format = envelope.format; format < current.format; format++) value = migrate(current, key, format, value);
  const result = current.schema.safeParse(value);
  if (!result.success) throw new UnreadableRecordError(key, 'damaged', misfit(result.error));
  return { value: result.data, revision: envelope.revision };
}

/** Why a load of this record would fail, if it would. */
export function faultOf(kinds: readonly Kind<unknown>[], { key, bytes }: RawRecord): UnreadableRecordError | undefined {
  const kind = kinds.find(({ name }) => key.startsWith(`${name}:`));
  if (!kind) return new UnreadableRecordError(key, 'newer', 'this version does not know its kind');
  try {
    parseRecord(kind, key, bytes.toString());
    return undefined;
  } catch (error) {
    if (error instanceof UnreadableRecordError) return error;
    throw error;
  }
}

function migrate<T>({ migrations }: Format<T>, key: string, format: number, value: unknown): unknown {
  const migration = migrations?.[format];
  if (!migration) throw new UnreadableRecordError(key, 'damaged', `there is no migration from format ${format}`);
  try {
    return migration(value);
  } catch {
    throw new UnreadableRecordError(key, 'damaged', `the migration from format ${format} failed`);
  }
}

/** Where and how, but not what: zod's own messages may quote the value. */
function misfit({ issues }: z.ZodError): string {
  return issues
    .slice(0, 3)
    .map(({ code, path }) => `${code} at ${['value', ...path.map(String)].join('.')}`)
    .join(', ');
}
