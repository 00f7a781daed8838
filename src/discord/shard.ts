import { setTimeout as sleep } from 'node:timers/promises';
import type { SessionInfo } from '@discordjs/ws';
import { GatewayCloseCodes as Close, GatewayDispatchEvents, type GatewayDispatchPayload } from 'discord.js';
import type { Log } from '../host/log.js';
import { backoff, MINUTE, SECOND } from '../util/time.js';
import { Connection, type ConnectionSettings } from './connection.js';

/** Discord asks for reconnects as a matter of routine. Presses made during one this short are replayed in time. */
export const SHORT_BREAK = 3 * SECOND;
/** The resume address may be down while Discord is up, so after these tries the main address is asked. */
const TRIES_AT_RESUME_ADDRESS = 2;
/** Resumes that Discord may take and then drop, before the session is given up. */
const TRIES_TO_RESUME = 3;

const FATAL_CODES: readonly number[] = [
  Close.AuthenticationFailed,
  Close.InvalidShard,
  Close.ShardingRequired,
  Close.InvalidAPIVersion,
  Close.InvalidIntents,
  Close.DisallowedIntents,
];

export type ShardSettings = Omit<ConnectionSettings, 'session'> & {
  log: Log;
  /** If presses may have been lost, `lostSince` is when the shard last worked for certain, on the monotonic clock. */
  onConnected(lostSince: number | undefined): void;
  onFatal(code: number): void;
};

/**
 * Keeps one shard connected. It resumes at the resume address, then at the main one, and identifies when Discord has no
 * session left. The wait between tries doubles from half a second to 30 s, so that a short break costs little.
 */
export class Shard {
  connected = false;
  private connection: Connection | undefined;
  private downSince: number | undefined;
  /** Since the shard was last connected: connections that ended, and those of them that Discord had greeted. */
  private failures = { all: 0, greeted: 0 };
  private readonly stopping = new AbortController();

  constructor(private readonly settings: ShardSettings) {}

  /** Resolves when the shard has been stopped, or turned away for good. */
  async run(): Promise<void> {
    const { shard, log, onFatal } = this.settings;
    const { signal } = this.stopping;
    let session: SessionInfo | null = null;
    while (!signal.aborted) {
      const connection: Connection = this.connect(session);
      const { code, workedUntil, error } = await connection.ended;
      if (this.connected) this.downSince = workedUntil;
      else if (connection.greeted) this.failures.greeted += 1;
      this.connected = false;
      if (signal.aborted) return;
      if (FATAL_CODES.includes(code)) return onFatal(code);
      this.failures.all += 1;
      if (this.failures.all === 1 && error) log.warn({ err: error, shard }, 'The connection to Discord broke');
      if (this.failures.all === 2) log.warn({ err: error, code, shard }, 'The gateway cannot be reached');
      // A Discord that answers a resume with "no such session" is up again.
      const isUp = session !== null && connection.greeted && connection.session === null;
      await sleep(backoff(isUp ? 1 : this.failures.all, MINUTE) / 2, undefined, { signal }).catch(() => {});
      if (connection.greeted) session = this.failures.greeted < TRIES_TO_RESUME ? connection.session : null;
    }
  }

  /** True if the present connection proves to be unbroken. */
  async confirm(): Promise<boolean> {
    return (this.connected && this.connection?.confirm()) ?? false;
  }

  async isAlive(): Promise<boolean> {
    return this.connection?.isSilent ? this.confirm() : this.connected;
  }

  async stop(): Promise<void> {
    this.stopping.abort();
    await this.connection?.close();
  }

  /** The main address either resumes the session too, or says that a new one is needed. */
  private connect(session: SessionInfo | null): Connection {
    const main = this.settings.options.gatewayInformation.url;
    const fallsBack = session && this.failures.all > TRIES_AT_RESUME_ADDRESS;
    this.connection = new Connection({
      ...this.settings,
      session: fallsBack ? { ...session, resumeURL: main } : session,
      onDispatch: (payload) => this.receive(payload),
    });
    return this.connection;
  }

  private receive(payload: GatewayDispatchPayload): void {
    this.settings.onDispatch(payload);
    if (payload.t !== GatewayDispatchEvents.Ready && payload.t !== GatewayDispatchEvents.Resumed) return;
    const { downSince } = this;
    const replayed = payload.t === GatewayDispatchEvents.Resumed;
    this.connected = true;
    this.failures = { all: 0, greeted: 0 };
    const isHarmless = replayed && downSince !== undefined && performance.now() - downSince <= SHORT_BREAK;
    this.settings.onConnected(isHarmless ? undefined : downSince);
  }
}
