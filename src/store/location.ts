import { statSync } from 'node:fs';
import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { HostError } from '../util/host-error.js';

export type RedisLocation = { type: 'redis'; name: string; url: string; secrets: string[] };
/** `name` is safe to print: a file's absolute path, or a URL without credentials. */
export type Location = { type: 'sqlite'; name: string } | RedisLocation;

/** The bot's own folder, in the one that it is started from. */
export const dataFolder = 'data';
export const defaultStoreUrl = `sqlite:${dataFolder}/codebreaker.sqlite`;

export function parseStoreUrl(url: string): Location {
  if (/^sqlite:/i.test(url)) return { type: 'sqlite', name: parsePath(url.replace(/^sqlite:(\/\/)?/i, '')) };
  if (/^rediss?:\/\//i.test(url)) return parseRedis(url);
  throw new HostError(
    'STORE_URL must start with sqlite:, redis:// or rediss://, as in sqlite:data/codebreaker.sqlite.',
  );
}

/** For a command that works on stored data. Opening a missing or blank SQLite file would make it an empty store. */
export function checkStoreExists(url: string): void {
  const { type, name } = parseStoreUrl(url);
  if (type !== 'sqlite') return;
  const stats = statSync(name, { throwIfNoEntry: false });
  if (!stats) throw new HostError(`There is no store at ${name}. Run this in the bot's folder, or set STORE_URL.`);
  if (stats.size === 0) throw new HostError(`The store ${name} is a file of zero bytes, so it holds no data.`);
}

function parsePath(path: string): string {
  if (path.trim() === '' || path === ':memory:' || /[\\/]$/.test(path)) {
    throw new HostError('STORE_URL must name a file after sqlite:, as in sqlite:data/codebreaker.sqlite.');
  }
  return resolve(path.trim().replace(/^~(?=[\\/])/, homedir));
}

function parseRedis(text: string): RedisLocation {
  try {
    const url = new URL(text);
    // An unescaped / ? or # in a password moves part of it to where it would be printed.
    if (url.hostname && /^\/?\d*$/.test(url.pathname) && !url.search && !url.hash) {
      const secrets = [url.password, decodeURIComponent(url.password)].filter(Boolean);
      return { type: 'redis', name: `${url.protocol}//${url.host}${url.pathname}`, url: url.href, secrets };
    }
  } catch {
    // The parser's error holds the whole URL.
  }
  throw new HostError(
    'STORE_URL must look like redis://USER:PASSWORD@HOST:6379/0. In a password, write # as %23, / as %2F, ? as %3F and % as %25.',
  );
}
