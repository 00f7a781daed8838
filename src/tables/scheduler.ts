import { EventEmitter } from 'node:events';
import type { Log } from '../host/log.js';
import { hasClocks } from '../kit/place-traits.js';
import { UnreadableRecordError } from '../store/errors.js';
import type { Stored } from '../store/record.js';
import { chunks } from '../util/lists.js';
import type { Random } from '../util/random.js';
import { backoff, HOUR, SECOND } from '../util/time.js';
import { type Interruption, reminderTime } from './clock.js';
import {
  asTallied,
  type Conditions,
  expired,
  isSimultaneous,
  nextTask,
  type Task,
  waitOf,
  withTimeBack,
  withTimeOut,
} from './progress.js';
import type { BoardAccess, Reach, ResultSubscriber } from './scheduler-services.js';
import { type Address, addressOf, lastMovedFirst, type Table, tableKey } from './table.js';
import type { Tables } from './tables.js';
import { TimeJumps } from './time-jumps.js';

const LONGEST_RETRY = 10 * SECOND;
/** How soon a table looks again while its players cannot reach the bot. */
const OUTAGE_POLL = 2 * SECOND;

/** When many tables get time back, this many milliseconds lie between their saves, so that presses get their turn. */
const BETWEEN_SAVES = 2;

type Timer = { at: number; handle: NodeJS.Timeout };

/** What is kept in memory for one live table. */
type Schedule = { timer?: Timer; failures: number; interruption?: Interruption };

/** Does what live tables need without anyone asking: clocks, reminders, bots' turns that were put off, tallies. */
export class Scheduler extends EventEmitter<{ timedOut: [before: Table] }> {
  private readonly schedules = new Map<string, Schedule>();
  private readonly jumps = new TimeJumps((since) => this.giveBackToAll(this.tables.repository.allLive(), () => since));
  private readonly subscribers: ResultSubscriber[] = [];
  private running = false;

  constructor(
    private readonly tables: Tables,
    private readonly boards: BoardAccess,
    private readonly random: Random,
    private readonly reach: Reach,
    private readonly log: Log,
  ) {
    super();
    tables.on('touched', (address) => this.plan(address));
  }

  /** Call it before a request is handled, so that a table which the request opens is not taken for an interrupted one. */
  noticeTimeJump(): void {
    this.jumps.check();
  }

  subscribe(subscriber: ResultSubscriber): void {
    this.subscribers.push(subscriber);
  }

  /** Loads the live tables of the servers that this process owns. */
  async load(owns: (server: string) => boolean): Promise<void> {
    const { repository } = this.tables;
    const addresses = (await repository.liveAddresses()).filter(({ server }) => owns(server));
    for (const batch of chunks(addresses, 200)) {
      await Promise.all(batch.map((one) => repository.loadLive(one).catch((err) => this.setAside(one, err))));
    }
  }

  /** `stoppedAt` is when the process before this one last served a server, if that is known. */
  start(stoppedAt: (server: string) => number | undefined): void {
    this.running = true;
    this.jumps.start();
    this.giveBackToAll(this.tables.repository.allLive(), (table) => stoppedAt(table.server) ?? table.movedAt);
  }

  stop(): void {
    this.jumps.check();
    this.jumps.stop();
    this.running = false;
    for (const { timer } of this.schedules.values()) clearTimeout(timer?.handle);
  }

  /** Gives a table's players the time that they have lost `since` a time of day. */
  giveBack(address: Address, since: number, notBefore = 0): void {
    this.noteInterruption(address, since);
    this.plan(address, notBefore);
  }

  /** No time runs out at a table that waits for its turn. */
  giveBackToAll(tables: readonly Table[], sinceOf: (table: Table) => number): void {
    const now = Date.now();
    for (const [index, table] of lastMovedFirst(tables).entries()) {
      this.giveBack(table, sinceOf(table), now + index * BETWEEN_SAVES);
    }
  }

