import { setTimeout as sleep } from 'node:timers/promises';
import { RESTJSONErrorCodes as Code } from 'discord.js';
import type { Log } from '../host/log.js';
import { FAILURES } from '../screens/refusals.js';
import { line, type Screen } from '../screens/screen.js';
import { TABLE_NOTICES } from '../screens/table.js';
import type { Clockwork } from '../tables/clockwork.js';
import { type Address, keyOf, type Table } from '../tables/table.js';
import type { Tables } from '../tables/tables.js';
import { backoff, MINUTE, SECOND } from '../time.js';
import { hasCode } from './errors.js';
import type { Display, Publisher } from './publisher.js';
import type { Responder } from './responder.js';

type Watch = Display & {
  /** Interactions in hand that may draw the board themselves, and for free. */
  holds: number;
  dirty: boolean;
  running?: Promise<void>;
  /** Waiting for its turn in a catch-up. */
  behind?: boolean;
  failure?: { count: number; notice: string; retry?: NodeJS.Timeout };
};

/** Decides when public boards are published: outside the table's queue, one call at a time, newest state only. */
export class Boards {
  private readonly watches = new Map<string, Watch>();
  private stopped = false;

  constructor(
    private readonly tables: Tables,
    private readonly clockwork: Clockwork,
    private readonly publisher: Publisher,
    private readonly log: Log,
  ) {
    tables.on('touched', (address) => this.touch(address));
    clockwork.on('remind', (table) => {
      // The board may have been deleted, and this is the moment when that would cost a player a turn.
      this.mend(table);
      publisher.remind(table).catch((err) => log.warn({ err, table: keyOf(table) }, 'A reminder was not posted'));
    });
  }

  /** Publishing waits for the task, and then also tries a board that had failed. */
  async hold<T>(address: Address, task: () => Promise<T>): Promise<T> {
    const watch = this.watch(address);
    watch.holds += 1;
    try {
      return await task();
    } finally {
      watch.holds -= 1;
      watch.behind = false;
      this.retry(address);
    }
  }

  /** Answers with the table's board, which replaces any earlier one. Call it while holding the table. */
  async present(table: Table, responder: Responder): Promise<void> {
    const watch = this.watch(table);
    if (await this.publisher.present(table, watch, responder)) return;
    watch.repost = true;
    await responder.reply(line(TABLE_NOTICES.postedBelow));
  }

  /** An interaction has redrawn the board. An edit that is under way could still land on top of it. */
  drawn(table: Table, screen: Screen): void {
    const watch = this.watch(table);
    watch.shown = watch.running ? undefined : { table, screen };
  }

  /** Draws the board again even if it seems up to date. */
  mend(address: Address): void {
    Object.assign(this.watch(address), { shown: undefined, behind: false });
    this.retry(address);
  }

  /** What to tell a player whose board cannot be posted. */
  trouble(address: Address): string | undefined {
    return this.watches.get(keyOf(address))?.failure?.notice;
  }

  /** Redraws many boards one by one, newest first, so that those in use do not queue behind them. */
  async catchUp(tables: readonly Table[]): Promise<void> {
    for (const table of tables) Object.assign(this.watch(table), { behind: true, retrying: true });
    // Clocks that start afresh go first, or their boards would be drawn twice.
    await sleep(SECOND / 4);
    for (const table of tables.toSorted((a, b) => b.movedAt - a.movedAt)) {
      const watch = this.watches.get(keyOf(table));
      if (!watch?.behind || this.stopped) continue;
      watch.behind = false;
      this.retry(table);
      await watch.running;
    }
  }

  async stop(): Promise<void> {
    this.stopped = true;
    await Promise.all(Array.from(this.watches.values(), ({ running }) => running));
  }

  private watch(address: Address): Watch {
    const watch = this.watches.get(keyOf(address)) ?? { holds: 0, dirty: false };
    this.watches.set(keyOf(address), watch);
    return watch;
  }

  private retry(address: Address): void {
    const { failure } = this.watch(address);
    clearTimeout(failure?.retry);
    if (failure) failure.retry = undefined;
    this.touch(address);
  }

  private touch(address: Address): void {
    const table = this.tables.shelf.live(address)?.value;
    const watch = this.watch(address);
    watch.dirty = true;
    if (watch.holds > 0 || watch.running) return;
    if (!table || table.private) {
      clearTimeout(watch.failure?.retry);
      this.watches.delete(keyOf(address));
    } else if (!watch.failure?.retry && (!watch.behind || this.publisher.unheardCall(table))) {
      watch.dirty = false;
      watch.running = this.publish(table, watch).finally(() => {
        watch.running = undefined;
        if (watch.dirty) this.touch(address);
      });
    }
  }

  private async publish(table: Table, watch: Watch): Promise<void> {
    try {
      await this.publisher.publish(table, watch);
      watch.failure = undefined;
      watch.retrying = false;
      this.clockwork.resume(table);
    } catch (err) {
      const count = (watch.failure?.count ?? 0) + 1;
      if (count === 1) this.log.warn({ err, table: keyOf(table) }, 'A board cannot be shown; its clock waits');
      const notice = hasCode(err, Code.ThreadLocked) ? FAILURES.threadLocked : FAILURES.boardStuck;
      const retry = setTimeout(() => this.retry(table), backoff(count, 30 * MINUTE)).unref();
      Object.assign(watch, { failure: { count, notice, retry }, retrying: true, shown: undefined });
      this.clockwork.stall(table);
    }
  }
}
