import { hash } from 'node:crypto';
import type { Log } from '../host/log.js';
import type { Person } from '../kit/person.js';
import type { DuePing, Ruleset } from '../kit/ruleset.js';
import type { Screen } from '../kit/screen.js';
import { duePingAt, isOver, isSolitary, waitOf } from '../tables/progress.js';
import { isExternal, type Table, tableKey } from '../tables/table.js';
import type { Tables } from '../tables/tables.js';
import type { Channels, MessageRef } from './channels.js';
import type { FollowUps } from './follow-ups.js';
import type { PrivateMessages } from './private-messages.js';
import { PublicMessages } from './public-messages.js';
import { renderPing, renderScreen } from './render.js';
import type { Responder } from './responder.js';
import type { TableScreens } from './table-screens.js';

export type PublisherServices = {
  tables: Tables;
  channels: Channels;
  screens: TableScreens;
  privateMessages: PrivateMessages;
  log: Log;
};

/**
 * How one table's public messages are brought up to date: its board, and at most one ping and one signpost.
 * Losing what it remembers costs one needless edit.
 */
export class Publisher {
  private readonly messages: PublicMessages;
  private shown: { table: Table; digest: string } | undefined;
  /** What the next run owes beyond the table's state. `proof` is a redraw by the channel's route. */
  private readonly owed = new Set<'redraw' | 'proof' | 'repost' | 'reminder'>();
  /** When the latest edit ended; infinite while one is on its way. */
  private editedAt = 0;
  /** A board that is in the channel but not yet in the record. */
  private unsaved: MessageRef | undefined;
  /** The latest message that a press made the board, which the record may still call the ping. */
  private taken: string | undefined;
  private readonly createdAt = Date.now();

  constructor(private readonly services: PublisherServices) {
    this.messages = new PublicMessages(services.channels, services.log);
  }

  /** Whether publishing would most likely count against the global limit. */
  needsCall(table: Table): boolean {
    if (isExternal(table)) return false;
    if (this.owed.size > 0 || !table.board || this.unsentPing(table) || this.stalePing(table)) return true;
    return this.shown?.table !== table && !this.messages.hasToken(table.board);
  }

  /** Whether the board is behind, and one edit outside the global limit would bring it up to date. */
  canDrawByToken(table: Table): boolean {
    if (this.owed.size > 0 || this.unsaved || table.board?.channel !== table.channel) return false;
    return this.shown?.table !== table && this.messages.hasToken(table.board);
  }

  requireRedraw(): void {
    this.owed.add('proof');
  }

  addReminder(): void {
    this.owed.add('reminder');
  }

  /** Lets an external table post with the token of a member's interaction. */
  lend(member: string, token: FollowUps): void {
    this.messages.lent.lend(member, token);
  }

  unsentPing(table: Table): DuePing | undefined {
    const due = duePingAt(this.rulesetOf(table), table);
    return due && due.key !== table.pingedFor ? due : undefined;
  }

  async publish(table: Table, boardOnly: boolean): Promise<void> {
    // One that is added during this run is for a newer table than this.
    const owesReminder = this.owed.has('reminder');
    try {
      // Each change to the record brings another run, which goes on from there.
      if (this.unsaved) return await this.adopt(table, this.unsaved);
      const isDrawn = await this.draw(table);
      if (boardOnly) return;
      if (isDrawn) await this.ping(table, owesReminder);
      if (isOver(this.rulesetOf(table), table)) await this.tidy(table);
    } catch (error) {
      this.requireRedraw();
      throw error;
    }
  }

  /** Makes the answer to an interaction the table's board. False if that failed, and the board is to be posted. */
  async present(table: Table, responder: Responder): Promise<boolean> {
    const screen = await this.services.screens.board(table);
    const message = await responder.announce(screen);
    if (!message) {
      if (!responder.turnedPrivate) this.owed.add('repost');
      return false;
    }
    this.messages.keep(message);
    await this.adopt(table, { channel: table.channel, message: message.id }, screen);
    return true;
  }

