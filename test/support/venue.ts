import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, onTestFinished } from 'vitest';
import { startLocalDiscord } from '../../src/playground/discord/index.js';
import { openStore } from '../../src/store/open.js';
import { type BotProcess, type Build, compile, type Launch, spawnBot } from './process.js';

type Options = { storeUrl?: string; rateLimits?: boolean; onFinished?: typeof onTestFinished };
export type Venue = Awaited<ReturnType<typeof openVenue>>;

/** One compiled copy of the program for a file's tests. */
export function useBuild(): Launch['build'] {
  let build: Build;
  beforeAll(async () => {
    build = await compile();
  });
  afterAll(() => build.remove());
  return {
    get main() {
      return build.main;
    },
  };
}

/** A local Discord, a folder and a store for real processes. All of them end with the test. */
export async function openVenue(
  build: Launch['build'],
  { rateLimits = false, onFinished = onTestFinished, ...given }: Options = {},
) {
  const folder = mkdtempSync(join(tmpdir(), 'codebreaker-faults-'));
  const file = join(folder, 'test.sqlite');
  const { storeUrl = `sqlite:${file}` } = given;
  const discord = await startLocalDiscord({ rateLimits });
  const store = await openStore(storeUrl);
  const processes: BotProcess[] = [];
  onFinished(async () => {
    await Promise.all(processes.map((bot) => bot.end()));
    await Promise.all([store.close(), discord.close()]);
    rmSync(folder, { recursive: true, force: true });
  });

  function spawn(env: Launch['env'] = {}, args: string[] = []) {
    const limit = rateLimits ? undefined : '100000';
    const bot = spawnBot({
      build,
      discord,
      folder,
      args,
      env: { STORE_URL: storeUrl, DISCORD_RATE_LIMIT: limit, ...env },
    });
    processes.push(bot);
    return bot;
  }

  async function start(env?: Launch['env']) {
    const bot = spawn(env);
    await bot.ready();
    return bot;
  }

  return { discord, store, folder, file, processes, spawn, start };
}
