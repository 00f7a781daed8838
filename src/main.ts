#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { createLog } from './host/log.js';
import { collectGarbageEarly, limitNewSpace } from './host/memory.js';
import { flushOutput, surviveOutputErrors } from './host/output.js';
import { readSettings, type Settings } from './host/settings.js';
import { StoreUnavailableError } from './store/errors.js';
import { packageRoot } from './util/assets.js';
import { HostError } from './util/host-error.js';

const USAGE = `Usage: codebreaker [command]

  (none)           Run the bot, or the playground if DISCORD_TOKEN is not set
  playground       Run the bot against a local Discord, with a page to play on
  check            Check the settings, the store and the application; --channel ID tries the screens there
  export [FILE]    Write a backup of the store to FILE, or to standard output
  import [FILE]    Read a backup into an empty store, from FILE or from standard input
  forget USER_ID   Delete a member's data, as their own /privacy would; the bot may be running
  --help           Show this
  --version        Show the version

Settings come from the environment and from .env in the current folder. STORE_KEY encrypts the SQLite file.
DISCORD_TOKEN_FILE and STORE_KEY_FILE read those two secrets from files.
${join(packageRoot, '.env.example')} explains every setting.`;

const MOST_ARGUMENTS: Record<string, number> = { '': 0, playground: 0, check: 0, export: 1, import: 1, forget: 1 };

const FLAGS = {
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean' },
  channel: { type: 'string' },
} as const;

async function main(args: string[]): Promise<void> {
  // Not strict, so that --help is answered whatever stands beside it.
  const { values, positionals } = parseArgs({ args, options: FLAGS, strict: false });
  const [command = '', argument] = positionals;
  if (values.help) return console.log(USAGE);
  if (values.version) return console.log(JSON.parse(readFileSync(join(packageRoot, 'package.json'), 'utf8')).version);
  const fits = positionals.slice(1).length <= Number(MOST_ARGUMENTS[command]);
  if (!fits || Object.keys(values).some((flag) => flag !== 'channel' || command !== 'check')) {
    throw new HostError(`Cannot read "${args.join(' ')}". See codebreaker --help.`);
  }
  const settings = readSettings(process.env, process.cwd());
  if (command === 'check') return (await import('./wiring/check.js')).check(settings, values.channel, console.log);
  // Node would print an error's fields, and those of discord.js hold tokens and hidden tiles.
  process.on('uncaughtException', (err) => {
    createLog({ ...settings, logLevel: 'fatal' }, process.stderr).fatal({ err }, 'Codebreaker crashed');
    process.exit(1);
  });
  if (command === 'forget') return (await import('./wiring/forget.js')).forget(settings, argument, console.log);
  if (command !== 'export' && command !== 'import') return serve(command, settings);
  const { exportCommand, importCommand } = await import('./wiring/backups.js');
  const file = argument === '-' ? undefined : argument;
  // Standard output may be carrying the backup.
  return (command === 'export' ? exportCommand : importCommand)(settings, file, console.error);
}

async function serve(command: string, settings: Settings): Promise<void> {
  const token = command === 'playground' ? undefined : settings.token;
  if (settings.misnamedToken && command !== 'playground') {
    throw new HostError(`Found ${settings.misnamedToken}, which the bot does not read. Rename it to DISCORD_TOKEN.`);
  }
  if (!token && command !== 'playground' && settings.production) {
    throw new HostError('DISCORD_TOKEN is not set. Put it in the environment or in .env; see .env.example.');
  }
  surviveOutputErrors();
  collectGarbageEarly();
  const stop = new AbortController();
  // Not `once`: under npm, Ctrl+C arrives twice, from the terminal and from npm.
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => stop.abort());
  // npm passes a signal to its shell, and some shells die of it without passing it on.
  const shell = process.ppid;
  if (process.env.npm_lifecycle_event) setInterval(() => process.ppid !== shell && stop.abort(), 500).unref();
  const { serveDiscord, servePlayground } = await import('./wiring/serve.js');
  limitNewSpace();
  await (token ? serveDiscord({ ...settings, token }, stop.signal) : servePlayground(settings, stop.signal));
}

try {
  await main(process.argv.slice(2));
} catch (error) {
  if (!(error instanceof HostError || error instanceof StoreUnavailableError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
await flushOutput();
// A request that is waiting out a rate limit would keep the process alive.
process.exit();
