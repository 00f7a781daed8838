import { EventEmitter, once } from 'node:events';
import { DefaultWebSocketManagerOptions } from '@discordjs/ws';
import {
  type APIGatewayBotInfo,
  type APIInteraction,
  type APIThreadChannel,
  GatewayDispatchEvents as Dispatch,
  type GatewayDispatchPayload,
  GatewayIntentBits,
} from 'discord.js';
import type { Log } from '../host/log.js';
import { HostError } from '../util/host-error.js';
import { backingOff } from './identify.js';
import { isChat, isDm, shardOf } from './request.js';
import { Servers } from './servers.js';
import { Shard } from './shard.js';

export type GatewaySettings = {
  shards: number[];
  shardCount: number;
  token: string;
  /** What Discord answers to `GET /gateway/bot`. */
  information: APIGatewayBotInfo;
  log: Log;
};

/** Picks out some of the servers. */
type Among = (server: string) => boolean;

type GatewayEvents = {
  /** Unparsed, so that a field which discord.js does not know cannot end the process. */
  interaction: [APIInteraction];
  /** Tells which servers can reach the bot again, and for how many milliseconds of the monotonic clock they could not. */
  recovered: [affected: Among, lostFor: number];
  /** A channel or thread was deleted, or a thread locked or unlocked. */
  channelChanged: [server: string, channel: string];
  shardConnected: [];
  fatal: [HostError];
};

/** The shards of this process, and what they know of who can reach the bot. */
export class Gateway extends EventEmitter<GatewayEvents> {
  /** Whether a clock runs in any of these servers. Only then is their connection probed every few seconds. */
  hasClock: (among: Among) => boolean = () => false;
  private readonly shards = new Map<number, Shard>();
  private readonly servers = new Map<number, Servers>();
  private readonly lockedThreads = new Set<string>();

  constructor(private readonly settings: GatewaySettings) {
    super();
    const { shardCount, token, information: gatewayInformation, log } = settings;
    const intents = GatewayIntentBits.Guilds;
    const options = { ...DefaultWebSocketManagerOptions, token, intents, shardCount, gatewayInformation };
    const { waitForIdentify } = backingOff(gatewayInformation.session_start_limit.max_concurrency);
    for (const id of settings.shards) {
      const servers = new Servers((returned, lostFor) => this.emit('recovered', (one) => one === returned, lostFor));
      const shard = new Shard({
        shard: id,
        options,
        log,
        waitForIdentify,
        hasClock: () => this.hasClock((server) => this.shardOf(server) === id),
        onDispatch: (payload) => this.receive(payload, servers),
        onConnected: (lostSince) => this.onConnected(id, lostSince),
        onFatal: (code) => this.emit('fatal', closedForGood(code)),
      });
      this.servers.set(id, servers);
      this.shards.set(id, shard);
    }
  }

  /** Whether every shard works. One that has been silent for a while must first answer a heartbeat. */
  async isHealthy(): Promise<boolean> {
    const answers = await Promise.all(Array.from(this.shards.values(), (shard) => shard.isAlive()));
    return answers.every(Boolean);
  }

  connectedShards(): number[] {
    return [...this.shards].filter(([, shard]) => shard.connected).map(([id]) => id);
  }

  owns(server: string): boolean {
    return this.shards.has(this.shardOf(server));
  }

  /** As far as is known. A connection that has just gone silent still counts. */
  reaches(server: string): boolean {
    const shard = this.shardOf(server);
    return (this.shards.get(shard)?.connected && this.servers.get(shard)?.isAvailable(server)) ?? false;
  }

  /** Asks Discord. True if every press made in the server until now has arrived. */
  async confirmReach(server: string): Promise<boolean> {
    return this.shards.get(this.shardOf(server))?.confirm() ?? false;
  }

  /** A server that is unavailable still has the bot. */
  hasBot(server: string): boolean {
    if (isChat(server)) return false;
    return isDm(server) || (this.servers.get(this.shardOf(server))?.has(server) ?? true);
  }

  isLocked(channel: string): boolean {
    return this.lockedThreads.has(channel);
  }

  /** Resolves when every shard is connected. */
  async connect(signal: AbortSignal): Promise<void> {
    const shards = [...this.shards.values()];
    for (const shard of shards) void shard.run();
    while (!shards.every(({ connected }) => connected)) await once(this, 'shardConnected', { signal });
  }

  async close(): Promise<void> {
    await Promise.all(Array.from(this.shards.values(), (shard) => shard.stop()));
  }

  private shardOf(server: string): number {
    return shardOf(server, this.settings.shardCount);
  }

  private onConnected(shard: number, lostSince: number | undefined): void {
    this.settings.log.info({ shard }, 'Connected to Discord');
    this.emit('shardConnected');
    if (lostSince === undefined) return;
    // A server with an outage of its own gets all of its lost time at once, when it returns.
    const affected: Among = (server) => this.shardOf(server) === shard && !this.servers.get(shard)?.hasOutage(server);
    this.emit('recovered', affected, performance.now() - lostSince);
  }

  private receive(payload: GatewayDispatchPayload, servers: Servers): void {
    try {
      followServers(payload, servers);
      this.follow(payload);
    } catch (err) {
      this.settings.log.error({ err, event: payload.t }, 'An event from Discord could not be read');
    }
  }

  private follow({ t: event, d: data }: GatewayDispatchPayload): void {
    if (event === Dispatch.InteractionCreate) this.emit('interaction', data);
    else if (event === Dispatch.ChannelDelete || event === Dispatch.ThreadDelete) {
      this.lockedThreads.delete(data.id);
      this.emit('channelChanged', data.guild_id, data.id);
    } else if (event === Dispatch.ThreadCreate || event === Dispatch.ThreadUpdate) this.noteLock(data.guild_id, data);
    else if (event === Dispatch.GuildCreate) for (const thread of data.threads ?? []) this.noteLock(data.id, thread);
    else if (event === Dispatch.ThreadListSync) for (const thread of data.threads) this.noteLock(data.guild_id, thread);
  }

  private noteLock(server: string | undefined, { id, thread_metadata }: APIThreadChannel): void {
    const locked = thread_metadata?.locked ?? false;
    if (!server || locked === this.isLocked(id)) return;
    if (locked) this.lockedThreads.add(id);
    else this.lockedThreads.delete(id);
    this.emit('channelChanged', server, id);
  }
}

function followServers({ t: event, d: data }: GatewayDispatchPayload, servers: Servers): void {
  if (event === Dispatch.Ready) servers.replace(data.guilds.map(({ id }) => id));
  if (event !== Dispatch.GuildCreate && event !== Dispatch.GuildDelete) return;
  if (data.unavailable) servers.startOutage(data.id);
  else if (event === Dispatch.GuildCreate) servers.add(data.id);
  else servers.remove(data.id);
}

function closedForGood(code: number): HostError {
  return new HostError(`Discord closed the gateway for good, with code ${code}. Check DISCORD_TOKEN and SHARD_COUNT.`);
}
