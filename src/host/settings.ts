import { existsSync } from 'node:fs';
import { isIPv6 } from 'node:net';
import { resolve } from 'node:path';
import { defaultStoreUrl, parseStoreUrl } from '../store/location.js';
import { HostError } from '../util/host-error.js';
import { range } from '../util/lists.js';
import { readEnvFile } from './env-file.js';
import { readSecretFile } from './secret-file.js';

const logLevels = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'] as const;
const mostShards = 10_000;

export const settingNames = [
  'DISCORD_TOKEN',
  'DISCORD_TOKEN_FILE',
  'STORE_URL',
  'STORE_KEY',
  'STORE_KEY_FILE',
  'DISCORD_API_URL',
  'DISCORD_GUILD_ID',
  'DISCORD_RATE_LIMIT',
  'SHARD_IDS',
  'SHARD_COUNT',
  'LOG_LEVEL',
  'MONITOR_PORT',
  'MONITOR_HOST',
  'PLAYGROUND_PORT',
  'NODE_ENV',
] as const;

export type Settings = {
  /** The absolute path of the `.env`, if one was read. */
  envFile?: string;
  token?: string;
  /** Without `token`: the name of another variable that seems to hold it. */
  misnamedToken?: string;
  storeUrl: string;
  /** Encrypts the SQLite file. */
  storeKey?: string;
  apiUrl?: string;
  guildId?: string;
  /** Calls a second that this process may make in the bot's own name. */
  rateLimit: number;
  /** Comes only with `shardCount`. */
  shardIds?: number[];
  shardCount?: number;
  production: boolean;
  logLevel: (typeof logLevels)[number];
  monitor?: { host: string; port: number };
  playgroundPort: number;
};

/** No message here repeats a value: a token can be pasted on any line. */
export function readSettings(env: NodeJS.ProcessEnv, cwd: string): Settings {
  const envFile = resolve(cwd, '.env');
  const file = readEnvFile(envFile, settingNames);
  function read<T>(name: (typeof settingNames)[number], parse: (text: string, name: string) => T): T | undefined {
    const text = unquote(env[name] ?? file?.[name] ?? '');
    return text === '' ? undefined : parse(text, name);
  }
  function readSecret(
    name: 'DISCORD_TOKEN' | 'STORE_KEY',
    parse: (text: string, name: string) => string,
  ): string | undefined {
    const given = read(name, parse);
    const inFile = read(`${name}_FILE`, (path, fileSetting) => {
      if (given) throw new HostError(`${name} and ${fileSetting} are both set. Keep one of them.`);
      const text = unquote(readSecretFile(fileSetting, resolve(cwd, path)));
      // Taken as unset, it would open the playground, or leave a new store unencrypted.
      if (text === '') throw new HostError(`${fileSetting} names a file that is empty.`);
      return parse(text, `The file that ${fileSetting} names`);
    });
    return given ?? inFile;
  }

  const token = readSecret('DISCORD_TOKEN', parseToken);
  if (!file && !token && existsSync(`${envFile}.txt`)) {
    throw new HostError(`Found ${envFile}.txt but no .env. Rename it to .env, without the .txt.`);
  }
  const storeUrl = read('STORE_URL', checkStoreUrl) ?? defaultStoreUrl;
  const storeKey = readSecret('STORE_KEY', (text) => parseStoreKey(text, storeUrl));
  const shardCount = read('SHARD_COUNT', (text, name) => parseNumber(text, name, 1, mostShards));
  const monitorHost = read('MONITOR_HOST', parseHost) ?? '127.0.0.1';
  return {
    envFile: file && envFile,
    token,
    misnamedToken: token ? undefined : findMisnamedToken(env, file ?? {}),
    storeUrl,
    storeKey,
    apiUrl: read('DISCORD_API_URL', parseApiUrl),
    guildId: read('DISCORD_GUILD_ID', parseGuildId),
    rateLimit: read('DISCORD_RATE_LIMIT', (text, name) => parseNumber(text, name, 1, 100_000)) ?? 50,
    shardIds: read('SHARD_IDS', (text) => parseShardIds(text, shardCount)),
    shardCount,
    production: read('NODE_ENV', (text) => text.toLowerCase()) === 'production',
    logLevel: read('LOG_LEVEL', parseLogLevel) ?? 'info',
    monitor: read('MONITOR_PORT', (text, name) => ({ host: monitorHost, port: parsePort(text, name) })),
    playgroundPort: read('PLAYGROUND_PORT', parsePort) ?? 4747,
  };
}

