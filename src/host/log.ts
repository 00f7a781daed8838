import { type DestinationStream, type Logger, pino } from 'pino';
import { parseStoreUrl } from '../store/location.js';
import { standardOutput } from './output.js';
import type { Settings } from './settings.js';

export type Log = Logger;

type LogSettings = Pick<Settings, 'logLevel' | 'token' | 'storeUrl' | 'storeKey'>;

const hidden = '[hidden]';
const tokenInUrl = /(\/(?:webhooks|interactions)\/\d+\/)[\w.%-]+/g;
const passwordInUrl = /(rediss?:\/\/)[^\s"\\/]*@/g;
const jsonString = /"(?:[^"\\]|\\.)*"(:?)/g;

/** JSON lines, on standard output unless `destination` is given. */
export function createLog(settings: LogSettings, destination: DestinationStream = standardOutput): Log {
  const secrets = secretsOf(settings);
  return pino(
    {
      level: settings.logLevel,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
      serializers: { err: reduceError, error: reduceError },
      hooks: { streamWrite: (line) => scrub(line, secrets) },
    },
    destination,
  );
}

/** discord.js hangs the request on its errors: the body holds hidden tiles, and the URL an interaction's token. */
function reduceError(error: unknown): object {
  if (typeof error !== 'object' || error === null) return { type: typeof error, message: String(error) };
  const field = (name: string): unknown => {
    const value: unknown = Reflect.get(error, name);
    return typeof value === 'string' || typeof value === 'number' ? value : undefined;
  };
  return {
    type: error.constructor?.name,
    message: field('message'),
    code: field('code'),
    status: field('status'),
    stack: field('stack'),
  };
}

/** Each as it would stand inside a JSON string. */
function secretsOf({ token, storeUrl, storeKey }: LogSettings): string[] {
  const location = parseStoreUrl(storeUrl);
  const secrets = [token, storeKey, ...(location.type === 'redis' ? location.secrets : [])];
  return secrets.flatMap((secret) => (secret ? JSON.stringify(secret).slice(1, -1) : []));
}

function scrub(line: string, secrets: string[]): string {
  const clean = line.replace(tokenInUrl, `$1${hidden}`).replace(passwordInUrl, `$1${hidden}@`);
  if (!secrets.some((secret) => clean.includes(secret))) return clean;
  // Only inside strings that are values, so that a password such as 1234 leaves the line valid JSON.
  return clean.replace(jsonString, (text, isKey) =>
    isKey ? text : secrets.reduce((rest, secret) => rest.replaceAll(secret, hidden), text),
  );
}
