import { EventEmitter } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import type { Log } from '../host/log.js';
import type { RunJobFor } from '../kit/jobs.js';
import { hasPerson, type Person } from '../kit/person.js';
import { refuse } from '../kit/refusal.js';
import type { Ruleset } from '../kit/ruleset.js';
import type { Stored, Write } from '../store/store.js';
import { KeyedQueue } from '../util/keyed-queue.js';
import type { Random } from '../util/random.js';
import { withFreshClock } from './clock.js';
import {
  awaitedAt,
  awaitsBot,
  isOver,
  playingAt,
  touchedAt,
  withoutPingFor,
  withState,
  withTouch,
} from './progress.js';
import type { TableRepository } from './repository.js';
import { type Address, isTableOf, type Table, tableKey, type Whereabouts } from './table.js';

const REMEMBERED_INTERACTIONS = 8;
const LONGEST_WAIT_FOR_TOUCH = 250;

type NewTable<State> = Whereabouts & {
  id: string;
  private: boolean;
  state: State;
  language?: string;
  firstTable?: string;
  /** The member who asked for it. A table that the program opens has none: it pings everyone, and no limit holds. */
  member?: string;
  /** The id of the table that it is a part of, such as an event. */
  parent?: string;
  /** By `performance.now()`, before anything in the state was read. */
  requestedAt: number;
};

/** With a step, the move counts only from a seated or invited member who was looking at that step. */
export type Mover = { member: string; interaction: string; step?: string };

/** Every change to a table: load, rule and save, in the table's queue. `touched` follows each, failed or not. */
export class Tables extends EventEmitter<{ touched: [Address] }> {
  private readonly queue = new KeyedQueue();
  /** Tables on their first way to the store, which count toward the limits already. */
  private readonly opening = new Set<Table>();
  /** By `server:member`: when their deletion had been through the tables, by `performance.now()`. */
  private readonly deletions = new LRUCache<string, number>({ max: 1000 });

  constructor(
    readonly repository: TableRepository,
    private readonly random: Random,
    private readonly runJobFor: RunJobFor,
    private readonly log: Log,
  ) {
    super();
  }

  async find(address: Address): Promise<Table | undefined> {
    return (await this.repository.peek(address))?.value;
  }

  inPlay(server: string): Table[] {
    return this.repository.liveIn(server).filter((table) => !isOver(this.repository.rulesetOf(table), table));
  }

  playedBy(server: string, member: string): Table[] {
    return this.repository.liveIn(server).filter((table) => this.isPlaying(table, member));
  }

  isPlaying(table: Table, member: string): boolean {
    return hasPerson(this.playing(table), member);
  }

  /** Resolves to false, and changes nothing, if the table exists. */
  open<State>(ruleset: Ruleset<State>, opening: NewTable<State>, also: readonly Write[] = []): Promise<boolean> {
    return this.work(opening, async (existing) => {
      if (existing) return false;
      const now = Date.now();
      const { member, requestedAt, ...given } = opening;
      const fresh: Table<State> = {
        ...given,
        game: ruleset.name,
        stateFormat: ruleset.format,
        openedAt: now,
        movedAt: now,
        board: null,
        pingedFor: null,
        reminded: null,
        deadline: null,
        closed: null,
        interactions: [],
        untallied: [],
      };
      let table = withFreshClock(ruleset, fresh, now);
      if (member) {
        table = withoutPingFor(ruleset, withTouch(ruleset, undefined, table, member, now), member);
        this.checkRoom(undefined, table, member);
      }
      this.checkDeletions(table, requestedAt);
      this.opening.add(table);
      const saving = this.repository.save(undefined, table, also).finally(() => this.opening.delete(table));
      await (member ? this.answerWithBots(table, saving, member) : saving);
      return true;
    });
  }

  /** Undoes `open`, unless someone has seen the table after all: it has a board, or a later interaction has moved. */
  discard(address: Address, interaction: string, also: readonly Write[]): Promise<void> {
    return this.work(address, async (stored) => {
      if (!stored || stored.value.board || stored.value.interactions.some((id) => id !== interaction)) return;
      await this.repository.erase(address, stored.value, also);
    });
  }

  /** A member's move, and the bots' moves that follow it. */
  move<State>(
    ruleset: Ruleset<State>,
    address: Address,
    mover: Mover,
    rule: (state: State) => State | Promise<State>,
  ): Promise<void> {
    return this.work(address, async (stored) => {
      const table = stored?.value;
      if (!table || !isTableOf(ruleset, table)) refuse('no-table');
      if (table.interactions.includes(mover.interaction)) return;
      const seated = hasPerson([...ruleset.people(table.state), ...awaitedAt(ruleset, table)], mover.member);
      if (!seated && (table.private || mover.step !== undefined)) refuse('not-seated');
      if (table.closed) refuse('table-over');
      if (mover.step !== undefined && mover.step !== ruleset.step(table.state)) refuse('outdated');
      const state = await rule(table.state);
      if (state === table.state) return;
      const interactions = [...table.interactions, mover.interaction].slice(-REMEMBERED_INTERACTIONS);
      const now = Date.now();
      const moved = withTouch(
        ruleset,
        table,
        withState(ruleset, { ...table, interactions }, state, now),
        mover.member,
        now,
      );
      this.checkRoom(table, moved, mover.member);
      const after = this.withoutOwnPing(table, moved, mover.member);
      await this.answerWithBots(after, this.repository.save(stored, after), mover.member);
    });
  }

