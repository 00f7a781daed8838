import { EventEmitter } from 'node:events';
import { setImmediate, setTimeout as sleep } from 'node:timers/promises';
import { RESTJSONErrorCodes as Code } from 'discord.js';
import { hasClocks } from '../kit/place-traits.js';
import { isSimultaneous } from '../tables/progress.js';
import type { BoardAccess } from '../tables/scheduler-services.js';
import { type Address, lastMovedFirst, type Table, tableKey } from '../tables/table.js';
import { KeyedQueue } from '../util/keyed-queue.js';
import { SECOND } from '../util/time.js';
import { BoardLoop } from './board-loop.js';
import { BLOCKED, hasCode, isRefusal } from './channels.js';
import { Publisher, type PublisherServices } from './publisher.js';
import type { RateLimit } from './rate-limit.js';
import type { MemberRequest } from './request.js';
import type { ShownBoards } from './shown-boards.js';

/** A board waits this long for a press's own answer to redraw it. A slower answer would keep it from the others. */
const LONGEST_HOLD = 3 * SECOND;
/** A ping that comes this long after the move has cost its player time. */
const LATE_PING = 10 * SECOND;
/** A catch-up waits this long for one board. After that, its channel goes on at its own pace. */
const SLOW_REDRAW = SECOND / 2;
/** Just slower than a channel's five edits in five seconds, so that no edit waits for that limit. */
const SIMULTANEOUS_PACE = 1.1 * SECOND;

class LockedThreadError extends Error {}

/** One table's `loop` decides when its public messages are published, and its `publisher` how. */
type Publishing = { loop: BoardLoop; publisher: Publisher };

type BoardEvents = {
  /** A board can no longer be shown, or can be again. */
  troubleChanged: [Address];
  /** A ping came long after the move that it tells of. */
  pingedLate: [Table];
};

/** The public boards of the live tables. */
export class Boards extends EventEmitter<BoardEvents> implements BoardAccess {
  private readonly byTable = new Map<string, Publishing>();
  private stopped = false;

  constructor(
    private readonly services: PublisherServices,
    private readonly rateLimit: RateLimit,
    private readonly isLocked: (channel: string) => boolean,
  ) {
    super();
    services.tables.on('touched', (address) => {
      const { loop, publisher } = this.publishingAt(address);
      const table = this.publicTable(address);
      // A ping does not wait for a catch-up.
      const waits = loop.state === 'failed' || (loop.state === 'behind' && table && !publisher.pings.unsent(table));
      loop.raise(waits ? loop.state : 'due');
    });
  }

  /** Keeps the board for an interaction to draw, until the returned function runs. */
  hold(address: Address): () => void {
    const release = this.publishingAt(address).loop.hold();
    // A table without a board is about to get this interaction's answer as its first.
    const timer = setTimeout(() => this.publicTable(address)?.board && release(), LONGEST_HOLD);
    return () => {
      clearTimeout(timer);
      release();
    };
  }

  /** For an interaction that draws the board, which it must be holding. */
  publisherOf(address: Address): Publisher {
    return this.publishingAt(address).publisher;
  }

  /** Lets the table post with the token of an answered interaction in its channel. */
  offerToken(address: Address, { member, where, responder }: MemberRequest): void {
    const table = this.publicTable(address);
    if (table?.channel === where.channel && responder.token)
      this.publisherOf(table).transportOf(table).offerToken(member.id, responder.token);
  }

  /** Draws the board again even if it seems up to date. */
  redraw(address: Address): void {
    this.publisherOf(address).requireProof();
    this.publishingAt(address).loop.raise('due');
  }

  async flush(address: Address): Promise<void> {
    const { loop } = this.publishingAt(address);
    loop.raise('urgent');
    await loop.running;
  }

  verify(address: Address): Promise<void> {
    this.publisherOf(address).requireProof();
    return this.flush(address);
  }

  remind(address: Address): void {
    this.publisherOf(address).addReminder();
    // The board may have been deleted, and there is still time to play on a new one.
    this.redraw(address);
  }

  isStalled(address: Address): boolean {
    return this.trouble(address) !== undefined;
  }

  /** The board cannot be shown where it is, and waiting will not mend that. */
  isRefused(address: Address): boolean {
    const error = this.byTable.get(tableKey(address))?.loop.failure?.error;
    return error instanceof LockedThreadError || isRefusal(error);
  }

