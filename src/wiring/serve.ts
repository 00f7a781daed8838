import { spawn } from 'node:child_process';
import { resolve } from 'node:path';
import { createLog } from '../host/log.js';
import type { Settings } from '../host/settings.js';
import { describeStore } from '../store/open.js';
import { HostError, reasonOf } from '../util/host-error.js';
import { secureRandom } from '../util/random.js';
import { type Links, runBot } from './bot.js';

const PLAYGROUND_STORE = 'sqlite:data/playground.sqlite';
const PLAYGROUND_MESSAGES = 'data/playground.json';

export function serveDiscord(settings: Settings & { token: string }, signal: AbortSignal): Promise<void> {
  const log = createLog(settings);
  // In production every line is JSON, for whatever collects them.
  const say = (line: string): void => (settings.production ? log.info(line) : console.log(line));
  sayFiles(settings, say);
  const onReady = ({ invite, install }: Links): void => {
    say(`Codebreaker is ready. Invite it to a server: ${invite}`);
    if (install) say(`To play in group DMs, add it to your account: ${install}`);
  };
  return runBot({ settings, log, random: secureRandom, signal, say, onReady });
}

/** The same bot against a local Discord. It takes neither the host's token nor the host's data. */
export async function servePlayground(given: Settings, signal: AbortSignal): Promise<void> {
  const { startPlayground } = await import('../playground/index.js');
  const dataFile = resolve(PLAYGROUND_MESSAGES);
  const playground = await startPlayground({ port: given.playgroundPort, dataFile }).catch((error) => {
    throw new HostError(`The playground cannot start: ${reasonOf(error)}. If its port is taken, set PLAYGROUND_PORT.`);
  });
  const { token, apiUrl, url } = playground;
  const local = {
    token,
    apiUrl,
    storeUrl: PLAYGROUND_STORE,
    storeKey: undefined,
    guildId: undefined,
    shardIds: undefined,
    shardCount: undefined,
  };
  const settings = { ...given, ...local, logLevel: given.logLevel === 'info' ? 'warn' : given.logLevel } as const;
  sayFiles(settings, console.log);
  console.log(`Messages: ${dataFile}`);
  const onReady = (): void => {
    console.log(`\nThe playground is ready: ${url}\n`);
    console.log('To connect to Discord instead, copy .env.example to .env and set DISCORD_TOKEN. See docs/hosting.md.');
    if (process.stdout.isTTY) openBrowser(url);
  };
  try {
    await runBot({ settings, log: createLog(settings), random: secureRandom, signal, say: console.log, onReady });
  } finally {
    await playground.close();
  }
}

function sayFiles({ envFile, storeUrl }: Settings, say: (line: string) => void): void {
  say(`Settings: ${envFile ?? `no ${resolve('.env')}, so the environment alone`}`);
  say(`Data: ${describeStore(storeUrl)}`);
}

/** The address is printed as well, so it does not matter if this fails. */
function openBrowser(url: string): void {
  const program = process.platform === 'darwin' ? 'open' : process.platform === 'win32' ? 'explorer' : 'xdg-open';
  spawn(program, [url], { stdio: 'ignore', detached: true })
    .on('error', () => {})
    .unref();
}
