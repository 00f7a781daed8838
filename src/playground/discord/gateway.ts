import { randomUUID } from 'node:crypto';
import { GatewayCloseCodes as Close, GatewayIntentBits as Intent, GatewayOpcodes as Op } from 'discord.js';
import type { WebSocket } from 'ws';
import { z } from 'zod';
import type { Channel, Server } from './model.js';
import { applicationPayload, serverPayload, userPayload } from './payloads.js';
import type { RateLimits } from './rate-limits.js';
import type { World } from './world.js';

const REPLAYABLE_EVENTS = 2000;
const SENDS_A_MINUTE = 120;
/** The events that come from a server where the bot is no member. */
const WITHOUT_MEMBER = ['GUILD_DELETE', 'INTERACTION_CREATE'];
const PRIVILEGED = Intent.GuildMembers | Intent.GuildPresences | Intent.MessageContent;
const INVALID_SESSION = JSON.stringify({ op: Op.InvalidSession, d: false });

export const RESUME_PATH = '/resume';

const packetSchema = z.object({ op: z.int(), d: z.unknown() });
const resumeSchema = z.object({ token: z.string(), session_id: z.string(), seq: z.int() });
const identifySchema = z.object({
  token: z.string(),
  intents: z.int(),
  shard: z.tuple([z.int(), z.int()]).default([0, 1]),
});

interface Session {
  readonly id: string;
  readonly shard: [id: number, count: number];
  readonly intents: number;
  /** The latest events, each at its sequence number modulo the length kept. */
  readonly events: string[];
  sequence: number;
  socket?: WebSocket;
}

export class Gateway {
  url = '';
  readonly #sessions = new Map<string, Session>();
  readonly #silenced = new Set<WebSocket>();

  constructor(
    private readonly world: World,
    private readonly token: string,
    private readonly counters: { identifies: number; resumes: number; heartbeats: number },
    private readonly limits: RateLimits | undefined,
  ) {}