/** `docker --env-file` and cmd's `set` keep the quotes, and some editors curl them. */
function unquote(text: string): string {
  return text
    .trim()
    .replace(/^["'“‘](.*)["'”’]$/, '$1')
    .trim();
}

/** The environment is shared with other programs, so there a likely name is not enough. */
function findMisnamedToken(env: NodeJS.ProcessEnv, file: Record<string, string>): string | undefined {
  const likelyName = /^(DISCORD_?)?((BOT|CLIENT|APP|API)_?)?TOKEN$/;
  const tokenShape = /^(Bot\s+)?[\w-]{23,28}\.[\w-]{6,7}\.[\w-]{27,}$/i;
  return [
    ...Object.entries(file).filter(([name, value]) => value && likelyName.test(name)),
    ...Object.entries({ ...file, ...env }).filter(([, value = '']) => tokenShape.test(unquote(value))),
  ].find(([name]) => name !== 'DISCORD_TOKEN')?.[0];
}

function parseToken(text: string, name: string): string {
  const token = unquote(text.replace(/^Bot\s+/i, ''));
  if (/^[\w.+/=-]+$/.test(token)) return token;
  throw new HostError(
    `${name} holds a space or another character that no token has. Copy it again from the Bot page of the Developer Portal.`,
  );
}

function checkStoreUrl(text: string): string {
  parseStoreUrl(text);
  return text;
}

/** Normalized, so that a copy of the key with a no-break space or another form of an accent still opens the file. */
function parseStoreKey(text: string, storeUrl: string): string {
  if (parseStoreUrl(storeUrl).type === 'sqlite') return text.normalize('NFKC');
  throw new HostError(
    "STORE_KEY encrypts only a SQLite file, and STORE_URL names Redis. Leave out STORE_KEY and STORE_KEY_FILE, and keep Redis's files on an encrypted disk.",
  );
}

function parseApiUrl(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password || url.search || url.hash) {
    throw new HostError('DISCORD_API_URL must be a plain address such as http://127.0.0.1:8080/api, or be left out.');
  }
  // discord.js adds the version itself.
  return url.href.replace(/(\/v\d+)?\/*$/, '');
}

function parseGuildId(text: string): string {
  if (/^\d{1,20}$/.test(text)) return text;
  throw new HostError(
    "DISCORD_GUILD_ID must be a server's id, digits only. In Developer Mode, right-click the server and choose Copy Server ID.",
  );
}

function parseNumber(text: string, name: string, least: number, most: number): number {
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw new HostError(`${name} must be a whole number from ${least} to ${most}.`);
}

function parsePort(text: string, name: string): number {
  return parseNumber(text, name, 0, 65_535);
}

function parseHost(text: string): string {
  const host = text.replace(/^\[(.*)\]$/, '$1');
  if (/^[\w.-]+$/.test(host) || isIPv6(host)) return host;
  throw new HostError('MONITOR_HOST must be an address without a port, such as 127.0.0.1 or 0.0.0.0.');
}

function parseLogLevel(text: string): Settings['logLevel'] {
  const level = logLevels.find((known) => known === text.toLowerCase());
  if (!level) throw new HostError(`LOG_LEVEL must be one of ${logLevels.join(', ')}.`);
  return level;
}

function parseShardIds(text: string, count: number | undefined): number[] {
  if (count === undefined) throw new HostError('SHARD_IDS needs SHARD_COUNT, the number of shards of all processes.');
  const parts = text.replace(/\s*[-–]\s*/g, '-').match(/[^\s,;[\]]+/g) ?? [''];
  const ids = parts.flatMap((part) => {
    const match = /^(\d+)(?:-(\d+))?$/.exec(part);
    const [first, last] = [Number(match?.[1]), Number(match?.[2] ?? match?.[1])];
    if (!match || first > last)
      throw new HostError('SHARD_IDS must list numbers or rising ranges, as in 0,1 or 0-3,8.');
    if (last >= count) throw new HostError(`SHARD_IDS must lie from 0 to ${count - 1}, as SHARD_COUNT is ${count}.`);
    return range(last - first + 1).map((offset) => first + offset);
  });
  return [...new Set(ids)].sort((a, b) => a - b);
}
