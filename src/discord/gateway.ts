import { EventEmitter } from 'node:events';
import { type APIInteraction, Client, Events, GatewayDispatchEvents, GatewayIntentBits, Options } from 'discord.js';
import { HostError, reasonOf } from '../host/host-error.js';
import type { Log } from '../host/log.js';
import { SECOND } from '../time.js';
import { backingOff } from './identify.js';
import { isDm, shardOf } from './servers.js';

/** Discord asks for reconnects as a matter of routine. Presses made during one this short are replayed in time. */
const BLINK = 3 * SECOND;

export type Shards = { shards: number[]; shardCount: number };

type GatewayEvents = {
  interaction: [APIInteraction];
  /** Tells which servers can reach the bot again. */
  recovered: [affected: (server: string) => boolean];
  channelGone: [server: string, channel: string];
  fatal: [HostError];
};

/** The discord.js client, and what it knows of who can reach the bot. */
export class Gateway extends EventEmitter<GatewayEvents> {
  private readonly client: Client;
  private readonly downSince: Map<number, number>;

  constructor(
    private readonly shards: Shards,
    api: string,
    maxConcurrency: number,
    log: Log,
  ) {
    super();
    this.downSince = new Map(shards.shards.map((shard) => [shard, 0]));
    this.client = new Client({
      ...shards,
      intents: [GatewayIntentBits.Guilds],
      rest: { api },
      ws: { buildIdentifyThrottler: () => backingOff(maxConcurrency) },
      // An interaction carries all that its answer needs.
      makeCache: Options.cacheWithLimits({
        MessageManager: 0,
        UserManager: 0,
        GuildMemberManager: 0,
        GuildEmojiManager: 0,
        GuildStickerManager: 0,
        GuildScheduledEventManager: 0,
        ThreadMemberManager: 0,
        VoiceStateManager: 0,
      }),
    });
    this.listen(log);
  }

  get connected(): boolean {
    return this.downSince.size === 0;
  }

  owns(server: string): boolean {
    return this.shards.shards.includes(this.shardOf(server));
  }

  reaches(server: string): boolean {
    return !this.downSince.has(this.shardOf(server)) && this.client.guilds.cache.get(server)?.available !== false;
  }

  /** A server that is unavailable stays in the client's cache. */
  hasBot(server: string): boolean {
    return isDm(server) || !this.client.isReady() || this.client.guilds.cache.has(server);
  }

  async connect(token: string): Promise<void> {
    await this.client.login(token).catch((error) => {
      throw new HostError(`Discord's gateway refused the login: ${reasonOf(error)}`);
    });
  }

  close(): Promise<void> {
    return this.client.destroy();
  }

  private shardOf(server: string): number {
    return shardOf(server, this.shards.shardCount);
  }

  private listen(log: Log): void {
    const { client } = this;
    // The raw events, since the client holds its own back until every shard has every server.
    client.ws.on(GatewayDispatchEvents.InteractionCreate, (interaction) => this.emit('interaction', interaction));
    for (const event of [GatewayDispatchEvents.Ready, GatewayDispatchEvents.Resumed]) {
      client.ws.on(event, (_data, shard) => {
        const since = this.downSince.get(shard);
        this.downSince.delete(shard);
        log.info({ shard }, 'Connected to Discord');
        if (since && Date.now() - since > BLINK) this.emit('recovered', (server) => this.shardOf(server) === shard);
      });
    }
    for (const event of [GatewayDispatchEvents.ChannelDelete, GatewayDispatchEvents.ThreadDelete]) {
      client.ws.on(event, ({ guild_id, id }) => this.emit('channelGone', guild_id, id));
    }
    client.on(Events.ShardReconnecting, (shard) => {
      if (!this.downSince.has(shard)) this.downSince.set(shard, Date.now());
    });
    const unavailable = new Set<string>();
    client.on(Events.GuildUnavailable, ({ id }) => unavailable.add(id));
    client.on(
      Events.GuildAvailable,
      ({ id }) => unavailable.delete(id) && this.emit('recovered', (server) => server === id),
    );
    client.on(Events.ShardDisconnect, ({ code }) => {
      this.emit(
        'fatal',
        new HostError(`Discord closed the gateway for good, with code ${code}. Check DISCORD_TOKEN and SHARD_COUNT.`),
      );
    });
    const warn = (err: Error): void => log.warn({ err }, 'The gateway reported an error');
    client.on(Events.Error, warn).on(Events.ShardError, warn);
  }
}