  /** Why the board cannot be shown. */
  trouble(address: Address): 'threadLocked' | 'autoMod' | 'noAccess' | 'boardStuck' | undefined {
    const failure = this.byTable.get(tableKey(address))?.loop.failure;
    if (!failure) return undefined;
    if (failure.error instanceof LockedThreadError || hasCode(failure.error, Code.ThreadLocked)) return 'threadLocked';
    if (hasCode(failure.error, ...BLOCKED)) return 'autoMod';
    return hasCode(failure.error, Code.MissingAccess) ? 'noAccess' : 'boardStuck';
  }

  /** Brings many boards up to date one by one, newest first, so that those in use do not queue behind them. */
  async catchUp(tables: readonly Table[]): Promise<void> {
    for (const table of tables) this.publishingAt(table).loop.raise('behind');
    // Clocks that get time back go first, or their boards would be drawn twice.
    await sleep(SECOND / 4);
    const byChannel = new KeyedQueue();
    const slow = new Set<string>();
    for (const table of lastMovedFirst(tables)) {
      // Boards that need no edit would otherwise follow each other without letting a press in.
      await setImmediate();
      await this.rateLimit.free();
      const drawn = byChannel.run(table.channel, () => this.redrawIfBehind(table));
      if (slow.has(table.channel)) continue;
      if (await Promise.race([drawn, sleep(SLOW_REDRAW, true, { ref: false })])) slow.add(table.channel);
    }
    await byChannel.idle();
  }

  /** Finishes the boards that are under way. A catch-up is left to the next start. */
  async stop(): Promise<void> {
    for (const { loop } of this.byTable.values()) if (loop.state === 'behind') loop.state = 'current';
    await setImmediate();
    await this.rateLimit.served();
    for (const { loop } of this.byTable.values()) while (loop.running) await loop.running;
    this.stopped = true;
  }

  /** Ends all publishing, and tells what the boards show. One with an edit under way is left out. */
  handOver(): ShownBoards {
    this.stopped = true;
    const boards: ShownBoards = {};
    for (const table of this.services.tables.repository.allLive()) {
      const publishing = this.byTable.get(tableKey(table));
      const shown = publishing?.loop.isAtRest && publishing.publisher.handOver();
      if (shown && table.board) boards[table.board.message] = shown;
    }
    return boards;
  }

  /** Call it before any interaction arrives. */
  takeOver(boards: ShownBoards): void {
    for (const table of this.services.tables.repository.allLive()) {
      const shown = table.board && boards[table.board.message];
      if (shown) this.publisherOf(table).takeOver(shown);
    }
  }

  private async redrawIfBehind(address: Address): Promise<void> {
    await this.rateLimit.free();
    const state = this.byTable.get(tableKey(address))?.loop.state;
    if (!this.stopped && (state === 'behind' || state === 'failed')) await this.flush(address);
  }

  private publicTable(address: Address): Table | undefined {
    const table = this.services.tables.repository.live(address)?.value;
    return table?.private ? undefined : table;
  }

  private publishingAt({ server, id }: Address): Publishing {
    const key = tableKey({ server, id });
    const publishing = this.byTable.get(key) ?? this.newPublishing({ server, id });
    this.byTable.set(key, publishing);
    return publishing;
  }

  private newPublishing(address: Address): Publishing {
    const key = tableKey(address);
    const publisher = new Publisher(this.services);
    const loop: BoardLoop = new BoardLoop(this.rateLimit, {
      neededCall: () => {
        const table = this.publicTable(address);
        return table && publisher.neededCall(table);
      },
      canDrawByToken: () => {
        const table = this.publicTable(address);
        return table !== undefined && publisher.canDrawByToken(table);
      },
      pace: () => {
        const table = this.publicTable(address);
        return table && isSimultaneous(this.services.tables.repository.rulesetOf(table), table) ? SIMULTANEOUS_PACE : 0;
      },
      publish: async (scope) => {
        const table = this.publicTable(address);
        if (!table || this.stopped) return;
        // With Manage Threads the bot could still edit the board, but nobody can press it.
        if (this.isLocked(table.channel)) throw new LockedThreadError('The thread is locked');
        await publisher.publish(table, scope);
        const isLate =
          scope === 'everything' && publisher.pings.unsent(table) && Date.now() - table.movedAt > LATE_PING;
        if (isLate && hasClocks(table)) this.emit('pingedLate', table);
      },
      onFirstFailure: (err) => {
        this.services.log.warn({ err, table: key }, 'A board cannot be shown; its clock waits');
        this.emit('troubleChanged', address);
      },
      onRecovery: () => this.emit('troubleChanged', address),
      onRest: () => !this.publicTable(address) && this.byTable.get(key)?.loop === loop && this.byTable.delete(key),
    });
    return { loop, publisher };
  }
}
