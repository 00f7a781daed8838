import { randomBytes } from 'node:crypto';
import { createServer } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { at } from '../../util/lists.js';
import { openThread } from './channel-routes.js';
import { keepSaved, loadWorld } from './data-file.js';
import { Faults } from './faults.js';
import { Gateway } from './gateway.js';
import { Interactions, type Progress } from './interactions.js';
import { acceptSockets, isLocal, listen, stop, writeReply } from './loopback.js';
import { Messages } from './messages.js';
import type { Action, Channel, Member, Message, Server } from './model.js';
import { channelPayload } from './payloads.js';
import { RateLimits } from './rate-limits.js';
import { type Refusal, Rest } from './rest.js';
import type { Parts } from './route.js';
import { DEFAULT_LOCALE, World } from './world.js';

export { componentsOf, controlsOf, textsOf } from './components.js';
export type { Progress } from './interactions.js';
export type { Action, Answer, Channel, Choice, Member, Message, Modal, Server } from './model.js';

export interface LocalDiscordOptions {
  /** Any free port by default. */
  port?: number;
  /** Without one, nothing is kept. */
  dataFile?: string;
  /** On by default. */
  rateLimits?: boolean;
  /** The shard count that it recommends. A bot may use any. */
  shards?: number;
}

interface Counters {
  /** Tries to connect to the gateway, refused ones included. */
  connections: number;
  identifies: number;
  resumes: number;
  heartbeats: number;
  interactions: number;
  /** Interactions that had no callback within 3 s. */
  unanswered: number;
  /** Calls on an interaction's token after its 15 minutes. Discord counts each toward a ban. */
  expiredTokens: number;
  /** Every request to the REST API, also those that a fault met. */
  requests: number;
  /** Calls that count against the global rate limit. */
  globalCalls: number;
  refusals: number;
  byRoute: Record<string, number>;
}

export function startLocalDiscord(options: LocalDiscordOptions = {}): Promise<LocalDiscord> {
  return new LocalDiscord(options).start();
}

class LocalDiscord {
  /** For discord.js's `rest.api`. */
  apiUrl = '';
  readonly token: string;
  readonly world: World;
  readonly faults: Faults;
  readonly refusals: Refusal[];
  readonly counters: Counters = {
    connections: 0,
    identifies: 0,
    resumes: 0,
    heartbeats: 0,
    interactions: 0,
    unanswered: 0,
    expiredTokens: 0,
    requests: 0,
    globalCalls: 0,
    refusals: 0,
    byRoute: {},
  };
  readonly #parts: Parts;
  readonly #rest: Rest;
  readonly #limits?: RateLimits;
  readonly #http = createServer({ keepAliveTimeout: 120_000 });
  #dropSockets?: () => void;
  #sweeper?: NodeJS.Timeout;
  #stopSaving?: () => void;

