import { readFileSync } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { HostError } from '../util/host-error.js';

/** The one line in the file that the setting `name` points to. No message repeats the path: it may be the secret. */
export function readSecretFile(name: string, path: string): string {
  const text = legacyHookDecode(read(name, path)).trim();
  if (/[\0\n\r\ufffd]|^(DISCORD_TOKEN|STORE_KEY)\s*=/.test(text)) {
    throw new HostError(`${name} must name a file that holds the value alone, as one line of UTF-8 text.`);
  }
  return text;
}

const REASONS: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'this user may not read it',
};

function read(name: string, path: string): Buffer {
  try {
    return readFileSync(path);
  } catch (error) {
    const code = error instanceof Error && 'code' in error ? String(error.code) : 'unknown error';
    throw new HostError(`${name} must name a file that can be read: ${REASONS[code] ?? code}.`);
  }
}
