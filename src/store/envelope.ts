// The SQLite worker loads this file, so it imports nothing. The Redis commit script does the same in Lua.

export type Envelope = { revision: number; format: number; value: unknown };

const head = /^\{"revision":(\d+),/;

/** The revision comes first, so that a commit can check it without parsing the record. */
export function formatEnvelope({ revision, format, value }: Envelope): string {
  return JSON.stringify({ revision, format, value });
}

export function parseEnvelope(text: string): Envelope | undefined {
  try {
    const { revision, format, value } = JSON.parse(text);
    return isCount(revision) && isCount(format) ? { revision, format, value } : undefined;
  } catch {
    // The parser's own message quotes the text.
    return undefined;
  }
}

/** 0 for no record, and -1, which no write expects, for one whose revision cannot be read. */
export function revisionOf(text: string | undefined): number {
  if (text === undefined) return 0;
  return Number(head.exec(text)?.[1] ?? parseEnvelope(text)?.revision ?? -1);
}

export function withRevision(text: string, revision: number): string {
  return text.replace(head, `{"revision":${revision},`);
}

function isCount(number: unknown): number is number {
  return typeof number === 'number' && Number.isSafeInteger(number) && number > 0;
}