  /** Now, or the start of the earliest interruption that has ended and is yet to be given back. */
  servedUntil(): number {
    this.jumps.check();
    let until = Date.now();
    for (const [key, { interruption }] of this.schedules) {
      if (interruption && this.reach.reaches(addressOf(key).server)) until = Math.min(until, interruption.since);
    }
    return until;
  }

  /** Whether a simultaneous game is past its limit. An interruption excuses that only in a place that has clocks. */
  isOverdue(address: Address): boolean {
    this.jumps.check();
    const { repository } = this.tables;
    const table = repository.live(address)?.value;
    if (!table?.deadline || table.deadline > Date.now()) return false;
    if (!isSimultaneous(repository.rulesetOf(table), table)) return false;
    if (!hasClocks(table)) return true;
    const { stalled, interruption } = this.conditionsAt(address);
    return (
      this.running && this.reach.reaches(table.server) && !interruption && !stalled && table.timeLeft === undefined
    );
  }

  endIfOverdue(address: Address): Promise<void> {
    return this.tables.work(address, async (stored) => {
      if (stored && this.isOverdue(address)) await this.timeOut(stored, Date.now());
    });
  }

  /** For an answer that shows the standings. After a failure the table's timer tries again. */
  async tallyNow(address: Address): Promise<void> {
    await this.tables
      .work(address, async (stored) => {
        const task = this.running && stored?.value.untallied.length && this.taskOf(stored.value);
        if (task && task.type === 'tally') await this.perform(task, stored, this.scheduleOf(address));
      })
      .catch((err) => this.log.debug({ err, table: tableKey(address) }, 'A tally is put off'));
  }

  private async timeOut(stored: Stored<Table>, now: number): Promise<void> {
    const { repository } = this.tables;
    await repository.save(stored, withTimeOut(repository.rulesetOf(stored.value), stored.value, this.random, now));
    this.emit('timedOut', stored.value);
  }

  private scheduleOf(address: Address): Schedule {
    const schedule = this.schedules.get(tableKey(address)) ?? { failures: 0 };
    this.schedules.set(tableKey(address), schedule);
    return schedule;
  }

  private noteInterruption(address: Address, since: number): void {
    const schedule = this.scheduleOf(address);
    const deadline = this.tables.repository.live(address)?.value.deadline ?? null;
    const earlier = schedule.interruption ?? { since, deadline };
    schedule.interruption = { ...earlier, since: Math.min(earlier.since, since) };
  }

  private conditionsAt(address: Address): Conditions {
    return { stalled: this.boards.isStalled(address), interruption: this.scheduleOf(address).interruption };
  }

  private taskOf(table: Table): Task {
    return nextTask(this.tables.repository.rulesetOf(table), table, this.conditionsAt(table));
  }

  /** Sets the timer for what the table needs next. */
  plan(address: Address, notBefore = 0): void {
    const { repository } = this.tables;
    const schedule = this.scheduleOf(address);
    const table = repository.live(address)?.value;
    // The store failed this table's players, so its clock must not count against them.
    if (repository.isUnsure(address)) this.noteInterruption(address, Date.now());
    else if (!table) {
      clearTimeout(schedule.timer?.handle);
      this.schedules.delete(tableKey(address));
      return;
    }
    const retryAt = schedule.failures > 0 ? Date.now() + backoff(schedule.failures, LONGEST_RETRY) : 0;
    const at = Math.max(table ? this.taskOf(table).at : 0, notBefore, retryAt);
    // A timer that fires early finds nothing due and sets the next, so most presses need not touch it.
    if (!this.running || (schedule.timer && schedule.timer.at <= at)) return;
    clearTimeout(schedule.timer?.handle);
    const wait = Math.min(Math.max(0, at - Date.now()), HOUR);
    schedule.timer = { at, handle: setTimeout(() => this.tick(address, schedule), wait) };
  }