  /**
   * Answers a press on a public message with the board. A ping becomes the board, so the game follows its players.
   * So does an old message of an external table, unless a newer board can be reached: then the old one is removed.
   */
  async redraw(table: Table, { channel, message: pressed }: MessageRef, responder: Responder): Promise<void> {
    const screen = await this.services.screens.board(table);
    const began = performance.now();
    const message = await responder.update(screen);
    if (!message) return;
    const isLeftOver = ![table.board?.message, table.ping?.message].includes(pressed);
    if (isLeftOver && !(isExternal(table) && this.services.tables.repository.live(table))) return;
    this.messages.keep(message);
    if (isLeftOver && this.hasNewerBoard(table, pressed))
      return this.messages.remove(table, { channel, message: pressed });
    if (table.board?.message !== pressed) {
      this.taken = pressed;
      return this.adopt(table, { channel, message: pressed }, screen);
    }
    this.shown = { table, digest: digestOf(screen) };
    // If an edit ran beside this answer, nobody knows which of them Discord took last.
    if (this.editedAt >= began) this.owed.add('redraw');
  }

  private rulesetOf(table: Table): Ruleset {
    return this.services.tables.repository.rulesetOf(table);
  }

  private hasNewerBoard({ board }: Table, message: string): boolean {
    return !!board && this.messages.hasToken(board) && BigInt(board.message) > BigInt(message);
  }

  /** False if the board is another message now, or waits for a press. */
  private async draw(table: Table): Promise<boolean> {
    const { screens, tables } = this.services;
    const [proves, redraws] = [this.owed.delete('proof'), this.owed.delete('redraw')];
    if (proves || redraws) this.shown = undefined;
    const board = table.board?.channel === table.channel && !this.owed.has('repost') ? table.board : undefined;
    if (board && this.shown?.table === table) return true;
    const screen = await screens.board(table);
    // A table of one person has no clock to stop, and may be where only a token reaches it.
    const byChannel = proves && !isSolitary(this.rulesetOf(table), table);
    const digest = digestOf(screen);
    if (board && (digest === this.shown?.digest || (await this.edit(table, board, screen, byChannel)))) {
      this.shown = { table, digest };
      return true;
    }
    if (table.closed || (board && this.showsResultAlready(table))) return true;
    if (this.unsaved || tables.repository.live(table)?.value.board?.message !== table.board?.message) return false;
    const occasion = [tableKey(table), table.channel, table.board?.message].join(':');
    // A repeated post to a channel gives the first message, which may be outdated, so what it shows is taken as unknown.
    const posted = await this.messages.post(table, renderScreen(screen), occasion);
    if (posted) await this.adopt(table, posted, isExternal(table) ? screen : undefined);
    return false;
  }

  /** An external board cannot be edited after a restart, but a game that had ended before it needs no new one. */
  private showsResultAlready(table: Table): boolean {
    const hadEnded = isOver(this.rulesetOf(table), table) && table.movedAt < this.createdAt;
    return isExternal(table) && hadEnded && !this.unsentPing(table);
  }

  private async edit(table: Table, board: MessageRef, screen: Screen, byChannel: boolean): Promise<boolean> {
    this.editedAt = Number.POSITIVE_INFINITY;
    try {
      return await this.messages.edit(table, board, screen, byChannel);
    } finally {
      this.editedAt = performance.now();
    }
  }

