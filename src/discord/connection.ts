import { once } from 'node:events';
import { setImmediate, setTimeout as sleep } from 'node:timers/promises';
import {
  CloseCodes,
  type FetchingStrategyOptions,
  type IContextFetchingStrategy,
  type SessionInfo,
  WebSocketShard,
  WebSocketShardDestroyRecovery,
  WebSocketShardEvents,
} from '@discordjs/ws';
import { type GatewayDispatchPayload, GatewayOpcodes } from 'discord.js';
import { SECOND } from '../util/time.js';

/** discord.js alone takes 41 to 83 s to notice a connection that has gone silent, and 30 s more to close it. */
const PROBE_AFTER_SILENCE = 10 * SECOND;
/** While no clock runs. Regular heartbeats are answered every 41 s, so a connection that works is then never probed. */
const PROBE_IDLE_AFTER = 45 * SECOND;
/** A connection whose heartbeat is unanswered for this long is replaced. A working one answers in far less. */
const ANSWER_WITHIN = 5 * SECOND;
/** Discord closes a connection that sends more than 120 events a minute. */
const BETWEEN_PROBES = SECOND;
const TIMEOUTS = { handshakeTimeout: 10 * SECOND, helloTimeout: 15 * SECOND };
/** The close code of a WebSocket that ended without a closing frame. */
const BROKEN = 1006;

export type ConnectionSettings = {
  shard: number;
  options: FetchingStrategyOptions;
  session: SessionInfo | null;
  waitForIdentify: IContextFetchingStrategy['waitForIdentify'];
  /** Whether a clock runs in one of the shard's servers. */
  hasClock(): boolean;
  onDispatch(payload: GatewayDispatchPayload): void;
};

/** `workedUntil` is on the monotonic clock. */
export type Ending = { code: number; workedUntil: number; error?: Error };

/**
 * One socket to the gateway, which ends for good when it closes or goes silent. A broken socket may never report its
 * end, so a silent one is sent a heartbeat.
 */
export class Connection {
  readonly ended: Promise<Ending>;
  /** Null once Discord has said that it cannot be resumed. */
  session: SessionInfo | null;
  /** Discord has said Hello. */
  greeted = false;
  private readonly socket: WebSocketShard;
  private readonly ending = new AbortController();
  private heardAt = performance.now();
  private error: Error | undefined;
  private silence: NodeJS.Timeout | undefined;
  private lastProbe: Promise<unknown> = Promise.resolve();
  private nextProbe: Promise<boolean> | undefined;

  constructor(private readonly settings: ConnectionSettings) {
    const { shard, options, session, waitForIdentify, onDispatch } = settings;
    const { signal } = this.ending;
    this.session = session;
    this.ended = once(signal, 'abort').then(() => signal.reason);
    const context: IContextFetchingStrategy = {
      options: { ...options, ...TIMEOUTS },
      // discord.js asks this before it reconnects, which it would do twice a second and at one address for ever.
      retrieveSessionInfo: () => (signal.aborted ? new Promise(() => {}) : this.session),
      updateSessionInfo: (_shard, info) => {
        this.session = info;
      },
      waitForIdentify,
    };
    this.socket = new WebSocketShard(context, shard)
      .on(WebSocketShardEvents.Hello, () => {
        this.greeted = true;
        this.noteTraffic();
      })
      .on(WebSocketShardEvents.HeartbeatComplete, () => this.noteTraffic())
      .on(WebSocketShardEvents.Dispatch, ({ data }) => {
        this.noteTraffic();
        onDispatch(data);
      })
      .on(WebSocketShardEvents.Error, ({ error }) => {
        this.error = error;
      })
      .on(WebSocketShardEvents.Closed, ({ code }) => this.end(code));
    // Its failure comes as an event as well.
    this.socket.connect().catch(() => {});
  }

  get isSilent(): boolean {
    return performance.now() - this.heardAt > PROBE_AFTER_SILENCE;
  }

  /** True if Discord answers a heartbeat sent from now on. Every earlier event has then been handed on. */
  confirm(): Promise<boolean> {
    this.nextProbe ??= this.lastProbe.then(() => {
      this.nextProbe = undefined;
      const answered = this.probe();
      this.lastProbe = Promise.all([answered, sleep(BETWEEN_PROBES, undefined, { ref: false })]);
      return answered;
    });
    return this.nextProbe;
  }

  /** Ends the session as well. */
  async close(): Promise<void> {
    this.end(CloseCodes.Normal);
    // discord.js would leave a socket that is still connecting open, with nobody listening for its errors.
    if (this.greeted) await this.socket.destroy();
    else this.socket.once(WebSocketShardEvents.Hello, () => this.socket.destroy());
  }

  private noteTraffic(): void {
    if (this.ending.signal.aborted) return;
    this.heardAt = performance.now();
    this.silence = this.silence?.refresh() ?? setTimeout(() => this.onSilence(), PROBE_AFTER_SILENCE).unref();
  }

  private onSilence(): void {
    if (this.settings.hasClock() || performance.now() - this.heardAt > PROBE_IDLE_AFTER) void this.confirm();
    else this.silence?.refresh();
  }

  private async probe(): Promise<boolean> {
    const { signal } = this.ending;
    if (signal.aborted) return false;
    const timer = setTimeout(() => this.abandon(), ANSWER_WITHIN);
    try {
      await Promise.all([
        once(this.socket, WebSocketShardEvents.HeartbeatComplete, { signal }),
        this.socket.send({ op: GatewayOpcodes.Heartbeat, d: this.session?.sequence ?? null }),
      ]);
    } catch {
      return false;
    } finally {
      clearTimeout(timer);
    }
    // discord.js takes a few more ticks over an event than over the answer behind it.
    await setImmediate();
    return true;
  }

  private abandon(): void {
    this.error = new Error('Discord did not answer a heartbeat');
    this.end(BROKEN);
    void this.socket.destroy({ recover: WebSocketShardDestroyRecovery.Resume });
  }

  private end(code: number): void {
    clearTimeout(this.silence);
    const ending: Ending = { code, workedUntil: code === BROKEN ? this.heardAt : performance.now(), error: this.error };
    this.ending.abort(ending);
  }
}