  /**
   * Notes that a member used a table at a `time` without moving there, so that their next command goes to it. That is
   * stored only if they come from another table, or one of theirs has pinged since.
   * Nothing that is shown depends on it, so it never fails, and does not
   * wait long for a busy table.
   */
  async touch(address: Address, member: string, time: number): Promise<void> {
    const { repository } = this;
    const table = repository.live(address)?.value;
    if (!table || !hasPerson(repository.namedAt(table), member)) return;
    const own = touchedAt(table, member);
    const isRival = (other: Table): boolean =>
      other !== table &&
      !!other.touches?.some((touch) => touch.member === member && Math.max(touch.at, other.ping?.movedAt ?? 0) >= own);
    const hasTouch = table.touches?.some((touch) => touch.member === member);
    if (hasTouch && (own >= time || !repository.liveIn(table.server).some(isRival))) return;
    const stored = this.amend(address, (newest, ruleset) =>
      repository.live(address) ? withTouch(ruleset, newest, newest, member, time) : newest,
    ).catch((err) => this.log.debug({ err, table: tableKey(address) }, 'A touch was not stored'));
    await Promise.race([stored, sleep(LONGEST_WAIT_FOR_TOUCH, undefined, { ref: false })]);
  }

  /** A change that is nobody's move. It is skipped if the table is gone. */
  amend(address: Address, change: (table: Table, ruleset: Ruleset) => Table | Promise<Table>): Promise<void> {
    return this.work(address, async (stored) => {
      if (!stored) return;
      const table = await change(stored.value, this.repository.rulesetOf(stored.value));
      if (table !== stored.value) await this.repository.save(stored, table);
    });
  }

  /** Runs a task in the table's queue, with the table as it is stored. */
  work<T>(address: Address, task: (stored: Stored<Table> | undefined) => Promise<T>): Promise<T> {
    return this.exclusively(address, async () => {
      const run = async (): Promise<T> => task(await this.repository.load(address));
      // Only a store that has lost a write disagrees with this process about a table, and the next load mends that.
      return run().catch((error) => (this.repository.isConflictAt(address, error) ? run() : Promise.reject(error)));
    });
  }

  exclusively<T>({ server, id }: Address, task: () => Promise<T>): Promise<T> {
    return this.queue.run(tableKey({ server, id }), () => task().finally(() => this.emit('touched', { server, id })));
  }

  /** Plays until a person is to move. Call it from the table's queue. */
  async afterBots(table: Table): Promise<Table> {
    const ruleset = this.repository.rulesetOf(table);
    const member = this.playing(table)[0]?.id ?? tableKey(table);
    const runJob = this.runJobFor({ member, isMove: true });
    let state = table.state;
    while (ruleset.bots?.areToMove(state)) state = await ruleset.bots.play(state, this.random, runJob);
    return withState(ruleset, table, state, Date.now());
  }

  /** Call it once no table of the server names the member, and before their tombstone goes. */
  noteDeletion(server: string, member: string): void {
    this.deletions.set(`${server}:${member}`, performance.now());
  }

  idle(): Promise<void> {
    return this.queue.idle();
  }

  /** The bots think while the member's move is being saved. Once it is, a failure only leaves their turn to the scheduler. */
  private async answerWithBots(table: Table, saving: Promise<Stored<Table>>, member: string): Promise<void> {
    const thinking = awaitsBot(this.repository.rulesetOf(table), table) ? this.afterBots(table) : undefined;
    // Also if the save fails, so that a table never has two jobs at once.
    await Promise.allSettled([saving, thinking]);
    const stored = await saving;
    try {
      if (thinking) await this.repository.save(stored, this.withoutOwnPing(table, await thinking, member));
    } catch (err) {
      this.log.warn({ err, table: tableKey(table) }, "A bot's turn is put off");
    }
  }

  /** Only a ping that the move itself made due is skipped: one that was still to be posted stays so. */
  private withoutOwnPing(before: Table, after: Table, member: string): Table {
    const ruleset = this.repository.rulesetOf(after);
    const raised = ruleset.ping?.(before.state)?.key !== ruleset.ping?.(after.state)?.key;
    return raised ? withoutPingFor(ruleset, after, member) : after;
  }

  /** A slow request may have copied a member from another table before a deletion that has ended since. */
  private checkDeletions(table: Table, requestedAt: number): void {
    const deletedAt = ({ id }: Person): number => this.deletions.get(`${table.server}:${id}`) ?? 0;
    if (this.repository.namedAt(table).some((person) => deletedAt(person) > requestedAt)) refuse('being-deleted');
  }

  private checkRoom(before: Table | undefined, after: Table, member: string): void {
    const known = before ? this.playing(before) : [];
    const newcomers = this.playing(after).filter(({ id }) => id === member && !hasPerson(known, id));
    if (newcomers.length === 0) return;
    const opening = [...this.opening].filter((table) => table.server === after.server && !this.repository.live(table));
    const others = [...this.repository.liveIn(after.server), ...opening].map((table) => this.playing(table));
    checkLimits(others, newcomers, known.length === 0);
  }

  private playing(table: Table): readonly Person[] {
    return playingAt(this.repository.rulesetOf(table), table);
  }
}

export const TABLES_PER_MEMBER = 10;
export const TABLES_PER_SERVER = 500;

/** Refuses newcomers who play too much already, and a new table in a full server. `others` lists each table's players. */
function checkLimits(others: readonly (readonly Person[])[], newcomers: readonly Person[], opens: boolean): void {
  const inPlay = others.filter((players) => players.length > 0);
  for (const { id } of newcomers) {
    if (inPlay.filter((players) => hasPerson(players, id)).length >= TABLES_PER_MEMBER) {
      refuse('member-limit', { limit: TABLES_PER_MEMBER });
    }
  }
  if (opens && inPlay.length >= TABLES_PER_SERVER) refuse('server-limit', { limit: TABLES_PER_SERVER });
}