  /** Records a new board, then removes the one before. One in another channel becomes the signpost. */
  private async adopt(table: Table, board: MessageRef, screen?: Screen): Promise<void> {
    const { tables, screens } = this.services;
    this.owed.delete('repost');
    this.shown = screen && { table, digest: digestOf(screen) };
    this.unsaved = board;
    let before = table;
    await tables.amend(table, (newest) => {
      if (newest.board?.message !== board.message) before = newest;
      const ping = newest.ping?.message === board.message ? undefined : newest.ping;
      const hasMoved = newest.board && newest.board.channel !== board.channel;
      return { ...newest, board, ping, signpost: (hasMoved && newest.board) || newest.signpost };
    });
    if (this.unsaved === board) this.unsaved = undefined;
    if (!before.board || before.board.message === board.message) return;
    if (before.board.channel === board.channel) return this.messages.remove(table, before.board);
    if (before.signpost) await this.messages.remove(table, before.signpost);
    // The channel may be gone, or locked.
    await this.messages.edit(table, before.board, screens.signpost(table)).catch(() => {});
  }

  /** A ping has had its time once its player has moved. One that was pressed is the board now. */
  private stalePing(table: Table): MessageRef | undefined {
    const { ping, state, channel } = table;
    if (!ping || ping.message === this.taken) return undefined;
    const ruleset = this.rulesetOf(table);
    const stands =
      ping.step === ruleset.step(state) &&
      ping.channel === channel &&
      duePingAt(ruleset, table)?.key === table.pingedFor;
    return stands ? undefined : ping;
  }

  /** Whether a stale ping is still needed: the table has moved, or another player has, and those called have not. */
  private isUnanswered({ ping, pingedFor, touches = [] }: Table, due: DuePing): boolean {
    const hasActed = ({ id }: Person): boolean =>
      touches.some(({ member, at }) => member === id && at > (ping?.movedAt ?? 0));
    return due.key === pingedFor && !due.people.every(hasActed);
  }

  /** Removes a stale ping, and posts one for those who are newly due one, for a reminder, or in place of one that is still needed. */
  private async ping(table: Table, owesReminder: boolean): Promise<void> {
    const { screens, tables } = this.services;
    const ruleset = this.rulesetOf(table);
    const due = duePingAt(ruleset, table);
    const unsent = due && this.stalePing(table) && this.isUnanswered(table, due) ? due : this.unsentPing(table);
    const pinged = due && (unsent || owesReminder) ? await screens.pingable(due.people) : [];
    const reminds = !unsent && pinged.length > 0 && waitOf(ruleset, table) === table.reminded;
    const step = ruleset.step(table.state);
    const old = unsent || reminds ? table.ping : this.stalePing(table);
    const removing = old && this.messages.remove(table, old);
    let ping: Table['ping'];
    let pingedFor = unsent?.key;
    if (due && (unsent || reminds) && !this.isLookingAlready(table, due)) {
      const body = renderPing(await screens.ping(table, due, reminds), pinged);
      const occasion = [tableKey(table), table.channel, due.key, step, reminds && table.deadline].join(':');
      const posted = await this.messages.post(table, body, occasion);
      if (posted) ping = { ...posted, step, movedAt: table.movedAt };
      else pingedFor = undefined;
    }
    if (owesReminder) this.owed.delete('reminder');
    await removing;
    if (!old && !ping && !pingedFor) return;
    await tables.amend(table, (newest) => ({
      ...newest,
      // It may have been pressed already.
      ping: ping?.message === newest.board?.message ? undefined : ping,
      pingedFor: pingedFor ?? newest.pingedFor,
    }));
  }

  /** A ping that had to wait for a press is not for the one who pressed. */
  private isLookingAlready(table: Table, { people }: DuePing): boolean {
    return isExternal(table) && people.every(({ id }) => id === this.messages.lent.latestMember);
  }

  private async tidy(table: Table): Promise<void> {
    this.services.privateMessages.ended(table, this.rulesetOf(table).step(table.state));
    if (!table.signpost) return;
    await this.messages.remove(table, table.signpost);
    await this.services.tables.amend(table, (newest) => ({ ...newest, signpost: undefined }));
  }
}

/** Stands for a screen, which would take more memory than its table. */
function digestOf(screen: Screen): string {
  return hash('sha256', JSON.stringify(screen), 'base64');
}
