import { setTimeout as sleep } from 'node:timers/promises';
import { RESTJSONErrorCodes as Code } from 'discord.js';
import { dailyPostKind } from '../daily/post.js';
import type { Servers } from '../deletion/server-expiry.js';
import type { Log } from '../host/log.js';
import { loadReadable } from '../store/store.js';
import { MINUTE, SECOND } from '../util/time.js';
import { BoardLoop } from './board-loop.js';
import { BLOCKED, hasCode } from './channels.js';
import { DailyPublisher, type DailyServices, UnreadableHistoryError } from './daily-publisher.js';
import type { RateLimit } from './rate-limit.js';
import type { ShownBoards } from './shown-boards.js';

export type PostTrouble = 'permissions' | 'history' | 'autoMod' | 'other';

/** Many servers share a midnight. At two calls a post, this pace leaves most of Discord's global limit to the games. */
const BETWEEN_POSTS = 100;

/** Discord limits edits of a message over an hour old to about three in six seconds, and the channel's boards would wait. */
const BETWEEN_EDITS = 2 * SECOND;

type Poster = { publisher: DailyPublisher; loop: BoardLoop };

/** Decides when each server's daily post is published: when its day begins, and whenever what it shows may have changed. */
export class DailyPosts {
  private readonly posters = new Map<string, Poster>();
  private timer: NodeJS.Timeout | undefined;
  private running = false;
  private readonly line = new Set<string>();

  constructor(
    private readonly services: DailyServices,
    private readonly servers: Servers,
    private readonly rateLimit: RateLimit,
    private readonly log: Log,
  ) {}

  /** `boards` is what the last process handed over. */
  async load(boards: ShownBoards): Promise<void> {
    const { store } = this.services;
    for (const server of await store.ids(dailyPostKind)) {
      const poster = this.servers.owns(server) && this.add(server);
      const message = poster && (await loadReadable(store, dailyPostKind, server))?.latest?.message;
      if (message && boards[message]) poster.publisher.shown = { message, digest: boards[message].digest };
    }
  }

  /** What the posts show. Call it after `stop`. */
  handOver(): ShownBoards {
    const known = Array.from(this.posters.values()).flatMap(({ publisher }) => publisher.shown ?? []);
    return Object.fromEntries(known.map(({ message, digest }) => [message, { digest, deadline: null }]));
  }

  start(): void {
    this.running = true;
    this.publishDue();
    // Every zone's midnight is on a full minute, and a short timer also follows a clock that is set.
    this.timer = setTimeout(() => this.start(), MINUTE - (Date.now() % MINUTE));
  }

  async stop(): Promise<void> {
    this.running = false;
    clearTimeout(this.timer);
    this.line.clear();
    await Promise.all(Array.from(this.posters.values(), ({ loop }) => loop.running));
  }

  publishDue(): void {
    for (const [server, { publisher }] of this.posters) if (publisher.dueAt <= Date.now()) this.queue(server);
  }

  /** Nothing happens in a server without a post, and no call is made if the post would stay as it is. */
  refresh(server: string): void {
    if (this.running && this.servers.hasBot(server)) this.posters.get(server)?.loop.raise('due');
  }

  /** Cuts short the back-off of posts that have failed. */
  retry(affected: (server: string) => boolean): void {
    for (const [server, { loop }] of this.posters) if (loop.failure && affected(server)) this.queue(server);
  }

  /** Publishes now, for a manager who is waiting to hear how it went. */
  async flush(server: string): Promise<PostTrouble | undefined> {
    const { loop } = this.posters.get(server) ?? this.add(server) ?? {};
    loop?.raise('urgent');
    await loop?.running;
    return loop?.failure && troubleOf(loop.failure.error);
  }

  private queue(server: string): void {
    const wasIdle = this.line.size === 0;
    this.line.add(server);
    if (wasIdle) void this.serveLine();
  }

  private async serveLine(): Promise<void> {
    for (const server of this.line) {
      this.refresh(server);
      await sleep(BETWEEN_POSTS, undefined, { ref: false });
      this.line.delete(server);
    }
  }

  private add(server: string): Poster | undefined {
    if (this.services.dailies.length === 0) return undefined;
    const publisher = new DailyPublisher(server, this.services);
    const loop = new BoardLoop(this.rateLimit, {
      neededCall: () => 'other',
      pace: () => BETWEEN_EDITS,
      publish: async () => {
        if (this.running && this.servers.hasBot(server)) await publisher.publish();
      },
      onFirstFailure: (err) => this.log.warn({ err, server }, 'A daily post is put off'),
      onRecovery: () => this.log.info({ server }, 'A daily post is up to date again'),
      onRest: () => {},
    });
    this.posters.set(server, { publisher, loop });
    return { publisher, loop };
  }
}

function troubleOf(error: unknown): PostTrouble {
  if (error instanceof UnreadableHistoryError) return 'history';
  if (hasCode(error, Code.MissingAccess, Code.MissingPermissions)) return 'permissions';
  return hasCode(error, ...BLOCKED) ? 'autoMod' : 'other';
}