  constructor(private readonly options: LocalDiscordOptions) {
    const { dataFile, rateLimits = true, shards = 1 } = options;
    const { counters } = this;
    const world = (dataFile && loadWorld(dataFile)) || new World();
    const token = [world.bot.id, randomBytes(4), randomBytes(28)]
      .map((it) => Buffer.from(it).toString('base64url'))
      .join('.');
    this.#limits = rateLimits ? new RateLimits(world) : undefined;
    const gateway = new Gateway(world, token, counters, this.#limits);
    const interactions = new Interactions(world, gateway, counters);
    this.world = world;
    this.token = token;
    this.#parts = { world, gateway, interactions, messages: new Messages(world, gateway) };
    this.faults = new Faults(this.#parts);
    this.#rest = new Rest(this.#parts, { token, shards, counters, faults: this.faults, limits: this.#limits });
    this.refusals = this.#rest.refusals;
    if (world.servers.size === 0) {
      this.addChannel('games', this.addServer('Playground').server);
      for (const name of ['Alice', 'Bob', 'Carol', 'Dave']) this.addMember(name, { managesServer: name === 'Alice' });
    }
    // A data file from an earlier version gets one too.
    if (this.chats.length === 0) this.addChat('Friends', this.members);
  }

  async start(): Promise<this> {
    const { gateway, interactions, messages } = this.#parts;
    this.#http.on('request', async (request, response) => {
      writeReply(response, isLocal(request) ? await this.#rest.answer(request) : { status: 403 });
    });
    this.#http.on('upgrade', () => this.counters.connections++);
    const admission = { maxPayload: 4096, isDown: (path: string): boolean => this.faults.refusesConnection(path) };
    this.#dropSockets = acceptSockets(this.#http, admission, (socket) => gateway.accept(socket));
    if (this.options.dataFile) this.#stopSaving = keepSaved(this.world, this.options.dataFile);
    const host = await listen(this.#http, this.options.port ?? 0);
    this.apiUrl = `http://${host}/api`;
    gateway.url = `ws://${host}`;
    this.#sweeper = setInterval(() => {
      for (const part of [interactions, messages, this.#limits]) part?.sweep();
    }, 60_000).unref();
    return this;
  }

  async close(): Promise<void> {
    clearInterval(this.#sweeper);
    this.#dropSockets?.();
    await stop(this.#http);
    this.#stopSaving?.();
  }

  /** The first server. */
  get server(): Server {
    return at([...this.world.servers.values()], 0);
  }

  /** The text channels of all servers, oldest first: `general`, `games`, then those added. */
  get channels(): Channel[] {
    return [...this.world.channels.values()].filter((it) => it.kind === 'text');
  }

  get threads(): Channel[] {
    return [...this.world.channels.values()].filter((it) => it.kind === 'thread');
  }

  /** `Friends`, then those added. */
  get chats(): Channel[] {
    return [...this.world.channels.values()].filter((it) => it.kind === 'chat');
  }

  /** Alice (who has Manage Server), Bob, Carol, Dave, then those added. */
  get members(): Member[] {
    return [...this.world.members.values()];
  }

  /** The member's DM with the bot. */
  dmOf(member: Member): Channel {
    return this.world.dmOf(member);
  }

  /** Adds a server with one channel. The nth server, from 0, belongs to shard n modulo the shard count. */
  addServer(name: string, { commandsOnly = false, withoutBot = false } = {}): { server: Server; channel: Channel } {
    const server = this.world.addServer(name);
    if (commandsOnly || withoutBot) Object.assign(server, { hasBot: false, hasCommands: commandsOnly });
    const channel = this.world.addChannel({ kind: 'text', name: 'general', serverId: server.id });
    this.#parts.gateway.announce(server);
    return { server, channel };
  }

  addChannel(name: string, server: Server = this.server, kind: 'text' | 'voice' | 'forum' = 'text'): Channel {
    const channel = this.world.addChannel({ kind, name, serverId: server.id });
    this.#parts.gateway.dispatch('CHANNEL_CREATE', server.id, channelPayload(this.world, channel));
    return channel;
  }

  /** A group DM, or with two members a DM between them. The first installs the application on their account. */
  addChat(name: string, members: readonly Member[]): Channel {
    at(members, 0).hasApp = true;
    return this.world.addChannel({ kind: 'chat', name, memberIds: members.map(({ id }) => id) });
  }

  /** In a forum, this is a post. */
  addThread(name: string, parent: Channel): Channel {
    return openThread(this.#parts, parent, { name });
  }

  /** The bot is not in it until a test sets `private.hasBot`, as a mention would. */
  addPrivateThread(name: string, parent: Channel): Channel {
    return openThread(this.#parts, parent, { name, private: { hasBot: false } });
  }

  addMember(name: string, { managesServer = false, bot = false, locale = DEFAULT_LOCALE } = {}): Member {
    const member = {
      id: this.world.newId(),
      username: `member${this.world.members.size + 1}`,
      name,
      managesServer,
      bot,
      locale,
    };
    this.world.members.set(member.id, member);
    this.world.emit('layout');
    return member;
  }

  /** Sends a member's action to the bot. Throws a ClientError for what Discord's client would not allow. */
  act(member: { id: string }, channel: { id: string }, action: Action): Progress {
    return this.#parts.interactions.start(member.id, channel.id, action);
  }

  /** Hears of every message posted or edited, until the function returned is called. */
  onMessage(listener: (message: Message) => void): () => void {
    this.world.on('message', listener);
    return () => this.world.off('message', listener);
  }

  /** Whether commands are registered and a server's shard is connected. */
  isBotReady(server: Server = this.server): boolean {
    return this.world.commands.size > 0 && this.#parts.gateway.isConnected(server.id);
  }

  async botReady(server: Server = this.server, withinMs = 60_000): Promise<void> {
    for (const deadline = Date.now() + withinMs; !this.isBotReady(server); await sleep(10)) {
      if (Date.now() > deadline)
        throw new Error(`No bot came to ${server.name}. Refused: ${JSON.stringify(this.refusals)}`);
    }
  }
}

export type { LocalDiscord };