  accept(socket: WebSocket): void {
    let session: Session | undefined;
    let sends: number[] = [];
    socket.on('error', () => socket.terminate());
    socket.on('close', (code) => {
      this.#silenced.delete(socket);
      if (session?.socket !== socket) return;
      session.socket = undefined;
      if (code === 1000 || code === 1001) this.#sessions.delete(session.id);
    });
    socket.on('message', (data) => {
      sends = [...sends.filter((at) => at > performance.now() - 60_000), performance.now()];
      if (sends.length > SENDS_A_MINUTE) return socket.close(Close.RateLimited);
      try {
        const { op, d } = packetSchema.parse(JSON.parse(String(data)));
        if (op === Op.Heartbeat) this.counters.heartbeats++;
        if (this.#silenced.has(socket)) return;
        if (op === Op.Heartbeat) socket.send(JSON.stringify({ op: Op.HeartbeatAck }));
        else if (op === Op.Identify || op === Op.Resume) {
          if (session) socket.close(Close.AlreadyAuthenticated);
          else session = op === Op.Identify ? this.#identify(socket, d) : this.#resume(socket, d);
        } else if (!session) socket.close(Close.NotAuthenticated);
        else if (op !== Op.PresenceUpdate) socket.close(Close.UnknownOpcode);
      } catch {
        socket.close(Close.DecodeError);
      }
    });
    socket.send(JSON.stringify({ op: Op.Hello, d: { heartbeat_interval: 41_250 } }));
  }

  /** Sends an event to the shard of a server, or to shard 0 when there is no server. */
  dispatch(event: string, serverId: string | undefined, data: object): void {
    if (serverId !== undefined && !WITHOUT_MEMBER.includes(event) && !this.world.servers.get(serverId)?.hasBot) return;
    const needed = intentFor(event, serverId);
    for (const session of this.#sessions.values()) {
      if (serves(session, serverId) && (session.intents & needed) === needed) send(session, event, data);
    }
  }

  announce(server: Server): void {
    const channels = [...this.world.channels.values()].filter((it) => it.serverId === server.id);
    this.dispatch('GUILD_CREATE', server.id, serverPayload(this.world, server, channels));
  }

  isConnected(serverId: string | undefined): boolean {
    return [...this.#sessions.values()].some((session) => session.socket && serves(session, serverId));
  }

  /** The open connections stay open and carry nothing more. Their sessions can be resumed on new ones. */
  silence(): void {
    for (const session of this.#sessions.values()) {
      if (session.socket) this.#silenced.add(session.socket);
      session.socket = undefined;
    }
  }

  drop(resumable: boolean): void {
    for (const socket of this.#silenced) socket.terminate();
    for (const session of this.#sessions.values()) {
      session.socket?.close(resumable ? Close.UnknownError : Close.SessionTimedOut);
      session.socket = undefined;
    }
    if (!resumable) this.#sessions.clear();
  }

  #identify(socket: WebSocket, data: unknown): Session | undefined {
    const { token, intents, shard } = identifySchema.parse(data);
    this.counters.identifies++;
    if (token !== this.token) return void socket.close(Close.AuthenticationFailed, 'Authentication failed.');
    if (shard[0] < 0 || shard[0] >= shard[1]) return void socket.close(Close.InvalidShard, 'Invalid shard.');
    if (intents & PRIVILEGED) return void socket.close(Close.DisallowedIntents, 'Disallowed intent(s).');
    if (this.limits && !this.limits.takeIdentify()) return void socket.send(INVALID_SESSION);
    for (const old of this.#sessions.values()) {
      if (!old.socket && (old.shard[0] === shard[0] || old.shard[1] !== shard[1])) this.#sessions.delete(old.id);
    }
    const session: Session = { id: randomUUID(), shard, intents, events: [], sequence: 0, socket };
    this.#sessions.set(session.id, session);
    this.#greet(session);
    return session;
  }

  #greet(session: Session): void {
    const { world } = this;
    const servers = [...world.servers.values()].filter((it) => it.hasBot && serves(session, it.id));
    send(session, 'READY', {
      v: 10,
      user: userPayload(world.bot),
      application: applicationPayload(world),
      guilds: servers.map(({ id }) => ({ id, unavailable: true })),
      session_id: session.id,
      resume_gateway_url: this.url + RESUME_PATH,
      shard: session.shard,
    });
    if (!(session.intents & Intent.Guilds)) return;
    const channels = new Map(servers.map((server): [string | undefined, Channel[]] => [server.id, []]));
    for (const channel of world.channels.values()) channels.get(channel.serverId)?.push(channel);
    for (const server of servers) {
      if (server.available) send(session, 'GUILD_CREATE', serverPayload(world, server, channels.get(server.id) ?? []));
    }
  }

  #resume(socket: WebSocket, data: unknown): Session | undefined {
    const { token, session_id, seq } = resumeSchema.parse(data);
    if (token !== this.token) return void socket.close(Close.AuthenticationFailed, 'Authentication failed.');
    const session = this.#sessions.get(session_id);
    if (!session || session.sequence - seq > REPLAYABLE_EVENTS) {
      return void socket.send(INVALID_SESSION);
    }
    if (seq > session.sequence) return void socket.close(Close.InvalidSeq);
    this.counters.resumes++;
    session.socket?.terminate();
    session.socket = socket;
    for (let next = seq + 1; next <= session.sequence; next++)
      socket.send(session.events[next % REPLAYABLE_EVENTS] ?? '');
    send(session, 'RESUMED', {});
    return session;
  }
}

function serves({ shard: [id, count] }: Session, serverId = '0'): boolean {
  return count === 1 || Number((BigInt(serverId) >> 22n) % BigInt(count)) === id;
}

function intentFor(event: string, serverId: string | undefined): number {
  if (event === 'INTERACTION_CREATE') return 0;
  if (event === 'MESSAGE_DELETE') return serverId ? Intent.GuildMessages : Intent.DirectMessages;
  return Intent.Guilds;
}

function send(session: Session, event: string, data: object): void {
  const packet = JSON.stringify({ op: Op.Dispatch, t: event, s: ++session.sequence, d: data });
  session.events[session.sequence % REPLAYABLE_EVENTS] = packet;
  session.socket?.send(packet);
}
