import { STATUS_CODES } from 'node:http';
import type { PermissionsString } from 'discord.js';
import { RESUME_PATH } from './gateway.js';
import type { Reply } from './loopback.js';
import type { Channel, Server } from './model.js';
import { channelPayload } from './payloads.js';
import { tooManyRequests } from './rate-limits.js';
import type { Parts } from './route.js';

interface RequestFault {
  requests: RegExp;
  times: number;
  reply?: Reply;
  afterAccepting?: boolean;
  /** The state in which a refused callback leaves its interaction. */
  usesUp?: 'answered' | 'missed';
  delayMs?: number;
}

const failure = (status: number, code = 0): Reply => ({ status, body: { code, message: STATUS_CODES[status] } });

/**
 * Ways for the local Discord to go wrong. A `requests` pattern is tested against a line such as
 * `POST /channels/123/messages`, and applies to the next `times` requests that match.
 */
export class Faults {
  #staged: RequestFault[] = [];
  #down = false;
  #block: Reply | undefined;
  #resumeAddressDown = false;

  constructor(private readonly parts: Parts) {}

  /** Whether a connection to the gateway at this path gets a 503. */
  refusesConnection(path: string): boolean {
    return this.#down || (this.#resumeAddressDown && path.startsWith(RESUME_PATH));
  }

  rateLimit(requests: RegExp, { times = 1, seconds = 0.1, global = false } = {}): void {
    this.#staged.push({ requests, times, reply: tooManyRequests(seconds, global) });
  }

  /** The 429 for editing messages over an hour old, which the route's own limit does not announce. */
  limitOldEdits(requests: RegExp, { times = 1, seconds = 6 } = {}): void {
    const message = 'Maximum number of edits to messages older than 1 hour reached.';
    const body = { message, code: 30046, retry_after: seconds, global: false };
    this.#staged.push({ requests, times, reply: { ...tooManyRequests(seconds, false), body } });
  }

  fail(requests: RegExp, { times = 1, status = 500, code = 0 } = {}): void {
    this.#staged.push({ requests, times, reply: failure(status, code) });
  }

  /** The next callback is refused and still uses up its interaction, so that another gets the code `thenGives`. */
  refuseAndUseUp({ status = 400, code = 50_035, thenGives = 40_060 } = {}): void {
    const usesUp = thenGives === 40_060 ? 'answered' : 'missed';
    this.#staged.push({ requests: /^POST \/interactions\//, times: 1, reply: failure(status, code), usesUp });
  }

  /** Every request gets the 429 of a blocked IP address, which has no `X-RateLimit` headers and may name no time. */
  blockAddress({ seconds }: { seconds?: number } = {}): void {
    this.#block = { ...failure(429), headers: seconds ? { 'Retry-After': String(seconds) } : {} };
  }

  /** Every request gets Cloudflare's page, which is no JSON. */
  blockAtCloudflare(): void {
    this.#block = { status: 403, body: '<!DOCTYPE html><title>Blocked</title>' };
  }

  /** The request takes effect, and its sender hears 502. */
  failAfterAccepting(requests: RegExp, { times = 1 } = {}): void {
    this.#staged.push({ requests, times, reply: failure(502), afterAccepting: true });
  }

  slow(requests: RegExp, delayMs: number, { times = 1 } = {}): void {
    this.#staged.push({ requests, times, delayMs });
  }

  /** Forgets the staged faults of requests, deliveries and the resume address, and lifts a block. */
  clear(): void {
    this.#block = undefined;
    this.#resumeAddressDown = false;
    this.#staged = [];
    this.parts.interactions.deliveries.length = 0;
  }

  /** The fault that a request meets, if any. */
  take(line: string): Omit<RequestFault, 'requests' | 'times'> | undefined {
    if (this.#block) return { reply: this.#block };
    if (this.#down) return { reply: failure(503) };
    const fault = this.#staged.find((it) => it.requests.test(line));
    if (fault && --fault.times <= 0) this.#staged = this.#staged.filter((it) => it !== fault);
    return fault;
  }

  dropGateway({ resumable = true } = {}): void {
    this.parts.gateway.drop(resumable);
  }

  /** The gateway's connections carry nothing more and are not closed, while REST works. */
  silenceGateway(): void {
    this.parts.gateway.silence();
  }

  /** The address for resuming answers 503, while the main one works. */
  failResumeAddress(): void {
    this.#resumeAddressDown = true;
  }

  /** Drops the gateway, and answers every request and connection with 503 until `endOutage`. */
  startOutage({ resumable = true } = {}): void {
    this.#down = true;
    this.dropGateway({ resumable });
  }

  endOutage(): void {
    this.#down = false;
  }

  deliverNextTwice(): void {
    this.parts.interactions.deliveries.push({ copies: 2, delayMs: 0 });
  }

  /** The 3 s still count from the member's action. */
  deliverNextLate(delayMs: number): void {
    this.parts.interactions.deliveries.push({ copies: 1, delayMs });
  }

  deliverNextChanged(changes: object): void {
    this.parts.interactions.deliveries.push({ copies: 1, delayMs: 0, changes });
  }

  /** Moves Discord's clock, not the bot's: tokens, nonces and rate limits expire. */
  advanceClock(ms: number): void {
    this.parts.world.clockOffset += ms;
  }

  deleteMessage({ id }: { id: string }): void {
    this.parts.messages.remove(this.parts.messages.get(id));
  }

  /** Deletes a thread, or a channel with its threads. */
  deleteChannel(channel: Channel): void {
    const { world, gateway } = this.parts;
    for (const it of world.channels.values()) if (it.parentId === channel.id) this.deleteChannel(it);
    world.removeChannel(channel.id);
    const event = channel.kind === 'thread' ? 'THREAD_DELETE' : 'CHANNEL_DELETE';
    gateway.dispatch(event, channel.serverId, channelPayload(world, channel));
  }

  archiveThread(thread: Channel): void {
    this.parts.messages.updateThread(thread, { archived: true });
  }

  lockThread(thread: Channel, { archived = true } = {}): void {
    this.parts.messages.updateThread(thread, { archived, locked: true });
  }

  reopenThread(thread: Channel): void {
    this.parts.messages.updateThread(thread, { archived: false, locked: false });
  }

  /** Given a thread, this changes its parent, as on Discord. */
  takePermission(channel: Channel, permission: PermissionsString): void {
    this.#changePermissions(channel, (granted) => granted.filter((it) => it !== permission));
  }

  givePermission(channel: Channel, permission: PermissionsString): void {
    this.#changePermissions(channel, (granted) => [...granted, permission]);
  }

  removeBot(server: Server): void {
    server.hasBot = false;
    this.parts.gateway.dispatch('GUILD_DELETE', server.id, { id: server.id });
  }

  /** An outage of one server, which is no removal. */
  makeUnavailable(server: Server): void {
    server.available = false;
    this.parts.gateway.dispatch('GUILD_DELETE', server.id, { id: server.id, unavailable: true });
  }

  /** Undoes `removeBot` and `makeUnavailable`. */
  restoreServer(server: Server): void {
    Object.assign(server, { hasBot: true, available: true });
    this.parts.gateway.announce(server);
  }

  #changePermissions(channel: Channel, change: (granted: PermissionsString[]) => PermissionsString[]): void {
    const holder = this.parts.world.channels.get(channel.parentId ?? channel.id);
    if (!holder?.botPermissions) throw new Error(`${channel.name} has no permissions to change.`);
    holder.botPermissions = change(holder.botPermissions);
  }
}
