import { z } from 'zod';

export type Format<T> = {
  /** The format this version writes, from 1. */
  format: number;
  schema: z.ZodType<T>;
  /** By format: turns a value of that format into one of the next. */
  migrations?: Record<number, (old: unknown) => unknown>;
};

/** Whose a record is, and for how long. Deletion, expiry and the check of docs/privacy.md follow from it. */
export type Ownership = {
  /** The names of an id's parts, as in `server:member`. A deletion finds a record by its `server` and `member`. */
  id: string;
  /**
   * `member`: it goes when that member deletes their data, and with its server if it has one.
   * `players`: a table or its index. It goes with its server, and stays for the others when one player deletes their data.
   * `server`: it names no member, and goes with the server.
   * `bot`: it belongs to the program itself, and no deletion touches it.
   */
  owner: 'member' | 'players' | 'server' | 'bot';
  /** It also goes once the bot has run for `days` since the end of its day. A record without a day stays. */
  expiry?: { days: number; dayOf(id: string): string | undefined };
};

/**
 * One sort of record. Its keys are `name:id`, so the name holds no colon. A kind with variants gives each its own
 * format, and none for a variant that only a later version knows.
 */
export type Kind<T> = { name: string } & Ownership & (Format<T> | { variantOf(value: unknown): Format<T> | undefined });

/** The part of a record's id that has this name in its kind. */
export function partOf(kind: Ownership, id: string, part: string): string | undefined {
  return id.split(':')[kind.id.split(':').indexOf(part)];
}

export function hasPart(kind: Ownership, part: string): boolean {
  return kind.id.split(':').includes(part);
}

/** Whether the ids begin with these parts, so that they can be listed by them. */
export function beginsWith(kind: Ownership, parts: string): boolean {
  return `${kind.id}:`.startsWith(`${parts}:`);
}

export function formatOf<T>(kind: Kind<T>, value: unknown): Format<T> | undefined {
  return 'variantOf' in kind ? kind.variantOf(value) : kind;
}

export function recordKey(kind: { name: string }, id: string): string {
  return `${kind.name}:${id}`;
}

/** A record that says all it has to say by its id. Listing ids by prefix makes such records an index. */
export function marker(name: string, ownership: Ownership): Kind<true> {
  return { name, ...ownership, format: 1, schema: z.literal(true) };
}