  private async tick(address: Address, schedule: Schedule): Promise<void> {
    let notBefore = 0;
    try {
      const checked = await this.checkAhead(address);
      await this.tables.work(address, async (stored) => {
        this.jumps.check();
        if (!this.running || !stored || !this.tables.repository.live(address)) return;
        if (!this.reach.reaches(address.server)) {
          this.noteInterruption(address, Date.now());
          notBefore = Date.now() + OUTAGE_POLL;
          return;
        }
        const task = this.taskOf(stored.value);
        const isChecked = checked === task.type || !(needsBoard(task) || needsReach(task));
        if (task.at <= Date.now() && isChecked) await this.perform(task, stored, schedule);
      });
      schedule.failures = 0;
    } catch (err) {
      const level = ++schedule.failures === 1 ? 'warn' : 'debug';
      if (err instanceof UnreadableRecordError) this.setAside(address, err);
      else this.log[level]({ err, table: tableKey(address) }, 'A table could not go on yet');
    }
    clearTimeout(schedule.timer?.handle);
    schedule.timer = undefined;
    this.plan(address, notBefore);
  }

  /** Makes the checks that a due task depends on, and names it. They wait for Discord, so they stay outside the queue. */
  private async checkAhead(address: Address): Promise<Task['type'] | undefined> {
    const live = (): Table | undefined => this.tables.repository.live(address)?.value;
    const table = live();
    if (!table || !this.reach.reaches(table.server)) return undefined;
    const task = this.taskOf(table);
    if (task.at > Date.now()) return undefined;
    if (needsBoard(task)) {
      await (task.type === 'retire' ? this.boards.flush(table) : this.boards.verify(table));
      // The board had to be posted anew, and was last known to be there when the reminder was due.
      if (live()?.board?.message !== table.board?.message)
        this.noteInterruption(address, reminderTime(this.tables.repository.rulesetOf(table), table) ?? Date.now());
    }
    if (needsReach(task) && !(await this.reach.confirmReach(table.server))) this.noteInterruption(address, Date.now());
    return task.type;
  }

  private async perform(task: Task, stored: Stored<Table>, schedule: Schedule): Promise<unknown> {
    const { repository } = this.tables;
    const table = stored.value;
    const ruleset = repository.rulesetOf(table);
    const [conditions, now] = [this.conditionsAt(table), Date.now()];
    switch (task.type) {
      case 'adjust-clock': {
        // Cleared before the save, so that an interruption during the save is kept.
        schedule.interruption = undefined;
        const adjusted = withTimeBack(ruleset, table, conditions, now);
        if (adjusted === table) return;
        return repository.save(stored, adjusted).catch((error) => {
          this.noteInterruption(table, conditions.interruption?.since ?? now);
          throw error;
        });
      }
      case 'tally': {
        const writes = await Promise.all(this.subscribers.map((subscriber) => subscriber(table)));
        return repository.save(stored, asTallied(table), writes.flat());
      }
      case 'bots':
        return repository.save(stored, await this.tables.afterBots(table));
      case 'remind':
        await repository.save(stored, { ...table, reminded: waitOf(ruleset, table) });
        return this.boards.remind(table);
      case 'time-out':
        return this.timeOut(stored, now);
      case 'expire':
        return repository.save(stored, expired(ruleset, table, conditions.stalled, this.random, now));
      case 'retire':
        return repository.retire(table);
    }
  }

  private setAside(address: Address, err: unknown): void {
    if (!(err instanceof UnreadableRecordError)) throw err;
    this.log.error({ err, table: tableKey(address) }, 'A table cannot be read; its record is kept');
    this.tables.repository.evict(address);
  }
}

/** A time-out or an expiry is fair only while the board is in sight, and a retired table's board is never drawn again. */
function needsBoard({ type }: Task): boolean {
  return type === 'time-out' || type === 'expire' || type === 'retire';
}

/** These can cost someone a game, so a connection that merely seems to be there is not enough. */
function needsReach({ type }: Task): boolean {
  return type === 'time-out' || type === 'expire';
}
