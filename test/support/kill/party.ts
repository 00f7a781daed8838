import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { expect } from 'vitest';
import { isOver } from '../../../src/tables/progress.js';
import { addressOf, type Table, tableKey } from '../../../src/tables/table.js';
import { range } from '../../../src/util/lists.js';
import { type Random, shuffled } from '../../../src/util/random.js';
import { MINUTE, SECOND } from '../../../src/util/time.js';
import { Game, type Stage, TABLE } from '../game.js';
import { Driver } from '../member.js';
import { awaitsBot, rulesetOf } from '../moves.js';
import { SCRIPTS } from './kinds.js';
import type { Life } from './life.js';

/** A request for a new table. With `opensOnce` it is sent again after each kill, and must lead to the same table. */
export type Opening = { send(): Promise<unknown>; opensOnce?: boolean };

/** What one party plays. */
export type GameKind = {
  /** Its games are the finished tables of this type, or with `counts` only some of them. */
  type: string;
  counts?(table: Table): boolean;
  people: number;
  chat?: true;
  /** A follow-up takes no nonce, so in a chat a kill can repeat a ping that the next press does not answer. */
  mayRepeatPings?: true;
  /** Asked whenever no table is in play. */
  open(party: Party): Opening;
  /** What must hold at the end, beyond what holds for every kind. */
  check?(party: Party): unknown;
};

/** A table as it was last read, with the position that was shown and that of a move whose answer never came. */
type Followed = { game: Game; table: Table; shown: unknown; unanswered?: unknown };

type Request = { send(): Promise<unknown>; hasSequel?: boolean; onAnswer?(): void };

/** A party that the bot keeps waiting for this long is stuck. */
const LONGEST_WAIT = MINUTE;
/** In a chat, a member asks for a board that has not come in this time. */
const BOARD_WAIT = 3 * SECOND;

export const scriptOf = (table: Table) => SCRIPTS[table.game];
const isDone = (table: Table) => scriptOf(table).isDone?.(table.state) ?? isOver(rulesetOf(table), table);

/** Members who play one game after another in a place of their own, and remember what they were shown. */
export class Party {
  members: Driver[];
  /** By id, oldest first. */
  readonly followed = new Map<string, Followed>();
  /** How long the latest answer took, in milliseconds. */
  lastWait = 0;
  /** The latest, with the ids of the tables that it has opened. */
  private opening: (Opening & { opened: string[]; isAnswered: boolean }) | undefined;
  private repeatsOpening = false;
  private boardDueAt = 0;

  constructor(
    readonly name: string,
    readonly kind: GameKind,
    readonly stage: Stage,
    private readonly random: Random,
  ) {
    const { discord } = stage;
    const members = range(kind.people).map((seat) => discord.addMember(`P${seat}`, { managesServer: seat === 0 }));
    const channel = kind.chat
      ? discord.addChat(name, [...members, discord.addMember('Onlooker')])
      : discord.addServer(name).channel;
    this.members = members.map((member) => new Driver(discord, member, channel));
  }

  get tables(): Table[] {
    return Array.from(this.followed.values(), ({ table }) => table);
  }

  get finished(): Table[] {
    return this.tables.filter(isDone);
  }

  get inPlay(): Table[] {
    return this.tables.filter((table) => !isDone(table));
  }

  get games(): Table[] {
    return this.finished.filter((table) => table.game === this.kind.type && this.kind.counts?.(table) !== false);
  }

  replaceMembers(): void {
    const { discord } = this.stage;
    this.members = this.members.map(({ name, channel }) => new Driver(discord, discord.addMember(name), channel));
  }

  press(table: Table, member: string, action: string) {
    const { game } = this.followed.get(table.id);
    const side = game.players.findIndex(({ id }) => id === member);
    return game.press(table, side, action);
  }

  /** Checks the store against what was shown. Of the finished tables it reads only those that wait for their tally. */
  async audit(which: 'changing' | 'all' = 'changing'): Promise<void> {
    for (const followed of this.followed.values()) {
      const { table } = followed;
      if (which === 'all' || !isDone(table) || table.untallied.length > 0) await this.compare(followed);
    }
    const keys = await this.stage.store.ids(TABLE, `${this.members[0].server}:`);
    const fresh = keys.map((key) => addressOf(key).id).filter((id) => !this.followed.has(id));
    for (const id of fresh) await this.follow(id);
    const byBot = fresh.length > 0 ? this.tables.flatMap((table) => scriptOf(table).opens?.(table) ?? []) : [];
    const { opened = [], isAnswered } = this.opening ?? {};
    opened.push(...fresh.filter((id) => !byBot.includes(id)));
    expect(isAnswered ? [1] : [0, 1], `${this.name}: the tables that one request opened`).toContain(opened.length);
  }

