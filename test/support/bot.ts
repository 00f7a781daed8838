import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { shownBoardsKind } from '../../src/discord/shown-boards.js';
import { createLog } from '../../src/host/log.js';
import { readSettings } from '../../src/host/settings.js';
import { type LocalDiscord, startLocalDiscord } from '../../src/playground/discord/index.js';
import { openStore } from '../../src/store/open.js';
import { seededRandom } from '../../src/util/random.js';
import { HOUR, MINUTE } from '../../src/util/time.js';
import { type Run, runBot } from '../../src/wiring/bot.js';
import { WorkerPool } from '../../src/workers/pool.js';
import { Driver, waitFor } from './member.js';

// A worker that starts from source takes most of a second, so the bots of one test process share theirs.
const sharedWorkers = new WorkerPool();

type Options = Pick<Run, 'games' | 'commands'> & {
  seed?: number;
  art?: boolean;
  rateLimits?: boolean;
  ownWorkers?: boolean;
  discord?: LocalDiscord;
  env?: object;
};
export type Rig = Awaited<ReturnType<typeof startRig>>;

/** The whole bot in this process, on a SQLite file and a local Discord, with a seeded deal. */
export async function startRig({
  seed = 1,
  art = false,
  rateLimits = false,
  ownWorkers = false,
  env,
  games,
  commands,
  ...given
}: Options = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'codebreaker-'));
  const discord = given.discord ?? (await startLocalDiscord({ rateLimits }));
  // Without art the upload fails, and the Unicode boards serve.
  if (!art) discord.faults.fail(/\/emojis$/, { times: Number.POSITIVE_INFINITY, status: 400 });
  const storeFile = join(folder, 'test.sqlite');
  const settings = readSettings(
    {
      DISCORD_API_URL: discord.apiUrl,
      DISCORD_RATE_LIMIT: rateLimits ? '50' : '100000',
      STORE_URL: `sqlite:${storeFile}`,
      ...env,
    },
    folder,
  );
  const logs: { level: string; msg: string }[] = [];
  const log = createLog(settings, { write: (line) => logs.push(JSON.parse(line)) });
  const said: string[] = [];
  const random = seededRandom(seed);

  async function launch() {
    const stopper = new AbortController();
    const { signal } = stopper;
    let onReady: Parameters<typeof runBot>[0]['onReady'] = () => {};
    const ready = new Promise<Parameters<typeof onReady>[0]>((resolve) => (onReady = resolve));
    const running = runBot({
      settings: { ...settings, token: discord.token },
      games,
      commands,
      runJobFor: ownWorkers ? undefined : sharedWorkers.runFor,
      log,
      random,
      signal,
      say: (line) => said.push(line),
      onReady,
    });
    const parts = await Promise.race([ready, running.then(() => ready)]);
    if (art) await waitFor(() => parts.app.screens.art);
    const stop = () => {
      stopper.abort();
      return running;
    };
    return { ...parts, stop };
  }

  const rig = {
    discord,
    storeFile,
    logs,
    /** The lines for the host. */
    said,
    bot: await launch(),
    get store() {
      return rig.bot.app.store;
    },
    errors: () => logs.filter(({ level }) => level === 'error'),
    /** New members in a new server, so that tests share no tables, limits or standings. The first manages it. */
    company(...names: string[]) {
      const { channel } = discord.addServer('Test');
      const all = names.length > 0 ? names : ['Alice', 'Bob', 'Carol', 'Dave'];
      return all.map((name, index) => new Driver(discord, discord.addMember(name, { managesServer: !index }), channel));
    },
    /** The same in a new chat. The first has the application on their account. */
    friends(...names: string[]) {
      const members = (names.length > 0 ? names : ['Alice', 'Bob', 'Carol']).map((name) => discord.addMember(name));
      const chat = discord.addChat('Test', members);
      return members.map((member) => new Driver(discord, member, chat));
    },
    async restart(meanwhile?: () => unknown) {
      await rig.bot.stop();
      await meanwhile?.();
      rig.bot = await launch();
    },
    /** While the bot is stopped: its next start then draws every board again. */
    async lengthenStop() {
      const store = await openStore(settings.storeUrl);
      await store.update(shownBoardsKind, '0', (shown) => ({ ...shown, stoppedAt: Date.now() - HOUR - MINUTE }));
      await store.close();
    },
    async close() {
      await rig.bot.stop();
      if (!given.discord) await discord.close();
      rmSync(folder, { recursive: true, force: true });
    },
  };
  return rig;
}
