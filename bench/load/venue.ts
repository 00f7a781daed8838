import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { common } from '../../src/kit/translator.js';
import { type LocalDiscord, type Message, startLocalDiscord } from '../../src/playground/discord/index.js';
import { packageRoot } from '../../src/util/assets.js';
import { sum } from '../../src/util/lists.js';
import { MINUTE, SECOND } from '../../src/util/time.js';
import { count, Observations } from './observations.js';
import { Program } from './program.js';

export type Usage = { cpuMs: number; peakMb: number; nowMb: number };

export const PROBE: string = new URL('probe.js', import.meta.url).href;
const BARE_BOT = fileURLToPath(new URL('bare-bot.js', import.meta.url));
const NO_REFUSALS = [
  'Your code is',
  'You have left',
  common({ language: 'en' }, 'table.postedBelow'),
  common({ language: 'en' }, 'privacy.deleted'),
];

/** A local Discord and a SQLite file, with one bot process at a time between them. */
export class Venue {
  observed = new Observations();
  /** Who hears of each message, by channel. */
  readonly watchers = new Map<string, (message: Message) => void>();
  readonly storeUrl: string;
  private readonly folder = mkdtempSync(join(tmpdir(), 'codebreaker-load-'));
  private program: Program | undefined;
  private rateLimits = false;

  /** `discord` must have no rate limits. `nodeOptions` are for the bot alone. */
  constructor(
    public discord: LocalDiscord,
    private readonly nodeOptions: string[],
  ) {
    this.storeUrl = `sqlite:${join(this.folder, 'load.sqlite')}`;
    process.on('exit', () => rmSync(this.folder, { recursive: true, force: true }));
    this.listen();
  }

  get channelCalls(): number {
    const byRoute = Object.entries(this.discord.counters.byRoute);
    return sum(byRoute.map(([route, calls]) => (route.includes('/channels/') ? calls : 0)));
  }

  /** Resolves when the bot is ready for presses, with the time that took. */
  async startBot(): Promise<number> {
    const began = performance.now();
    const settings = { STORE_URL: this.storeUrl, DISCORD_RATE_LIMIT: this.rateLimits ? '50' : '100000' };
    const bot = this.start([...this.nodeOptions, join(packageRoot, 'dist/src/main.js')], settings);
    await bot.says(/Codebreaker is ready/);
    const took = performance.now() - began;
    await bot.says(/The emoji are ready/);
    return took;
  }

  async startBareBot(message: string): Promise<void> {
    await this.start([BARE_BOT], { MESSAGE: message }).says(/is ready/);
  }

  async stopBot(): Promise<void> {
    await this.program?.stop();
    for (const line of this.program?.complaints ?? []) {
      const { msg, err } = JSON.parse(line);
      count(this.observed.errors, `Logged: ${msg}: ${err?.message}`);
    }
    this.program = undefined;
  }

  async usage(): Promise<Usage> {
    const child = this.program?.child;
    if (!child?.connected) throw new Error(`The bot has ended:\n${this.program?.output}`);
    child.send('usage');
    return (await once(child, 'message', { signal: AbortSignal.timeout(MINUTE) }))[0];
  }

  /** Waits until the bot has stopped posting and editing, and gives the time of its last call. */
  async quiet(): Promise<number> {
    const began = performance.now();
    let [calls, lastAt] = [this.discord.counters.globalCalls, began];
    while (performance.now() - lastAt < 1.5 * SECOND && lastAt - began < 2 * MINUTE) {
      await sleep(50);
      if (calls !== this.discord.counters.globalCalls) lastAt = performance.now();
      calls = this.discord.counters.globalCalls;
    }
    return lastAt - began;
  }

  /** Moves everyone, with their messages, to a Discord that has its rate limits on. The bot must be stopped. */
  async turnRateLimitsOn(): Promise<void> {
    const old = this.discord;
    this.discord = await startLocalDiscord();
    const { world } = this.discord;
    for (const [id, server] of old.world.servers) world.servers.set(id, server);
    for (const [id, channel] of old.world.channels) world.channels.set(id, channel);
    for (const [id, member] of old.world.members) world.members.set(id, member);
    for (const [id, emoji] of old.world.emoji) world.emoji.set(id, emoji);
    for (const message of old.world.messages.values()) world.putMessage(message);
    this.rateLimits = true;
    this.listen();
    await old.close();
  }

  private start(args: string[], settings: Record<string, string>): Program {
    const login = { DISCORD_TOKEN: this.discord.token, DISCORD_API_URL: this.discord.apiUrl };
    this.program = new Program(process.execPath, ['--import', PROBE, ...args], this.folder, { ...settings, ...login });
    return this.program;
  }

  private listen(): void {
    this.discord.onMessage((message) => {
      this.watchers.get(message.channelId)?.(message);
      // A private page is made of components, so plain words are mostly a refusal.
      if (message.ephemeral && message.content && !NO_REFUSALS.some((words) => message.content.startsWith(words)))
        count(this.observed.refusals, message.content);
    });
  }
}
