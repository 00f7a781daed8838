import { readFileSync } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { parse } from 'dotenv';
import { HostError, reasonOf } from '../util/host-error.js';

/** The values in a `.env`, by name in upper case, or nothing when there is no such file. */
export function readEnvFile(path: string, names: readonly string[]): Record<string, string> | undefined {
  const bytes = read(path);
  if (!bytes) return undefined;
  // Text that is pasted from a web page or another file may bring these invisible characters along.
  const text = legacyHookDecode(bytes).replace(/[\u200b\ufeff]/g, '');
  checkLines(path, text, names);
  return Object.fromEntries(
    // dotenv turns the \n of a quoted "C:\new" into a line break, which no setting can hold.
    Object.entries(parse(text)).map(([name, value]) => [
      name.toUpperCase(),
      value.replaceAll('\n', '\\n').replaceAll('\r', '\\r'),
    ]),
  );
}

function read(path: string): Buffer | undefined {
  try {
    return readFileSync(path);
  } catch (error) {
    if (error instanceof Error && 'code' in error && error.code === 'ENOENT') return undefined;
    throw new HostError(`Cannot read ${path}: ${reasonOf(error)}.`);
  }
}

/** dotenv skips a line that it cannot read. One that was plainly meant as a setting must not pass unnoticed. */
function checkLines(path: string, text: string, names: readonly string[]): void {
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    const values = Object.values(parse(line));
    if ([line.replace(/#.*/s, ''), ...values].some((part) => /[\0\ufffd]/.test(part))) {
      throw new HostError(
        `Line ${index + 1} of ${path} is not in an encoding that can be read. Save the file as UTF-8.`,
      );
    }
    // dotenv would end the key there, and the store would get a shorter key than the host has kept.
    if (/^\s*(export\s+)?STORE_KEY\s*=[^"'`#]*(?<!\s)#/i.test(line)) {
      throw new HostError(`Line ${index + 1} of ${path} has a # in STORE_KEY. Put the key in single quotes.`);
    }
    if (line.trim().startsWith('#') || values.length > 0) continue;
    const isToken = /[\w-]{20,}\.[\w-]{4,}\.[\w-]{20,}/.test(line);
    // The last, since STORE_KEY_FILE is listed after the STORE_KEY that it contains.
    const name = names.findLast((known) => line.toUpperCase().includes(known)) ?? (isToken && 'DISCORD_TOKEN');
    if (name) throw new HostError(`Line ${index + 1} of ${path} cannot be read. Write it as ${name}=value.`);
  }
}