  private async compare(followed: Followed): Promise<void> {
    const table = await followed.game.table();
    const position = scriptOf(table).position(table);
    if (followed.unanswered && isDeepStrictEqual(position, followed.unanswered)) followed.shown = position;
    expect(position, `${this.name}: the moves at ${table.id}`).toEqual(followed.shown);
    expect(table.openedAt, `${this.name}: when ${table.id} was opened`).toBe(followed.table.openedAt);
    Object.assign(followed, { table, unanswered: undefined });
  }

  private async follow(id: string): Promise<void> {
    const { value: table } = await this.stage.store.load(TABLE, tableKey({ server: this.members[0].server, id }));
    const channel = this.stage.discord.world.channels.get(table.channel);
    const players = this.members.map((member) => member.in(channel));
    this.followed.set(id, { game: new Game(this.stage, players, id), table, shown: scriptOf(table).position(table) });
  }

  /** Plays until the life is over or `mayPress` says no. With `last` it stops once no game is in play. */
  async play(life: Life, mayPress: (request: Request) => boolean, games: 'endless' | 'last'): Promise<void> {
    const { opensOnce, opened } = this.opening ?? {};
    this.repeatsOpening = opensOnce && this.inPlay.some(({ id }) => opened.includes(id));
    this.boardDueAt = 0;
    for (let waitsSince = Date.now(); !life.isOver; ) {
      await this.audit();
      if (life.isOver) return;
      const isIdle = this.inPlay.every((table) => scriptOf(table).isEmpty?.(table.state));
      if (games === 'last' && isIdle) return;
      const request = this.nextRequest();
      if (!request) {
        if (Date.now() - waitsSince > LONGEST_WAIT)
          expect.fail(`${this.name} is stuck at ${JSON.stringify(this.inPlay)}`);
        await sleep(15);
        continue;
      }
      if (!mayPress(request)) return;
      const sentAt = Date.now();
      if (await life.isAnswered(request.send())) request.onAnswer?.();
      waitsSince = Date.now();
      this.lastWait = waitsSince - sentAt;
    }
  }

  /** Undefined while the bot has to act. */
  private nextRequest(): Request | undefined {
    const [first] = this.members;
    // A button needs a message to stand on.
    if (first.messages().length === 0) return { send: () => first.command('help') };
    if (this.inPlay.length === 0) return this.openingRequest();
    if (this.repeatsOpening) return { send: this.opening.send, onAnswer: () => (this.repeatsOpening = false) };
    for (const table of shuffled(this.inPlay, this.random)) {
      const request = table.board || table.private ? this.moveRequest(table) : this.boardRequest(table);
      if (request) return request;
    }
    return undefined;
  }

  private openingRequest(): Request {
    return {
      hasSequel: true,
      send: () => {
        this.opening = { ...this.kind.open(this), opened: [], isAnswered: false };
        return this.opening.send();
      },
      onAnswer: () => {
        this.opening.isAnswered = true;
        this.boardDueAt = Date.now() + BOARD_WAIT;
      },
    };
  }

  /** A kill may have come before the board was recorded, and in a chat only a member can bring one. */
  private boardRequest(table: Table): Request | undefined {
    if (!this.kind.chat || Date.now() < this.boardDueAt) return undefined;
    return {
      send: () => this.press(table, this.members[0].id, 'fetch'),
      onAnswer: () => (this.boardDueAt = Date.now() + BOARD_WAIT),
    };
  }

  private moveRequest(table: Table): Request | undefined {
    const followed = this.followed.get(table.id);
    const ids = this.members.map(({ id }) => id);
    const move = awaitsBot(table) ? undefined : scriptOf(table).next(table, ids, this.random);
    if (!move) return undefined;
    return {
      hasSequel: move.hasSequel,
      send: () => {
        followed.unanswered = move.after;
        return this.press(table, move.member, move.action);
      },
      onAnswer: () => (followed.shown = move.after),
    };
  }
}
